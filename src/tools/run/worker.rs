//! A worker is a JVM or Python process that stays alive and runs the program on input after input,
//! which saves the start-up time.
//!
//! We send an input as one line, with `;` for its line ends. The *driver*, our code in the worker,
//! forwards the program's output, and then writes a *mark*: a NUL, the exit status, and a NUL. The
//! status is `unfit` if the program needs a process of its own, as when it starts a thread. The
//! first mark, before any input, says that the driver is ready.

use super::capture::Dropped;
use super::child::Child;
use super::limits::Limits;
use super::task::{Exit, Run, Task};
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

/// How many bytes at the end of the output to search for the `\0STATUS\0` that ends a run.
const MARK: usize = 16;
/// The time limit for the JVM or Python to start. One that takes longer is assumed to be stuck.
const START: Duration = Duration::from_secs(60);

pub(crate) struct Worker {
    child: Child,
    /// Whether the JVM or Python has finished its last input, and can take another.
    pub is_ready: bool,
}

/// How a wait for a reused JVM or Python process ended: it sent the program's status, we stopped
/// it, or it is of no more use.
enum Reply {
    Mark(String),
    Stopped(Exit),
    Gone,
}

impl Worker {
    /// Starts a reusable JVM or Python process. `None` if it fails to get ready, or reports that
    /// the user's program needs a new process for each input.
    pub fn start(command: Command) -> io::Result<Option<Worker>> {
        let task = Task::new("", START);
        let child = Child::start(command, Stdio::piped(), task.output)?;
        let mut worker = Worker { child, is_ready: true };
        let (Reply::Mark(mark), _) = worker.reply(task)? else {
            return Ok(None);
        };
        Ok((mark != "unfit").then_some(worker))
    }

    /// Runs the user's program on one input in this reused process. `None` if the program needs a
    /// new process, as when it starts a thread.
    pub fn run(&mut self, task: Task<'_>) -> io::Result<Option<Run>> {
        self.is_ready = false;
        self.child.stdout.printed().bytes.clear();
        if let Some(stdin) = &mut self.child.stdin {
            // A failed write is ignored, because `reply` notices that the process has exited.
            let _ = stdin.write_all((task.input.replace('\n', ";") + "\n").as_bytes());
        }
        let (reply, time) = self.reply(task)?;
        let stdout = self.child.stdout.text();
        let is_noisy = self.child.stdout.is_full();
        let exit = match reply {
            Reply::Gone => return Ok(None),
            Reply::Mark(mark) => {
                let Ok(code) = mark.parse() else { return Ok(None) };
                self.is_ready = true;
                if is_noisy && !task.may_flood { Exit::Flooded } else { Exit::Code(code) }
            }
            Reply::Stopped(exit) => exit,
        };
        Ok(Some(Run {
            exit,
            time,
            stdout,
            stderr: String::new(),
            dropped_stderr: Dropped::default(),
            is_noisy,
            is_from_worker: true,
        }))
    }

    fn reply(&mut self, task: Task<'_>) -> io::Result<(Reply, Duration)> {
        let mut limits = Limits::start(task, &self.child);
        loop {
            let stop = limits.wait(&self.child);
            // A worker's memory includes earlier inputs. Past the limit, let a new process decide.
            if limits.megabytes() > task.max_megabytes {
                return Ok((Reply::Gone, limits.time));
            }
            if let Some(reply) = self.take_mark().map(Reply::Mark).or(stop.map(Reply::Stopped)) {
                return Ok((reply, limits.time));
            }
            if self.child.exit()?.is_some() {
                return Ok((Reply::Gone, limits.time));
            }
        }
    }

    fn take_mark(&self) -> Option<String> {
        let bytes = &mut self.child.stdout.printed().bytes;
        let rest = bytes.strip_suffix(b"\0")?;
        let start = rest.len() - 1 - rest.iter().rev().take(MARK).position(|&byte| byte == 0)?;
        let mark = String::from_utf8_lossy(&rest[start + 1..]).into_owned();
        bytes.truncate(start);
        Some(mark)
    }
}
