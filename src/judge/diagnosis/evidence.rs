//! What the program has been seen to do.

use crate::judge::trial::{Trial, Verdict, answer_lines, lines};
use crate::mistake::Prediction;
use crate::problem::Problem;
use crate::run::Exit;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};

/// Any program that does not hang gets through an input of this many characters in a moment.
pub(super) const SMALL: usize = 200;

pub(super) struct Observation<P> {
    pub trial: Trial<P>,
    /// The numbers that the output gives as answers, whatever else it has.
    pub answers: Option<Vec<i64>>,
    /// Whether the trial was made for the diagnosis. Those from shrinking are too alike to be support.
    pub is_fresh: bool,
}

impl<P: Problem> Observation<P> {
    pub fn has_right_answers(&self) -> bool {
        self.answers.as_ref() == Some(&self.trial.expected)
    }
}

/// Whether the run was right, but for its exit status.
pub(super) fn is_only_status<P: Problem>(trial: &Trial<P>) -> bool {
    matches!(trial.run.exit, Exit::Code(1..=255 | -1))
        && trial.run.stderr.trim().is_empty()
        && trial.is_right(&trial.run.stdout)
}

/// The numbers that an output gives as its answers, even among debug lines.
pub(super) fn answers<P: Problem>(trial: &Trial<P>) -> Option<Vec<i64>> {
    if !matches!(trial.verdict, Verdict::Right | Verdict::WrongAnswer) && !is_only_status(trial) {
        return None;
    }
    let lines = lines(&trial.run.stdout);
    let mut rest = lines.iter();
    if answer_lines::<P>(&trial.expected).iter().all(|right| rest.any(|line| line == right)) {
        return Some(trial.expected.clone());
    }
    // Debug lines mostly come before a case's answer, and labels before the number.
    let count = trial.expected.len();
    let is_labelled = |line: &&str| P::LABEL.is_some_and(|label| line.starts_with(label));
    let labelled = lines.iter().copied().filter(is_labelled).collect_vec();
    let lines = if labelled.len() == count { labelled } else { lines };
    let apart = if lines.len() % count == 0 { (lines.len() / count).max(1) } else { 1 };
    let last = lines.iter().rev().step_by(apart).take(count).rev();
    let numbers: Option<Vec<i64>> =
        last.map(|line| line.split_whitespace().last()?.parse().ok()).collect();
    numbers.filter(|numbers| numbers.len() == count)
}

pub(super) struct Evidence<P: Problem> {
    /// One for each input, in the order in which they were added.
    pub observations: Vec<Observation<P>>,
    /// Indexes of observations, the small failures first: those refute most candidates cheaply.
    pub failures_first: Vec<usize>,
    /// What each candidate that is not yet refuted predicts, observation by observation.
    pub predictions: HashMap<Vec<P::Mistake>, Vec<Prediction>>,
    known: HashSet<String>,
}

impl<P: Problem> Evidence<P> {
    pub fn new() -> Evidence<P> {
        Evidence {
            observations: Vec::new(),
            failures_first: Vec::new(),
            predictions: HashMap::new(),
            known: HashSet::new(),
        }
    }

    pub fn has_run(&self, cases: &[P]) -> bool {
        self.known.contains(&P::write(cases))
    }

    /// Only the first trial of an input counts. A time-out on a large input may be mere slowness, so
    /// it does not count at all.
    pub fn add(&mut self, trials: impl IntoIterator<Item = Trial<P>>, is_fresh: bool) {
        for trial in trials {
            let is_doubtful = trial.timed_out() && trial.input.len() > SMALL;
            if self.known.insert(trial.input.clone()) && !is_doubtful {
                self.failures_first.push(self.observations.len());
                self.observations.push(Observation { answers: answers(&trial), trial, is_fresh });
            }
        }
        self.failures_first.sort_by_key(|&index| {
            let seen = &self.observations[index];
            (seen.has_right_answers(), seen.trial.input.len())
        });
    }
}
