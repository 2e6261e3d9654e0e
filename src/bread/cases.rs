//! Towns that the judge could send: random ones, and smaller ones.

use super::input;
use super::solver::{self, Town};
use crate::Point;
use crate::generate::{Cases, Dice, without_a_cross, without_some};

const MAX_SIZE: i32 = 15;
const MAX_PEOPLE: i32 = 30;

impl Cases for Town {
    fn random(dice: &mut Dice) -> Vec<Town> {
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
        vec![town]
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
        // People who leave together with their camps disturb the others least.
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
        towns.extend(without_a_cross(*size, &[&camps[..], stores].concat()).map(|moved| {
            let keep = |points: &[Point]| points.iter().filter_map(|&at| moved(at)).collect();
            Town { size: size - 1, camps: keep(camps), stores: keep(stores) }
        }));
        towns
    }
}
