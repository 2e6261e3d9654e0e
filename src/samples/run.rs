//! Builds a solution, and runs it on one input as a judge would: in an empty folder, and within limits.

use super::{root, shown};
use crate::cargo;
use crate::run::{Exit, Output, Run, Task, process, stack};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// A solution that takes longer is taken to hang.
pub(super) const TIME_LIMIT: Duration = Duration::from_secs(10);
/// How many MiB more than the expected output are read, so that a loop that prints cannot fill the
/// memory.
const SPARE_MIB: usize = 16;

/// Builds the binary `name` alone, optimised as a judge would build it, and with overflow checks. A
/// Cargo profile cannot say that for one binary and not for the library.
pub fn build(name: &str) -> Result<PathBuf, String> {
    let mut build = cargo::command("rustc", &root());
    // This is the test profile, whose library is built already. `--profile test` would build unit tests.
    build.args(["--bin", name, "--config", "profile.dev.opt-level=0"]);
    let built = cargo::build(build, &["-O", "-Cdebug-assertions=on", "-Awarnings"])?;
    built.into_iter().find_map(|it| it.program).ok_or("Cargo built no program".to_owned())
}

/// Runs `program` on `input`, and lets it print to this process's stdout and stderr.
pub fn run_in_view(program: &Path, input: &str) -> Result<(), String> {
    let run = run(program, input, Output::Inherited, TIME_LIMIT)?;
    failure(&run, 0, TIME_LIMIT).map_or(Ok(()), Err)
}

/// Runs `program` on `input`, and gives the run and its [`failure`], if it has one.
pub(super) fn run_captured(
    program: &Path,
    input: &str,
    expected_bytes: usize,
    limit: Duration,
) -> Result<(Run, Option<String>), String> {
    let mib = SPARE_MIB + (expected_bytes >> 20);
    let run = run(program, input, Output::Captured { max_bytes: mib << 20 }, limit)?;
    let failure = failure(&run, mib, limit);
    Ok((run, failure))
}

fn run(program: &Path, input: &str, output: Output, limit: Duration) -> Result<Run, String> {
    stack::raise_limit();
    let run = tempfile::tempdir().and_then(|folder| {
        let mut command = Command::new(program);
        command.current_dir(&folder).env("RUST_BACKTRACE", "0");
        process::run(command, Task { output, ..Task::new(input, limit) })
    });
    run.map_err(|error| format!("cannot run {}: {error}", shown(program)))
}

/// How a run crashed or broke a limit, if it did. `mib` is the limit on its output.
fn failure(run: &Run, mib: usize, limit: Duration) -> Option<String> {
    Some(match run.exit {
        Exit::Code(0) => return None,
        Exit::STACK_OVERFLOW => "It crashed: its stack is full.".to_owned(),
        Exit::Code(code) => format!("It crashed (exit code {code})."),
        Exit::Signal(signal) => format!("It crashed (signal {signal})."),
        Exit::TimedOut => format!("It was stopped after {} s.", limit.as_secs()),
        Exit::Flooded => format!("It printed more than the limit of {mib} MiB."),
        Exit::OutOfMemory | Exit::OverSiteMemory(_) => {
            "It was stopped for using over 1 GiB of memory.".to_owned()
        }
        Exit::Cancelled => "It was interrupted.".to_owned(),
    })
}
