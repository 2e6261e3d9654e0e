//! Finds inputs on which the program's answer would tell something.

use super::evidence::Evidence;
use crate::generate::Dice;
use crate::judge::inputs;
use crate::problem::Problem;
use itertools::Itertools;

/// How many variations are made on each golden input, and on those that have been telling.
const ON_GOLDEN: usize = 50;
const ON_TELLING: usize = 400;
/// The characters in an input that is cheap to predict.
const SMALL: usize = 200;

pub(super) struct Questions<P> {
    dice: Dice,
    pool: Vec<Vec<P>>,
}

impl<P: Problem> Questions<P> {
    pub fn new() -> Questions<P> {
        let mut dice = Dice::new(0);
        let mut pool: Vec<Vec<P>> = (0..P::PROBES).map(|_| P::probe(&mut dice)).collect();
        for golden in inputs::golden::<P>().iter().filter(|it| P::write(it).len() < SMALL) {
            let variations = (0..ON_GOLDEN).map(|_| vec![golden[0].vary(&mut dice)]);
            pool.extend(variations.filter(|it| inputs::is_legal(it)));
        }
        Questions { dice, pool: pool.into_iter().unique_by(|cases| P::write(cases)).collect() }
    }

    /// Up to `count` new inputs that are telling: from the pool, or else made from telling ones.
    pub fn find(
        &mut self,
        evidence: &Evidence<'_, '_, P>,
        count: usize,
        is_telling: impl Fn(&[P]) -> bool,
    ) -> Vec<Vec<P>> {
        let is_usable = |cases: &[P]| is_telling(cases) && !evidence.has_run(cases);
        let pool = self.pool.iter().take_while(|_| !evidence.is_over());
        let mut found = pool.filter(|it| is_usable(it)).take(count).cloned().collect_vec();
        if found.len() == count {
            return found;
        }
        let seen = evidence.observations.iter().map(|it| &it.trial.cases);
        let mut parents = seen.filter(|cases| cases.len() == 1 && is_telling(cases)).collect_vec();
        self.dice.shuffle(&mut parents);
        let variations =
            parents.iter().cycle().take(ON_TELLING).map(|it| vec![it[0].vary(&mut self.dice)]);
        let in_time = variations.take_while(|_| !evidence.is_over());
        found.extend(
            in_time.filter(|it| inputs::is_legal(it) && is_usable(it)).take(count - found.len()),
        );
        found
    }
}
