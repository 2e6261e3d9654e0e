//! Generates and shrinks lunch test cases within the statement's constraints.

use super::solver::{Room, Stair};
use crate::common::generate::{Cases, Dice, without_row_and_column, without_some};
use std::ops::RangeInclusive;

const SIZE: RangeInclusive<i32> = 4..=10;
const MAX_PEOPLE: i32 = 10;
const LENGTH: RangeInclusive<i32> = 2..=10;

impl Cases for Room {
    const MAX_CASES: usize = 50;

    fn random(dice: &mut Dice) -> Vec<Room> {
        // Inputs with all 50 cases are kept rare, because a 2^P brute force in Python needs several
        // seconds for one.
        let count = if dice.one_in(50) { Self::MAX_CASES as i32 } else { dice.roll(1, 5) };
        (0..count).map(|_| random_room(dice)).collect()
    }

    fn is_legal(&self) -> bool {
        SIZE.contains(&self.size)
            && (1..=MAX_PEOPLE as usize).contains(&self.people.len())
            && self.stairs.iter().all(|stair| LENGTH.contains(&stair.length))
    }

    fn smaller(&self) -> Vec<Room> {
        let mut rooms: Vec<Room> =
            without_some(&self.people).map(|people| Room { people, ..*self }).collect();
        rooms.extend(without_row_and_column(self.size, &self.people).filter_map(|moved| {
            let [first, second] =
                self.stairs.map(|stair| Some(Stair { at: moved(stair.at)?, ..stair }));
            let people = self.people.iter().filter_map(|&at| moved(at)).collect();
            Some(Room { size: self.size - 1, people, stairs: [first?, second?] })
        }));
        for index in 0..self.stairs.len() {
            let mut shorter = self.clone();
            shorter.stairs[index].length -= 1;
            rooms.push(shorter);
        }
        rooms
    }

    fn probe(dice: &mut Dice) -> Vec<Room> {
        let count = dice.pick(&[1, 1, 2]);
        (0..count).map(|_| random_room(dice)).collect()
    }
}

fn random_room(dice: &mut Dice) -> Room {
    let (min, max) = (*SIZE.start(), *SIZE.end());
    let any = dice.roll(min, max);
    let size = dice.pick(&[min, any, any, max]);
    let count = if dice.one_in(3) { MAX_PEOPLE } else { dice.roll(1, MAX_PEOPLE) };
    // People are taken from the front of `cells`, which is often a cluster. Put one stair there
    // too, so that it fills up, and the other anywhere.
    let mut cells = dice.cells(size);
    let mut places = [cells.remove(0), cells.remove(dice.roll(0, size * size - 2) as usize)];
    places.sort_unstable();
    let stairs = places.map(|at| Stair { at, length: dice.roll(*LENGTH.start(), *LENGTH.end()) });
    cells.truncate(count as usize);
    cells.sort_unstable();
    Room { size, people: cells, stairs }
}
