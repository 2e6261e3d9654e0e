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
//! | The moves are | To search everywhere | To stop at the nearest goals |
//! |---|---|---|
//! | a fixed list | [`Bfs::search`] | [`Bfs::nearest`] |
//! | worked out: they slide, wrap or change the [layer](Bfs::with_layers) | [`Bfs::search_by`] | [`Bfs::nearest_by`] |
//!
//! This file uses only `std` and [`grid`](super::grid), and builds with Rust 1.65, so it can go into
//! a paste.

use super::grid::{Grid, Point};
use std::marker::PhantomData;

/// What a search goes through: a [`Point`], or a `(Point, usize)` with the number of its layer.
pub trait Place: Copy {
    /// The point and its layer. A plain point is on layer 0.
    fn split(self) -> (Point, usize);
    /// The place at `index` in a row that lists each cell's `layers` layers side by side.
    fn in_row(row: u32, index: u32, layers: u32) -> Self;
}

impl Place for Point {
    #[inline]
    fn split(self) -> (Point, usize) {
        (self, 0)
    }
    #[inline]
    fn in_row(row: u32, index: u32, _: u32) -> Point {
        Point::new(row as i32, index as i32)
    }
}

impl Place for (Point, usize) {
    #[inline]
    fn split(self) -> (Point, usize) {
        self
    }
    #[inline]
    fn in_row(row: u32, index: u32, layers: u32) -> (Point, usize) {
        (Point::new(row as i32, (index / layers) as i32), (index % layers) as usize)
    }
}

/// A search over the places of one grid, and what it found the last time that it ran.
///
/// It keeps its memory between searches, so each costs only as much as the places that it reaches.
/// After a search that panicked, nothing counts as reached.
#[derive(Clone, Debug)]
pub struct Bfs<P = Point> {
    size: Size<P>,
    /// For each place that the last search reached: `base` plus the index in `queue` of its parent,
    /// the place that it was found from. A start is its own parent.
    marks: Vec<u32>,
    /// Above the marks of all earlier searches, so that those need no clearing.
    base: u32,
    queue: Vec<Visit>,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    /// The index of the place's mark. It takes less memory than the place, which saves time.
    offset: u32,
    distance: u32,
}

impl Bfs {
    /// A search for grids of this one's size. It does not keep or read the cells.
    ///
    /// It takes O(1), and panics if the grid has 2³¹ cells or more. The first search takes memory
    /// for every cell.
    pub fn new<T>(grid: &Grid<T>) -> Bfs {
        Bfs::of_size(grid, 1)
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
    /// about them. It panics and costs as [`Bfs::search`] does.
    #[track_caller]
    pub fn nearest(
        &mut self,
        starts: impl IntoIterator<Item = Point>,
        moves: impl AsRef<[Point]>,
        can_step: impl FnMut(Point, Point) -> bool,
        is_goal: impl FnMut(Point, usize) -> bool,
    ) -> Vec<Point> {
        let moves = moves.as_ref();
        // A huge move wraps round to a negative number, which is off the grid too.
        let add = |at: Point, step: &Point| {
            Point::new(at.row.wrapping_add(step.row), at.col.wrapping_add(step.col))
        };
        self.nearest_by(starts, |at| moves.iter().map(move |step| add(at, step)), can_step, is_goal)
    }
}

impl Bfs<(Point, usize)> {
    /// A search whose places are a point and a layer in `0..layers`. The layer is whatever else the
    /// problem must remember: a floor, a facing, a set of keys as bits, or the walls broken so far.
    ///
    /// It takes O(1), and panics if there are 2³¹ places or more. The first search takes memory for
    /// every place.
    ///
    /// ```
    /// use judge_solutions::{Point, bfs::Bfs, grid::Grid};
    ///
    /// // One wall (1) may be broken. A second would lead to layer 2, which is off the grid.
    /// let map = Grid::from(vec![vec![0, 1, 0, 1, 0], vec![0, 0, 0, 1, 0]]);
    /// let next = |(at, broken): (Point, usize)| {
    ///     at.neighbours().map(|to| (to, broken + usize::from(map.get(to) == Some(&1))))
    /// };
    /// let mut bfs = Bfs::with_layers(&map, 2);
    /// bfs.search_by([(Point::new(0, 0), 0)], next, |_, _| true);
    ///
    /// assert_eq!(bfs.distance((Point::new(0, 2), 0)), Some(4));
    /// assert_eq!(bfs.distance((Point::new(0, 2), 1)), Some(2));
    /// assert_eq!(bfs.distance((Point::new(0, 4), 1)), Some(6));
    /// ```
    pub fn with_layers<T>(grid: &Grid<T>, layers: usize) -> Bfs<(Point, usize)> {
        Bfs::of_size(grid, layers)
    }
}

impl<P: Place> Bfs<P> {
    fn of_size<T>(grid: &Grid<T>, layers: usize) -> Bfs<P> {
        let places = (grid.rows() * grid.cols()).saturating_mul(layers);
        assert!(places <= i32::MAX as usize, "the grid is too large to search");
        let size = Size { rows: grid.rows(), cols: grid.cols(), layers, place: PhantomData };
        Bfs { size, marks: Vec::new(), base: 2, queue: Vec::new() }
    }

    /// Searches as [`Bfs::search`] does, but `next(from)` gives the places that follow, the preferred
    /// ones first. One that is off the grid, or past the last layer, is left out before `can_step`.
    ///
    /// ```
    /// use judge_solutions::bfs::Bfs;
    /// use judge_solutions::grid::{Grid, ORTHOGONAL, Point};
    ///
    /// // Whoever leaves the grid comes back on its other side.
    /// let ring = Grid::from(vec![b"..#..".to_vec()]);
    /// let next = |at: Point| ORTHOGONAL.map(|step| ring.wrap(at + step));
    /// let mut bfs = Bfs::new(&ring);
    /// bfs.search_by([Point::new(0, 1)], next, |_, to| ring[to] != b'#');
    ///
    /// let route = [1, 0, 4, 3].map(|col| Point::new(0, col));
    /// assert_eq!(bfs.route(Point::new(0, 3)).unwrap(), route);
    /// ```
    #[track_caller]
    pub fn search_by<I: IntoIterator<Item = P>>(
        &mut self,
        starts: impl IntoIterator<Item = P>,
        next: impl FnMut(P) -> I,
        can_step: impl FnMut(P, P) -> bool,
    ) {
        self.nearest_by(starts, next, can_step, |_, _| false);
    }

    /// Searches as [`Bfs::search_by`] does, and stops at the nearest goals as [`Bfs::nearest`] does.
    #[track_caller]
    pub fn nearest_by<I: IntoIterator<Item = P>>(
        &mut self,
        starts: impl IntoIterator<Item = P>,
        mut next: impl FnMut(P) -> I,
        mut can_step: impl FnMut(P, P) -> bool,
        mut is_goal: impl FnMut(P, usize) -> bool,
    ) -> Vec<P> {
        self.forget();
        let (size, base) = (self.size, self.base);
        // These two come back only at the end, so a panic leaves no half of a search behind.
        let mut marks = std::mem::take(&mut self.marks);
        let mut queue = std::mem::take(&mut self.queue);
        for at in starts {
            let (Point { row, col }, offset) = (at.split().0, size.offset(at));
            assert!(size.contains(at), "the start ({}, {}) is off the grid", row, col);
            if marks[offset as usize] < base {
                marks[offset as usize] = base + queue.len() as u32;
                queue.push(Visit { offset, distance: 0 });
            }
        }
        let mut goals = Vec::new();
        // The indices in the queue of the places that are `distance` moves from a start.
        let mut frontier = 0..queue.len();
        let mut distance = 0;
        while !frontier.is_empty() && goals.is_empty() {
            for index in frontier.clone() {
                let from_offset = queue[index].offset;
                let from = size.place(from_offset);
                if is_goal(from, distance as usize) {
                    goals.push(from);
                }
                for at in next(from) {
                    let offset = from_offset.wrapping_add(size.shift(from, at));
                    // Most moves end on a marked place, so the mark is looked at before the bounds.
                    let Some(mark) = marks.get_mut(offset as usize) else { continue };
                    if *mark < base && size.contains(at) && can_step(from, at) {
                        *mark = base + index as u32;
                        queue.push(Visit { offset, distance: distance + 1 });
                    }
                }
            }
            frontier = frontier.end..queue.len();
            distance += 1;
        }
        // What is left lies one move beyond the goals.
        for visit in queue.drain(frontier) {
            marks[visit.offset as usize] = 0;
        }
        self.marks = marks;
        self.queue = queue;
        goals
    }

    /// The fewest moves from a start to `place`, or `None` if the last search did not reach it.
    ///
    /// It takes O(1). A place that is off the grid is not reached.
    pub fn distance(&self, place: P) -> Option<usize> {
        let offset = Some(self.size.offset(place)).filter(|_| self.size.contains(place))?;
        let parent = self.parent(offset)?;
        Some(parent.distance as usize + usize::from(parent.offset != offset))
    }

    /// The places that the last search reached, the nearest first. Each takes O(1), as does `len()`.
    pub fn reached(&self) -> impl ExactSizeIterator<Item = P> + '_ {
        self.queue.iter().map(move |visit| self.size.place(visit.offset))
    }

    /// A shortest route from a start to `goal`, both included, or `None` if the last search did not
    /// reach it. Of several, it has the earliest start, and then at each step the earliest move.
    ///
    /// It takes O(its length). A place that is off the grid is not reached.
    pub fn route(&self, goal: P) -> Option<Vec<P>> {
        let mut route = vec![goal; self.distance(goal)? + 1];
        let mut offset = self.size.offset(goal);
        for place in route.iter_mut().rev() {
            *place = self.size.place(offset);
            offset = self.parent(offset)?.offset;
        }
        Some(route)
    }

    fn parent(&self, offset: u32) -> Option<&Visit> {
        self.queue.get(self.marks.get(offset as usize)?.wrapping_sub(self.base) as usize)
    }

    fn forget(&mut self) {
        self.base += self.queue.len() as u32;
        self.queue.clear();
        if self.marks.is_empty() || self.base > i32::MAX as u32 {
            // Pages of zeros are free until they are used, but then take two page faults and not one.
            // A search with layers tends to use most of them.
            let unreached = u32::from(self.size.layers > 1);
            self.marks = vec![unreached; self.size.rows * self.size.cols * self.size.layers];
            // A queue that grows step by step is copied each time.
            self.queue.reserve(self.marks.len().min(1 << 21));
            self.base = 2;
        }
    }
}

/// The size of what is searched.
#[derive(Clone, Copy, Debug)]
struct Size<P> {
    rows: usize,
    cols: usize,
    layers: usize,
    place: PhantomData<P>,
}

impl<P: Place> Size<P> {
    fn contains(self, place: P) -> bool {
        let (at, layer) = place.split();
        // A negative number becomes a huge one, so one comparison covers both ends.
        (at.row as usize) < self.rows && (at.col as usize) < self.cols && layer < self.layers
    }

    /// The index of a place's mark. Off the grid, it means nothing. The layers of a cell lie side by
    /// side, so they share a cache line.
    fn offset(self, place: P) -> u32 {
        self.shift(P::in_row(0, 0, 1), place)
    }

    /// How far the mark of `to` lies from that of `from`. For a fixed move, this is a constant.
    fn shift(self, from: P, to: P) -> u32 {
        let ((from, from_layer), (to, layer)) = (from.split(), to.split());
        let cells = to.row.wrapping_sub(from.row).wrapping_mul(self.cols as i32);
        let cells = cells.wrapping_add(to.col.wrapping_sub(from.col)) as u32;
        cells.wrapping_mul(self.layers as u32).wrapping_add(layer.wrapping_sub(from_layer) as u32)
    }

    fn place(self, offset: u32) -> P {
        let row_length = (self.cols * self.layers) as u32;
        P::in_row(offset / row_length, offset % row_length, self.layers as u32)
    }
}
