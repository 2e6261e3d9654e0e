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
//! 1. Make a grid of side 101, as coordinate 50 becomes 100. Without a bounds check, make it 102.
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
//! Clearing each rectangle's inside leaves the edge between two rectangles that only touch, which
//! the judge never sends. The code below allows such rectangles, and needs no doubling, because it
//! asks about the *segment* directly. Mark the unit squares that the rectangles cover. A segment is
//! on the boundary when exactly one of the two squares beside it is covered: a gap has neither, and
//! a covered edge has both.
//!
//! Covering R rectangles with coordinates up to C takes O(R C²), and the BFS takes O(C²).

use crate::bfs::Bfs;
use crate::grid::{Grid, LEFT, ORTHOGONAL, Point, UP};

/// The padding around the grid, in cells, so that every segment has a square on both sides.
const MARGIN: i32 = 1;

/// A point of the plane, with y pointing up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The horizontal coordinate, which grows to the right.
    pub x: i32,
    /// The vertical coordinate, which grows upwards.
    pub y: i32,
}

impl Position {
    /// The position at `x` and `y`.
    pub const fn new(x: i32, y: i32) -> Position {
        Position { x, y }
    }

    /// The grid point for this position: y gives the row and x the column, both shifted by
    /// [`MARGIN`]. Rows grow with y, so the grid's [`UP`] (row - 1) is down in the x/y picture.
    pub(crate) fn point(self) -> Point {
        Point::new(self.y + MARGIN, self.x + MARGIN)
    }

    pub(crate) fn of(point: Point) -> Position {
        Position::new(point.col - MARGIN, point.row - MARGIN)
    }
}

/// One test case of pickup: the rectangles, and the two ends of the walk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    /// The rectangles, each as `[x1, y1, x2, y2]`: the lower left corner, then the upper right.
    pub rectangles: Vec<[i32; 4]>,
    /// Where the walk starts.
    pub character: Position,
    /// Where the walk ends.
    pub item: Position,
}

/// A shortest walk from the character to the item, both included, or `None` if there is none.
pub(crate) fn walk(terrain: &Terrain, boundary: &Boundary) -> Option<Vec<Position>> {
    let can_step = |from: Point, to: Point| boundary.joins(from, to);
    let character = terrain.character.point();
    let mut bfs = Bfs::new(&boundary.covered);
    // The BFS runs backwards, from the item, only for the tie-break: the length is the same from
    // either end. `Bfs::route` prefers the earliest move from its start, so of two equally short
    // walks, `solve` and `--explain` give the one that leaves the item by the earlier move in
    // `ORTHOGONAL` (down, left, right, up in the x/y picture).
    bfs.nearest([terrain.item.point()], ORTHOGONAL, can_step, |at, _| at == character);
    let mut route = bfs.route(character)?;
    route.reverse();
    Some(route.into_iter().map(Position::of).collect())
}

/// The boundary of the rectangles' union.
pub(crate) struct Boundary {
    /// Whether a rectangle covers each unit square, indexed by the square's lower left corner.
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
        // Squares are indexed by their lower left corner, so `corner` is the square above a
        // horizontal segment, or right of a vertical one. `across` is the square on the other side.
        // `UP` is row - 1, and so y - 1: it gives the square *below* in the x/y picture.
        let corner = Point::new(from.row.min(to.row), from.col.min(to.col));
        let across = corner + if from.row == to.row { UP } else { LEFT };
        self.is_covered(corner) != self.is_covered(across)
    }

    fn is_covered(&self, square: Point) -> bool {
        self.covered.get(square) == Some(&true)
    }
}
