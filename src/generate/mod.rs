//! Generates inputs from a seed, and shrinks them.

mod cuts;
mod dice;

pub(crate) use cuts::{without_row_and_column, without_some};
pub(crate) use dice::Dice;

/// The cases that a problem's judge could send.
pub(crate) trait Cases: Clone {
    /// The most cases that the judge puts in one input.
    const MAX_CASES: usize = 1;

    /// How many inputs from [`Cases::probe`] the diagnosis needs for the rarest mistake to show a few times.
    const PROBES: usize = 400;

    /// The cases of one random input. Users keep seeds, so what a seed gives must never change.
    fn random(dice: &mut Dice) -> Vec<Self>;

    /// Whether the case meets the statement's constraints.
    fn is_legal(&self) -> bool;

    /// Smaller versions of the case, for shrinking, the largest cuts first. They need not be legal.
    fn smaller(&self) -> Vec<Self>;

    /// A small legal input on which mistakes are likely to show.
    fn probe(dice: &mut Dice) -> Vec<Self> {
        Self::random(dice)
    }

    /// A case much like this one, which need not be legal.
    fn vary(&self, dice: &mut Dice) -> Self {
        let mut smaller = self.smaller();
        dice.shuffle(&mut smaller);
        smaller.into_iter().find(Self::is_legal).unwrap_or_else(|| self.clone())
    }
}
