//! Runs a solution on one input, with a judge's stack and with limits on time and output.

use crate::text::clip;
use itertools::Itertools;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// A solution that takes longer is taken to hang.
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// How many MiB more than the expected output are read, so that a loop that prints cannot fill the
/// memory.
const SPARE_MIB: usize = 16;
/// How many lines of stderr are shown.
const SHOWN: usize = 20;

pub(super) struct Run {
    /// Why the run fails whatever it has printed, if it does.
    pub failure: Option<String>,
    pub stdout: String,
    stderr: String,
}

impl Run {
    /// The last lines of stderr, where a panic is, each after a line break.
    pub fn end_of_stderr(&self) -> String {
        let lines = self.stderr.trim().lines().tail(SHOWN);
        let lines = lines.map(|line| format!("\n  {}", clip(line, 200))).join("");
        if lines.is_empty() { lines } else { format!("\nFrom its stderr:{lines}") }
    }
}

pub(super) fn run(program: &Path, input: &str, expected_bytes: usize) -> io::Result<Run> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    crate::run::stack::raise_limit();
    let mut command = Command::new(program);
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.env("RUST_BACKTRACE", "0").spawn()?;

    let mib = SPARE_MIB + (expected_bytes >> 20);
    let limit = mib << 20;
    let mut stdout = child.stdout.take().expect("stdout is piped");
    let mut stderr = child.stderr.take().expect("stderr is piped");
    let stdout = thread::spawn(move || capture(&mut stdout, limit + 1));
    // Debug output fails no sample, so stderr is emptied even past the limit.
    let stderr = thread::spawn(move || {
        let kept = capture(&mut stderr, limit);
        io::copy(&mut stderr, &mut io::sink()).and(kept)
    });
    let status = wait(&mut child)?;
    let stdout = stdout.join().expect("reading does not panic")?;
    let mut stderr = stderr.join().expect("reading does not panic")?;

    let failure = match status {
        _ if stdout.len() > limit => {
            // The program has only panicked because its stdout was closed.
            stderr.clear();
            Some(format!("It printed more than the limit of {mib} MiB."))
        }
        None => Some(format!("It was stopped after {} s.", TIME_LIMIT.as_secs())),
        Some(status) => (!status.success()).then(|| format!("It crashed ({status}).")),
    };
    Ok(Run { failure, stdout, stderr })
}

fn capture(pipe: &mut impl Read, limit: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    pipe.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The exit status, or `None` if the program had to be stopped.
fn wait(child: &mut Child) -> io::Result<Option<ExitStatus>> {
    let start = Instant::now();
    while start.elapsed() < TIME_LIMIT {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
        thread::sleep(Duration::from_millis(2));
    }
    child.kill()?;
    child.wait().map(|_| None)
}
