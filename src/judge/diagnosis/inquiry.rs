//! Looks for the fewest known mistakes that predict all that a program does.
//!
//! A *suspect* is a set of up to three mistakes. The *leader* is the first suspect that fits the
//! evidence. The program is run on inputs that could refute the leader, until it falls or has
//! enough support, and then on inputs that tell it from its rivals.

use super::evidence::{Evidence, Observation};
use super::questions::Questions;
use crate::problem::{KnownMistake, Problem};
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::io;

const MAX_MISTAKES: usize = 3;
const MAX_RUNS: usize = 300;
/// How many inputs are run before the leader is looked at again.
const BATCH: usize = 8;

/// Each of the leader's mistakes needs this many points, from inputs on which it matters: 2 for
/// an exact answer, and 1 for any failure where it leaves somebody stuck.
const SUPPORT: usize = 16;
/// The leader must also have predicted this many answers exactly, right or wrong.
const EXACT: usize = 60;

/// The answers, or `None` if somebody is stuck and a program could do anything.
type Prediction = Option<Vec<i64>>;

type Suspect<P> = Vec<<P as Problem>::Mistake>;

pub(super) struct Finding<M> {
    pub mistakes: Vec<M>,
    /// Other suspects of that size, which the evidence does not rule out.
    pub twins: Vec<Vec<M>>,
}

pub(super) enum Conclusion<M> {
    Named(Finding<M>),
    /// Every suspect is refuted, or the answers are all right.
    NoneFits,
    /// Time ran out, or a suspect fits that could not be confirmed.
    Undecided,
}

pub(super) fn inquire<P: Problem>(
    evidence: &mut Evidence<'_, '_, P>,
) -> io::Result<Conclusion<P::Mistake>> {
    let mut inquiry = Inquiry {
        evidence,
        questions: Questions::new(),
        predictions: HashMap::new(),
        refuted: HashSet::new(),
    };
    if inquiry.fits(&[]) {
        return Ok(Conclusion::NoneFits);
    }
    let mut unconfirmed = Vec::new();
    for size in 1..=MAX_MISTAKES {
        let sets = P::Mistake::ALL().into_iter().combinations(size);
        let suspects = sets.filter(|set| are_compatible(set)).collect_vec();
        for leader in &suspects {
            if !inquiry.has_time() {
                return Ok(Conclusion::Undecided);
            }
            if inquiry.wins_support(leader)?
                && inquiry.beats_lookalikes(leader)?
                && let Some(twins) = inquiry.twins(leader, &suspects)?
                && inquiry.stands_against_larger(leader)?
            {
                return Ok(Conclusion::Named(Finding { mistakes: leader.clone(), twins }));
            }
            unconfirmed.extend(inquiry.fits(leader).then(|| leader.clone()));
        }
    }
    let is_open = unconfirmed.iter().any(|suspect| inquiry.fits(suspect));
    Ok(if is_open { Conclusion::Undecided } else { Conclusion::NoneFits })
}

pub(in crate::judge) fn are_compatible<M: KnownMistake>(mistakes: &[M]) -> bool {
    let clash = |[&a, &b]: [&M; 2]| M::NAME(a) == M::NAME(b) || a.excludes(b) || b.excludes(a);
    !mistakes.iter().array_combinations().any(clash)
}

struct Inquiry<'e, 'a, 'b, P: Problem> {
    evidence: &'e mut Evidence<'a, 'b, P>,
    questions: Questions<P>,
    /// What each suspect that is still in question predicts, by the input's text.
    predictions: HashMap<Suspect<P>, HashMap<String, Prediction>>,
    refuted: HashSet<Suspect<P>>,
}

impl<P: Problem> Inquiry<'_, '_, '_, P> {
    fn has_time(&self) -> bool {
        !self.evidence.is_over() && self.evidence.runs < MAX_RUNS
    }

    /// Each observation, beside what `suspect` predicts for it. Predictions are made as needed.
    fn compare(
        &mut self,
        suspect: &[P::Mistake],
    ) -> impl Iterator<Item = (&Observation<P>, Prediction)> {
        let known = self.predictions.entry(suspect.to_vec()).or_default();
        self.evidence.observations.iter().map(move |it| {
            let predict = || P::Mistake::predict(&it.trial.cases, suspect);
            (it, known.entry(it.input.clone()).or_insert_with(predict).clone())
        })
    }

    /// Whether the program gave every answer that `suspect` predicts, and does get stuck with it.
    fn fits(&mut self, suspect: &[P::Mistake]) -> bool {
        if self.refuted.contains(suspect) {
            return false;
        }
        let is_exact = self.compare(suspect).all(|(it, own)| own.is_none() || own == it.answers);
        let fits = is_exact && !self.is_too_lucky(suspect);
        if !fits {
            self.predictions.remove(suspect);
            self.refuted.insert(suspect.to_vec());
        }
        fits
    }

    /// Whether the program often got by where `suspect` leaves somebody stuck: it gave the right
    /// answer, or that of the other mistakes alone.
    fn is_too_lucky(&mut self, suspect: &[P::Mistake]) -> bool {
        let stuck =
            self.compare(suspect).filter(|(_, own)| own.is_none()).map(|(it, _)| it).collect_vec();
        let is_lucky = |it: &Observation<P>| {
            let mut fewer =
                suspect.iter().copied().powerset().filter(|it| it.len() < suspect.len());
            it.answers.is_some()
                && fewer.any(|rest| P::Mistake::predict(&it.trial.cases, &rest) == it.answers)
        };
        let too_many = 3.max(stuck.len() / 4 + 1);
        stuck.into_iter().filter(|it| is_lucky(it)).take(too_many).count() == too_many
    }

    /// Runs inputs until `leader` is refuted, has enough support, or no telling input is left.
    fn wins_support(&mut self, leader: &[P::Mistake]) -> io::Result<bool> {
        while self.fits(leader) {
            let exact = self.compare(leader).filter(|(_, prediction)| prediction.is_some()).count();
            let others = leader.iter().copied().combinations(leader.len() - 1).collect_vec();
            let weakest =
                others.into_iter().find(|without| self.support(leader, without) < SUPPORT);
            let questions = match weakest {
                Some(without) => self.questions.find(self.evidence, BATCH / 2, |cases| {
                    let rest = P::Mistake::predict(cases, &without);
                    rest.is_some() && rest != P::Mistake::predict(cases, leader)
                }),
                None if exact < EXACT => self.questions.find(self.evidence, BATCH, |cases| {
                    P::Mistake::predict(cases, leader).is_some()
                }),
                None => return Ok(true),
            };
            if questions.is_empty() || !self.has_time() {
                break;
            }
            self.evidence.run(questions)?;
        }
        Ok(false)
    }

    /// The points that `leader` has for the one mistake that is not in `without`.
    fn support(&mut self, leader: &[P::Mistake], without: &[P::Mistake]) -> usize {
        let may_answer = leader.iter().all(|it| without.contains(it) || it.may_answer_when_stuck());
        let misses =
            |(it, rest): (&Observation<P>, Prediction)| rest.is_some() && rest != it.answers;
        let misses = self.compare(without).map(misses).collect_vec();
        let telling =
            self.compare(leader).zip(misses).filter(|((it, _), is_miss)| it.is_fresh && *is_miss);
        let points = |((it, own), _): ((&Observation<P>, Prediction), bool)| match own {
            Some(_) => 2,
            None => usize::from(may_answer || it.answers.is_none()),
        };
        telling.map(points).sum()
    }

    fn beats_lookalikes(&mut self, leader: &[P::Mistake]) -> io::Result<bool> {
        for (index, mistake) in leader.iter().enumerate() {
            for lookalike in mistake.lookalikes() {
                let mut rival = leader.to_vec();
                rival[index] = lookalike;
                if !self.set_apart(leader, &rival)?
                    || (self.fits(&rival) && !self.is_worse(&rival, leader))
                {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Sets `leader` against the other suspects of its size, and gives those that it cannot be told
    /// from. `None` if it falls.
    fn twins(
        &mut self,
        leader: &[P::Mistake],
        suspects: &[Suspect<P>],
    ) -> io::Result<Option<Vec<Suspect<P>>>> {
        let advice = |suspect: &[P::Mistake]| suspect.iter().map(|it| it.advice()).collect_vec();
        let mut twins = Vec::new();
        for rival in suspects {
            if self.fits(rival) && advice(rival) != advice(leader) {
                if !self.set_apart(leader, rival)? {
                    return Ok(None);
                }
                twins.push(rival.clone());
            }
        }
        twins.retain(|rival| self.fits(rival) && !self.is_worse(rival, leader));
        // One that predicts answers where the leader only says "stuck" is the better explanation.
        let is_outdone = twins.iter().any(|rival| self.is_worse(leader, rival));
        Ok((!is_outdone).then_some(twins))
    }

    /// Sets `leader` against suspects with one mistake more. Gives whether it stands.
    fn stands_against_larger(&mut self, leader: &[P::Mistake]) -> io::Result<bool> {
        // After so many forms of one mistake that make no difference, the others are not tried.
        let mut idle_forms: HashMap<&str, usize> = HashMap::new();
        for extra in P::Mistake::ALL() {
            let rival = [leader, &[extra]].concat();
            let idle = idle_forms.entry(P::Mistake::NAME(extra)).or_default();
            if are_compatible(&rival) && *idle < 3 {
                if !self.set_against(leader, &rival)? {
                    return Ok(false);
                }
                *idle += usize::from(!self.is_worse(&rival, leader));
            }
        }
        // Two mistakes together can pass for a third.
        for kept in leader
            .iter()
            .copied()
            .combinations(leader.len() - 1)
            .filter(|_| leader.len() < MAX_MISTAKES)
        {
            let is_new = |it: &P::Mistake| {
                leader.iter().all(|&own| P::Mistake::NAME(own) != P::Mistake::NAME(*it))
            };
            for pair in P::Mistake::ALL().into_iter().filter(is_new).combinations(2) {
                let rival = [&kept[..], &pair].concat();
                if self.has_time()
                    && are_compatible(&rival)
                    && self.fits(&rival)
                    && (!self.set_against(leader, &rival)? || self.is_worse(leader, &rival))
                {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Sets each of the two against the other. Gives whether `leader` stands.
    fn set_apart(&mut self, leader: &[P::Mistake], rival: &[P::Mistake]) -> io::Result<bool> {
        if self.set_against(leader, rival)? && self.fits(rival) {
            self.set_against(rival, leader)?;
        }
        Ok(self.fits(leader))
    }

    /// Runs an input on which `leader` predicts an answer and `rival` does not, unless one was run.
    /// Gives whether `leader` stands.
    fn set_against(&mut self, leader: &[P::Mistake], rival: &[P::Mistake]) -> io::Result<bool> {
        if !self.has_time() || self.is_worse(rival, leader) {
            return Ok(true);
        }
        let questions = self.questions.find(self.evidence, 1, |cases| {
            let own = P::Mistake::predict(cases, leader);
            let other = P::Mistake::predict(cases, rival);
            own != other && own.is_some()
        });
        self.evidence.run(questions)?;
        Ok(self.fits(leader))
    }

    /// Whether `suspect` has missed an answer that `other` predicted.
    fn is_worse(&mut self, suspect: &[P::Mistake], other: &[P::Mistake]) -> bool {
        let hits =
            self.compare(other).map(|(it, own)| own.is_some() && own == it.answers).collect_vec();
        self.compare(suspect).zip(hits).any(|((it, own), is_hit)| is_hit && own != it.answers)
    }
}
