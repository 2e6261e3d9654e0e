//! Runs a solution on one input as a judge would: in an empty folder, and within limits.

use super::relay::Relay;
use super::shown;
use crate::common::locale::Locale;
use crate::tools::run::{Exit, Output, Run, Task, process, stack};
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, io};

/// A solution that runs longer than this is assumed to hang.
pub(super) const TIME_LIMIT: Duration = Duration::from_secs(10);
/// How many MiB a solution may print beyond the expected output's size. The limit keeps an endless
/// printing loop from filling the memory.
const SPARE_MIB: usize = 16;

/// Runs `program` on `input`, and shows what it prints on this process's stdout and stderr.
pub fn run_in_view(program: &Path, input: &str) -> Result<(), String> {
    let mut command = Command::new(program);
    let relay = Relay::start(&mut command).map_err(|error| cannot_run(program, &error))?;
    let is_blocked = &|| relay.is_blocked();
    let task = Task { output: Output::AsSet, is_blocked, ..Task::new(input, TIME_LIMIT) };
    let run = run(command, task).map_err(|error| cannot_run(program, &error))?;
    relay.finish().map_err(|error| format!("cannot write the output: {error}"))?;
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
    let task =
        Task { output: Output::Captured { max_bytes: mib << 20 }, ..Task::new(input, limit) };
    let run = run(Command::new(program), task).map_err(|error| cannot_run(program, &error))?;
    let failure = failure(&run, mib, limit);
    Ok((run, failure))
}

fn run(mut command: Command, task: Task<'_>) -> io::Result<Run> {
    stack::raise_limit();
    let folder = tempfile::tempdir()?;
    command.current_dir(&folder).env("RUST_BACKTRACE", "0");
    // Cargo's variables and the shell's `PWD` lead back to the project, which no judge has.
    let of_cargo = env::vars_os().map(|(name, _)| name);
    let of_cargo = of_cargo.filter(|name| name.to_string_lossy().starts_with("CARGO"));
    for name in of_cargo.chain(["OUT_DIR".into(), "PWD".into()]) {
        command.env_remove(name);
    }
    process::run(command, task)
}

fn cannot_run(program: &Path, error: &io::Error) -> String {
    format!("cannot run {}: {error}", shown(program))
}

/// The message for a run that crashed or exceeded a limit. `mib` is the output limit, and `limit`
/// is the time limit.
fn failure(run: &Run, mib: usize, limit: Duration) -> Option<String> {
    let crashed = |how: String| match run.exit.crash() {
        _ if run.has_full_stack() => "It crashed: its stack is full.".to_owned(),
        Some(crash) => format!("It crashed ({how}). {}", crash.meaning(Locale::English)),
        None => format!("It crashed ({how})."),
    };
    Some(match run.exit {
        Exit::Code(0) => return None,
        Exit::Code(code) if run.exit.is_windows_crash() => crashed(format!("exit code {code:#X}")),
        Exit::Code(code) => crashed(format!("exit code {code}")),
        Exit::Signal(signal) => crashed(format!("signal {signal}")),
        Exit::TimedOut => format!("It was stopped after {} s.", limit.as_secs()),
        Exit::Flooded => format!("It printed more than the limit of {mib} MiB."),
        Exit::OutOfMemory | Exit::OverSiteMemory(_) => {
            "It was stopped for using over 1 GiB of memory.".to_owned()
        }
        Exit::Cancelled => "It was interrupted.".to_owned(),
    })
}
