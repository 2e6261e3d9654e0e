//! Overlapping rectangles form a terrain. A character walks along its boundary to an item. How
//! long is the shortest walk?
//!
//! **Idea.** Mark the unit squares that the rectangles cover. A unit segment is boundary when
//! exactly one of the two squares beside it is covered. Search breadth first over those segments.
//!
//! **Why it is right.** The usual trap is to mark boundary *points*, which joins two stretches that
//! run one unit apart. Here every step asks about the *segment*, so the search can neither jump a
//! gap nor cut through the terrain, and the coordinates need no doubling.
//!
//! **Complexity.** O(R C²) to cover R rectangles with coordinates up to C, and O(C²) to search.

use crate::bfs::Bfs;
use crate::grid::{Grid, Point};

/// A point of the plane, with y pointing up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The distance to the right.
    pub x: i32,
    /// The distance up.
    pub y: i32,
}

impl Position {
    /// The position at `x` and `y`.
    pub const fn new(x: i32, y: i32) -> Position {
        Position { x, y }
    }

    /// Its place on the grid, which has a margin so that every position has four neighbours.
    pub(crate) fn point(self) -> Point {
        Point::new(self.y + 1, self.x + 1)
    }

    pub(crate) fn of(point: Point) -> Position {
        Position::new(point.col - 1, point.row - 1)
    }
}

/// The problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    /// Each as `[x1, y1, x2, y2]`: its lower left corner, then its upper right.
    pub rectangles: Vec<[i32; 4]>,
    /// Where the walk starts.
    pub character: Position,
    /// Where it ends.
    pub item: Position,
}

/// The boundary of the rectangles' union.
pub(crate) struct Outline {
    /// Each unit square is stored at its lower left corner.
    pub(crate) covered: Grid<bool>,
    side: i32,
}

impl Outline {
    pub(crate) fn new(rectangles: &[[i32; 4]]) -> Outline {
        let side = rectangles.iter().flatten().max().unwrap_or(&0) + 3;
        let mut covered = Grid::new(side, false);
        for &[x1, y1, x2, y2] in rectangles {
            let (first, last) = (Position::new(x1, y1), Position::new(x2 - 1, y2 - 1));
            covered.fill(first.point(), last.point(), true);
        }
        Outline { covered, side }
    }

    /// Whether the segment between two neighbouring points is boundary.
    pub(crate) fn joins(&self, from: Point, to: Point) -> bool {
        // One square has its corner at the segment's lower or left end. The other lies across.
        let corner = from.min(to);
        let across = if from.row == to.row {
            Point::new(corner.row - 1, corner.col)
        } else {
            Point::new(corner.row, corner.col - 1)
        };
        self.covered[corner] != self.covered[across]
    }

    /// A shortest walk between two boundary positions, both included, or `None` if there is none.
    pub(crate) fn walk(&self, from: Position, to: Position) -> Option<Vec<Position>> {
        let is_goal = |at: Point, _| at == to.point();
        let route = Bfs::new(self.side).route(from.point(), |a, b| self.joins(a, b), is_goal)?;
        Some(route.into_iter().map(Position::of).collect())
    }
}
