//! The details in which the forms of one mistake differ.

use crate::direction::Direction;

/// The judge's largest coordinate.
pub(super) const EDGE: i32 = 50;

/// How a depth-first search sets out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    FirstOf([Direction; 4]),
    Clockwise,
    Anticlockwise,
}

/// What the coordinate at the end of its array does to a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Overflow {
    /// Any rectangle with it breaks the program.
    WhenMarking,
    /// The search breaks on it, if it gets there before the item.
    WhenSearching,
    /// The same, but the item itself is looked round too.
    AfterTheItem,
}

impl Overflow {
    pub const ALL: [Overflow; 3] =
        [Overflow::WhenMarking, Overflow::WhenSearching, Overflow::AfterTheItem];
}
