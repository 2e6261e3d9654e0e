//! Runs `cargo test`, `cargo samples` and `cargo paste` on a user's solutions, as the README says,
//! in a copy of the project. The solutions are the README's maze and those in `tests/own`.

use crate::common::{Run, run};
use itertools::Itertools;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

/// A solution that misbehaves as its input says. One panic has a Korean particle after a value,
/// which our own messages may not have, but a user's solution may.
const UNRULY: &str = r#"fn main() {
    proconio::input! { word: String, number: u8 }
    match &*word {
        "hang" => loop { std::thread::park() },
        "flood" => loop { println!("{}", "x".repeat(1000)) },
        "debug" => (0..20_000).for_each(|_| eprintln!("{}", "x".repeat(1000))),
        "long" => return println!("{}", (0..400_000).map(|n| format!("{n} ")).collect::<String>()),
        "turns" => {
            let turns = (1..=number as usize * 1000).map(|turn| format!("turn {turn} {}\n", "x".repeat(190)));
            eprint!("{}", turns.collect::<String>());
            panic!("lost\n{}", "row\n".repeat(30));
        }
        "leave" => {
            let own = std::env::current_exe().unwrap();
            let mut child = std::process::Command::new(own).stdin(std::process::Stdio::piped()).spawn().unwrap();
            std::io::Write::write_all(child.stdin.as_mut().unwrap(), b"hang 1\n").unwrap();
        }
        "abort" => std::process::abort(),
        "panic" => panic!("{number}은 벽"),
        _ => {}
    }
    println!("{}", number + 1);
}"#;
const NEW_SYNTAX: &str = "fn main() { if let Some(n) = Some(1) && n > 0 { println!(\"{n}\") } }";

const FILES: &[(&str, &str)] = &[
    ("inputs/maze/clean.in", "2\n.#.\n...\n1 1\n1 3\n"),
    ("inputs/maze/clean.out", "4\n"),
    ("inputs/maze/예제 1.in", "\u{FEFF}2 \r\n.#. \r\n...\r\n1 1 1 3"),
    ("inputs/maze/예제 1.out", "\u{FEFF}4 \r\n"),
    ("src/bin/unruly/main.rs", UNRULY),
    ("inputs/unruly/debug.in", "debug 1"),
    ("inputs/unruly/flood.in", "flood 1"),
    ("inputs/unruly/hang.in", "hang 1"),
    ("inputs/unruly/leave.in", "leave 1"),
    ("inputs/unruly/turns.in", "turns 200"),
    ("inputs/unruly/long.in", "long 1"),
    ("inputs/unruly/overflow.in", "add 255"),
    ("inputs/unruly/panic.in", "panic 1"),
    ("inputs/orphan/1.in", "1"),
    ("inputs/stray.in", "1"),
    ("src/bin/empty.rs", "fn main() {}"),
    ("inputs/empty/notes.txt", "1"),
    ("input.txt", "1 2"),
    // Two of bread's golden cases have `blocks` in their names, and this name must not select them.
    ("src/bin/blocks.rs", "fn main() { panic!() }"),
];

/// Each test that must fail, with what it must say.
const FAILURES: &[(&str, &str)] = &[
    ("boj2178_미로탐색::1", "over 1 GiB of memory"),
    ("empty", "inputs/empty has no samples"),
    (
        "even::1",
        "If the statement allows any letter case, write `case` in inputs/even/tolerance.txt",
    ),
    ("hypot::1", "differs from inputs/hypot/1.out"),
    ("hypot::2", "write `1e-6` in inputs/hypot/tolerance.txt"),
    ("no_visited::1", "over 1 GiB of memory"),
    ("orphan", "inputs/orphan has no solution: src/bin/orphan.rs is missing"),
    ("own_file::1", "kind: NotFound"),
    ("plus::2.in.txt", "differs from inputs/plus/2.out.txt"),
    ("plus::3.IN", "differs from inputs/plus/3.OUT"),
    ("plus::input4.txt", "differs from inputs/plus/output4.txt"),
    ("plus::test/sample-1", "differs from inputs/plus/test/sample-1.out"),
    ("quiet::1", "actual:   n = "),
    ("run_time_env::1", "NotPresent"),
    ("silent::1", "It printed nothing, but inputs/silent/1.out has an answer."),
    ("split::1", "differs from inputs/split/1.out"),
    ("sum::in/big/max.txt", "differs from inputs/sum/out/big/max.txt"),
    ("sum::input5.dat", "differs from inputs/sum/output5.dat"),
    ("sum::sample_input - 복사본.txt", "differs from inputs/sum/sample_output - 복사본.txt"),
    ("sum::testinput4.txt", "differs from inputs/sum/testoutput4.txt"),
    ("sum::입력예제2.txt", "differs from inputs/sum/출력예제2.txt"),
    ("unruly::flood", "It printed more than the limit of 16 MiB.\n"),
    ("unruly::hang", "It was stopped after 10 s."),
    ("unruly::long", "line 1, column 1988891:\n  expected: ...5 299996 299997 299998 299999 7"),
    ("unruly::overflow", "attempt to add with overflow"),
    ("unruly::panic", "1은 벽"),
    // The first 50 of 200,000 lines are shown. The blank line before the panic is left out too.
    ("unruly::turns", "xxx\n  ... 199951 lines left out ...\n  thread 'main'"),
];

struct Project(PathBuf);

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for name in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().file_name()) {
            copy(&from.join(&name), &to.join(&name));
        }
    } else {
        fs::copy(from, to).unwrap();
    }
}

impl Project {
    /// Copies the project to a fixed folder, so that the next run reuses the dependencies' build.
    fn new() -> Project {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let project = Project(Path::new(env!("CARGO_TARGET_TMPDIR")).join("own-solution"));
        // Leave out any solutions and samples that a user has added to this clone.
        for name in ["Cargo.toml", "Cargo.lock", ".cargo", "src", "tests"] {
            fs::create_dir_all(&project.0).unwrap();
            let _ = fs::remove_dir_all(project.0.join(name));
            copy(&root.join(name), &project.0.join(name));
        }
        fs::remove_dir_all(project.0.join("src/bin")).unwrap();
        let _ = fs::remove_dir_all(project.0.join("inputs"));
        copy(&root.join("tests/own"), &project.0);
        for name in crate::common::BINARIES.map(|binary| binary.name) {
            for path in [format!("src/bin/{name}.rs"), format!("inputs/{name}")] {
                copy(&root.join(&path), &project.0.join(&path));
            }
        }
        let readme = include_str!("../../README.md").split("```rust\n").nth(1).unwrap();
        project.write("src/bin/maze.rs", readme.split("```").next().unwrap());
        for (name, text) in FILES {
            project.write(name, text);
            if let Some(case) = name.strip_suffix(".in").filter(|_| name.contains("unruly")) {
                project.write(&format!("{case}.out"), "2");
            }
        }
        let long = (0..400_000).map(|number| if number == 300_000 { 7 } else { number }).join(" ");
        project.write("inputs/unruly/long.out", &long);
        project
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.0.join(name).parent().unwrap()).unwrap();
        fs::write(self.0.join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.join(name)).ok()
    }

    fn built_at(&self, file: &str) -> SystemTime {
        fs::metadata(self.0.join("target/debug").join(file)).unwrap().modified().unwrap()
    }

    fn command(&self, args: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.env("CARGO_TARGET_DIR", "target").env("CARGO_TERM_COLOR", "never");
        cargo.args(args.split(' ')).current_dir(&self.0);
        cargo
    }

    /// Runs Cargo in the project. `src\bin\` in stderr becomes `src/bin/`, for tests on Windows.
    fn cargo(&self, args: &str) -> Run {
        let run = run(&mut self.command(args), "");
        Run { stderr: run.stderr.replace("src\\bin\\", "src/bin/"), ..run }
    }

    /// Runs `cargo paste`, and returns its stdout. It must exit with `status`, print a paste only
    /// on success, and have each of `parts` in its stderr.
    #[track_caller]
    fn paste(&self, args: &str, status: i32, parts: &[&str]) -> String {
        let run = self.cargo(&format!("paste {args}"));
        assert_eq!((run.status, run.stdout.is_empty()), (Some(status), status != 0), "{run:?}");
        assert!(parts.iter().all(|part| run.stderr.contains(part)), "{}", run.stderr);
        run.stdout
    }
}

#[test]
#[ignore = "slow"]
fn it_is_tested_and_pasted() {
    let project = Project::new();
    cargo_test(&project);
    project.write("src/bin/unfinished.rs", "fn main() { let");
    cargo_samples(&project);
    an_unused_result_is_the_only_warning(&project);
    what_changed_is_built_again(&project);
    a_reader_is_not_the_solutions_fault(&project);
    cargo_paste(&project);
    editions_of_a_paste(&project);
    refused_pastes(&project);
    fs::remove_file(project.0.join("src/bin/unfinished.rs")).unwrap();
    #[cfg(unix)]
    a_target_folder_may_have_a_comma(&project);
    after_a_move(project);
}

fn cargo_test(project: &Project) {
    let tested = project.cargo("test --test golden");
    let log = format!("{}\n{}", tested.stderr, tested.stdout);
    let with_result = |result: &str| {
        let lines = tested.stdout.lines().filter_map(|line| line.strip_prefix("test "));
        lines.filter_map(|line| line.strip_suffix(result)).map(str::trim).sorted().collect_vec()
    };
    let with_result = |result: &str| {
        with_result(result)
            .into_iter()
            .map(|it| it.rsplit("] ").next().unwrap())
            .sorted()
            .collect_vec()
    };
    assert_eq!(with_result("... FAILED"), FAILURES.iter().map(|it| it.0).collect_vec(), "{log}");
    assert!(FAILURES.iter().all(|(_, message)| log.contains(message)), "{log}");
    assert!(log.len() < 60_000 && log.contains("From its stderr:\n  turn 1 x"));
    let right = "coins::max,fast::1,flood::500,maze::예제 1,plus::1,scan::1,third::1,unruly::debug,unruly::leave";
    assert!(right.split(',').all(|name| with_result("... ok").contains(&name)), "{log}");
    assert!(
        log.contains("a sample belongs in inputs/NAME/") && !log.contains("warning: "),
        "{log}"
    );

    project.write("inputs/hypot/tolerance.txt", "1e-6\r\n");
    let built_at = |name: &str| project.built_at(&format!(".optimised/{name}/{name}{EXE_SUFFIX}"));
    let before = built_at("hypot");
    if cfg!(target_env = "msvc") {
        // With MSVC, an optimised build makes Cargo repeat the unoptimised one, once.
        project.cargo("test --test golden --no-run");
    }
    for name in ["hypot", "hypot.rs", "src/bin/hypot.rs"] {
        let again = project.cargo(&format!("test --test golden {name}"));
        assert!(again.stdout.contains("2 passed; 0 failed"), "{again:?}");
        assert!(!again.stderr.contains("Compiling") && built_at("hypot") == before, "{again:?}");
    }
    let alone = project.cargo("test --test golden blocks");
    assert!(
        alone.stdout.contains("inputs/blocks has no samples")
            && alone.stdout.contains("0 passed; 1 failed"),
        "{alone:?}"
    );
    assert!(
        log.contains(" empty::notes.txt") && log.contains("not run: it is not one of a pair"),
        "{log}"
    );
    // `cargo run` must reuse the dependencies that `cargo test` has built.
    let built = project.cargo("build -p itertools -p proconio -p regex -p tempfile -p which");
    assert!(built.status == Some(0) && !built.stderr.contains("Compiling"), "{built:?}");
}

fn cargo_samples(project: &Project) {
    let samples = |args: &str, status: i32, parts: &[&str]| {
        let run = project.cargo(&format!("samples {args}"));
        let all = format!("{}{}", run.stdout, run.stderr);
        assert!(run.status == Some(status) && parts.iter().all(|it| all.contains(it)), "{all}");
        run
    };
    let shark = samples("shark", 0, &["ok       1 (", " ms)\n", "6 passed, 0 failed.\n"]);
    assert_eq!((shark.stdout.lines().count(), &*shark.stderr), (7, ""));
    samples("src/bin/sum.rs", 1, &["FAILED   input5.dat (", "  expected: ", "1 passed, 5 failed."]);
    samples("blocks", 1, &["error: inputs/blocks has no samples"]);
    samples("empty", 1, &["not run  notes.txt: ", "has no samples"]);
    samples("nothing", 1, &["no src/bin/nothing.rs"]);
    samples(
        "unfinished input.txt",
        1,
        &["unfinished does not build", "--> src/bin/unfinished.rs:1"],
    );
    samples("a b c", 2, &["Usage: cargo samples"]);

    let debug = samples("unruly inputs/unruly/debug.in", 0, &[]);
    assert_eq!((&*debug.stdout, debug.stderr.len()), ("2\n", 20_000 * 1001));
    samples("unruly inputs/unruly/overflow.in", 1, &["with overflow", "error: It crashed"]);
    project.write("abort.txt", "abort 1");
    let code = if cfg!(windows) { "(exit code 0xC0000409)" } else { "(signal 6)" };
    samples("unruly abort.txt", 1, &[code, "A check stopped it"]);
    if cfg!(windows) {
        samples("SHARK", 0, &["6 passed"]);
    }
    samples("own_file input.txt", 1, &["kind: NotFound"]);
    samples("sum missing.txt", 1, &["cannot read missing.txt"]);

    project.write("inputs/even/tolerance.txt", "case");
    samples("even", 0, &["1 passed, 0 failed.\n"]);
    project.write("inputs/split/tolerance.txt", "any");
    samples("split", 0, &["1 passed, 0 failed. The answers were not compared"]);
    project.paste("split", 0, &["1 sample passed. The answers were not compared"]);
}

fn an_unused_result_is_the_only_warning(project: &Project) {
    let source = "use judge_solutions::grid::{DOWN, Grid, UP};
        fn main() { let mut N = UP; N.turn_right(); Grid::new(1, 1, 0).rotated_right(); print!(\"1\") }";
    project.write("src/bin/dropped.rs", source);
    project.write("inputs/dropped/1.in", "");
    project.write("inputs/dropped/1.out", "1");
    // The second run builds nothing, and still warns.
    for _ in 0..2 {
        let run = project.cargo("samples dropped");
        let warnings = run.stderr.lines().filter(|line| line.starts_with("warning")).collect_vec();
        assert!(run.status == Some(0) && warnings.len() == 2, "{run:?}");
        assert!(warnings[0].contains("turn_right") && warnings[1].contains("rotated_right"));
    }
    project.write("src/bin/dropped.rs", &format!("#![allow(unused_must_use)]\n{source}"));
    assert_eq!(project.cargo("samples dropped").stderr, "");
}

/// Replaces sources with files that are older than the last build, which Cargo alone would miss.
fn what_changed_is_built_again(project: &Project) {
    let replace = |name: &str, text: &str| {
        project.write(name, text);
        let file = fs::File::options().write(true).open(project.0.join(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(1 << 20)).unwrap();
    };
    let printed = |name: &str, variable: &str| {
        let mut command = project.command(&format!("samples {name} input.txt"));
        command.env("CARGO_BUILD_DEP_INFO_BASEDIR", project.0.join("src")).env("WORD", variable);
        run(&mut command, "").ok()
    };
    let main = r#"#[path = "a part.rs"] mod part;
        fn main() { print!("{} {} {}", part::N, judge_solutions::grid::UP.row, env!("WORD")) }"#;
    project.write("src/bin/renamed/main.rs", main);
    project.write("src/bin/renamed/a part.rs", "pub const N: u8 = 1;");
    let library = project.built_at("libjudge_solutions.rlib");
    assert_eq!(printed("renamed", "a"), "1 -1 a");
    replace("src/bin/renamed/a part.rs", "pub const N: u8 = 2;");
    assert_eq!(printed("renamed", "a"), "2 -1 a");
    assert_eq!(printed("renamed", "b"), "2 -1 b");
    assert_eq!(project.built_at("libjudge_solutions.rlib"), library);

    let grid = project.read("src/grid.rs").unwrap();
    replace("src/grid.rs", &grid.replace("Point::new(-1, 0)", "Point::new(-7, 0)"));
    assert_eq!(printed("renamed", "b"), "2 -7 b");
    project.cargo("paste --help").ok();
    replace("src/grid.rs", &grid);
    project.paste("shark", 1, &["grid.rs has changed since it was built: run the command again"]);
    assert_eq!(printed("renamed", "b"), "2 -1 b");
    fs::remove_dir_all(project.0.join("src/bin/renamed")).unwrap();
}

/// The program prints 2.7 MB. One reader closes the pipe at once, like `head`, and one pauses for
/// longer than the time limit, like `less`. Neither may fail the run.
fn a_reader_is_not_the_solutions_fault(project: &Project) {
    for wait in [None, Some(Duration::from_secs(11))] {
        let mut command = project.command("samples unruly inputs/unruly/long.in");
        let mut ours = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut reader = ours.stdout.take().unwrap();
        reader.read_exact(&mut [0]).unwrap();
        if let Some(wait) = wait {
            std::thread::sleep(wait);
            assert!(std::io::read_to_string(&mut reader).unwrap().ends_with(" 399999 \n"));
        }
        drop(reader);
        let ended = ours.wait_with_output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
    }
}

/// The folder is a link to the project's own, so that the crates need not be built again.
#[cfg(unix)]
fn a_target_folder_may_have_a_comma(project: &Project) {
    let outside = tempfile::tempdir().unwrap();
    let target = outside.path().join("a,b");
    std::os::unix::fs::symlink(project.0.join("target"), &target).unwrap();
    let tested = run(project.command("samples coins").env("CARGO_TARGET_DIR", target), "");
    assert!(tested.stdout.contains("1 passed, 0 failed"), "{tested:?}");
}

/// Tests the project after its folder is moved, and then with `build.target` set, which puts
/// programs in another folder. `coins` finishes in time only if the optimised build is the one run.
fn after_a_move(old: Project) {
    let moved = Project(old.0.with_file_name("own-solution-moved"));
    let _ = fs::remove_dir_all(&moved.0);
    fs::rename(&old.0, &moved.0).unwrap();
    let tested = moved.cargo("test --test golden codetree_bread");
    let compared = moved.cargo("test --test golden split");
    let is_made_again = old.0.exists();
    let _ = fs::remove_dir_all(&old.0);
    fs::rename(&moved.0, &old.0).unwrap();
    assert!(tested.status == Some(0) && !is_made_again, "{tested:?}");
    assert!(compared.stdout.contains("[answers not compared] split::1 ... ok"), "{compared:?}");

    let host = run(Command::new("rustc").arg("--print=host-tuple"), "").ok();
    let config = old.read(".cargo/config.toml").unwrap();
    old.write(".cargo/config.toml", &format!("{config}[build]\ntarget = {:?}\n", host.trim()));
    assert!(old.cargo("samples coins").stdout.contains("1 passed, 0 failed"));
    old.paste("--atcoder fast", 0, &["1 sample passed", "in target/paste/fast.rs"]);
}

fn cargo_paste(project: &Project) {
    for (name, count) in [("shark", "6 samples"), ("lab", "3 samples"), ("firestorm", "2 samples")]
    {
        let saved = format!("target/paste/{name}.rs");
        let text = project.paste(name, 0, &[count, &saved]);
        assert!(text.starts_with(&project.read(&format!("src/bin/{name}.rs")).unwrap()));
        assert_eq!(project.read(&saved), Some(text));
    }
    project.paste("src/bin/maze.rs", 0, &["2 samples passed"]);
    project.write("inputs/maze/clean.out", "5");
    project.paste("maze", 1, &["sample clean failed", "expected: 5\n  actual:   4"]);
    assert_eq!(project.read("target/paste/maze.rs"), None);

    for name in ["fast", "glob", "choose", "rises", "lines", "quiet", "no_space", "own_module"] {
        let run = project.cargo(&format!("paste {name}"));
        assert!(run.stderr.contains(" passed.") && run.stderr.lines().count() == 1, "{run:?}");
    }
    project.paste("home_only", 1, &["cannot find macro `debug`"]);
    project.paste("run_time_env", 1, &["sample 1 failed", "NotPresent"]);
    project.write("long.rs", &format!("fn main() {{}} // {}", "x".repeat(64 << 10)));
    project.paste("long.rs", 0, &["It has 65 KB, which is over the 64 KB"]);
    let mine = project.read("src/bin/fast.rs").unwrap();
    project.write("target/paste/mine.rs", &mine);
    let text = project.paste("target/paste/mine.rs", 0, &["not saved, since target/paste/mine.rs"]);
    assert!(text.contains("mod proconio") && project.read("target/paste/mine.rs") == Some(mine));
    project.paste("codetree_bread", 1, &["--submission"]);
    project.paste("nothing", 1, &["no src/bin/nothing.rs"]);
    project.paste("shark lab", 2, &["unexpected argument \"lab\"", "Usage"]);
    project.paste("shark --atcodr", 2, &["invalid option '--atcodr'"]);

    let fast = project.paste("--atcoder fast", 0, &["1 sample passed"]);
    assert_eq!(project.read("src/bin/fast.rs"), Some(fast));
    project.paste("quiet --atcoder", 0, &["1 sample passed"]);
    project.paste("home_only --atcoder", 1, &["--> src/bin/home_only.rs:9:"]);
    project.write("inputs/maze/clean.out", "4");
    assert!(!project.paste("--atcoder maze", 0, &["2 samples passed"]).contains("mod proconio"));
}

fn editions_of_a_paste(project: &Project) {
    let only_2024 = "Choose edition 2024 on the judge. As 2021, it";
    project.paste("shark", 0, &["passed. Choose edition 2024 on the judge. The paste is also in"]);
    project.paste("memo", 0, &[&format!("{only_2024} fails sample 1. It crashed")]);
    let memo = project.read("src/bin/memo.rs").unwrap().replace("cell::RefCell", "sync::Mutex");
    let memo = memo.replace("RefCell", "Mutex").replace("borrow_mut()", "borrow()");
    project.write("locked/memo.rs", &memo.replace("borrow()", "lock().unwrap()"));
    project.paste("locked/memo.rs", 0, &[&format!("{only_2024} fails sample 1. It was stopped")]);

    project.write("new.rs", NEW_SYNTAX);
    let parts = ["no samples", &format!("{only_2024} does not build.")];
    assert_eq!(project.paste("new.rs", 0, &parts), NEW_SYNTAX);
    project.write("old.rs", "fn main() { let gen = 1; println!(\"{gen}\") }");
    project.paste("old.rs", 0, &["Choose edition 2021 on the judge."]);
}

fn refused_pastes(project: &Project) {
    for mode in ["", " --atcoder"] {
        let errors = |source: &str| {
            project.write("a.rs", source);
            let run = project.cargo(&format!("paste a.rs{mode}"));
            assert_eq!((run.status, &*run.stdout), (Some(1), ""), "{source}");
            run.stderr
        };
        let included = project.read("src/bin/included.rs").unwrap();
        let two_files = project.read("src/bin/two_files.rs").unwrap();
        // Each source, a part of its message, and whether the message says what a paste can use.
        for (source, part, has_note) in [
            (&*included, "this one needs another file", false),
            (&*two_files, "couldn't read", true),
            ("use num::Integer;\nfn main() {}", "unresolved import `num`", true),
            ("mod util;\nfn main() {}", "file not found for module `util`", true),
            ("use proconio::input;\n\nuse regex::Regex;\nfn main() {}", "--> a.rs:3:", true),
            ("use grid::Grid;\nfn main() {}", "unresolved import `grid`", true),
            ("fn main() { let queue = vec![1]; queue::push(1); }", "queue::push(1)", true),
            ("fn main() { HashMap::<u8, u8>::new(); }", "use std::collections::HashMap", false),
            ("fn main() { let _: i32 = \"a\"; }", "does not build\nerror[E0308]", false),
            ("use proconio::input;\n#[fastout]\nfn main() {}", "cannot find attribute", false),
            (
                "fn main() { env!(\"CARGO_MANIFEST_DIR\"); }",
                "without your environment variables",
                false,
            ),
            ("fn main() { env!(\"CARGO_HOME\"); }", "variable `CARGO_HOME`", false),
        ] {
            // Without `--atcoder`, `#[fastout]` is expanded even if it is not imported.
            if mode.is_empty() && part == "cannot find attribute" {
                continue;
            }
            let errors = errors(source);
            assert!(errors.contains(part) && !errors.contains("cargo add"), "{errors}");
            assert_eq!(errors.contains("`judge_solutions::{grid, "), has_note, "{errors}");
        }
        let syntax = errors("use proconio::input;\nfn main() { input! { a: u8 } let b = a\n b; }");
        assert!(syntax.contains("expected `;`") && !syntax.contains("unresolved"), "{syntax}");
        let quoted = errors("fn main() { let _: u8 = \"domain.rs main.rs\"; io::stdin(); }");
        assert!(
            quoted.contains("\"domain.rs main.rs\"") && quoted.contains("use std::io"),
            "{quoted}"
        );

        // The sample of `included` expects 3, so it passes only if all but `PATH` are hidden.
        let unset = r#"fn main() {
            let word = option_env!("CARGO_PKG_NAME").or(option_env!("CARGO_HOME")).unwrap_or("3");
            print!("{}", option_env!("PATH").map_or("", |_| word))
        }"#;
        project.write("other/included.rs", unset);
        project.paste(&format!("other/included.rs{mode}"), 0, &["1 sample passed"]);
    }
    project.write("other/included.rs", "#![crate_name = \"four\"]\nfn main() { print!(\"4\") }");
    project.paste("other/included.rs", 1, &["actual:   4"]);
    let written = "macro_rules! m { () => { mod a { pub use proconio::input; } } }\nm!();";
    project.write("a.rs", &format!("{written}\nfn main() {{}}"));
    project.paste("a.rs", 1, &["unresolved import `proconio`", "A paste is one file"]);
    project.write("a.rs", "macro_rules! m { () => { #[proconio::fastout] fn main() {} } }\nm!();");
    project.paste("a.rs", 1, &["`fastout` in `proconio`"]);

    let empty = tempfile::tempdir().unwrap();
    let mut aliases = Command::new(project.0.join("target/debug/examples/aliases"));
    aliases.env("CARGO_HOME", empty.path()).env("CARGO_NET_OFFLINE", "true");
    aliases.env("CARGO_MANIFEST_DIR", &project.0).env("CARGO_TARGET_DIR", empty.path());
    let offline = run(aliases.args(["paste", "--atcoder", "fast"]), "");
    assert!(offline.stderr.starts_with("error: Cargo cannot get AtCoder's crates"), "{offline:?}");
}
