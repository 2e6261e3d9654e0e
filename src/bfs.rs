//! Breadth-first search on a grid: distances, the nearest goals, and a route.
//!
//! ```
//! use judge_solutions::bfs::Bfs;
//! use judge_solutions::grid::{Grid, ORTHOGONAL, Point};
//!
//! let maze = Grid::from(vec![b".#.".to_vec(), b"...".to_vec()]);
//! let mut bfs = Bfs::new(&maze);
//! bfs.search([Point::new(0, 0)], ORTHOGONAL, |_, to| maze[to] != b'#');
//!
//! assert_eq!(bfs.distance(Point::new(0, 2)), Some(4));
//! assert_eq!(bfs.distance(Point::new(0, 1)), None);
//! assert_eq!(bfs.route(Point::new(1, 0)), Some(vec![Point::new(0, 0), Point::new(1, 0)]));
//! ```
//!
//! This file uses only `std` and [`grid`](super::grid), and builds with Rust 1.65, so it can go into
//! a paste.

use super::grid::{Grid, Point};

/// A search over the points of one grid, and what it found the last time that it ran.
///
/// It keeps its memory between searches, so each costs only as much as the points that it reaches.
#[derive(Clone, Debug)]
pub struct Bfs {
    /// A grid of the size that is searched. Its cells take no memory.
    bounds: Grid<()>,
    /// Row by row, for each point that the last search reached: `base` plus its distance.
    marks: Vec<u32>,
    /// Above the marks of all earlier searches, so that those need no clearing.
    base: u32,
    queue: Vec<Visit>,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    at: Point,
    /// The index in the queue of the point that this one was found from. A start has its own.
    parent: u32,
}

impl Bfs {
    /// A search for grids of this one's size. It does not keep or read the cells.
    ///
    /// # Panics
    ///
    /// If the grid has 2³¹ cells or more.
    ///
    /// # Complexity
    ///
    /// O(rows × cols)
    pub fn new<T>(grid: &Grid<T>) -> Bfs {
        let cells = grid.rows() * grid.cols();
        assert!(cells <= i32::MAX as usize, "the grid is too large to search");
        let bounds = Grid::new(grid.rows(), grid.cols(), ());
        Bfs { bounds, marks: vec![0; cells], base: 1, queue: Vec::new() }
    }

    /// Searches from all of `starts` at once, as far as it can go. The last search is forgotten.
    ///
    /// From each point it tries `moves`, an array or a slice, in their order. It takes a move that
    /// stays on the grid if `can_step(from, to)` allows it, so `can_step` may index the grid with
    /// both. A start is always reached, even on a wall, and may be given twice.
    ///
    /// # Panics
    ///
    /// If a start is off the grid.
    ///
    /// # Complexity
    ///
    /// O(starts + points reached × moves), amortised
    #[track_caller]
    pub fn search(
        &mut self,
        starts: impl IntoIterator<Item = Point>,
        moves: impl AsRef<[Point]>,
        can_step: impl FnMut(Point, Point) -> bool,
    ) {
        self.nearest(starts, moves, can_step, |_, _| false);
    }

    /// Searches as [`Bfs::search`] does, but stops at the first distance that has a goal. Gives all
    /// the goals at that distance in the order in which they were found, or none if none is reached.
    ///
    /// `is_goal(point, distance)` is asked once of each point that is reached, the starts included.
    /// Points that are farther than the goals count as not reached, though `can_step` may be asked
    /// about them.
    ///
    /// # Panics
    ///
    /// If a start is off the grid.
    ///
    /// # Complexity
    ///
    /// O(starts + points reached × moves), amortised
    #[track_caller]
    pub fn nearest(
        &mut self,
        starts: impl IntoIterator<Item = Point>,
        moves: impl AsRef<[Point]>,
        mut can_step: impl FnMut(Point, Point) -> bool,
        mut is_goal: impl FnMut(Point, usize) -> bool,
    ) -> Vec<Point> {
        self.forget();
        // In local variables, these can stay in registers.
        let bounds = Grid::new(self.bounds.rows(), self.bounds.cols(), ());
        let cols = bounds.cols();
        let base = self.base;
        let marks = &mut self.marks[..];
        let mut queue = std::mem::take(&mut self.queue);
        for at in starts {
            assert!(bounds.contains(at), "the start ({}, {}) is off the grid", at.row, at.col);
            if marks[offset(at, cols)] < base {
                marks[offset(at, cols)] = base;
                queue.push(Visit { at, parent: queue.len() as u32 });
            }
        }
        let mut goals = Vec::new();
        // The places in the queue of the points that are `distance` moves from a start.
        let mut layer = 0..queue.len();
        let mut distance = 0;
        while !layer.is_empty() && goals.is_empty() {
            for index in layer.clone() {
                let from = queue[index].at;
                if is_goal(from, distance as usize) {
                    goals.push(from);
                }
                for &step in moves.as_ref() {
                    let at = from + step;
                    // Most moves end on a marked point, so the mark is looked at before the bounds.
                    let target = offset(from, cols).wrapping_add(offset(step, cols));
                    let Some(mark) = marks.get_mut(target) else { continue };
                    if *mark < base && bounds.contains(at) && can_step(from, at) {
                        *mark = base + distance + 1;
                        queue.push(Visit { at, parent: index as u32 });
                    }
                }
            }
            layer = layer.end..queue.len();
            distance += 1;
        }
        // What is left lies one move beyond the goals.
        for visit in queue.drain(layer) {
            marks[offset(visit.at, cols)] = 0;
        }
        self.queue = queue;
        goals
    }

    /// The fewest moves from a start to `point`, or `None` if the last search did not reach it.
    ///
    /// It takes O(1). A point that is off the grid is not reached.
    #[inline]
    pub fn distance(&self, point: Point) -> Option<usize> {
        self.bounds.get(point)?;
        Some(self.marks[offset(point, self.bounds.cols())].checked_sub(self.base)? as usize)
    }

    /// The points that the last search reached, the nearest first, in O(1) each.
    pub fn reached(&self) -> impl Iterator<Item = Point> + '_ {
        self.queue.iter().map(|visit| visit.at)
    }

    /// A shortest route from a start to `goal`, both included, or `None` if the last search did not
    /// reach it. Of several, it has the earliest start, and then at each step the earliest move.
    ///
    /// It takes O(points reached). A point that is off the grid is not reached.
    pub fn route(&self, goal: Point) -> Option<Vec<Point>> {
        let mut route = vec![goal; self.distance(goal)? + 1];
        let mut index = self.queue.iter().rposition(|visit| visit.at == goal)?;
        for point in route.iter_mut().rev() {
            *point = self.queue[index].at;
            index = self.queue[index].parent as usize;
        }
        Some(route)
    }

    fn forget(&mut self) {
        // No distance is as large as the number of points that were reached.
        self.base += self.queue.len() as u32;
        self.queue.clear();
        if self.base > i32::MAX as u32 {
            *self = Bfs::new(&self.bounds);
        }
    }
}

/// Where a point's mark is, or how far a move shifts that. It means nothing for a point off the grid.
#[inline]
fn offset(point: Point, cols: usize) -> usize {
    (point.row as usize).wrapping_mul(cols).wrapping_add(point.col as usize)
}
