//! Tests of `src/judge` that need its insides. Their programs are closures, so no time passes.

mod diagnosis;
mod shrink;

use super::process::{End, Run};
use std::process::ExitStatus;
use std::time::Duration;

/// A run that prints `stdout`, or hangs if there is none.
fn run(stdout: Option<String>) -> Run {
    let end = if stdout.is_some() { End::Exited(ExitStatus::default()) } else { End::TimedOut };
    let stdout = stdout.unwrap_or_default();
    Run { end, time: Duration::ZERO, stdout, stderr: String::new(), is_noisy: false }
}
