//! A point, the moves between points, and a grid that is indexed by points.
//!
//! ```
//! use judge_solutions::grid::{DOWN, Grid, Point};
//!
//! let mut grid = Grid::from(vec![vec![1, 2, 3], vec![4, 5, 6]]);
//! let corner = Point::new(0, 2);
//! grid[corner + DOWN] = 60;
//! assert_eq!(grid.to_string(), " 1  2  3\n 4  5 60\n");
//!
//! let around: Vec<i32> = grid.neighbours(corner).map(|at| grid[at]).collect();
//! assert_eq!(around, [2, 60]);
//! ```
//!
//! This file uses only `std` and builds with Rust 1.65, so it can go into a paste.

use std::fmt;
use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Neg, Sub, SubAssign};

/// A place on a grid, or a move from one place to another. Points are ordered by row, then by column.
///
/// The default is (0, 0).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The row.
    pub row: i32,
    /// The column.
    pub col: i32,
}

/// The move to the row before.
pub const UP: Point = Point::new(-1, 0);
/// The move to the column before.
pub const LEFT: Point = Point::new(0, -1);
/// The move to the next column.
pub const RIGHT: Point = Point::new(0, 1);
/// The move to the next row.
pub const DOWN: Point = Point::new(1, 0);
/// The four moves, with their targets in reading order: up, left, right, down.
pub const ORTHOGONAL: [Point; 4] = [UP, LEFT, RIGHT, DOWN];
/// The moves to the eight cells around a point, row by row from the top left.
#[rustfmt::skip]
pub const EIGHT_MOVES: [Point; 8] = [
    Point::new(-1, -1), UP, Point::new(-1, 1),
    LEFT, RIGHT,
    Point::new(1, -1), DOWN, Point::new(1, 1),
];

impl Point {
    /// The point in `row` and `col`. It need not lie on any grid.
    #[inline]
    #[must_use]
    pub const fn new(row: i32, col: i32) -> Point {
        Point { row, col }
    }

    /// The four points beside this one, in the order of [`ORTHOGONAL`].
    ///
    /// [`Grid::neighbours`] leaves out those that are off a grid.
    ///
    /// It takes O(1), and overflows as `i32` does.
    #[inline]
    #[must_use]
    pub fn neighbours(self) -> [Point; 4] {
        ORTHOGONAL.map(|step| self + step)
    }

    /// The Manhattan distance: the rows plus the columns between two points.
    ///
    /// It takes O(1), and overflows as `i32` does.
    #[inline]
    #[must_use]
    pub fn distance(self, other: Point) -> i32 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }

    /// This direction or offset after a quarter turn anticlockwise.
    ///
    /// It takes O(1), and overflows as `i32` does.
    ///
    /// ```
    /// use judge_solutions::grid::{LEFT, RIGHT, UP};
    ///
    /// assert_eq!(UP.turn_left(), LEFT);
    /// assert_eq!((UP * 2 + RIGHT).turn_left(), LEFT * 2 + UP);
    /// ```
    #[inline]
    #[must_use = "this gives a new point, and leaves the old one as it is"]
    pub const fn turn_left(self) -> Point {
        Point::new(-self.col, self.row)
    }

    /// This direction or offset after a quarter turn clockwise: [`UP`] becomes [`RIGHT`].
    ///
    /// It takes O(1), and overflows as `i32` does.
    #[inline]
    #[must_use = "this gives a new point, and leaves the old one as it is"]
    pub const fn turn_right(self) -> Point {
        Point::new(self.col, -self.row)
    }
}

/// `at + RIGHT` is the point to the right of `at`. It takes O(1), and overflows as `i32` does.
impl Add for Point {
    type Output = Point;

    #[inline]
    fn add(self, step: Point) -> Point {
        Point::new(self.row + step.row, self.col + step.col)
    }
}

/// `at += RIGHT` moves `at` one column right. It takes O(1), and overflows as `i32` does.
impl AddAssign for Point {
    #[inline]
    fn add_assign(&mut self, step: Point) {
        *self = *self + step;
    }
}

/// The move from `other` to this point. It takes O(1), and overflows as `i32` does.
impl Sub for Point {
    type Output = Point;

    #[inline]
    fn sub(self, other: Point) -> Point {
        Point::new(self.row - other.row, self.col - other.col)
    }
}

/// `at -= RIGHT` moves `at` one column left. It takes O(1), and overflows as `i32` does.
impl SubAssign for Point {
    #[inline]
    fn sub_assign(&mut self, step: Point) {
        *self = *self - step;
    }
}

/// The opposite move. It takes O(1), and overflows as `i32` does.
impl Neg for Point {
    type Output = Point;

    #[inline]
    fn neg(self) -> Point {
        Point::new(-self.row, -self.col)
    }
}

/// A move repeated `times` times. It takes O(1), and overflows as `i32` does.
///
/// ```
/// use judge_solutions::grid::{Point, RIGHT};
///
/// let mut at = Point::from((2_usize, 0_usize));
/// at += RIGHT * 3;
/// assert_eq!(at - Point::new(1, 1), Point::new(1, 2));
/// ```
impl Mul<i32> for Point {
    type Output = Point;

    #[inline]
    fn mul(self, times: i32) -> Point {
        Point::new(self.row * times, self.col * times)
    }
}

/// The point in a row and a column. It takes O(1), and panics if either is over `i32::MAX`.
impl From<(usize, usize)> for Point {
    #[inline]
    #[track_caller]
    fn from((row, col): (usize, usize)) -> Point {
        assert!(row.max(col) <= i32::MAX as usize, "({}, {}) is too large for a point", row, col);
        Point::new(row as i32, col as i32)
    }
}

/// A rectangle of cells, with rows and columns counted from 0.
///
/// `grid[point]` takes O(1), and panics if the point is off the grid. [`Grid::get`] never panics.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell. It may have no rows or no columns.
    ///
    /// # Panics
    ///
    /// If `rows` or `cols` is over `i32::MAX`. If memory runs out, the process aborts, as for a `Vec`.
    ///
    /// # Complexity
    ///
    /// O(rows × cols)
    #[must_use]
    pub fn new(rows: usize, cols: usize, value: T) -> Grid<T>
    where
        T: Clone,
    {
        assert!(rows.max(cols) <= i32::MAX as usize, "a {}x{} grid is too large", rows, cols);
        Grid { rows, cols, cells: vec![value; rows.saturating_mul(cols)] }
    }

    /// The number of rows, in O(1).
    #[must_use]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, in O(1).
    #[must_use]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether `point` is on the grid, in O(1). Any point may be asked about.
    #[must_use]
    pub fn contains(&self, point: Point) -> bool {
        // A negative number becomes a huge one, so one comparison covers both ends.
        (point.row as usize) < self.rows && (point.col as usize) < self.cols
    }

    /// The cell at `point`, or `None` if that is off the grid. It takes O(1).
    #[must_use]
    pub fn get(&self, point: Point) -> Option<&T> {
        if self.contains(point) { self.cells.get(self.offset(point)) } else { None }
    }

    /// The cell at `point` to change, or `None` if that is off the grid. It takes O(1).
    #[must_use]
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        if self.contains(point) { Some(&mut self[point]) } else { None }
    }

    /// Swaps two cells. It takes O(1), and panics if either point is off the grid.
    #[track_caller]
    pub fn swap(&mut self, one: Point, other: Point) {
        let one = self.offset(one);
        let other = self.offset(other);
        self.cells.swap(one, other);
    }

    /// The points beside `at` that are on the grid, in the order of [`ORTHOGONAL`].
    ///
    /// The iterator does not borrow the grid. It takes O(1), and panics if `at` is off the grid.
    #[track_caller]
    pub fn neighbours(&self, at: Point) -> impl Iterator<Item = Point> + 'static {
        self.check(at);
        let rows = 0..self.rows as i32;
        let cols = 0..self.cols as i32;
        // A judge may build this as edition 2018, where an array's `.into_iter()` gives references.
        let around = IntoIterator::into_iter(at.neighbours());
        around.filter(move |to| rows.contains(&to.row) && cols.contains(&to.col))
    }

    /// Every point, row by row, in O(1) each. The iterator does not borrow the grid.
    ///
    /// With `.rev()` the bottom row comes first, which suits things that fall:
    ///
    /// ```
    /// use judge_solutions::grid::{DOWN, Grid};
    ///
    /// let mut shaft = Grid::from(vec![vec!['a'], vec!['b'], vec!['.']]);
    /// for at in shaft.points().rev() {
    ///     if shaft.get(at + DOWN) == Some(&'.') {
    ///         shaft.swap(at, at + DOWN);
    ///     }
    /// }
    /// assert_eq!(shaft, Grid::from(vec![vec!['.'], vec!['a'], vec!['b']]));
    /// ```
    pub fn points(&self) -> impl DoubleEndedIterator<Item = Point> + 'static {
        let cols = self.cols as i32;
        (0..self.rows as i32).flat_map(move |row| (0..cols).map(move |col| Point::new(row, col)))
    }

    /// The points that hold `value` now, row by row. It takes O(rows × cols).
    ///
    /// The iterator does not borrow the grid, so a loop or a search over it may change cells.
    ///
    /// ```
    /// use judge_solutions::grid::{Grid, Point};
    ///
    /// let board = Grid::from(vec![vec!['.', 'R'], vec!['#', '.']]);
    /// assert_eq!(board.points_of('R').next(), Some(Point::new(0, 1)));
    /// assert_eq!(board.cells().filter(|&&cell| cell == '.').count(), 2);
    /// assert_eq!(board.map(|&cell| u8::from(cell == '#')).to_string(), "0 0\n1 0\n");
    /// assert_eq!(board.wrap(Point::new(-1, 2)), Point::new(1, 0));
    /// ```
    #[must_use]
    pub fn points_of(&self, value: T) -> std::vec::IntoIter<Point>
    where
        T: PartialEq,
    {
        let found: Vec<Point> = self.points().filter(|&at| self[at] == value).collect();
        found.into_iter()
    }

    /// Every cell, in the order of [`Grid::points`], in O(1) each.
    pub fn cells(&self) -> std::slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// Each row as a slice, from the top, in O(1) each. Unlike `Display`, this prints no padding:
    ///
    /// ```
    /// use itertools::Itertools;
    /// use judge_solutions::grid::Grid;
    ///
    /// let grid = Grid::from(vec![vec![0, -1], vec![10, 2]]);
    /// let answer = grid.row_slices().map(|row| row.iter().join(" ")).join("\n");
    /// assert_eq!(answer, "0 -1\n10 2");
    /// ```
    pub fn row_slices(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        (0..self.rows).map(move |row| &self.cells[row * self.cols..][..self.cols])
    }

    /// A new grid in which each `cell` is replaced by `change(cell)`. It takes O(rows × cols).
    #[must_use = "this gives a new grid, and leaves the old one as it is"]
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { rows: self.rows, cols: self.cols, cells: self.cells.iter().map(change).collect() }
    }

    /// Where `point` lands if each edge of the grid is joined to the opposite one.
    ///
    /// It takes O(1), however far off the point is, and panics if the grid has no cells.
    #[must_use = "this gives a new point, and leaves the old one as it is"]
    pub fn wrap(&self, point: Point) -> Point {
        Point::new(point.row.rem_euclid(self.rows as i32), point.col.rem_euclid(self.cols as i32))
    }

    /// Sets every cell of the block from `first` to `last`, both included, to `value`.
    ///
    /// The block is empty if `last` is above `first` or to the left of it.
    ///
    /// # Panics
    ///
    /// If the block has a cell that is off the grid.
    ///
    /// # Complexity
    ///
    /// O(cells in the block)
    #[track_caller]
    pub fn fill(&mut self, first: Point, last: Point, value: T)
    where
        T: Clone,
    {
        if first.col > last.col {
            return;
        }
        for row in first.row..=last.row {
            let start = self.offset(Point::new(row, first.col));
            let end = self.offset(Point::new(row, last.col));
            self.cells[start..=end].fill(value.clone());
        }
    }

    /// A copy of the block from `first` to `last`, both included.
    ///
    /// The copy is a 0x0 grid if `last` is above `first` or to the left of it. It takes O(cells in
    /// the block), and panics if the block has a cell that is off the grid.
    ///
    /// ```
    /// use judge_solutions::grid::{Grid, Point};
    ///
    /// // 1 2 3      1 5 2
    /// // 4 5 6  ->  4 6 3      The square on the right is turned.
    /// let mut grid = Grid::from(vec![vec![1, 2, 3], vec![4, 5, 6]]);
    /// let (first, last) = (Point::new(0, 1), Point::new(1, 2));
    /// grid.put(first, &grid.part(first, last).rotated_right());
    /// assert_eq!(grid.to_string(), "1 5 2\n4 6 3\n");
    /// ```
    #[track_caller]
    #[must_use = "this gives a new grid, and leaves the old one as it is"]
    pub fn part(&self, first: Point, last: Point) -> Grid<T>
    where
        T: Clone,
    {
        if first.row > last.row || first.col > last.col {
            return Grid::from(Vec::new());
        }
        self.check(first);
        self.check(last);
        let size = last - first + Point::new(1, 1);
        self.copy(size.row as usize, size.col as usize, |at| first + at)
    }

    /// Writes `part` over this grid, with its top left cell at `first`.
    ///
    /// It takes O(cells in `part`). If one would land off the grid, it panics and writes none.
    #[track_caller]
    pub fn put(&mut self, first: Point, part: &Grid<T>)
    where
        T: Clone,
    {
        if let Some(last_of_part) = part.points().next_back() {
            self.check(first);
            self.check(first + last_of_part);
        }
        for at in part.points() {
            self[first + at] = part[at].clone();
        }
    }

    /// A new grid: this one after a quarter turn anticlockwise. It takes O(rows × cols).
    ///
    /// ```
    /// use judge_solutions::grid::Grid;
    ///
    /// //  left               right
    /// //  3 6     1 2 3      4 1
    /// //  2 5  <- 4 5 6 ->   5 2
    /// //  1 4                6 3
    /// let grid = Grid::from(vec![vec![1, 2, 3], vec![4, 5, 6]]);
    /// assert_eq!(grid.rotated_left().to_string(), "3 6\n2 5\n1 4\n");
    /// assert_eq!(grid.rotated_right().to_string(), "4 1\n5 2\n6 3\n");
    /// ```
    #[must_use = "this gives a new grid, and leaves the old one as it is"]
    pub fn rotated_left(&self) -> Grid<T>
    where
        T: Clone,
    {
        let top_right = Point::new(0, self.cols as i32 - 1);
        self.copy(self.cols, self.rows, |at| top_right + at.turn_right())
    }

    /// A new grid: this one after a quarter turn clockwise. It takes O(rows × cols).
    #[must_use = "this gives a new grid, and leaves the old one as it is"]
    pub fn rotated_right(&self) -> Grid<T>
    where
        T: Clone,
    {
        let bottom_left = Point::new(self.rows as i32 - 1, 0);
        self.copy(self.cols, self.rows, |at| bottom_left + at.turn_left())
    }

    /// A new grid of the given size, whose cell `at` is this grid's cell `source(at)`.
    fn copy(&self, rows: usize, cols: usize, source: impl Fn(Point) -> Point) -> Grid<T>
    where
        T: Clone,
    {
        let points = Grid::new(rows, cols, ()).points();
        Grid { rows, cols, cells: points.map(|at| self[source(at)].clone()).collect() }
    }

    #[track_caller]
    fn check(&self, point: Point) {
        if !self.contains(point) {
            off_the_grid(point, self.rows, self.cols);
        }
    }

    #[track_caller]
    fn offset(&self, point: Point) -> usize {
        self.check(point);
        point.row as usize * self.cols + point.col as usize
    }

    fn write(&self, out: &mut fmt::Formatter<'_>, text: impl Fn(&T) -> String) -> fmt::Result {
        let cells: Vec<String> = self.cells.iter().map(text).collect();
        let width = cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);
        for (index, cell) in cells.iter().enumerate() {
            let end = if (index + 1) % self.cols == 0 { '\n' } else { ' ' };
            write!(out, "{cell:>width$}{end}")?;
        }
        Ok(())
    }
}

/// Panics for a point off the grid. A separate function keeps the formatting of the message out of
/// a search's inner loop.
#[cold]
#[track_caller]
fn off_the_grid(point: Point, rows: usize, cols: usize) -> ! {
    panic!("({}, {}) is off the {}x{} grid", point.row, point.col, rows, cols)
}

/// Takes the rows that `input!` reads as `[[u32; cols]; rows]` or as `[Chars; rows]`.
///
/// It takes O(rows × cols), and panics if the rows differ in length.
impl<T> From<Vec<Vec<T>>> for Grid<T> {
    #[track_caller]
    fn from(rows: Vec<Vec<T>>) -> Grid<T> {
        let cols = rows.first().map_or(0, Vec::len);
        if let Some(odd) = rows.iter().position(|row| row.len() != cols) {
            panic!("row {} has {} cells, but row 0 has {}", odd, rows[odd].len(), cols);
        }
        Grid { rows: rows.len(), cols, cells: rows.into_iter().flatten().collect() }
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, point: Point) -> &T {
        &self.cells[self.offset(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset(point);
        &mut self.cells[offset]
    }
}

/// Prints a line for each row. It takes O(rows × cols).
///
/// Cells are padded to the same number of characters. Hangul is twice as wide as other letters, so
/// columns that mix the two do not line up. For a judge, print [`Grid::row_slices`].
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(out, T::to_string)
    }
}

/// Prints the size, then the rows as `Display` lays them out, so `dbg!(&grid)` shows a picture.
impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}x{} grid", self.rows, self.cols)?;
        self.write(out, |cell| format!("{cell:?}"))
    }
}
