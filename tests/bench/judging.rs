//! `cargo bench -- judge`: `--judge` against a plain loop, and its reports against an earlier build.

use crate::common::planted::edited;
use crate::common::{BREAD, Run, run};
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

const CASES: usize = 500;
/// The commit whose reports are the yardstick.
const EARLIER: &str = "a727cc7";

/// A bug: its label, what its report must have, and the edits for Java and for Python.
type Bug = (&'static str, &'static str, [(&'static str, &'static str); 2]);

#[rustfmt::skip]
const BUGS: [Bug; 3] = [
    ("a known mistake", "Likely mistake: store-never-closes",
        [("if (Arrays.equals(people[i], stores[i])) closed", "if (m < 0) closed"), ("if (row, col) == store:", "if m < 0:")]),
    ("an unknown bug", "Wrong answer",
        [("println(minute)", "println(minute + (n + m) % 2)"), ("print(minute)", "print(minute + (n + m) % 2)")]),
    ("a hang", "Time-out",
        [("while (!Arrays", "while ((n + m) % 2 == 1 || !Arrays"), ("while people", "while (n + m) % 2 or people")]),
];

fn timed<T>(job: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (job(), start.elapsed().as_secs_f64())
}

pub fn measure(folder: &Path) {
    let earlier = earlier_build(folder);
    let golden = BREAD.golden_names().into_iter().map(|name| BREAD.golden(&name).0);
    let inputs: Vec<String> =
        golden.chain((1..).map(|seed| BREAD.random(seed))).take(CASES).collect();
    let judge = |mut command: Command, file: &str, source: &str| -> (Run, f64) {
        fs::write(folder.join(file), source).unwrap();
        timed(|| run(command.args(["--judge", file]).current_dir(folder), ""))
    };
    let row = |name: String, time: f64, against: &str, other: f64, target: f64| {
        println!(
            "| {name} | {time:.1} s | {against}, {other:.1} s | {:.2} | {target} |",
            time / other
        );
    };

    println!("| Bread | Time | Against | Ratio | Target |\n|---|---:|---:|---:|---:|");
    for (index, (title, file)) in
        [("Java", "Main.java"), ("Python", "main.py")].into_iter().enumerate()
    {
        let source = BREAD.run(&["--submission", title], "").ok();
        let (report, ours) = judge(BREAD.command(), file, &source);
        assert_eq!(report.status, Some(0), "{}", report.stderr);
        let ((), plain) = timed(|| plain_loop(folder, file, &inputs));
        row(format!("{title}, {CASES} cases"), ours, "loop", plain, 0.15);

        for (label, words, edits) in BUGS {
            let buggy = edited(&source, &[edits[index]]);
            let [now, before] = [BREAD.command(), Command::new(&earlier)].map(|command| {
                let (report, time) = judge(command, file, &buggy);
                assert!(
                    report.status == Some(1) && report.stderr.contains(words),
                    "{}",
                    report.stderr
                );
                time
            });
            row(format!("{title}, {label}"), now, EARLIER, before, 0.4);
        }
    }
}

/// Installs that commit of this repository below `folder`, unless it is there.
fn earlier_build(folder: &Path) -> std::path::PathBuf {
    let root = folder.join(EARLIER);
    let binary = root.join("bin").join(format!("{}{}", BREAD.name, env::consts::EXE_SUFFIX));
    if !binary.exists() {
        let repository = format!("file://{}", env!("CARGO_MANIFEST_DIR"));
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["install", "--quiet", "--locked", "--git", &repository, "--rev", EARLIER]);
        assert!(cargo.args(["--bin", BREAD.name, "--root"]).arg(root).status().unwrap().success());
    }
    binary
}

/// Builds once, and then starts the program for one input after another.
fn plain_loop(folder: &Path, file: &str, inputs: &[String]) {
    let words = if file.ends_with(".java") {
        run(Command::new("javac").arg(file).current_dir(folder), "").ok();
        ["java".to_owned(), "Main".to_owned()]
    } else {
        // The interpreter itself, because a version manager's shim would slow the loop down.
        let path =
            run(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]), "");
        [path.ok().trim().to_owned(), file.to_owned()]
    };
    for input in inputs {
        let output = run(Command::new(&words[0]).arg(&words[1]).current_dir(folder), input).ok();
        assert_eq!(output, (BREAD.library)(input.as_bytes()).unwrap());
    }
}
