//! The parameters of pickup's mistakes. Each value gives one *form* of a mistake, such as going
//! only clockwise.

use crate::common::direction::Direction;

/// The judge's largest coordinate.
pub(super) const EDGE: i32 = 50;

/// Which way round the boundary a DFS goes from the character: by the first possible direction in a
/// fixed order, or always clockwise, or always anticlockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    FirstOf([Direction; 4]),
    Clockwise,
    Anticlockwise,
}

/// When a program whose array is too small for coordinate 50 indexes out of bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Overflow {
    /// The array overflows while rectangles are drawn on it, if any of them reaches coordinate 50.
    WhenMarking,
    /// The array overflows if the search visits a point at coordinate 50 before it finds the item.
    WhenSearching,
    /// Like `WhenSearching`, but the search also expands the item's own point, so an item at
    /// coordinate 50 breaks the program too.
    AfterTheItem,
}

impl Overflow {
    pub const ALL: [Overflow; 3] =
        [Overflow::WhenMarking, Overflow::WhenSearching, Overflow::AfterTheItem];
}
