//! Tries a program on inputs, on several cores, and compares its output with ours.

use super::process::{End, Run, Task};
use crate::problem::Problem;
use itertools::Itertools;
use std::io;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

/// How many trials are kept for the diagnosis.
const MEMORY: usize = 1000;

/// Runs the learner's program once.
pub(super) type Program<'a> = &'a (dyn Fn(Task<'_>) -> io::Result<Run> + Sync);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Right,
    WrongAnswer,
    Crash(ExitStatus),
    TimeOut,
    EndlessOutput,
}

/// An input, and how the program did on it.
#[derive(Clone)]
pub(super) struct Trial<P> {
    pub cases: Vec<P>,
    pub expected: Vec<i64>,
    pub timeout: Duration,
    pub run: Run,
    pub verdict: Verdict,
}

impl<P> Trial<P> {
    pub fn is_failure(&self) -> bool {
        self.verdict != Verdict::Right
    }

    pub fn is_crash(&self) -> bool {
        matches!(self.verdict, Verdict::Crash(_))
    }
}

/// How to run a batch of inputs.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub jobs: usize,
    pub timeout: Duration,
    /// When to drop what is still running.
    pub deadline: Option<Instant>,
    pub stops_at_failure: bool,
}

pub(super) struct Tester<'a, P> {
    program: Program<'a>,
    pub jobs: usize,
    /// The full time that a run may take.
    pub timeout: Duration,
    /// The longest run that did not time out.
    slowest: Duration,
    /// The latest trials.
    pub seen: Vec<Trial<P>>,
}

impl<'a, P: Problem> Tester<'a, P> {
    pub fn new(program: Program<'a>, jobs: usize, timeout: Duration) -> Tester<'a, P> {
        Tester { program, jobs, timeout, slowest: Duration::ZERO, seen: Vec::new() }
    }

    /// A shorter timeout, for when there are many inputs to try after a failure. A run that takes
    /// several times as long as any so far is taken to hang.
    pub fn patience(&self) -> Duration {
        (3 * self.slowest).max(Duration::from_millis(500)).min(self.timeout)
    }

    /// One trial, with nothing running beside it. `None` after an interrupt.
    pub fn test(&mut self, cases: &[P], timeout: Duration) -> io::Result<Option<Trial<P>>> {
        let pace = Pace { jobs: 1, timeout, deadline: None, stops_at_failure: false };
        Ok(self.test_all(&[cases.to_vec()], pace)?.pop())
    }

    /// The trials of the first so many `inputs`, in their order whatever the number of jobs.
    pub fn test_all(&mut self, inputs: &[Vec<P>], pace: Pace) -> io::Result<Vec<Trial<P>>> {
        let jobs = pace.jobs.min(inputs.len());
        let next = AtomicUsize::new(0);
        let wanted = AtomicUsize::new(inputs.len());
        let is_unwanted = |index: usize| {
            index >= wanted.load(Relaxed) || pace.deadline.is_some_and(|end| Instant::now() > end)
        };
        let work = || {
            let mut done = Vec::new();
            while let index = next.fetch_add(1, Relaxed)
                && !is_unwanted(index)
            {
                let trial =
                    self.trial(&inputs[index], pace.timeout, jobs > 1, &|| is_unwanted(index));
                if !matches!(&trial, Ok(Some(it)) if !(it.is_failure() && pace.stops_at_failure)) {
                    wanted.fetch_min(index + 1, Relaxed);
                }
                done.push((index, trial));
            }
            done
        };
        let done = thread::scope(|scope| {
            let workers = (0..jobs).map(|_| scope.spawn(work)).collect_vec();
            workers.into_iter().flat_map(|it| it.join().expect("no worker panics")).collect_vec()
        });
        let in_order = done.into_iter().sorted_by_key(|&(index, _)| index);
        let trials = in_order.take(wanted.into_inner()).map_while(|(_, trial)| trial.transpose());
        let trials: Vec<Trial<P>> = trials.try_collect()?;

        let finished = trials.iter().filter(|trial| trial.verdict != Verdict::TimeOut);
        self.slowest = finished.map(|trial| trial.run.time).fold(self.slowest, Duration::max);
        self.seen.extend(trials.iter().cloned());
        self.seen.drain(..self.seen.len().saturating_sub(MEMORY));
        Ok(trials)
    }

    fn trial(
        &self,
        cases: &[P],
        timeout: Duration,
        is_one_of_many: bool,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Trial<P>>> {
        let expected: Vec<i64> =
            cases.iter().map(P::answer).try_collect().map_err(io::Error::other)?;
        let right_lines = answer_lines::<P>(&expected);
        let is_right = |output: &str| lines(output) == right_lines;
        let input = P::write(cases);
        let task = Task {
            is_cancelled,
            is_one_of_many,
            is_enough: &is_right,
            ..Task::new(&input, timeout)
        };
        let run = (self.program)(task)?;
        let verdict = match run.end {
            End::Cancelled => return Ok(None),
            End::TimedOut => Verdict::TimeOut,
            End::Flooded => Verdict::EndlessOutput,
            End::Exited(status) if !status.success() => Verdict::Crash(status),
            End::Exited(_) if is_right(&run.stdout) => Verdict::Right,
            End::Exited(_) => Verdict::WrongAnswer,
        };
        Ok(Some(Trial { cases: cases.to_vec(), expected, timeout, run, verdict }))
    }
}

/// The judge's lines for these answers.
pub(super) fn answer_lines<P: Problem>(answers: &[i64]) -> Vec<String> {
    answers.iter().zip(1..).map(|(&answer, number)| P::line(number, answer)).collect()
}

/// An output's lines, without regard to line ends and trailing whitespace.
pub(super) fn lines(output: &str) -> Vec<&str> {
    let lines = output.trim_end().lines().flat_map(|line| line.trim_end().split('\r'));
    lines.map(str::trim_end).collect()
}
