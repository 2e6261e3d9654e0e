//! Stand-ins for a learner's program.

use crate::common::problem::Problem;
use crate::tools::judge::options::{Options, Target};
use crate::tools::judge::trial::{Confirmation, Search, Tester, Trial, confirm, search};
use crate::tools::run::{Exit, Run, Task};
use std::time::Duration;

/// A timeout so long that the deadlines for shrinking and diagnosis, which grow with it, never
/// come.
pub const TIMEOUT: Duration = Duration::from_secs(100_000);

/// A run that prints `stdout`, or hangs if there is none.
pub fn run(stdout: Option<String>) -> Run {
    Run {
        exit: if stdout.is_some() { Exit::Code(0) } else { Exit::TimedOut },
        time: Duration::ZERO,
        stdout: stdout.unwrap_or_default(),
        stderr: String::new(),
        dropped_stderr: Default::default(),
        is_noisy: false,
        is_from_worker: false,
    }
}

/// Calls `test` with a `Tester` that calls the closure `program` in place of starting a process.
pub fn with_tester<P: Problem, T>(
    jobs: usize,
    program: impl Fn(Vec<P>, Task<'_>) -> Run + Sync,
    test: impl FnOnce(&mut Tester<'_, P>) -> T,
) -> T {
    let runner = |task: Task<'_>| Ok(program(P::parse(task.input.as_bytes()).unwrap(), task));
    let options = Options { jobs: Some(jobs), timeout: Some(TIMEOUT), ..Options::default() };
    test(&mut Tester::new(&runner, &Target::File("mine.py".into()), &options, &|_| ()))
}

/// Searches for the first failure that is not a false alarm. The flag is whether a rerun failed
/// too.
pub fn first_failure<P: Problem>(tester: &mut Tester<'_, P>) -> Option<(Trial<P>, bool)> {
    while let Search::Failed(suspect, _) = search(tester, &[], &Options::default()).unwrap() {
        match confirm(tester, &suspect).unwrap() {
            Confirmation::Confirmed(trial) => return Some((*trial, true)),
            Confirmation::NotRepeated => return Some((suspect, false)),
            Confirmation::FalseAlarm => {}
        }
    }
    None
}
