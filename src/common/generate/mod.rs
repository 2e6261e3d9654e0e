//! Generates inputs from a seed, and shrinks them.

mod cuts;
mod dice;

pub(crate) use cuts::{without_row_and_column, without_some};
pub(crate) use dice::Dice;

/// Generates, validates and shrinks a problem's test cases. `Self` is one case.
pub(crate) trait Cases: Clone {
    /// The most cases that the judge puts in one input.
    const MAX_CASES: usize = 1;

    /// How many small inputs [`Cases::probe`] generates for telling which known mistake a learner
    /// made. There must be enough for the rarest mistake to change the answer on a few of them.
    const PROBES: usize = 400;

    /// The cases of one random input. Users save seeds, so a seed must always give the same input.
    fn random(dice: &mut Dice) -> Vec<Self>;

    /// Whether the case meets the statement's constraints.
    fn is_legal(&self) -> bool;

    /// Smaller versions of the case, for shrinking, the largest cuts first. They need not be legal.
    fn smaller(&self) -> Vec<Self>;

    /// A small random input, within the constraints, on which a learner's typical mistakes are
    /// likely to change the answer.
    fn probe(dice: &mut Dice) -> Vec<Self> {
        Self::random(dice)
    }

    /// A random case similar to `self`, as one more input on which to look for a learner's mistake.
    /// The result may break the constraints.
    fn vary(&self, dice: &mut Dice) -> Self {
        let mut smaller = self.smaller();
        dice.shuffle(&mut smaller);
        smaller.into_iter().find(Self::is_legal).unwrap_or_else(|| self.clone())
    }
}
