//! Tries a program on many inputs, on several cores, and remembers how it did.

use super::verdict::{Runner, Trial, Verdict};
use crate::Error;
use crate::common::problem::Problem;
use crate::tools::judge::options::{Options, Target};
use crate::tools::judge::timing;
use crate::tools::run::Task;
use crate::tools::run::signals::is_interrupted;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

/// How many trials are kept for the diagnosis.
const KEPT: usize = 1000;

/// The current stage of judging, for the progress line.
#[derive(Clone, Copy)]
pub(crate) enum Stage {
    Building,
    Searching { done: u64, total: u64 },
    Shrinking,
    Waiting(Duration),
    Diagnosing,
    Inspecting,
}

/// Which time limit a run gets: a short or a long cut-off for a suspected hang, or the full
/// timeout. See [`timing`].
#[derive(Clone, Copy)]
pub(crate) enum TimeLimit {
    Guess,
    LongGuess,
    Timeout,
}

pub(crate) struct Tester<'a, P> {
    runner: Runner<'a>,
    pub show: &'a (dyn Fn(Stage) + Sync),
    pub timeout: Duration,
    pub jobs: usize,
    pub uses_workers: bool,
    /// Whether the search for a failing input may stop a suspected hang before the full timeout.
    pub guesses_hangs: bool,
    /// The program's latest runs, up to [`KEPT`], which the diagnosis reuses as evidence.
    pub seen: Vec<Trial<P>>,
    /// For each input length, the time of the slowest run that finished.
    times: BTreeMap<usize, Duration>,
    deadline: Option<Instant>,
}

impl<'a, P: Problem> Tester<'a, P> {
    pub fn new(
        runner: Runner<'a>,
        target: &Target,
        options: &Options,
        show: &'a (dyn Fn(Stage) + Sync),
    ) -> Tester<'a, P> {
        Tester {
            runner,
            show,
            timeout: options.timeout.unwrap_or(target.default_timeout(P::SITE)),
            jobs: options.jobs.unwrap_or(target.default_jobs()),
            uses_workers: !options.is_fresh && target.language().is_some(),
            guesses_hangs: true,
            seen: Vec::new(),
            times: BTreeMap::new(),
            deadline: None,
        }
    }

    /// Shows `stage` on the progress line, and sets the deadline for that stage. The search stage
    /// has no deadline.
    pub fn start(&mut self, stage: Stage) {
        (self.show)(stage);
        let is_search = matches!(stage, Stage::Searching { .. });
        self.deadline = timing::deadline(self.timeout).filter(|_| !is_search);
    }

    pub fn is_past_deadline(&self) -> bool {
        is_interrupted() || self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    /// The time of the slowest finished run on any input up to 1.5 times as long as `input`. If all
    /// inputs so far were longer, the time for the shortest of them.
    pub fn slowest(&self, input: &str) -> Duration {
        let alike = self.times.range(..=input.len() * 3 / 2).map(|(_, &time)| time).max();
        alike.or(self.times.values().next().copied()).unwrap_or_default()
    }

    /// The time that a run on `input` gets, which is never more than the timeout.
    pub fn limit(&self, limit: TimeLimit, input: &str) -> Duration {
        let guess = timing::guess(self.timeout, self.slowest(input), input.len());
        self.timeout.min(match limit {
            TimeLimit::Guess => guess,
            TimeLimit::LongGuess => timing::long_guess(guess),
            TimeLimit::Timeout => self.timeout,
        })
    }

    /// Drops the recorded runs and times. Call this when the way of running the program changes, as
    /// when processes are no longer reused, because the old results do not carry over.
    pub fn forget(&mut self) {
        self.seen.clear();
        self.times.clear();
    }

    /// Runs the program on `cases` in a new process. `None` after Ctrl-C.
    pub fn test(&self, cases: &[P], timeout: Duration) -> Result<Option<Trial<P>>, Error> {
        Trial::make(self.runner, cases, Task::new("", timeout))
    }

    /// Reruns `trial` in a new process, with the full timeout. If a reused process (a worker) gave
    /// a wrong answer and the new one prints something else, processes are no longer reused.
    pub fn repeat(&mut self, trial: &Trial<P>) -> Result<Option<Trial<P>>, Error> {
        if trial.timed_out() {
            (self.show)(Stage::Waiting(self.timeout));
        }
        let again = self.test(&trial.cases, self.timeout)?;
        let differs = |again: &Trial<P>| {
            trial.verdict == Verdict::WrongAnswer && again.run.stdout != trial.run.stdout
        };
        if trial.run.is_from_worker && again.as_ref().is_some_and(differs) {
            self.uses_workers = false;
            self.forget();
        }
        Ok(again)
    }

    /// Runs `inputs` in parallel, and returns the trials in the order of `inputs`. Stops after the
    /// first trial for which `is_last` holds, or at the deadline.
    pub fn test_all(
        &mut self,
        inputs: &[Vec<P>],
        limit: TimeLimit,
        is_last: &(dyn Fn(&Trial<P>) -> bool + Sync),
    ) -> Result<Vec<Trial<P>>, Error> {
        let next = AtomicUsize::new(0);
        let wanted = AtomicUsize::new(inputs.len());
        let is_unwanted = |index: usize| index >= wanted.load(Relaxed) || self.is_past_deadline();
        let work = || {
            let mut done = Vec::new();
            while let index = next.fetch_add(1, Relaxed)
                && !is_unwanted(index)
            {
                let limit = self.limit(limit, &P::write(&inputs[index]));
                let task = Task {
                    busy_timeout: limit.saturating_mul(5).min(self.timeout),
                    is_cancelled: &|| is_unwanted(index),
                    may_use_worker: self.uses_workers,
                    ..Task::new("", limit)
                };
                let trial = Trial::make(self.runner, &inputs[index], task);
                if !matches!(&trial, Ok(Some(trial)) if !is_last(trial)) {
                    wanted.fetch_min(index + 1, Relaxed);
                }
                done.push((index, trial));
            }
            done
        };
        let done = thread::scope(|scope| {
            let jobs = (0..self.jobs.min(inputs.len())).map(|_| scope.spawn(work)).collect_vec();
            jobs.into_iter().flat_map(|job| job.join().expect("no job panics")).collect_vec()
        });
        let in_order = done.into_iter().sorted_by_key(|&(index, _)| index);
        let trials = in_order.take(wanted.into_inner()).map_while(|(_, trial)| trial.transpose());
        let trials: Vec<Trial<P>> = trials.try_collect()?;

        for trial in trials.iter().filter(|trial| !trial.did_not_end()) {
            let time = self.times.entry(trial.input.len()).or_default();
            *time = trial.run.time.max(*time);
        }
        self.seen.extend(trials.iter().cloned());
        self.seen.drain(..self.seen.len().saturating_sub(KEPT));
        Ok(trials)
    }
}
