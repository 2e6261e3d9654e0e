//! `cargo bench -- judge`: `--judge` against a plain loop, and the time that a diagnosis takes.

use crate::common::{BREAD, Run, run};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const CASES: usize = 500;
/// No legal town is smaller, so nothing can be cut from it.
const SMALLEST: &str = "2 1\n1 0\n0 0\n1 2\n";

/// A bug: its label, the seconds allowed, an input that shows it, and the edits for Java and Python.
type Bug = (&'static str, u64, &'static str, [(&'static str, &'static str); 2]);

const BUGS: [Bug; 3] = [
    (
        "a known mistake",
        10,
        "3 2\n0 0 0\n0 0 0\n1 0 1\n2 2\n2 1\n",
        [
            ("if (Arrays.equals(people[i], stores[i])) closed", "if (m < 0) closed"),
            ("if (row, col) == store:", "if m < 0:"),
        ],
    ),
    (
        "an unknown bug",
        10,
        SMALLEST,
        [
            ("println(minute)", "println(minute + (n + m) % 2)"),
            ("print(minute)", "print(minute + (n + m) % 2)"),
        ],
    ),
    (
        "an unknown hang",
        25,
        SMALLEST,
        [
            ("while (!Arrays", "while ((n + m) % 2 == 1 || !Arrays"),
            ("while people", "while (n + m) % 2 or people"),
        ],
    ),
];

fn timed<T>(job: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (job(), start.elapsed().as_secs_f64())
}

pub fn measure(folder: &Path) {
    let golden = BREAD.golden_names().into_iter().map(|name| BREAD.golden(&name).0);
    let inputs: Vec<String> =
        golden.chain((1..).map(|seed| BREAD.random(seed))).take(CASES).collect();
    let judge = |file: &str, source: &str, options: &[&str]| -> (Run, f64) {
        fs::write(folder.join(file), source).unwrap();
        timed(|| {
            run(
                Command::new(BREAD.path).args(["--judge", file]).args(options).current_dir(folder),
                "",
            )
        })
    };

    println!("| Bread | Time | Against | Ratio | Target |\n|---|---:|---:|---:|---:|");
    for (index, (title, file)) in
        [("Java", "Main.java"), ("Python", "main.py")].into_iter().enumerate()
    {
        let source = BREAD.run(&["--submission", title], "").ok();
        let (report, ours) = judge(file, &source, &[]);
        assert_eq!(report.status, Some(0), "{}", report.stderr);
        let ((), plain) = timed(|| plain_loop(folder, file, &inputs));
        println!(
            "| {title}, {CASES} cases | {ours:.1} s | loop, {plain:.1} s | {:.2} | 0.65 |",
            ours / plain
        );

        for (label, allowed, input, edits) in BUGS {
            fs::write(folder.join("small.in"), input).unwrap();
            let (_, start_up) = judge(file, &source, &["--cases", "2"]);
            let buggy = source.replacen(edits[index].0, edits[index].1, 1);
            let (report, whole) = judge(file, &buggy, &["--input", "small.in", "--timeout", "0.5"]);
            assert_eq!(report.status, Some(1), "{}", report.stderr);
            assert_eq!(
                report.stderr.contains("Likely mistake"),
                label == BUGS[0].0,
                "{}",
                report.stderr
            );
            let added = whole - start_up;
            println!(
                "| {title}, diagnosing {label} | {added:.1} s | allowed, {allowed} s | {:.2} | 1 |",
                added / allowed as f64
            );
        }
    }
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
