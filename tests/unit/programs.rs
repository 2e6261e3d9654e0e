//! Stand-ins for a learner's program.

use crate::judge::findings::{Ending, Failure, Findings};
use crate::judge::options::Options;
use crate::judge::run::{End, Exit, Run, Task};
use crate::judge::session;
use crate::judge::trial::Tester;
use crate::problem::Problem;
use std::time::Duration;

/// Every budget is a share of it, so none runs out.
pub const TIMEOUT: Duration = Duration::from_secs(100_000);

/// A run that prints `stdout`, or hangs if there is none.
pub fn run(stdout: Option<String>) -> Run {
    Run {
        end: if stdout.is_some() { End::Exited(Exit::Code(0)) } else { End::TimedOut },
        time: Duration::ZERO,
        stdout: stdout.unwrap_or_default(),
        stderr: String::new(),
        is_noisy: false,
        is_from_worker: false,
    }
}

pub fn judged<P: Problem>(
    jobs: usize,
    program: impl Fn(Vec<P>, Task<'_>) -> Run + Sync,
) -> Findings<P> {
    let program = |task: Task<'_>| Ok(program(P::parse(task.input.as_bytes()).unwrap(), task));
    session::run(Tester::new(&program, jobs, TIMEOUT), None, &Options::default(), &[]).unwrap()
}

pub fn failure<P: Problem>(findings: Findings<P>) -> Option<Failure<P>> {
    match findings.ending {
        Ending::Failed(failure) => Some(*failure),
        _ => None,
    }
}
