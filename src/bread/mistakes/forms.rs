//! The details in which the forms of one mistake differ.

use crate::direction::Direction;
use crate::locale::{Locale, say};

pub(crate) type Order = [Direction; 4];

pub(super) const RIGHT_ORDER: Order =
    [Direction::Up, Direction::Left, Direction::Right, Direction::Down];

/// How a cell that was never reached compares with the store itself, when both are a step away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Unreached {
    Wins = -1,
    Ties = 0,
    Loses = 1,
}

/// What a distance is measured for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Measured {
    Steps,
    Camps,
}

/// An order of cells. `rows` and `cols` are 1 for the smaller first, and -1 for the larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CampOrder {
    pub column_first: bool,
    pub rows: i32,
    pub cols: i32,
}

/// Which steps towards the store are taken, by Manhattan distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Greed {
    Nearest,
    OnlyNearer,
}

/// Where a range check lets people out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    PastTheLast,
    BeforeTheFirst,
}

impl Side {
    pub fn text(self, locale: Locale) -> String {
        match self {
            Side::PastTheLast => say!(locale, "past the last", "마지막"),
            Side::BeforeTheFirst => say!(locale, "before the first", "첫"),
        }
    }
}

/// A part of the run. The number is added to M, for a program that counts or checks a minute off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Period {
    UntilM(isize),
    AfterM(isize),
}

impl Period {
    pub fn all() -> impl Iterator<Item = Period> + Clone {
        (-1..=1).flat_map(|offset| [Period::UntilM(offset), Period::AfterM(offset)])
    }

    pub fn has(self, minute: usize, people: usize) -> bool {
        match self {
            Period::UntilM(offset) => minute <= people.saturating_add_signed(offset),
            Period::AfterM(offset) => minute > people.saturating_add_signed(offset),
        }
    }
}
