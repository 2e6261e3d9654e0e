//! Seeded random numbers. Only 32-bit values are drawn, so every platform gets the same ones.

use crate::Point;
use itertools::iproduct;

pub(crate) struct Dice(oorandom::Rand32);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(oorandom::Rand32::new(seed))
    }

    /// A number in `min..=max`.
    pub fn roll(&mut self, min: i32, max: i32) -> i32 {
        min + self.0.rand_range(0..(max - min + 1) as u32) as i32
    }

    pub fn one_in(&mut self, chances: i32) -> bool {
        self.roll(1, chances) == 1
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.roll(0, items.len() as i32 - 1) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.roll(0, index as i32) as usize);
        }
    }

    /// The cells of a grid, counted from 1, in random order. The order often favours cells near a
    /// random centre, so that a generator can take a cluster from the front and distant cells from
    /// the back.
    pub fn cells(&mut self, size: i32) -> Vec<Point> {
        let centre = Point::new(self.roll(1, size), self.roll(1, size));
        let noise = self.pick(&[2, size, 100 * size]);
        let cells = iproduct!(1..=size, 1..=size).map(|(row, col)| Point::new(row, col));
        let mut keyed: Vec<(i32, Point)> =
            cells.map(|at| (10 * at.distance(centre) + self.roll(0, 10 * noise), at)).collect();
        keyed.sort_unstable();
        keyed.into_iter().map(|(_, at)| at).collect()
    }
}
