//! Finds *telling* inputs: those on which two sets of suspected mistakes give different answers, so
//! that one run of the program shows which set is wrong.

use super::evidence::{Evidence, SMALL};
use crate::common::generate::Dice;
use crate::common::mistake::{KnownMistake, Prediction};
use crate::common::problem::Problem;
use crate::tools::judge::trial::inputs;
use itertools::Itertools;
use std::collections::HashMap;

/// How many randomly altered copies of inputs the diagnosis makes: `ON_GOLDEN` of each small input
/// in `inputs/`, and up to `ON_TELLING` whenever it lacks inputs to test a suspected mistake on.
const ON_GOLDEN: usize = 50;
const ON_TELLING: usize = 400;
/// Besides inputs from `inputs/`, the diagnosis starts with `FIRST_PROBES` small random inputs and
/// `FIRST_RANDOM` random inputs of any size. See [`first_inputs`].
const FIRST_PROBES: usize = 60;
const FIRST_RANDOM: u64 = 12;
/// The most test cases in one input of the diagnosis. More would take longer and reveal nothing
/// new.
const CASES_PER_INPUT: usize = 2;

/// Which inputs the diagnosis wants next, such as "mistake A gives an answer, and B another".
#[derive(Clone, Copy)]
pub(super) struct Condition<'a, M> {
    /// A program with these mistakes must give an answer on the input, and not hang or crash.
    pub answered_by: &'a [M],
    /// On the wanted input, a program with these mistakes must give no answer, or a different one
    /// from a program with the mistakes `answered_by`.
    pub unlike: Option<&'a [M]>,
}

/// The inputs that the diagnosis runs before any mistake is suspected, the small ones first.
pub(super) fn first_inputs<P: Problem>() -> Vec<Vec<P>> {
    let dice = &mut Dice::new(1);
    let probes = (0..FIRST_PROBES).map(|_| P::probe(dice));
    let golden = inputs::golden::<P>().into_iter().filter(|cases| cases.len() <= CASES_PER_INPUT);
    let (small, large): (Vec<_>, Vec<_>) = golden.partition(|cases| P::write(cases).len() <= SMALL);
    let random = |seed: u64| inputs::random(seed).into_iter().take(CASES_PER_INPUT).collect();
    probes.interleave(small).chain((1..=FIRST_RANDOM).map(random)).chain(large).collect()
}

pub(super) struct Probes<P: Problem> {
    dice: Dice,
    pool: Vec<Vec<P>>,
    /// A cache: for each set of mistakes, the answers that it gives on the inputs of `pool`, as far
    /// as they have been needed.
    predictions: HashMap<Vec<P::Mistake>, Vec<Prediction>>,
}

impl<P: Problem> Probes<P> {
    pub fn new() -> Probes<P> {
        let mut dice = Dice::new(0);
        let mut pool: Vec<Vec<P>> = (0..P::PROBES).map(|_| P::probe(&mut dice)).collect();
        for golden in inputs::golden::<P>().iter().filter(|cases| P::write(cases).len() < SMALL) {
            let variations = (0..ON_GOLDEN).map(|_| vec![golden[0].vary(&mut dice)]);
            pool.extend(variations.filter(|cases| inputs::is_legal(cases)));
        }
        let pool =
            pool.into_iter().unique_by(|cases| P::write(cases)).chain(first_inputs()).collect();
        Probes { dice, pool, predictions: HashMap::new() }
    }

    /// Up to `count` inputs that meet `condition` and that the program has not run. They come from
    /// the ready-made `pool` first, then from randomly altering inputs already run: those that meet
    /// `condition`, or else small ones that the program failed.
    pub fn find(
        &mut self,
        evidence: &Evidence<P>,
        condition: Condition<'_, P::Mistake>,
        count: usize,
    ) -> Vec<Vec<P>> {
        let is_telling = |cases: &[P], own: &Prediction| {
            own.is_some()
                && condition.unlike.is_none_or(|other| P::Mistake::predict(cases, other) != *own)
        };
        let predict = |cases: &[P]| P::Mistake::predict(cases, condition.answered_by);
        let known = self.predictions.entry(condition.answered_by.to_vec()).or_default();
        let from_pool = self.pool.iter().enumerate().filter(|&(index, cases)| {
            if index == known.len() {
                known.push(predict(cases));
            }
            is_telling(cases, &known[index]) && !evidence.has_run(cases)
        });
        let mut found = from_pool.map(|(_, cases)| cases.clone()).take(count).collect_vec();
        if found.len() == count {
            return found;
        }
        let seen = evidence.observations.iter().filter(|seen| seen.trial.cases.len() == 1);
        let all = seen.clone().map(|seen| &seen.trial.cases);
        let mut parents = all.filter(|cases| is_telling(cases, &predict(cases))).collect_vec();
        if parents.is_empty() {
            let failures = seen.filter(|seen| !seen.has_right_answers());
            let small = failures.filter(|seen| seen.trial.input.len() <= SMALL);
            parents.extend(small.map(|seen| &seen.trial.cases));
        }
        self.dice.shuffle(&mut parents);
        let variations = parents
            .iter()
            .cycle()
            .take(ON_TELLING)
            .map(|cases| vec![cases[0].vary(&mut self.dice)]);
        let is_usable = |cases: &Vec<P>| {
            inputs::is_legal(cases)
                && is_telling(cases, &predict(cases))
                && !evidence.has_run(cases)
        };
        found.extend(variations.filter(is_usable).take(count - found.len()));
        found
    }
}
