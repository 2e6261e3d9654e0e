//! The parameters of bread's mistakes. Each value gives one *form* of a mistake, such as one of the
//! 24 orders of the four directions.

use crate::common::direction::Direction;
use crate::common::locale::{Locale, say};

pub(crate) type Order = [Direction; 4];

pub(super) const RIGHT_ORDER: Order =
    [Direction::Up, Direction::Left, Direction::Right, Direction::Down];

/// A buggy program leaves a small distance, such as 0, in cells that its BFS never reached, so they
/// look nearest. As the next step, such a cell wins, ties or loses against the store itself, and
/// beats any other cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Unreached {
    Wins = -1,
    Ties = 0,
    Loses = 1,
}

/// Which search a buggy program starts with too small a minimum, as in `best = 100`, so that it
/// misses larger distances: the search for a person's next step, or for their camp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Measured {
    Steps,
    Camps,
}

/// A tie-break between equally near camps. `rows` and `cols` are 1 to prefer the smaller index, and
/// -1 to prefer the larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CampOrder {
    pub column_first: bool,
    pub rows: i32,
    pub cols: i32,
}

/// How a greedy program steps by Manhattan distance. `Nearest` takes the open neighbour nearest to
/// the store, even if it leads away. `OnlyNearer` gets stuck instead of stepping away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Greed {
    Nearest,
    OnlyNearer,
}

/// The side of the grid on which an off-by-one bounds check allows an extra row and column.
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

/// The minutes in which a mistake applies: up to, or after, minute M, when the last person enters.
/// The number models an off-by-one: `UntilM(-1)` means minutes 1 to M - 1.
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
