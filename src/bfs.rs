//! Breadth-first search on a grid: distances, the nearest goals, and a route.
//!
//! ```text
//!  S . # .        0 1 # 7       The search spreads from S like a ripple: first to every cell
//!  . # # .        1 # # 6       that is one move away, then to those that are two away, and so
//!  . . . .        2 3 4 5       on. So a cell is first reached by a shortest route.
//! ```
//!
//! # In the exam: a queue and a table of distances
//!
//! The queue keeps the ripple in order. Cells leave it as they entered, so all of one distance leave
//! before any of the next.
//!
//! ```
//! use judge_solutions::grid::{Grid, Point};
//! use std::collections::VecDeque;
//!
//! let maze = Grid::from(vec![b"S.#.".to_vec(), b".##.".to_vec(), b"....".to_vec()]);
//! let start = Point::new(0, 0);
//! let mut distance = maze.map(|_| None);
//! distance[start] = Some(0);
//! let mut queue = VecDeque::from([start]);
//! while let Some(from) = queue.pop_front() {
//!     for to in from.neighbours() {
//!         if maze.contains(to) && maze[to] != b'#' && distance[to].is_none() {
//!             // Mark a cell as it enters the queue. Marked as it leaves, it enters many times.
//!             distance[to] = distance[from].map(|moves| moves + 1);
//!             queue.push_back(to);
//!         }
//!     }
//! }
//! assert_eq!(distance[Point::new(0, 3)], Some(7));
//! ```
//!
//! Each cell enters the queue once, so it takes O(cells × moves). [`Bfs`] is that loop, with the moves
//! and the walls left to you:
//!
//! ```
//! # use judge_solutions::grid::{Grid, Point};
//! use judge_solutions::{bfs::Bfs, grid::ORTHOGONAL};
//!
//! # let maze = Grid::from(vec![b"S.#.".to_vec(), b".##.".to_vec(), b"....".to_vec()]);
//! let mut bfs = Bfs::new(&maze);
//! bfs.search(maze.points_of(b'S'), ORTHOGONAL, |_, to| maze[to] != b'#');
//!
//! assert_eq!(bfs.distance(Point::new(0, 3)), Some(7));
//! assert_eq!(bfs.distance(Point::new(0, 2)), None);
//! assert_eq!(bfs.route(Point::new(1, 0)), Some(vec![Point::new(0, 0), Point::new(1, 0)]));
//! ```
//!
//! | The moves are | To search everywhere | To stop at the nearest goals | For only their distance |
//! |---|---|---|---|
//! | a fixed list | [`Bfs::search`] | [`Bfs::nearest`] | [`Bfs::nearest_distance`] |
//! | worked out: they slide, wrap or change the [layer](Bfs::with_layers) | [`Bfs::search_by`] | [`Bfs::nearest_by`] | [`Bfs::nearest_distance_by`] |
//!
//! [`Bfs::regions`] splits a grid into its connected parts.
//!
//! # Where this file departs from that loop
//!
//! Two changes let [`Bfs`] answer more questions:
//!
//! - **The queue is a list that is never popped.** The cells of one distance, the *frontier*, are a
//!   range of it. So the search can stop with *all* the nearest goals, and the list is what was reached.
//! - **Each cell notes its parent**, the cell that it was found from. A route follows them back.
//!
//! The other changes are for speed. `tests/bench/README.md` has what each one saves.
//!
//! - **One table gives both the parent and the distance.** The distances are kept in the queue. The
//!   table `parents` says where each cell's parent stands in the queue, counted from 1, and has 0 for a
//!   cell that was not reached. A cell is one move farther than its parent. A start is its own parent.
//!
//!   ```text
//!    cells      position in the queue  1 2 3 4      parents
//!    S A B      cell                   S A C B      1 1 2      B's entry is 2, so its parent is A,
//!    C # #      distance               0 1 1 2      1 0 0      and its distance is 1 + 1.
//!   ```
//! - **The table is not cleared.** The next search counts its positions from 5, and takes any lower
//!   entry for "not reached". That first number is called `base`. So thousands of short searches, as in
//!   bread, cost only the cells that they reach.
//! - **A new table is all zeros**, which is why `base` begins at 1. The system hands out zeroed memory
//!   only when it is touched, which suits a search that follows a thin line, as in pickup.
//! - **A cell is a number**, its index in the table. With its distance it takes 8 bytes of the queue,
//!   where a point, a layer and a distance take 24. The layers of a cell lie side by side, so they are
//!   fetched together. Without layers, the division that finds the layer is compiled away.
//! - **"Reached already?" is asked before "on the grid?".** Most moves end on a reached cell, and a
//!   move changes the index by a constant, so most cost one addition and one comparison.
//!
//! This file uses only `std` and [`grid`](super::grid), and builds with Rust 1.65, so it can go into
//! a paste.

use super::grid::{Grid, Point};
use std::marker::PhantomData;
use std::mem::take;

/// A reusable breadth-first search on one grid, with the result of its last run.
///
/// A [`Place`] is a point, or a point and a [layer](Bfs::with_layers): extra state, such as the
/// keys held. The memory is kept between searches, so each costs only as much as the places that it
/// reaches. After a search that panicked, nothing counts as reached.
#[derive(Clone, Debug)]
pub struct Bfs<P = Point> {
    size: Size<P>,
    /// Every place that was reached, in the order of discovery. Nothing is popped.
    queue: Vec<Visit>,
    /// For each place, `base` plus the index in `queue` of the place that it was found from. A
    /// value below `base` means not reached.
    parents: Vec<u32>,
    /// The offset added to each entry of `parents`. An entry below it counts as not reached, so
    /// raising it resets the search in O(1).
    base: u32,
}

/// An entry of the queue: a place's index in `Bfs::parents`, and its distance from a start.
#[derive(Clone, Copy, Debug)]
struct Visit {
    index: u32,
    distance: u32,
}

impl Bfs {
    /// A search for grids of the same size as `grid`. It does not keep or read the cells.
    ///
    /// It takes O(1), and panics if the grid has 2³¹ cells or more. The first search takes memory
    /// for every cell.
    #[must_use]
    pub fn new<T>(grid: &Grid<T>) -> Bfs {
        Bfs::of_size(grid, 1)
    }

    /// Searches from all of `starts` at once, as far as it can go. The last search is forgotten.
    ///
    /// From each point it tries `moves`, an array or a slice, in their order. It takes a move that
    /// stays on the grid if `can_step(from, to)` allows it, so `can_step` may index the grid with
    /// both. A start is always reached, even on a wall, and may be given twice.
    ///
    /// # A step that depends on the time
    ///
    /// `can_step` is asked only about a point that is not reached yet, and a step that it allows is
    /// taken. So it can keep the time of each point in a grid of its own.
    ///
    /// ```
    /// use judge_solutions::bfs::Bfs;
    /// use judge_solutions::grid::{Grid, ORTHOGONAL, Point};
    ///
    /// // The fire (*) spreads a cell each minute. We (@) may enter a cell only before it burns.
    /// let hall = Grid::from(vec![b"..@...*".to_vec()]);
    /// let mut fire = Bfs::new(&hall);
    /// fire.search(hall.points_of(b'*'), ORTHOGONAL, |_, _| true);
    ///
    /// let mut minute = hall.map(|_| 0);
    /// let mut we = Bfs::new(&hall);
    /// we.search(hall.points_of(b'@'), ORTHOGONAL, |from, to| {
    ///     minute[to] = minute[from] + 1;
    ///     minute[to] < fire.distance(to).unwrap_or(usize::MAX)
    /// });
    /// assert_eq!(we.distance(Point::new(0, 0)), Some(2));
    /// assert_eq!(we.distance(Point::new(0, 3)), Some(1));
    /// assert_eq!(we.distance(Point::new(0, 4)), None); // The fire gets there in minute 2 too.
    /// ```
    ///
    /// This method suits cells that close and never reopen. If waiting can help, make the time a
    /// [layer](Bfs::with_layers).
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

    /// Searches as [`Bfs::search`] does, but stops at the first distance that has a goal.
    ///
    /// Gives all the goals at that distance in the order in which they were found. The list is
    /// empty if no goal is reached.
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
        self.nearest_by(starts, |at| targets(at, moves.as_ref()), can_step, is_goal)
    }

    /// The distance to the nearest goal, or `None` if no goal is reached.
    ///
    /// It searches, panics and costs as [`Bfs::nearest`] does.
    ///
    /// ```
    /// use judge_solutions::bfs::Bfs;
    /// use judge_solutions::grid::{Grid, ORTHOGONAL};
    ///
    /// let maze = Grid::from(vec![b"E#S..E".to_vec()]);
    /// let is_open = |_, to| maze[to] != b'#';
    /// let is_exit = |at, _| maze[at] == b'E';
    /// let moves = Bfs::new(&maze).nearest_distance(maze.points_of(b'S'), ORTHOGONAL, is_open, is_exit);
    /// assert_eq!(moves, Some(3));
    /// ```
    #[track_caller]
    pub fn nearest_distance(
        &mut self,
        starts: impl IntoIterator<Item = Point>,
        moves: impl AsRef<[Point]>,
        can_step: impl FnMut(Point, Point) -> bool,
        is_goal: impl FnMut(Point, usize) -> bool,
    ) -> Option<usize> {
        let goals = self.nearest(starts, moves, can_step, is_goal);
        self.distance(*goals.first()?)
    }

    /// The connected regions: one search from each of `starts` that no earlier search has reached.
    ///
    /// Each region lists its points in the order reached, so its start is the first. No search
    /// enters an earlier region, so no point is in two. Afterwards, distances and routes count from
    /// the start of a point's own region. The call panics and costs as one [`Bfs::search`] does.
    ///
    /// ```
    /// use judge_solutions::bfs::Bfs;
    /// use judge_solutions::grid::{Grid, ORTHOGONAL};
    ///
    /// // # # . #      0 0 . 1
    /// // # . # #      0 . 1 1
    /// let map = Grid::from(vec![b"##.#".to_vec(), b"#.##".to_vec()]);
    /// let islands = Bfs::new(&map).regions(map.points_of(b'#'), ORTHOGONAL, |_, to| map[to] == b'#');
    /// assert_eq!(islands.iter().map(Vec::len).collect::<Vec<_>>(), [3, 3]);
    /// ```
    #[track_caller]
    pub fn regions(
        &mut self,
        starts: impl IntoIterator<Item = Point>,
        moves: impl AsRef<[Point]>,
        mut can_step: impl FnMut(Point, Point) -> bool,
    ) -> Vec<Vec<Point>> {
        self.forget();
        let mut regions = Vec::new();
        for start in starts {
            let reached_before = self.queue.len();
            self.spread([start], |at| targets(at, moves.as_ref()), &mut can_step, |_, _| false);
            let region = &self.queue[reached_before..];
            if !region.is_empty() {
                regions.push(region.iter().map(|visit| self.size.place(visit.index)).collect());
            }
        }
        regions
    }
}

/// Where each of `moves` leads from `at`.
#[inline]
fn targets(at: Point, moves: &[Point]) -> impl Iterator<Item = Point> + '_ {
    // A sum that overflows wraps round to a negative number, which is off the grid too.
    let add = move |step: &Point| {
        Point::new(at.row.wrapping_add(step.row), at.col.wrapping_add(step.col))
    };
    moves.iter().map(add)
}

impl Bfs<(Point, usize)> {
    /// A search whose places are a point and a layer in `0..layers`.
    ///
    /// The layer is whatever else the problem must remember: a floor, a facing, a bitmask of keys,
    /// or the number of walls broken so far.
    ///
    /// It takes O(1), and panics if there are 2³¹ places or more. The first search takes memory for
    /// every place. A search panics if a start is on a layer that does not exist.
    ///
    /// ```
    /// use judge_solutions::{Point, bfs::Bfs, grid::Grid};
    ///
    /// // One wall (1) may be broken. A second would lead to layer 2, which does not exist.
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
    #[must_use]
    pub fn with_layers<T>(grid: &Grid<T>, layers: usize) -> Bfs<(Point, usize)> {
        Bfs::of_size(grid, layers)
    }
}

impl<P: Place> Bfs<P> {
    /// The fewest moves from a start to `place`, or `None` if the last search did not reach it.
    ///
    /// It takes O(1). A place that is off the grid is not reached.
    #[must_use]
    pub fn distance(&self, place: P) -> Option<usize> {
        if !self.size.contains(place) {
            return None;
        }
        let index = self.size.index(place);
        let parent = self.parent(index)?;
        let is_start = parent.index == index;
        Some(if is_start { 0 } else { parent.distance as usize + 1 })
    }

    /// A shortest route from a start to `goal`, or `None` if the last search did not reach `goal`.
    ///
    /// The route includes both ends. Ties go to the start that was listed first, and then at each
    /// step to the move that was listed first.
    ///
    /// It takes O(its length). A place that is off the grid is not reached.
    #[must_use]
    pub fn route(&self, goal: P) -> Option<Vec<P>> {
        let mut route = vec![goal; self.distance(goal)? + 1];
        let mut index = self.size.index(goal);
        for place in route.iter_mut().rev() {
            *place = self.size.place(index);
            index = self.parent(index)?.index;
        }
        Some(route)
    }

    /// The places that the last search reached, the nearest first.
    ///
    /// After [`Bfs::regions`] they come region by region. Each takes O(1), as does `len()`.
    pub fn reached(&self) -> impl ExactSizeIterator<Item = P> + '_ {
        self.queue.iter().map(move |visit| self.size.place(visit.index))
    }

    /// Searches as [`Bfs::search`] does, but `next(from)` gives the places one move from `from`.
    ///
    /// List the preferred places first. A place that is off the grid, or past the last layer, is
    /// skipped before `can_step` is asked. It panics and costs as [`Bfs::search`] does.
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

    /// Searches as [`Bfs::nearest`] does, with the moves from `next` as in [`Bfs::search_by`].
    ///
    /// It panics and costs as [`Bfs::search`] does.
    #[track_caller]
    pub fn nearest_by<I: IntoIterator<Item = P>>(
        &mut self,
        starts: impl IntoIterator<Item = P>,
        next: impl FnMut(P) -> I,
        can_step: impl FnMut(P, P) -> bool,
        is_goal: impl FnMut(P, usize) -> bool,
    ) -> Vec<P> {
        self.forget();
        self.spread(starts, next, can_step, is_goal)
    }

    /// The distance to the nearest goal with the moves from `next`, or `None` if none is reached.
    ///
    /// It searches, panics and costs as [`Bfs::nearest_by`] does.
    #[track_caller]
    pub fn nearest_distance_by<I: IntoIterator<Item = P>>(
        &mut self,
        starts: impl IntoIterator<Item = P>,
        next: impl FnMut(P) -> I,
        can_step: impl FnMut(P, P) -> bool,
        is_goal: impl FnMut(P, usize) -> bool,
    ) -> Option<usize> {
        let goals = self.nearest_by(starts, next, can_step, is_goal);
        self.distance(*goals.first()?)
    }

    /// The loop that every search runs. It spreads from `starts` over the places that are not reached
    /// yet, and gives the nearest goals.
    #[track_caller]
    fn spread<I: IntoIterator<Item = P>>(
        &mut self,
        starts: impl IntoIterator<Item = P>,
        mut next: impl FnMut(P) -> I,
        mut can_step: impl FnMut(P, P) -> bool,
        mut is_goal: impl FnMut(P, usize) -> bool,
    ) -> Vec<P> {
        let (size, base) = (self.size, self.base);
        // `queue` and `parents` are put back only at the end, so a panic leaves nothing reached.
        let mut queue = take(&mut self.queue);
        let mut parents = take(&mut self.parents);

        let first_start = queue.len();
        for start in starts {
            size.check_start(start);
            let index = size.index(start);
            if parents[index as usize] < base {
                parents[index as usize] = base + queue.len() as u32;
                queue.push(Visit { index, distance: 0 });
            }
        }
        let mut goals = Vec::new();
        let mut frontier = first_start..queue.len();
        let mut distance = 0;
        while !frontier.is_empty() && goals.is_empty() {
            for position in frontier.clone() {
                let from_index = queue[position].index;
                let from = size.place(from_index);
                if is_goal(from, distance as usize) {
                    goals.push(from);
                }
                for to in next(from) {
                    // For a `to` off the grid this index is garbage, but `contains` rejects it.
                    let index = from_index.wrapping_add(size.index_change(from, to));
                    let Some(parent) = parents.get_mut(index as usize) else { continue };
                    let is_new = *parent < base;
                    if is_new && size.contains(to) && can_step(from, to) {
                        *parent = base + position as u32;
                        queue.push(Visit { index, distance: distance + 1 });
                    }
                }
            }
            frontier = frontier.end..queue.len();
            distance += 1;
        }
        // The places left in `frontier` are one move farther than the goals, so unmark them.
        for visit in queue.drain(frontier) {
            parents[visit.index as usize] = 0;
        }

        self.queue = queue;
        self.parents = parents;
        goals
    }

    /// Makes every place count as not reached.
    fn forget(&mut self) {
        // A value in `parents` below `base` means not reached, so raise `base` above them all.
        self.base += self.queue.len() as u32;
        self.queue.clear();
        let may_overflow = self.base > MAX_PLACES;
        if self.parents.is_empty() || may_overflow {
            self.parents = vec![0; self.size.places()];
            self.base = 1;
        }
    }

    /// The queue entry of the place from which the search found place number `index`. A start is
    /// its own parent. `None` if the place was not reached.
    fn parent(&self, index: u32) -> Option<Visit> {
        let position = self.parents.get(index as usize)?.checked_sub(self.base)?;
        Some(self.queue[position as usize])
    }

    fn of_size<T>(grid: &Grid<T>, layers: usize) -> Bfs<P> {
        let size = Size { rows: grid.rows(), cols: grid.cols(), layers, place: PhantomData };
        assert!(size.places() <= MAX_PLACES as usize, "the grid is too large to search");
        Bfs { size, queue: Vec::new(), parents: Vec::new(), base: 1 }
    }
}

/// A vertex of the search: a [`Point`], or a `(Point, usize)` whose number is a
/// [layer](Bfs::with_layers): extra state, such as a floor or the keys held.
pub trait Place: Copy {
    #[doc(hidden)]
    const HAS_LAYER: bool;
    #[doc(hidden)]
    fn split(self) -> (Point, usize);
    #[doc(hidden)]
    fn join(point: Point, layer: usize) -> Self;
}

impl Place for Point {
    const HAS_LAYER: bool = false;

    #[inline]
    fn split(self) -> (Point, usize) {
        (self, 0)
    }

    #[inline]
    fn join(point: Point, _: usize) -> Point {
        point
    }
}

impl Place for (Point, usize) {
    const HAS_LAYER: bool = true;

    #[inline]
    fn split(self) -> (Point, usize) {
        self
    }

    #[inline]
    fn join(point: Point, layer: usize) -> (Point, usize) {
        (point, layer)
    }
}

/// The most places (cells times layers) that one search can have. An entry of `Bfs::parents` is
/// `Bfs::base` plus a queue index, each up to this limit, and must fit in a `u32`.
const MAX_PLACES: u32 = u32::MAX / 2;

/// The dimensions of a search. Places are indexed row by row, and within a cell layer by layer.
#[derive(Clone, Copy, Debug)]
struct Size<P> {
    rows: usize,
    cols: usize,
    layers: usize,
    place: PhantomData<P>,
}

impl<P: Place> Size<P> {
    /// The number of layers. For plain points it is the constant 1, so dividing by it is free.
    fn layers(self) -> u32 {
        if P::HAS_LAYER { self.layers as u32 } else { 1 }
    }

    fn places(self) -> usize {
        (self.rows * self.cols).saturating_mul(self.layers)
    }

    fn contains(self, place: P) -> bool {
        let (at, layer) = place.split();
        self.has_cell(at) && layer < self.layers() as usize
    }

    fn has_cell(self, at: Point) -> bool {
        // A negative number becomes a huge one, so one comparison covers both ends.
        (at.row as usize) < self.rows && (at.col as usize) < self.cols
    }

    #[track_caller]
    fn check_start(self, start: P) {
        let (at, layer) = start.split();
        assert!(self.has_cell(at), "the start ({}, {}) is off the grid", at.row, at.col);
        assert!(
            layer < self.layers,
            "the start ({}, {}) is on layer {}, which does not exist: the layers are 0..{}",
            at.row,
            at.col,
            layer,
            self.layers
        );
    }

    /// The index of a place that is on the grid.
    fn index(self, place: P) -> u32 {
        let (at, layer) = place.split();
        (at.row as u32 * self.cols as u32 + at.col as u32) * self.layers() + layer as u32
    }

    fn place(self, index: u32) -> P {
        let cell = index / self.layers();
        let cols = self.cols as u32;
        let at = Point::new((cell / cols) as i32, (cell % cols) as i32);
        P::join(at, (index % self.layers()) as usize)
    }

    /// `index(to) - index(from)`. The arithmetic wraps, because the change may be negative, and `to`
    /// may be far off the grid.
    fn index_change(self, from: P, to: P) -> u32 {
        let (from, from_layer) = from.split();
        let (to, to_layer) = to.split();
        let rows = to.row.wrapping_sub(from.row) as u32;
        let cols = to.col.wrapping_sub(from.col) as u32;
        let cells = rows.wrapping_mul(self.cols as u32).wrapping_add(cols);
        cells.wrapping_mul(self.layers()).wrapping_add(to_layer.wrapping_sub(from_layer) as u32)
    }
}
