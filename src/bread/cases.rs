//! Towns that the judge could send.

use super::{Town, solver};
use crate::dice::Dice;

const MAX_SIZE: i32 = 15;
const MAX_PEOPLE: i32 = 30;

pub(super) fn random(dice: &mut Dice) -> Town {
    let (min, max) = dice.pick(&[(2, 4), (5, 7), (8, MAX_SIZE), (MAX_SIZE, MAX_SIZE)]);
    let size = dice.roll(min, max);
    let most = MAX_PEOPLE.min(size * size / 2);
    let people = if dice.one_in(3) { most } else { dice.roll(1, most) };
    // Few spare camps make long walks that get cut; many make ties.
    let spare = dice.pick(&[0, 3, size * size]).min(size * size - 2 * people);
    let camps = people + dice.roll(0, spare);

    let cells = dice.cells(size);
    let mut stores = cells[..people as usize].to_vec();
    let mut camps = cells[cells.len() - camps as usize..].to_vec();
    dice.shuffle(&mut stores);
    camps.sort_unstable();
    let mut town = Town { size, camps, stores };
    // This ends with somebody left, because nothing stands in the way of a single person.
    while let Some(person) = solver::simulate(&town).cut_off {
        town.stores.remove(person);
    }
    town
}
