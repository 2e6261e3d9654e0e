//! Overlapping rectangles form a terrain. A character walks along its boundary to an item. How
//! long is the shortest walk?
//!
//! ```text
//!  y
//!  4  +---C   I---+      Three rectangles: [1,1,2,4], [3,1,4,4] and [1,1,4,2].
//!     |###|   |###|
//!  3  +###+   +###+      C and I are one unit apart, but the gap between them is
//!     |###|   |###|      no part of the boundary. The walk goes down 2, right 1
//!  2  +###+---+###+      and up 2, so the answer is 5. The other way round, it
//!     |###########|      would be 11.
//!  1  +---+---+---+
//!     1   2   3   4  x
//! ```
//!
//! # The rules that people get wrong
//!
//! - Two stretches of the boundary that run one unit apart are **not joined**, whether the unit
//!   between them is a gap or solid ground.
//! - An edge that another rectangle **covers** is no part of the boundary.
//! - There are **two ways round**, and the shorter one counts.
//!
//! # In the exam: double the coordinates
//!
//! A search that asks "is that *point* on the boundary?" jumps from C to I above. So double every
//! coordinate. Each unit then has a point in its middle, and the gap has one that is not marked:
//!
//! ```text
//!  as given     doubled
//!  o C I o      o o C . I o o      o boundary   # inside   . outside
//!  o o o o      o # o . o # o
//!  o o o o      o # o . o # o      As given, all 16 points are on the boundary,
//!  o o o o      o # o . o # o      and C and I are neighbours. Doubled, the walk
//!               o # o o o # o      has to go round the gap, and takes 10 steps.
//!               o # # # # # o
//!               o o o o o o o
//! ```
//!
//! 1. Make a grid of side 101, as the coordinate 50 becomes 100. Without a range check, make it 102.
//! 2. **Mark** every point of every doubled rectangle, edges included.
//! 3. Only then **clear** the inside of every rectangle, edges left out. That takes the covered
//!    edges away too, so what stays marked is the boundary.
//! 4. **Search** breadth-first from the doubled character, over marked points. The search goes both
//!    ways round at once, so the shorter way arrives first.
//! 5. **Halve** the distance of the doubled item.
//!
//! Four rectangles of at most 10,000 points are marked and cleared, and the search meets a point
//! once: under 100,000 steps. The Java, Python, C++ and JavaScript submissions do this, and so
//! does `exam.rs`, beside this file:
//!
#![doc = concat!("```no_run\n", include_str!("exam.rs"), "```")]
//!
//! # For any rectangles: search segments, not points
//!
//! Step 3 leaves the edge between two rectangles that only touch, which the judge never sends. The
//! code below allows them, and needs no doubling, because it asks about the *segment* directly.
//! Mark the unit squares that the rectangles cover. A segment is on the boundary when exactly one
//! of the two squares beside it is covered: a gap has neither, and a covered edge has both.
//!
//! It takes O(R C²) to cover R rectangles with coordinates up to C, and O(C²) to search.

use crate::bfs::Bfs;
use crate::grid::{Grid, LEFT, ORTHOGONAL, Point, UP};

/// The grid has a spare row and column on every side, so that each segment has a square on both sides.
const MARGIN: i32 = 1;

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

    /// Its place on the grid.
    pub(crate) fn point(self) -> Point {
        Point::new(self.y + MARGIN, self.x + MARGIN)
    }

    pub(crate) fn of(point: Point) -> Position {
        Position::new(point.col - MARGIN, point.row - MARGIN)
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

/// A shortest walk from the character to the item, both included, or `None` if there is none.
pub(crate) fn walk(terrain: &Terrain, boundary: &Boundary) -> Option<Vec<Position>> {
    let can_step = |from: Point, to: Point| boundary.joins(from, to);
    let character = terrain.character.point();
    let mut bfs = Bfs::new(&boundary.covered);
    bfs.nearest([terrain.item.point()], ORTHOGONAL, can_step, |at, _| at == character);
    let mut route = bfs.route(character)?;
    route.reverse();
    Some(route.into_iter().map(Position::of).collect())
}

/// The boundary of the rectangles' union.
pub(crate) struct Boundary {
    /// Each unit square is stored at its lower left corner.
    pub(crate) covered: Grid<bool>,
}

impl Boundary {
    pub(crate) fn new(rectangles: &[[i32; 4]]) -> Boundary {
        let largest = rectangles.iter().flatten().max().unwrap_or(&0);
        let coordinates = largest + 1; // They start at 0.
        let side = (MARGIN + coordinates + MARGIN) as usize;
        let mut covered = Grid::new(side, side, false);
        for &[x1, y1, x2, y2] in rectangles {
            let first_square = Position::new(x1, y1).point();
            let last_square = Position::new(x2 - 1, y2 - 1).point();
            covered.fill(first_square, last_square, true);
        }
        Boundary { covered }
    }

    /// Whether the segment between two neighbouring points is on the boundary.
    pub(crate) fn joins(&self, from: Point, to: Point) -> bool {
        // One square has its corner at the segment's lower or left end. The other lies across.
        let corner = Point::new(from.row.min(to.row), from.col.min(to.col));
        let across = corner + if from.row == to.row { UP } else { LEFT };
        self.is_covered(corner) != self.is_covered(across)
    }

    fn is_covered(&self, square: Point) -> bool {
        self.covered.get(square) == Some(&true)
    }
}
