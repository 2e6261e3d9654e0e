//! Starting `--judge` and `--stress`, and reading their reports.

use crate::common::judges::is_legal;
use crate::common::{self, Binary, Run};
use libtest_mimic::{Completion, Trial};
use std::process::Command;
use std::sync::RwLock;
use std::{env, fs};

/// A huge timeout. The judge's other time limits grow with it, so a slow machine cannot fail a
/// test. A hang in the diagnosis costs a hundredth of it, so it is no larger.
pub const PATIENT: [&str; 2] = ["--timeout", "400"];
/// The test that keeps every core busy, which would slow or fail any test beside it.
pub const RUNS_ALONE: &str = "times::right_programs_pass_on_a_busy_machine";

/// A test's result. `Err` does not mean failure: it names a missing tool, and the test is skipped.
pub type Outcome<T = ()> = Result<T, String>;

/// Makes a test that is reported as skipped if it lacks a tool, or fails if `FORBID_SKIPS` is set.
pub fn test(name: String, test: impl FnOnce() -> Outcome + Send + 'static) -> Trial {
    static MACHINE: RwLock<()> = RwLock::new(());
    let runs_alone = name == RUNS_ALONE;
    let test = move || {
        let _whole = runs_alone.then(|| MACHINE.write());
        let _shared = (!runs_alone).then(|| MACHINE.read());
        test()
    };
    Trial::ignorable_test(name, || match test() {
        Ok(()) => Ok(Completion::Completed),
        Err(reason) if env::var_os("FORBID_SKIPS").is_some() => Err(reason.into()),
        Err(reason) => Ok(Completion::ignored_with(format!("skipped: {reason}"))),
    })
}

pub trait IntoOutcome {
    fn into_outcome(self) -> Outcome;
}

impl IntoOutcome for () {
    fn into_outcome(self) -> Outcome {
        Ok(())
    }
}

impl IntoOutcome for Outcome {
    fn into_outcome(self) -> Outcome {
        self
    }
}

/// Makes a test of each listed function, named `module::function`.
macro_rules! listed {
    ($($(#[$when:meta])* $test:ident),* $(,)?) => {
        vec![$($(#[$when])* $crate::harness::test(
            format!("{}::{}", &module_path!()["judge::".len()..], stringify!($test)),
            || $crate::harness::IntoOutcome::into_outcome($test()),
        )),*]
    };
}
pub(crate) use listed;

/// Our submission in the language of `file`.
pub fn submission(binary: Binary, file: &str) -> String {
    let language = match file.rsplit('.').next().unwrap() {
        "c" => return common::planted::solution(binary),
        "rs" => "rust",
        "cc" => "cpp",
        extension => extension,
    };
    binary.run(&["--submission", language], "").ok()
}

/// Saves `bytes` as `file` in a new folder, and runs `--judge` on it. Asserts that judging changes
/// nothing in that folder.
pub fn judge_with(
    binary: Binary,
    file: &str,
    bytes: impl AsRef<[u8]>,
    set_up: impl FnOnce(&mut Command),
) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), &bytes).unwrap();
    let mut command = binary.command();
    set_up(command.args(PATIENT).args(["--cases", "6", "--judge", file]).current_dir(&folder));
    let run = common::run(&mut command, "");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read(folder.path().join(file)).unwrap(), bytes.as_ref());
    run
}

pub fn judge(
    binary: Binary,
    file: &str,
    bytes: impl AsRef<[u8]>,
    options: &[&str],
) -> Outcome<Run> {
    with_its_tool(judge_with(binary, file, bytes, |command| _ = command.args(options)))
}

pub fn with_its_tool(run: Run) -> Outcome<Run> {
    let lacks_gdb = run.stderr.contains("install gdb") && which::which("gdb").is_err();
    if lacks_gdb || run.stderr.starts_with("error: no working ") {
        Err(run.stderr)
    } else {
        Ok(run)
    }
}

/// Whether `file` runs in workers, and so should be tested with `--fresh` too.
pub fn has_workers(file: &str) -> bool {
    [".java", ".py"].iter().any(|end| file.ends_with(end))
}

#[track_caller]
pub fn assert_lacks(run: &Run, parts: &[&str]) {
    assert!(!parts.iter().any(|part| run.stderr.contains(part)), "{}", run.stderr);
}

/// Asserts the exit status, that the report starts with `parts[0]`, and that it contains the other
/// parts. `parts[0]` may list alternatives, as in `Wrong answer|Crash`.
#[track_caller]
pub fn assert_report(run: &Run, status: i32, parts: &[&str]) {
    let report = &run.stderr;
    let starts = |start: &str| !start.is_empty() && report.starts_with(start);
    assert!(run.status == Some(status) && parts[0].split('|').any(starts), "{report}");
    for part in &parts[1..] {
        assert!(report.contains(part), "no {part:?} in:\n{report}");
    }
    assert!(!report.contains("attempt.") && !report.to_lowercase().contains("driver"), "{report}");
    assert!(report.lines().count() <= 40, "{report}");
}

pub fn stress_command(binary: Binary, options: &[&str], role: &[&str]) -> Command {
    let mut command = binary.command();
    command.arg("--stress").args(PATIENT).args(options).arg("--").arg(env::current_exe().unwrap());
    command.arg("play").args(role).current_dir(env::temp_dir());
    command
}

pub fn stress(binary: Binary, options: &[&str], role: &[&str]) -> Run {
    common::run(&mut stress_command(binary, options, role), "")
}

#[track_caller]
pub fn assert_found(binary: Binary, run: &Run, verdict: &str) {
    assert_report(run, 1, &[verdict]);
    assert!(is_legal(binary, &run.stdout), "{}", run.stdout);
}

/// The mistakes that a report names. Asserts that the diagnosis did not run out of time.
#[track_caller]
pub fn named(run: &Run) -> Vec<&str> {
    assert!(!run.stderr.contains("Not every known mistake was checked"), "{}", run.stderr);
    run.stderr.lines().filter_map(|line| line.strip_prefix("Likely mistake: ")).collect()
}

/// Polls `condition` for about ten minutes at most, and returns whether it became true.
pub fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..60_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        condition()
    })
}
