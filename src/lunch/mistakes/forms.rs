//! The parameters of lunch's mistakes. Each value gives one *form* of a mistake, such as one wrong
//! capacity of a stair.

use crate::common::mistake::Cap;
use itertools::iproduct;

/// A stair capacity that is in effect unlimited, since the judge sends at most 10 people.
pub(super) const NO_LIMIT: usize = 100;

/// The tie-break of a nearest-stair greedy, for a person who is equally far from both stairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tie {
    Either,
    First,
    Second,
}

/// Whom the seventh and later people at a stair wait for, in a program that queues only the first
/// six correctly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Seventh {
    Nobody,
    FirstGroup,
    /// Person i waits for person i - 3, who is wrongly assumed to have stepped on without queueing.
    Unhindered,
}

impl Seventh {
    pub const ALL: [Seventh; 3] = [Seventh::Nobody, Seventh::FirstGroup, Seventh::Unhindered];
}

/// A program's array or loop over the minutes, which may be too short for the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Timeline {
    pub length: Cap,
    /// Whether the array has `length + 1` entries, so that minute `length` is still a valid index.
    pub has_spare: bool,
    pub broken_by: Overrun,
}

/// Which finishing time breaks a program by lying past the end of its array or loop of minutes:
/// that of the best assignment of people to stairs, of any assignment, or of any one person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Overrun {
    BestAssignment,
    AnyAssignment,
    /// The program breaks if one person's walk and descent, at either stair, end after its last
    /// minute. Time spent queueing does not break it, and only caps the answer at that minute.
    AnyDescent,
}

impl Timeline {
    pub fn all(lengths: impl IntoIterator<Item = Cap>) -> impl Iterator<Item = Timeline> {
        let overruns = [Overrun::BestAssignment, Overrun::AnyAssignment, Overrun::AnyDescent];
        iproduct!(lengths, overruns, [false, true]).map(|(length, broken_by, has_spare)| Timeline {
            length,
            has_spare,
            broken_by,
        })
    }

    pub fn last_minute(self, size: i32) -> i32 {
        self.length.value(size) - i32::from(!self.has_spare)
    }
}
