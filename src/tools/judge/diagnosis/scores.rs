//! Scores candidate sets of mistakes against the program's recorded answers, without running it.

use super::evidence::{Evidence, Observation};
use crate::common::mistake::{KnownMistake, Prediction};
use crate::common::problem::Problem;
use itertools::{Itertools, izip};

/// The evidence for one suspected mistake: counts of the inputs, run by the diagnosis itself, whose
/// answer the mistake changes.
#[derive(Default)]
pub(super) struct Support {
    /// Inputs on which the program gave exactly the answer that the mistake predicts.
    pub exact: usize,
    /// Inputs on which the mistake leaves no answer (a hang or a crash, say), and the program
    /// failed.
    pub stuck: usize,
}

impl<P: Problem> Evidence<P> {
    fn predictions(&mut self, candidate: &[P::Mistake]) -> Vec<Prediction> {
        let known = self.predictions.entry(candidate.to_vec()).or_default();
        let new = &self.observations[known.len()..];
        known.extend(new.iter().map(|seen| P::Mistake::predict(&seen.trial.cases, candidate)));
        known.clone()
    }

    /// Whether the mistakes in `candidate` would give an answer that the program did not give.
    /// Nothing is cached, because the first few inputs rule out nearly every set of mistakes.
    pub fn refutes(&self, candidate: &[P::Mistake]) -> bool {
        self.failures_first.iter().map(|&index| &self.observations[index]).any(|seen| {
            let own = P::Mistake::predict(&seen.trial.cases, candidate);
            own.is_some() && own != seen.answers
        })
    }

    /// Whether the program acts as if it had the mistakes in `candidate`: it gave every answer that
    /// they would give, and mostly failed where they leave no answer (a hang, say).
    pub fn fits(&mut self, candidate: &[P::Mistake]) -> bool {
        if !self.predictions.contains_key(candidate) && self.refutes(candidate) {
            return false;
        }
        let predictions = self.predictions(candidate);
        let compared = || self.observations.iter().zip(&predictions);
        let stuck = compared().filter(|(_, own)| own.is_none()).map(|(seen, _)| seen).collect_vec();
        compared().all(|(seen, own)| own.is_none() || *own == seen.answers)
            && !is_too_lucky(&stuck, candidate)
    }

    /// On how many of the inputs so far a solution with the mistakes in `candidate` gives an answer,
    /// and does not hang or crash. If `candidate` fits, the program gave exactly those answers.
    pub fn exact(&mut self, candidate: &[P::Mistake]) -> usize {
        self.predictions(candidate).iter().flatten().count()
    }

    /// Counts the evidence for one suspected mistake: for B, if `best` is `[A, B]` and `without` is
    /// `[A]`. An input counts only if A alone would give an answer that the program did not give.
    pub fn support(&mut self, best: &[P::Mistake], without: &[P::Mistake]) -> Support {
        let may_answer =
            best.iter().all(|one| without.contains(one) || one.may_answer_when_stuck());
        let [own, rest] = [best, without].map(|candidate| self.predictions(candidate));
        let mut support = Support::default();
        for (seen, own, rest) in izip!(&self.observations, own, rest) {
            if seen.is_fresh && rest.is_some() && rest != seen.answers {
                let has_failed = may_answer || seen.answers.is_none();
                support.exact += usize::from(own.is_some());
                support.stuck += usize::from(own.is_none() && has_failed);
            }
        }
        support
    }

    /// Whether, on some input, the mistakes in `candidate` reproduce the program's answer and those
    /// in `other` do not.
    pub fn beats(&mut self, candidate: &[P::Mistake], other: &[P::Mistake]) -> bool {
        let [own, others] = [candidate, other].map(|set| self.predictions(set));
        izip!(&self.observations, own, others)
            .any(|(seen, own, other)| own.is_some() && own == seen.answers && other != own)
    }
}

/// Whether the program answered too often on `stuck`, the inputs where the mistakes in `candidate`
/// predict no answer (a hang, say). An answer counts if fewer mistakes explain it: for `[A, B]`, A
/// alone, B alone, or none. Too often is on at least three of the inputs, and over a quarter.
fn is_too_lucky<P: Problem>(stuck: &[&Observation<P>], candidate: &[P::Mistake]) -> bool {
    let is_lucky = |seen: &Observation<P>| {
        let mut fewer =
            candidate.iter().copied().powerset().filter(|set| set.len() < candidate.len());
        seen.answers.is_some()
            && fewer.any(|rest| P::Mistake::predict(&seen.trial.cases, &rest) == seen.answers)
    };
    let too_many = 3.max(stuck.len() / 4 + 1);
    stuck.iter().filter(|seen| is_lucky(seen)).take(too_many).count() == too_many
}
