//! Rooms that the judge could send: random ones, and smaller ones.

use super::{Room, Stair};
use crate::dice::Dice;
use crate::shrink::{without_a_cross, without_some};
use std::ops::RangeInclusive;

pub(super) const MAX_CASES: usize = 50;
const SIZE: RangeInclusive<i32> = 4..=10;
const MAX_PEOPLE: i32 = 10;
const LENGTH: RangeInclusive<i32> = 2..=10;

pub(super) fn random(dice: &mut Dice) -> Vec<Room> {
    // A full file is rare, because it takes a 2^P search in Python some seconds.
    let count = if dice.one_in(50) { MAX_CASES as i32 } else { dice.roll(1, 5) };
    (0..count).map(|_| random_room(dice)).collect()
}

fn random_room(dice: &mut Dice) -> Room {
    let (min, max) = (*SIZE.start(), *SIZE.end());
    let any = dice.roll(min, max);
    let size = dice.pick(&[min, any, any, max]);
    let count = if dice.one_in(3) { MAX_PEOPLE } else { dice.roll(1, MAX_PEOPLE) };
    // The first stair is where the crowd is, so that it fills. The second is anywhere.
    let mut cells = dice.cells(size);
    let mut places = [cells.remove(0), cells.remove(dice.roll(0, size * size - 2) as usize)];
    places.sort_unstable();
    let stairs = places.map(|at| Stair { at, length: dice.roll(*LENGTH.start(), *LENGTH.end()) });
    cells.truncate(count as usize);
    cells.sort_unstable();
    Room { size, people: cells, stairs }
}

pub(super) fn is_legal(room: &Room) -> bool {
    SIZE.contains(&room.size)
        && (1..=MAX_PEOPLE as usize).contains(&room.people.len())
        && room.stairs.iter().all(|stair| LENGTH.contains(&stair.length))
}

pub(super) fn smaller(room: &Room) -> Vec<Room> {
    let mut rooms: Vec<Room> =
        without_some(&room.people).map(|people| Room { people, ..*room }).collect();
    rooms.extend(without_a_cross(room.size, &room.people).filter_map(|moved| {
        let [first, second] =
            room.stairs.map(|stair| Some(Stair { at: moved(stair.at)?, ..stair }));
        let people = room.people.iter().filter_map(|&at| moved(at)).collect();
        Some(Room { size: room.size - 1, people, stairs: [first?, second?] })
    }));
    for index in 0..room.stairs.len() {
        let mut shorter = room.clone();
        shorter.stairs[index].length -= 1;
        rooms.push(shorter);
    }
    rooms
}
