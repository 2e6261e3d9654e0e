//! Runs somebody's program once, within limits of time and output, and leaves nothing running.

use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How much of each stream is kept. A right answer has a few hundred bytes at most.
const MAX_OUTPUT: usize = 1 << 20;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub(super) enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub(super) struct Run {
    pub end: End,
    pub time: Duration,
    pub stdout: String,
    pub stderr: String,
}

/// The program has a process group of its own, so that its children can be stopped with it. Ctrl-C
/// does not reach that group, so from now on it makes [`run`] stop it and fail as `Interrupted`.
pub(super) fn catch_interrupts() {
    // This fails only if the signals are already taken care of.
    let _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed));
}

pub(super) fn run(
    program: &OsString,
    args: &[OsString],
    input: String,
    timeout: Duration,
) -> io::Result<Run> {
    let mut command = CommandWrap::with_new(program, |command| {
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let start = Instant::now();
    let mut child = command.spawn()?;

    // A program that does not read its input is judged by its output like any other.
    let stdin = child.stdin().take();
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
    let stdout = Capture::start(child.stdout().take(), false);
    let stderr = Capture::start(child.stderr().take(), true);

    let end = watch(child.as_mut(), &stdout, start, timeout);
    let time = start.elapsed();
    // This fails if the whole group has already gone.
    let _ = child.start_kill();
    // On Windows a blocking wait may never return, once polling has taken the job's last event.
    wait_briefly(|| !matches!(child.try_wait(), Ok(None)));
    let (stdout, stderr) = (stdout.finish(), stderr.finish());
    let end = if stdout.len() > MAX_OUTPUT { End::Flooded } else { end? };
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(Run { end, time, stdout: text(&stdout), stderr: text(&stderr) })
}

fn watch(
    child: &mut dyn ChildWrapper,
    stdout: &Capture,
    start: Instant,
    timeout: Duration,
) -> io::Result<End> {
    loop {
        if IS_INTERRUPTED.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::Interrupted.into());
        } else if let Some(status) = child.try_wait()? {
            return Ok(End::Exited(status));
        } else if lock(&stdout.bytes).len() > MAX_OUTPUT {
            return Ok(End::Flooded);
        } else if start.elapsed() >= timeout {
            return Ok(End::TimedOut);
        }
        thread::sleep(Duration::from_millis(1));
    }
}

/// A thread that empties a pipe.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    /// Past [`MAX_OUTPUT`], it either drops the oldest bytes or ignores the new ones.
    fn start(mut pipe: Option<impl Read + Send + 'static>, keeps_end: bool) -> Capture {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Some(Ok(count @ 1..)) = pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) {
                let mut bytes = lock(&shared);
                if bytes.len() > MAX_OUTPUT && keeps_end {
                    bytes.drain(..MAX_OUTPUT / 2);
                }
                if bytes.len() <= MAX_OUTPUT {
                    bytes.extend(&chunk[..count]);
                }
            }
        });
        Capture { bytes, reader }
    }

    /// A process that left the group can hold the pipe open, so the wait for its end is limited.
    fn finish(self) -> Vec<u8> {
        wait_briefly(|| self.reader.is_finished());
        std::mem::take(&mut lock(&self.bytes))
    }
}

fn wait_briefly(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() && start.elapsed() < Duration::from_secs(1) {
        thread::sleep(Duration::from_micros(100));
    }
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().unwrap_or_else(PoisonError::into_inner)
}
