//! The evidence for the diagnosis: the inputs that the program has run, and its answers to them.

use crate::common::mistake::Prediction;
use crate::common::problem::Problem;
use crate::tools::judge::trial::{Trial, Verdict, answer_lines, lines};
use crate::tools::run::Exit;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};

/// The most characters in a small input. Even a slow program finishes a small input at once, so a
/// time-out on one means a hang.
pub(super) const SMALL: usize = 200;

pub(super) struct Observation<P> {
    pub trial: Trial<P>,
    /// The answers in the program's output, ignoring debug lines and labels. See [`answers`].
    pub answers: Option<Vec<i64>>,
    /// Whether the diagnosis ran this input itself, and did not reuse an earlier run. Only such
    /// inputs count towards naming a mistake: those tried while shrinking are too much alike.
    pub is_fresh: bool,
}

impl<P: Problem> Observation<P> {
    pub fn has_right_answers(&self) -> bool {
        self.answers.as_ref() == Some(&self.trial.expected)
    }
}

/// Whether the program's only fault is a non-zero exit status: stdout is right and stderr is empty.
pub(super) fn is_only_status<P: Problem>(trial: &Trial<P>) -> bool {
    matches!(trial.run.exit, Exit::Code(1..=255 | -1))
        && trial.run.stderr.trim().is_empty()
        && trial.is_right(&trial.run.stdout)
}

/// Extracts one answer per test case from the program's output, skipping debug lines. `None` if the
/// program crashed or was stopped, or if the answers cannot be found.
pub(super) fn answers<P: Problem>(trial: &Trial<P>) -> Option<Vec<i64>> {
    if !matches!(trial.verdict, Verdict::Right | Verdict::WrongAnswer) && !is_only_status(trial) {
        return None;
    }
    let lines = lines(&trial.run.stdout);
    let mut rest = lines.iter();
    if answer_lines::<P>(&trial.expected).iter().all(|right| rest.any(|line| line == right)) {
        return Some(trial.expected.clone());
    }
    // Debug output usually precedes a case's answer, and a label such as `#1` precedes the number.
    // So take the last word of each case's last line.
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
    /// One observation per distinct input, in the order added.
    pub observations: Vec<Observation<P>>,
    /// Indexes into `observations`: failures first, and the shortest first among them. Small
    /// failures rule out most sets of suspected mistakes, and are the cheapest to simulate.
    pub failures_first: Vec<usize>,
    /// A cache: for each set of mistakes not ruled out at once, the answers that a program with
    /// those mistakes would give, in the order of `observations`.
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

    /// Records `trials`, skipping any whose input was added before. A time-out on a large input is
    /// skipped too, because the program may be slow and not hung.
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
