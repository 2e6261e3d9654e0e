//! Tests the thirteen submissions: their text, each judge's rules for source code, and their
//! answers.
//!
//! | Variable | Meaning |
//! |---|---|
//! | `OLD_RUSTC` | An old rustc to compile with as well, such as 1.65. |
//! | `CXX`, `CXXFLAGS` | The C++ compiler (default `c++`), and more flags for it. |
//! | `FORBID_SKIPS` | If set, a missing compiler or interpreter is a failure. |

use crate::common::{self, BINARIES, BREAD, Binary, LUNCH, PICKUP, run};
use crate::harness::{Outcome, PATIENT, listed, test, with_its_tool};
use itertools::Itertools;
use judge_solutions::pickup;
use libtest_mimic::Trial;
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

pub fn tests() -> Vec<Trial> {
    let mut trials = listed![languages];
    for (binary, language, path) in SUBMISSIONS {
        let name = format!("submissions::{}::{language}", binary.name);
        trials.push(test(format!("{name}::text"), move || text(binary, language, path)));
        trials.push(test(format!("{name}::judge"), move || judge(binary, path)));
    }
    for binary in BINARIES {
        let name = |test: &str| format!("submissions::{}::{test}", binary.name);
        for edition in [None, Some("2018"), Some("2021"), Some("2024")] {
            let label = name(&format!("rust-{}", edition.unwrap_or("bare")));
            trials.push(test(label, move || rust(binary, "rustc", edition)));
        }
        trials.push(test(name("rust-old"), move || match env::var("OLD_RUSTC") {
            Ok(rustc) => rust(binary, &rustc, None),
            Err(_) => Err("set OLD_RUSTC to an old compiler, such as rustc 1.65".into()),
        }));
    }
    for (binary, standard) in [(BREAD, "-std=c++17"), (LUNCH, "-std=c++14"), (PICKUP, "-std=c++17")]
    {
        let name = format!("submissions::{}::cpp", binary.name);
        trials.push(test(name, move || cpp(binary, standard)));
    }
    trials
}

fn submission(binary: Binary, language: &str) -> String {
    binary.run(&["--submission", language], "").ok()
}

fn in_repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn languages() -> Outcome {
    for (binary, released) in [(BREAD, "rust"), (LUNCH, "cpp"), (PICKUP, "cpp")] {
        assert_eq!(binary.run(&["--submission"], "").ok(), submission(binary, released));
    }
    for (alias, name) in [
        ("c++", "cpp"),
        ("py", "python"),
        ("js", "javascript"),
        ("Java", "java"),
        ("python3", "python"),
        ("Python 3", "python"),
        ("C++17", "cpp"),
    ] {
        assert_eq!(submission(PICKUP, alias), submission(PICKUP, name));
    }
    let run = BREAD.run(&["--submission", "js"], "");
    assert_eq!((run.status, &*run.stdout), (Some(2), ""));
    assert!(run.stderr.contains("this problem has: rust, cpp, java, python ("), "{run:?}");
    Ok(())
}

fn text(binary: Binary, language: &str, path: &str) -> Outcome {
    let source = submission(binary, language);
    assert_eq!(source, fs::read_to_string(in_repo(path)).unwrap());
    assert!(include_str!("../../README.md").contains(&format!("({path})")));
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

/// Runs `--judge` on a submission for 100 cases: the golden inputs, and then random ones.
fn judge(binary: Binary, path: &str) -> Outcome {
    let options = [PATIENT[0], PATIENT[1], "--cases", "100", "--judge"];
    let run = with_its_tool(run(binary.command().args(options).arg(in_repo(path)), ""))?;
    assert!(run.status == Some(0) && run.stderr.starts_with("100 cases agreed.\n"), "{run:?}");
    Ok(())
}

fn rust(binary: Binary, rustc: &str, edition: Option<&str>) -> Outcome {
    let source = submission(binary, "rust");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.rs"), source).unwrap();
    let mut compiler = Command::new(rustc);
    compiler.arg("main.rs").args(edition.map(|edition| format!("--edition={edition}")));
    // The edition does not change how these files behave, so only the build without `--edition` is
    // run. The others are only type-checked.
    compiler.args(edition.map(|_| "--emit=metadata"));
    run(compiler.current_dir(&folder), "").ok();
    if edition.is_none() {
        compare(binary, &folder.path().join("main"));
    }
    Ok(())
}

fn cpp(binary: Binary, standard: &str) -> Outcome {
    let source = submission(binary, "cpp");
    let mut compiler = common::cxx().ok_or("no C++ compiler; set CXX")?;
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.cpp"), source).unwrap();
    compiler.args([standard, "-O1", "-Wall", "-Wextra", "-pedantic", "main.cpp", "-o", "main"]);
    if binary.name == PICKUP.name {
        compiler.arg(in_repo("tests/pickup_driver.cpp"));
    }
    run(compiler.current_dir(&folder), "").ok();
    compare(binary, &folder.path().join("main"));
    Ok(())
}

fn compare(binary: Binary, program: &Path) {
    let golden = binary.golden_names().into_iter().flat_map(|name| plain(binary, &name));
    for input in golden.chain(binary.sample()[..200].to_vec()) {
        // SW Expert Academy allows 1 MB of stack, which is also all that Windows gives.
        let mut command = Command::new(if cfg!(unix) { Path::new("sh") } else { program });
        if cfg!(unix) {
            command.args(["-c", "ulimit -s 1024 && exec \"$0\""]).arg(program);
        }
        let expected = (binary.library)(input.as_bytes()).unwrap();
        assert_eq!(run(&mut command, &input).ok(), expected, "\n{input}");
    }
}

/// A golden case's inputs as the judge would send them. Pickup's are converted to the plain form,
/// and dropped if a rectangle has a coordinate outside 1 to 50.
pub fn plain(binary: Binary, name: &str) -> Vec<String> {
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
