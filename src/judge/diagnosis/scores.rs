//! Compares candidates with the evidence. Nothing here runs the program.

use super::evidence::{Evidence, Observation};
use crate::mistake::{KnownMistake, Prediction};
use crate::problem::Problem;
use itertools::{Itertools, izip};

/// How often a mistake has shown on new inputs.
#[derive(Default)]
pub(super) struct Support {
    /// Inputs on which the program gave exactly the answer that the mistake predicts.
    pub exact: usize,
    /// Inputs on which the mistake leaves somebody stuck, and the program failed.
    pub stuck: usize,
}

impl<P: Problem> Evidence<P> {
    fn predictions(&mut self, candidate: &[P::Mistake]) -> Vec<Prediction> {
        let known = self.predictions.entry(candidate.to_vec()).or_default();
        let new = &self.observations[known.len()..];
        known.extend(new.iter().map(|seen| P::Mistake::predict(&seen.trial.cases, candidate)));
        known.clone()
    }

    /// Whether `candidate` predicts an answer that the program did not give. These predictions are not
    /// cached, because nearly every candidate is refuted by the first few observations.
    pub fn refutes(&self, candidate: &[P::Mistake]) -> bool {
        self.failures_first.iter().map(|&index| &self.observations[index]).any(|seen| {
            let own = P::Mistake::predict(&seen.trial.cases, candidate);
            own.is_some() && own != seen.answers
        })
    }

    /// Whether the program gave every answer that `candidate` predicts, and mostly failed where
    /// `candidate` leaves somebody stuck.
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

    /// How many answers `candidate` has predicted, right or wrong.
    pub fn exact(&mut self, candidate: &[P::Mistake]) -> usize {
        self.predictions(candidate).iter().flatten().count()
    }

    /// The support for the one mistake of `best` that is not in `without`.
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

    /// Whether `candidate` has predicted an answer that `other` did not.
    pub fn beats(&mut self, candidate: &[P::Mistake], other: &[P::Mistake]) -> bool {
        let [own, others] = [candidate, other].map(|set| self.predictions(set));
        izip!(&self.observations, own, others)
            .any(|(seen, own, other)| own.is_some() && own == seen.answers && other != own)
    }
}

/// Whether the program often got by where `candidate` leaves somebody stuck: it gave the right
/// answer, or that of the other mistakes alone.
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
