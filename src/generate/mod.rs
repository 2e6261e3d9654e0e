//! Making inputs: seeded dice, and ways to take something out of a case.

mod cuts;
mod dice;

pub(crate) use cuts::{without_a_cross, without_some};
pub(crate) use dice::Dice;

/// The cases that a problem's judge could send.
pub(crate) trait Cases: Clone {
    /// How many the judge may put in one input.
    const MAX_CASES: usize = 1;

    /// How many probes it takes to meet the rarest mistake a few times.
    const PROBES: usize = 400;

    /// The cases of one input. What a seed gives is released, and must never change.
    fn random(dice: &mut Dice) -> Vec<Self>;

    /// Whether a case that was read or cut down is in the judge's range and keeps its promises.
    fn is_legal(&self) -> bool;

    /// Cases with something taken out, the boldest cuts first. They need not be legal.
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
