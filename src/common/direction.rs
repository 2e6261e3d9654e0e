//! The four moves by name, for `--explain` and for modelling wrong solutions that try the moves in
//! another order.

use crate::common::locale::{Locale, say};
use crate::grid::{DOWN, LEFT, Point, RIGHT, UP};
use itertools::Itertools;

/// A move to a neighbouring cell. `Up` decreases the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    Up,
    Left,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Direction; 4] =
        [Direction::Up, Direction::Left, Direction::Right, Direction::Down];

    /// All 24 orders of the four directions, starting with [`Direction::ALL`].
    pub fn orders() -> impl Iterator<Item = [Direction; 4]> {
        Direction::ALL.into_iter().permutations(4).filter_map(|order| order.try_into().ok())
    }

    pub fn step(self) -> Point {
        match self {
            Direction::Up => UP,
            Direction::Left => LEFT,
            Direction::Right => RIGHT,
            Direction::Down => DOWN,
        }
    }

    pub fn name(self, locale: Locale) -> String {
        match self {
            Direction::Up => say!(locale, "up", "위"),
            Direction::Left => say!(locale, "left", "왼쪽"),
            Direction::Right => say!(locale, "right", "오른쪽"),
            Direction::Down => say!(locale, "down", "아래"),
        }
    }
}
