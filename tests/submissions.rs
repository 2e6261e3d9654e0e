//! Compiles what `--submission` prints, alone in an empty folder, and runs it against the library.
//!
//! | Variable | Meaning |
//! |---|---|
//! | `OLD_RUSTC` | An old rustc to compile with as well, such as 1.65. |
//! | `CXX`, `CXXFLAGS` | The C++ compiler (default `c++`), and more flags for it. |
//! | `FORBID_SKIPS` | If set, a missing compiler or Python is a failure. |

mod common;

use common::{BINARIES, BREAD, Binary, LUNCH, PICKUP, run, skip};
use itertools::Itertools;
use judge_solutions::pickup;
use libtest_mimic::{Arguments, Completion, Failed, Trial};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

fn main() -> std::process::ExitCode {
    let mut trials = vec![Trial::test("languages", languages)];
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
    for (binary, standard) in [(LUNCH, "-std=c++14"), (PICKUP, "-std=c++17")] {
        let name = format!("{}::cpp", binary.name);
        trials.push(Trial::ignorable_test(name, move || cpp(binary, standard)));
    }
    trials.push(Trial::ignorable_test("readme::python", readme_python));
    trials.push(Trial::ignorable_test("readme::cpp", readme_cpp));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn submission(binary: Binary, language: &str) -> String {
    let source = binary.run(&["--submission", language], "").ok();
    let head = source.lines().take(3).join("\n");
    assert!(head.contains("// https://") && head.to_lowercase().contains("choose"), "{head}");
    source
}

fn languages() -> Result<(), Failed> {
    for (binary, own, all) in
        [(BREAD, "rust", "rust"), (LUNCH, "cpp", "cpp, rust"), (PICKUP, "cpp", "cpp, rust")]
    {
        assert_eq!(binary.run(&["--submission"], "").ok(), submission(binary, own));
        let run = binary.run(&["--submission", "java"], "");
        assert_eq!((run.status, &*run.stdout), (Some(2), ""));
        assert!(run.stderr.contains(&format!("this problem has: {all} (")), "{}", run.stderr);
    }
    assert_eq!(BREAD.run(&["--submission", "cpp"], "").status, Some(2));
    Ok(())
}

fn rust(binary: Binary, rustc: &str, edition: Option<&str>) -> Result<Completion, Failed> {
    let source = submission(binary, "rust");
    assert!(source.lines().count() <= 300, "{} lines", source.lines().count());
    assert!(!source.contains("```") && !source.contains("cfg(test)"));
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
    assert!(source.lines().count() < 100, "{} lines", source.lines().count());
    for refused in ["freopen", "fopen", "system", "bits/", ".h>", "#include \""] {
        assert!(!source.contains(refused), "{refused}");
    }
    let Some(mut compiler) = common::cxx() else { return skip("no C++ compiler; set CXX") };
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("main.cpp"), source)?;
    compiler.args([standard, "-O1", "-Wall", "-Wextra", "-pedantic", "main.cpp", "-o", "main"]);
    if binary.name == PICKUP.name {
        compiler.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pickup_driver.cpp"));
    }
    run(compiler.current_dir(&folder), "").ok();
    compare(binary, &folder.path().join("main"));
    Ok(Completion::Completed)
}

/// The README's lines that feed a Programmers function from the plain form.
fn feeder(language: &str) -> &'static str {
    let (_, rest) = include_str!("../README.md").split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0
}

fn readme_python() -> Result<Completion, Failed> {
    let Some(mut python) = common::tool("python3") else { return skip("no python3") };
    let script = format!("def solution(*arguments): return arguments\n{}", feeder("python"));
    let arguments = run(python.args(["-c", &script]), "2\n2 1 7 5\n6 4 10 10\n3 1 7 10\n").ok();
    assert_eq!(arguments, "([[2, 1, 7, 5], [6, 4, 10, 10]], 3, 1, 7, 10)\n");
    Ok(Completion::Completed)
}

fn readme_cpp() -> Result<Completion, Failed> {
    let Some(mut compiler) = common::cxx() else { return skip("no C++ compiler; set CXX") };
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("main.cpp"), submission(PICKUP, "cpp") + feeder("cpp"))?;
    run(compiler.args(["-std=c++17", "main.cpp", "-o", "main"]).current_dir(&folder), "").ok();
    let program = folder.path().join("main");
    let run = PICKUP.run(&["--stress", "--cases", "40", "--", program.to_str().unwrap()], "");
    assert_eq!((run.status, &*run.stderr), (Some(0), "40 cases agreed.\n"));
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
