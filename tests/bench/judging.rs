//! `cargo bench -- judge`: times `--judge` against starting the program once for each input, and
//! measures the time that the debugger adds.

use crate::common::planted::edited;
use crate::common::{BREAD, run};
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const CASES: usize = 500;

/// A language, its file, and the edits that give a known mistake, an unknown bug and a hang.
type Language = (&'static str, &'static str, [(&'static str, &'static str); 3]);

#[rustfmt::skip]
const LANGUAGES: [Language; 3] = [
    ("Java", "Main.java", [("if (Arrays.equals(people[i], stores[i])) closed", "if (m < 0) closed"),
        ("println(minute)", "println(minute + (n + m) % 2)"), ("int minute = 0;", "int minute = 0;\nwhile ((n + m) % 2 == 1) {\nminute++;\n}")]),
    ("Python", "main.py", [("if (row, col) == store:", "if m < 0:"),
        ("print(minute)", "print(minute + (n + m) % 2)"), ("while people", "while (n + m) % 2 or people")]),
    ("C++", "main.cpp", [("if (people[i] == stores[i]) closed", "if (m < 0) closed"),
        ("<< minute <<", "<< minute + (n + m) % 2 <<"), ("int minute = 0;", "volatile unsigned minute = 0;\nwhile ((n + m) % 2) {\n++minute;\n}")]),
];

/// Each bug's label, and what its report must have.
const BUGS: [(&str, &str); 3] = [
    ("a known mistake", "Likely mistake: store-never-closes"),
    ("an unknown bug", "In the right run"),
    ("a hang", "Still changing"),
];

fn timed<T>(job: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (job(), start.elapsed().as_secs_f64())
}

pub fn measure(folder: &Path) {
    let golden = BREAD.golden_names().into_iter().map(|name| BREAD.golden(&name).0);
    let inputs: Vec<String> =
        golden.chain((1..).map(|seed| BREAD.random(seed))).take(CASES).collect();
    println!("| Bread | Time | x loop | x floor | Inspecting |\n|---|---:|---:|---:|---:|");
    for (title, file, edits) in LANGUAGES {
        let source = BREAD.run(&["--submission", title], "").ok();
        fs::write(folder.join(file), &source).unwrap();
        let ((), floor) = timed(|| plain_loop(folder, file, &inputs[..1]));
        let ((), plain) = timed(|| plain_loop(folder, file, &inputs));
        let row = |label: &str, source: &str, words: &str| {
            fs::write(folder.join(file), source).unwrap();
            let (inspecting, time) = timed(|| judge(folder, file, words));
            let (of_loop, of_floor) = (time / plain, time / floor);
            println!(
                "| {title}, {label} | {time:.1} s | {of_loop:.2} | {of_floor:.1} | {inspecting:.1} s |"
            );
        };
        row(&format!("{CASES} cases"), &source, "cases agreed");
        for ((label, words), edit) in BUGS.into_iter().zip(edits) {
            row(label, &edited(&source, &[edit]), words);
        }
    }
}

/// Runs `--judge` on `file` under `script`, because the progress line needs a terminal. Asserts
/// that the report has `words`. Returns the seconds for which the progress line showed the
/// debugger.
fn judge(folder: &Path, file: &str, words: &str) -> f64 {
    let line = format!("\"$BINARY\" --lang en --judge {file}");
    let mut script = Command::new("script");
    script.args(["-qfc", &line, "/dev/null"]).env("BINARY", BREAD.path).current_dir(folder);
    let mut child = script.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
    let mut screen = String::new();
    let mut since: Option<Instant> = None;
    let mut inspecting = 0.0;
    for part in BufReader::new(child.stdout.take().unwrap()).split(b'\r') {
        let part = String::from_utf8(part.unwrap()).unwrap();
        if !part.is_empty() {
            inspecting += since.map_or(0.0, |start| start.elapsed().as_secs_f64());
            since = part.starts_with("Looking for the line").then(Instant::now);
        }
        screen += &part;
    }
    child.wait().unwrap();
    assert!(screen.contains(words), "{screen}");
    inspecting
}

/// The baseline for `--judge`: compiles `file` once, and starts a new process for each input.
fn plain_loop(folder: &Path, file: &str, inputs: &[String]) {
    let words = if file.ends_with(".java") {
        run(Command::new("javac").arg(file).current_dir(folder), "").ok();
        vec!["java".to_owned(), "Main".to_owned()]
    } else if file.ends_with(".cpp") {
        run(Command::new("g++").args(["-std=gnu++17", "-O2", file]).current_dir(folder), "").ok();
        vec![folder.join("a.out").to_str().unwrap().to_owned()]
    } else {
        // Use the interpreter's real path, because a version manager's shim would slow each run.
        let path =
            run(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]), "");
        vec![path.ok().trim().to_owned(), file.to_owned()]
    };
    for input in inputs {
        let output = run(Command::new(&words[0]).args(&words[1..]).current_dir(folder), input).ok();
        assert_eq!(output, (BREAD.library)(input.as_bytes()).unwrap());
    }
}
