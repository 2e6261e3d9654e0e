//! The thirteen submissions: what is printed, what each judge demands, and their answers.
//!
//! | Variable | Meaning |
//! |---|---|
//! | `OLD_RUSTC` | An old rustc to compile with as well, such as 1.65. |
//! | `CXX`, `CXXFLAGS` | The C++ compiler (default `c++`), and more flags for it. |
//! | `FORBID_SKIPS` | If set, a missing compiler or interpreter is a failure. |

mod common;

use common::{BINARIES, BREAD, Binary, LUNCH, PICKUP, run, skip};
use itertools::Itertools;
use judge_solutions::pickup;
use libtest_mimic::{Arguments, Completion, Failed, Trial};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const SUBMISSIONS: [(Binary, &str, &str); 13] = [
    (BREAD, "rust", "src/bread/submissions/main.rs"),
    (BREAD, "cpp", "src/bread/submissions/main.cpp"),
    (BREAD, "java", "src/bread/submissions/Main.java"),
    (BREAD, "python", "src/bread/submissions/main.py"),
    (LUNCH, "rust", "src/lunch/submissions/main.rs"),
    (LUNCH, "cpp", "src/lunch/submissions/main.cpp"),
    (LUNCH, "java", "src/lunch/submissions/Solution.java"),
    (LUNCH, "python", "src/lunch/submissions/main.py"),
    (PICKUP, "rust", "src/pickup/submissions/main.rs"),
    (PICKUP, "cpp", "src/pickup/submissions/solution.cpp"),
    (PICKUP, "java", "src/pickup/submissions/Solution.java"),
    (PICKUP, "python", "src/pickup/submissions/solution.py"),
    (PICKUP, "javascript", "src/pickup/submissions/solution.js"),
];

fn main() -> std::process::ExitCode {
    let mut trials = vec![Trial::test("languages", languages)];
    for (binary, language, path) in SUBMISSIONS {
        let name = format!("{}::{language}", binary.name);
        trials.push(Trial::test(format!("{name}::text"), move || text(binary, language, path)));
        trials.push(Trial::ignorable_test(format!("{name}::judge"), move || judge(binary, path)));
    }
    for binary in BINARIES {
        let name = |test: &str| format!("{}::{test}", binary.name);
        for edition in [None, Some("2018"), Some("2021"), Some("2024")] {
            let label = name(&format!("rust-{}", edition.unwrap_or("bare")));
            trials.push(Trial::ignorable_test(label, move || rust(binary, "rustc", edition)));
        }
        trials.push(Trial::ignorable_test(name("rust-old"), move || match env::var("OLD_RUSTC") {
            Ok(rustc) => rust(binary, &rustc, None),
            Err(_) => skip("set OLD_RUSTC to an old compiler, such as rustc 1.65"),
        }));
    }
    for (binary, standard) in [(BREAD, "-std=c++17"), (LUNCH, "-std=c++14"), (PICKUP, "-std=c++17")]
    {
        let name = format!("{}::cpp", binary.name);
        trials.push(Trial::ignorable_test(name, move || cpp(binary, standard)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn submission(binary: Binary, language: &str) -> String {
    binary.run(&["--submission", language], "").ok()
}

fn in_repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn languages() -> Result<(), Failed> {
    for (binary, released) in [(BREAD, "rust"), (LUNCH, "cpp"), (PICKUP, "cpp")] {
        assert_eq!(binary.run(&["--submission"], "").ok(), submission(binary, released));
    }
    for (alias, name) in [("c++", "cpp"), ("py", "python"), ("js", "javascript"), ("Java", "java")]
    {
        assert_eq!(submission(PICKUP, alias), submission(PICKUP, name));
    }
    let run = BREAD.run(&["--submission", "js"], "");
    assert_eq!((run.status, &*run.stdout), (Some(2), ""));
    assert!(run.stderr.contains("this problem has: rust, cpp, java, python ("), "{run:?}");
    Ok(())
}

fn text(binary: Binary, language: &str, path: &str) -> Result<(), Failed> {
    let source = submission(binary, language);
    assert_eq!(source, fs::read_to_string(in_repo(path))?);
    assert!(include_str!("../README.md").contains(&format!("({path})")));
    assert!(source.is_ascii() && source.lines().count() <= 120);
    let head = source.lines().take(2).join("\n");
    assert!(head.contains(" https://") && head.to_lowercase().contains("choose"), "{head}");
    for refused in
        ["import sys", "import os", "typing", "open", "eval", "system", "package", "bits/"]
    {
        assert!(!source.contains(refused), "{refused}");
    }
    Ok(())
}

/// The golden inputs come first, and the rest are random.
fn judge(binary: Binary, path: &str) -> Result<Completion, Failed> {
    let run = binary.run(&["--cases", "60", "--judge", in_repo(path).to_str().unwrap()], "");
    if let Some(reason) = run.missing_tool() {
        return skip(reason);
    }
    assert!(run.status == Some(0) && run.stderr.starts_with("60 cases agreed.\n"), "{run:?}");
    Ok(Completion::Completed)
}

fn rust(binary: Binary, rustc: &str, edition: Option<&str>) -> Result<Completion, Failed> {
    let source = submission(binary, "rust");
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("main.rs"), source)?;
    let mut compiler = Command::new(rustc);
    compiler.arg("main.rs").args(edition.map(|edition| format!("--edition={edition}")));
    run(compiler.current_dir(&folder), "").ok();
    compare(binary, &folder.path().join("main"));
    Ok(Completion::Completed)
}

fn cpp(binary: Binary, standard: &str) -> Result<Completion, Failed> {
    let source = submission(binary, "cpp");
    let Some(mut compiler) = common::cxx() else { return skip("no C++ compiler; set CXX") };
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("main.cpp"), source)?;
    compiler.args([standard, "-O1", "-Wall", "-Wextra", "-pedantic", "main.cpp", "-o", "main"]);
    if binary.name == PICKUP.name {
        compiler.arg(in_repo("tests/pickup_driver.cpp"));
    }
    run(compiler.current_dir(&folder), "").ok();
    compare(binary, &folder.path().join("main"));
    Ok(Completion::Completed)
}

fn compare(binary: Binary, program: &Path) {
    let golden = binary.golden_names().into_iter().flat_map(|name| plain(binary, &name));
    for input in golden.chain((0..200).map(|seed| binary.random(seed))) {
        // SW Expert Academy allows 1 MB of stack, which is also all that Windows gives.
        let mut command = Command::new(if cfg!(unix) { Path::new("sh") } else { program });
        if cfg!(unix) {
            command.args(["-c", "ulimit -s 1024 && exec \"$0\""]).arg(program);
        }
        let expected = (binary.library)(input.as_bytes()).unwrap();
        assert_eq!(run(&mut command, &input).ok(), expected, "\n{input}");
    }
}

/// A golden case as a judge would give it: pickup's in the plain form, if within 1 to 50.
fn plain(binary: Binary, name: &str) -> Vec<String> {
    let (input, _) = binary.golden(name);
    if binary.name != PICKUP.name {
        return vec![input];
    }
    let in_range =
        |t: &pickup::Terrain| t.rectangles.iter().flatten().all(|v| (1..=50).contains(v));
    let write = |pickup::Terrain { rectangles, character: c, item: i }| {
        let numbers = rectangles.iter().flatten().chain([&c.x, &c.y, &i.x, &i.y]).join(" ");
        format!("{} {numbers}\n", rectangles.len())
    };
    pickup::parse(input.as_bytes()).unwrap().into_iter().filter(in_range).map(write).collect()
}
