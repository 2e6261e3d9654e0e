//! Passes a program's output on to our own stdout and stderr, as it comes.
//!
//! If the program wrote to those streams directly, a reader that pauses, such as `less`, would
//! cause a time-out. A reader that closes the pipe, such as `head`, would make the program crash.

use crate::tools::run::signals::is_interrupted;
use std::io::{self, IsTerminal, PipeWriter, Read, Write};
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// A write that takes longer than this counts as blocked by a slow reader.
const SLOW_WRITE: Duration = Duration::from_millis(2);
/// How long to wait for the pipes to close after the run. A child process that left the program's
/// process group is not killed, and may keep them open.
const LAST_OUTPUT: Duration = Duration::from_secs(1);

/// The threads that copy a program's output: one for each of its pipes.
pub(super) struct Relay(Vec<Copier>);

struct Copier {
    thread: JoinHandle<io::Result<()>>,
    /// When the current write began, or `None` between writes.
    writing_since: Arc<Mutex<Option<Instant>>>,
}

impl Relay {
    /// Gives `command` pipes for its stdout and stderr, and starts to copy from them.
    pub fn start(command: &mut Command) -> io::Result<Relay> {
        let (stdout, copier) = Copier::start(io::stdout())?;
        let mut copiers = vec![copier];
        // One pipe for both streams keeps debug lines in their places among the answers.
        if is_stderr_with_stdout() {
            command.stderr(stdout.try_clone()?);
        } else {
            let (stderr, copier) = Copier::start(io::stderr())?;
            copiers.push(copier);
            command.stderr(stderr);
        }
        command.stdout(stdout);
        Ok(Relay(copiers))
    }

    /// Whether the output is waiting for a slow reader, and so the program may be waiting too.
    pub fn is_blocked(&self) -> bool {
        self.0.iter().any(|copier| {
            let since = *copier.writing_since.lock().unwrap_or_else(PoisonError::into_inner);
            since.is_some_and(|since| since.elapsed() > SLOW_WRITE)
        })
    }

    /// Waits until the rest of the program's output is passed on, even to a slow reader such as
    /// `less`. The error is that of a failed write.
    pub fn finish(self) -> io::Result<()> {
        let mut last_blocked = Instant::now();
        let is_done = || is_interrupted() || self.0.iter().all(|it| it.thread.is_finished());
        while !is_done() && last_blocked.elapsed() < LAST_OUTPUT {
            thread::sleep(SLOW_WRITE);
            if self.is_blocked() {
                last_blocked = Instant::now();
            }
        }
        let mut ended = self.0.into_iter().filter(|copier| copier.thread.is_finished());
        ended.try_for_each(|copier| copier.thread.join().expect("a copy does not panic"))
    }
}

impl Copier {
    /// Starts a thread that copies a new pipe to `stream`, and returns the pipe's writing end.
    fn start(mut stream: impl Write + Send + 'static) -> io::Result<(PipeWriter, Copier)> {
        let (mut reader, writer) = io::pipe()?;
        let writing_since: Arc<Mutex<Option<Instant>>> = Arc::default();
        let shared = Arc::clone(&writing_since);
        let note = move |since| *shared.lock().unwrap_or_else(PoisonError::into_inner) = since;
        let thread = thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            let mut written = Ok(());
            while let Ok(count @ 1..) = reader.read(&mut chunk) {
                note(Some(Instant::now()));
                // Keep draining the pipe after a failed write, so that the program never blocks.
                written = written.and_then(|()| stream.write_all(&chunk[..count]));
                written = written.and_then(|()| stream.flush());
                note(None);
            }
            let has_reader_left = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
            written.or_else(|error| if has_reader_left(&error) { Ok(()) } else { Err(error) })
        });
        Ok((writer, Copier { thread, writing_since }))
    }
}

/// Whether our stdout and stderr lead to one place, as on a terminal or after `2>&1`.
fn is_stderr_with_stdout() -> bool {
    #[cfg(unix)]
    if let (Ok(stdout), Ok(stderr)) =
        (rustix::fs::fstat(io::stdout()), rustix::fs::fstat(io::stderr()))
    {
        return (stdout.st_dev, stdout.st_ino) == (stderr.st_dev, stderr.st_ino);
    }
    io::stdout().is_terminal() && io::stderr().is_terminal()
}
