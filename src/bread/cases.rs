//! Generates and shrinks bread test cases within the statement's constraints.

use super::input;
use super::solver::{self, Town};
use crate::Point;
use crate::common::generate::{Cases, Dice, without_row_and_column, without_some};

const MAX_SIZE: i32 = 15;
const MAX_PEOPLE: i32 = 30;

impl Cases for Town {
    const PROBES: usize = 2000;

    fn random(dice: &mut Dice) -> Vec<Town> {
        let (min, max) = dice.pick(&[(2, 4), (5, 7), (8, MAX_SIZE), (MAX_SIZE, MAX_SIZE)]);
        let size = dice.roll(min, max);
        let most = MAX_PEOPLE.min(size * size / 2);
        let people = if dice.one_in(3) { most } else { dice.roll(1, most) };
        // Spare camps are those beyond one per person. Having few forces long routes, which closing
        // cells often block. Having many causes ties between camps.
        let spare = dice.pick(&[0, 3, size * size]).min(size * size - 2 * people);
        let camps = people + dice.roll(0, spare);

        let cells = dice.cells(size);
        let mut stores = cells[..people as usize].to_vec();
        let mut camps = cells[cells.len() - camps as usize..].to_vec();
        dice.shuffle(&mut stores);
        camps.sort_unstable();
        vec![without_the_cut_off(Town { size, camps, stores })]
    }

    fn is_legal(&self) -> bool {
        self.size <= MAX_SIZE
            && self.stores.len() <= MAX_PEOPLE as usize
            && input::check(self, &[]).is_ok()
            && solver::simulate(self).cut_off.is_none()
    }

    fn smaller(&self) -> Vec<Town> {
        let Town { size, camps, stores } = self;
        let with = |camps: Vec<Point>, stores: Vec<Point>| Town { size: *size, camps, stores };
        // First drop the unused camps, then people together with their own camps. Those removals
        // change the other people's routes least, so the failure is likely to remain.
        let trips = solver::simulate(self).trips;
        let pairs: Vec<(Point, Point)> =
            trips.iter().map(|trip| trip.path[0]).zip(stores.clone()).collect();
        let mut towns: Vec<Town> = Vec::new();
        for pairs in [pairs.clone()].into_iter().chain(without_some(&pairs)) {
            let (camps, stores) = pairs.into_iter().unzip();
            towns.push(with(camps, stores));
        }
        towns.retain(|other| other.camps.len() < camps.len());
        towns.extend(without_some(stores).map(|stores| with(camps.clone(), stores)));
        towns.extend(without_some(camps).map(|camps| with(camps, stores.clone())));
        towns.extend(without_row_and_column(*size, &[&camps[..], stores].concat()).map(|moved| {
            let keep = |points: &[Point]| points.iter().filter_map(|&at| moved(at)).collect();
            Town { size: size - 1, camps: keep(camps), stores: keep(stores) }
        }));
        towns
    }

    /// Generates a town for finding out which known mistake a learner made: a small grid with few
    /// people, where one person's detour often changes the answer.
    fn probe(dice: &mut Dice) -> Vec<Town> {
        let size = dice.roll(3, 6);
        let people = dice.roll(2, size + 1);
        let spare = dice.roll(0, 2).min(size * size - 2 * people);
        let mut cells = dice.cells(size);
        if dice.one_in(2) {
            dice.shuffle(&mut cells);
        }
        let camps = cells.split_off((size * size - people - spare) as usize);
        cells.truncate(people as usize);
        dice.shuffle(&mut cells);
        vec![without_the_cut_off(Town { size, camps, stores: cells })]
    }

    /// Moves or adds a camp or a store, or rotates or mirrors the whole town. Rotating and
    /// mirroring keep the distances between cells, but change how ties are broken.
    fn vary(&self, dice: &mut Dice) -> Town {
        let mut town = self.clone();
        let [camp, store] =
            [(); 2].map(|()| Point::new(dice.roll(1, self.size), dice.roll(1, self.size)));
        let person = dice.roll(0, self.stores.len() as i32 - 1) as usize;
        match dice.roll(1, 7) {
            1 => town.camps[person] = camp,
            2 => town.stores[person] = store,
            3 => town.camps.push(camp),
            4 => {
                town.camps.push(camp);
                town.stores.insert(person + usize::from(dice.one_in(2)), store);
            }
            _ => {
                let is_mirrored = dice.one_in(2);
                let turns = dice.roll(0, 3);
                for at in town.camps.iter_mut().chain(&mut town.stores) {
                    if is_mirrored {
                        *at = Point::new(at.col, at.row);
                    }
                    for _ in 0..turns {
                        *at = at.turn_right() + Point::new(0, self.size + 1);
                    }
                }
            }
        }
        town
    }
}

/// Makes `town` solvable by removing people who have no path to their stores, one at a time. At
/// least one person remains, because nothing can block a person who is alone.
fn without_the_cut_off(mut town: Town) -> Town {
    while let Some(person) = solver::simulate(&town).cut_off {
        town.stores.remove(person);
    }
    town
}
