//! Runs a process once, within limits of time and output, and leaves nothing running.

use super::signals::is_interrupted;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How much of each stream is kept. A right answer has a few hundred bytes at most.
const MAX_OUTPUT: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    Cancelled,
}

#[derive(Clone)]
pub(super) struct Run {
    pub end: End,
    pub time: Duration,
    pub stdout: String,
    pub stderr: String,
    /// Whether it printed more than is kept.
    pub is_noisy: bool,
}

impl Run {
    pub fn is_success(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub input: &'a str,
    pub timeout: Duration,
    pub is_cancelled: &'a dyn Fn() -> bool,
    /// Whether this output is all that is wanted, even if a child still holds the pipe.
    pub is_enough: &'a dyn Fn(&str) -> bool,
    /// Whether it may print without limit, because its output does not count.
    pub may_flood: bool,
    /// Whether it runs beside others. A run that decides a time is made again on its own.
    pub is_one_of_many: bool,
    /// The bytes of data that it may allocate, on Linux.
    pub memory: Option<u64>,
}

impl<'a> Task<'a> {
    pub fn new(input: &'a str, timeout: Duration) -> Task<'a> {
        let (is_cancelled, is_enough) = (&|| false, &|_: &str| true);
        Task {
            input,
            timeout,
            is_cancelled,
            is_enough,
            may_flood: false,
            is_one_of_many: false,
            memory: None,
        }
    }
}

pub(super) fn run(mut command: Command, task: Task<'_>) -> io::Result<Run> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut clock = Clock::start();
    let mut child = command.spawn()?;
    if let Some(bytes) = task.memory {
        limit_memory(child.id(), bytes);
    }

    // A program that does not read its input is judged by its output like any other.
    let stdin = child.stdin().take();
    let input = task.input.to_owned();
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
    let stdout = Capture::start(child.stdout().take());
    let stderr = Capture::start(child.stderr().take());

    let must_stop = |clock: &mut Clock| {
        if is_interrupted() || (task.is_cancelled)() {
            Some(End::Cancelled)
        } else if stdout.is_full() && !task.may_flood {
            Some(End::Flooded)
        } else {
            (clock.read() >= task.timeout).then_some(End::TimedOut)
        }
    };
    let end = watch(child.as_mut(), || must_stop(&mut clock));
    let time = clock.read();
    // A child of the program, such as `tee`, may still be passing its output on.
    while !stdout.is_closed()
        && must_stop(&mut clock).is_none()
        && !(task.is_enough)(&stdout.text())
    {
        thread::sleep(Duration::from_millis(1));
    }
    // This fails if the whole group has already gone.
    let _ = child.start_kill();
    // On Windows a blocking wait may never return, once polling has taken the job's last event.
    wait_briefly(|| !matches!(child.try_wait(), Ok(None)));
    // A process that left the group can hold a pipe open, so this wait is limited too.
    wait_briefly(|| stdout.is_closed() && stderr.is_closed());

    let is_noisy = stdout.is_full();
    let end = match end? {
        // On Windows, Ctrl-C reaches the program too, and would pass for a crash.
        _ if is_interrupted() || (task.is_cancelled)() => End::Cancelled,
        _ if is_noisy && !task.may_flood => End::Flooded,
        end => end,
    };
    Ok(Run { end, time, stdout: stdout.text(), stderr: stderr.text(), is_noisy })
}

fn watch(
    child: &mut dyn ChildWrapper,
    mut must_stop: impl FnMut() -> Option<End>,
) -> io::Result<End> {
    loop {
        if let Some(end) = child.try_wait()?.map(End::Exited).or_else(&mut must_stop) {
            return Ok(end);
        }
        thread::sleep(Duration::from_millis(1));
    }
}

#[cfg(target_os = "linux")]
fn limit_memory(process: u32, bytes: u64) {
    // This fails if the process has ended, or has a lower limit already.
    let _ = rlimit::prlimit(process as i32, rlimit::Resource::DATA, Some((bytes, bytes)), None);
}

#[cfg(not(target_os = "linux"))]
fn limit_memory(_: u32, _: u64) {}

/// Counts only the time in which we were awake. It is read every millisecond, so a long gap is
/// Ctrl-Z or a closed lid, and no fault of the program.
struct Clock {
    last_read: Instant,
    counted: Duration,
}

impl Clock {
    fn start() -> Clock {
        Clock { last_read: Instant::now(), counted: Duration::ZERO }
    }

    fn read(&mut self) -> Duration {
        let now = Instant::now();
        self.counted += (now - self.last_read).min(Duration::from_millis(100));
        self.last_read = now;
        self.counted
    }
}

/// A thread that empties a pipe. Past [`MAX_OUTPUT`], it drops what came in the middle.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(mut pipe: Option<impl Read + Send + 'static>) -> Capture {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Some(Ok(count @ 1..)) = pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) {
                let mut bytes = lock(&shared);
                if bytes.len() > 2 * MAX_OUTPUT {
                    bytes.drain(MAX_OUTPUT / 2..MAX_OUTPUT);
                }
                bytes.extend(&chunk[..count]);
            }
        });
        Capture { bytes, reader }
    }

    fn is_full(&self) -> bool {
        lock(&self.bytes).len() > MAX_OUTPUT
    }

    fn is_closed(&self) -> bool {
        self.reader.is_finished()
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&lock(&self.bytes)).into_owned()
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
