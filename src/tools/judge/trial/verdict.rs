//! One run of a program, compared with our answer.

use crate::Error;
use crate::common::problem::Problem;
use crate::tools::compare;
use crate::tools::run::{Exit, Run, Task};
use itertools::Itertools;
use std::time::Duration;

/// A crash after this long, which is more than any program needs to start, may come from an endless
/// loop that filled the heap or overflowed a counter.
const LATE_CRASH: Duration = Duration::from_millis(500);

/// Runs the learner's program once.
pub(crate) type Runner<'a> = &'a (dyn Fn(Task<'_>) -> Result<Run, Error> + Sync);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    Right,
    WrongAnswer,
    Crash,
    /// The program hit the limit on time, output or memory. The three share a verdict because it is
    /// mostly chance which one an endless loop hits first.
    Stopped,
}

/// An input, and how the program did on it.
#[derive(Clone)]
pub(crate) struct Trial<P> {
    pub cases: Vec<P>,
    pub input: String,
    pub expected: Vec<i64>,
    pub timeout: Duration,
    pub run: Run,
    pub verdict: Verdict,
}

impl<P: Problem> Trial<P> {
    /// Runs the program on `cases`, and judges its output. `task` gives the other settings, such as
    /// the timeout, and its own input is ignored. `None` if the run is cancelled.
    pub fn make(runner: Runner<'_>, cases: &[P], task: Task<'_>) -> Result<Option<Self>, Error> {
        let expected: Vec<i64> = cases.iter().map(P::answer).try_collect()?;
        let is_right = |output: &str| is_right::<P>(output, &expected);
        let input = P::write(cases);
        let run = runner(Task { input: &input, is_right: &is_right, ..task })?;
        let verdict = match run.exit {
            Exit::Cancelled => return Ok(None),
            Exit::TimedOut | Exit::Flooded | Exit::OutOfMemory => Verdict::Stopped,
            Exit::Code(0) if is_right(&run.stdout) => Verdict::Right,
            // Java and Python exit with 0 after an exception in any thread but the first.
            Exit::Code(0) if !run.stderr.contains("Exception in thread ") => Verdict::WrongAnswer,
            Exit::Code(_) | Exit::Signal(_) | Exit::OverSiteMemory(_) => Verdict::Crash,
        };
        let cases = cases.to_vec();
        Ok(Some(Trial { cases, input, expected, timeout: task.timeout, run, verdict }))
    }

    pub fn is_failure(&self) -> bool {
        self.verdict != Verdict::Right
    }

    pub fn timed_out(&self) -> bool {
        self.run.exit == Exit::TimedOut
    }

    /// Whether the run looks like an endless loop: we stopped it, or it crashed late, as when a
    /// loop fills the heap or overflows its counter.
    pub fn did_not_end(&self) -> bool {
        self.verdict == Verdict::Stopped
            || (self.verdict == Verdict::Crash && self.run.time >= LATE_CRASH)
    }

    /// Whether the program printed only the start of the right output, or nothing.
    pub fn is_cut_short(&self) -> bool {
        let right = answer_lines::<P>(&self.expected).join("\n");
        self.verdict == Verdict::WrongAnswer
            && right.starts_with(&lines(&self.run.stdout).join("\n"))
    }

    pub fn is_right(&self, output: &str) -> bool {
        is_right::<P>(output, &self.expected)
    }

    /// Whether this trial has the same kind of failure as `other`, whatever the two inputs are.
    pub fn fails_like(&self, other: &Trial<P>) -> bool {
        match other.verdict {
            Verdict::Stopped => self.did_not_end(),
            verdict => self.verdict == verdict && self.run.exit == other.run.exit,
        }
    }
}

fn is_right<P: Problem>(output: &str, expected: &[i64]) -> bool {
    first_wrong_line::<P>(output, expected).is_none()
}

/// The index of the first wrong, missing or extra line of `output`, given the `expected` answers.
pub(crate) fn first_wrong_line<P: Problem>(output: &str, expected: &[i64]) -> Option<usize> {
    compare::first_wrong_line(&answer_lines::<P>(expected), &lines(output), str::eq)
}

/// The expected output for `answers`, one line per test case.
pub(crate) fn answer_lines<P: Problem>(answers: &[i64]) -> Vec<String> {
    answers.iter().zip(1..).map(|(&answer, number)| P::line(number, answer)).collect()
}

/// Splits `output` into lines, ignoring trailing whitespace and the kind of line end.
pub(crate) fn lines(output: &str) -> Vec<&str> {
    compare::lines(output).flat_map(|line| line.split('\r')).map(str::trim_end).collect()
}
