//! The parameters of bread's mistakes. Each value gives one *form* of a mistake, such as one of the
//! 24 orders of the four directions.

use crate::common::direction::Direction;
use crate::common::locale::{Locale, say};

pub(crate) type Order = [Direction; 4];

pub(super) const RIGHT_ORDER: Order =
    [Direction::Up, Direction::Left, Direction::Right, Direction::Down];

/// How a buggy program ranks a neighbour that its BFS never reached, against the store at distance
/// 0. In all three forms, the unreached cell beats every cell other than the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Unreached {
    Wins = -1,
    Ties = 0,
    Loses = 1,
}

/// Which choice a capped distance affects: a person's next step, or their camp.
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

/// The minutes up to, or after, minute M, when the last person enters. The number is added to M, to
/// model an off-by-one in the program's minute count or comparison.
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
