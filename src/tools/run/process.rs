//! Runs a program on one input in a new process, within the task's limits.

use super::child::Child;
use super::limits::Limits;
use super::task::{Exit, Run, Task};
use std::io::{self, Seek, Write};
use std::process::Command;

pub(crate) fn run(command: Command, task: Task<'_>) -> io::Result<Run> {
    // Stdin is a file, as on the sites, so that a program can ask for its size.
    let mut input = tempfile::tempfile()?;
    input.write_all(task.input.as_bytes())?;
    input.rewind()?;
    let mut child = Child::start(command, input.into(), task.output)?;
    let mut limits = Limits::start(task, &child);

    let exit = loop {
        let stop = limits.wait(&child);
        if let Some(exit) = child.exit()?.or(stop) {
            break exit;
        }
    };
    let time = limits.time;
    // The program has exited, but a child of it, such as `tee`, may still be writing the output.
    while exit.is_by_itself()
        && !child.stdout.is_closed()
        && !(task.is_right)(&child.stdout.text())
        && limits.wait(&child).is_none()
    {}
    child.stop();

    let is_noisy = child.stdout.is_full();
    let [stdout, stderr] = [&child.stdout, &child.stderr].map(|capture| capture.text());
    let exit = match exit {
        // On Windows, Ctrl-C also reaches the program, whose exit would look like a crash.
        _ if limits.is_cancelled() => Exit::Cancelled,
        _ if is_noisy && !task.may_flood => Exit::Flooded,
        Exit::Code(0) if limits.megabytes() > task.max_megabytes && (task.is_right)(&stdout) => {
            Exit::OverSiteMemory(task.max_megabytes)
        }
        exit => exit,
    };
    let dropped_stderr = child.stderr.printed().dropped;
    Ok(Run { exit, time, stdout, stderr, dropped_stderr, is_noisy, is_from_worker: false })
}
