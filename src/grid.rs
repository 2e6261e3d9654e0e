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
//! let around: Vec<i32> = corner.neighbours().iter().filter_map(|&at| grid.get(at)).copied().collect();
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
/// The four moves, in the order in which their targets are read: up, left, right, down.
pub const ORTHOGONAL: [Point; 4] = [UP, LEFT, RIGHT, DOWN];
/// The four moves and the four diagonal ones, in the order in which their targets are read.
#[rustfmt::skip]
pub const EIGHT_MOVES: [Point; 8] = [
    Point::new(-1, -1), UP, Point::new(-1, 1),
    LEFT, RIGHT,
    Point::new(1, -1), DOWN, Point::new(1, 1),
];

impl Point {
    /// The point in `row` and `col`. It need not lie on any grid.
    #[inline]
    pub const fn new(row: i32, col: i32) -> Point {
        Point { row, col }
    }

    /// The four points beside this one, in the order of [`ORTHOGONAL`]. Some may be off a grid.
    ///
    /// It takes O(1), and overflows as `i32` does.
    #[inline]
    pub fn neighbours(self) -> [Point; 4] {
        ORTHOGONAL.map(|step| self + step)
    }

    /// The Manhattan distance: the rows plus the columns between two points.
    ///
    /// It takes O(1), and overflows as `i32` does.
    #[inline]
    pub fn distance(self, other: Point) -> i32 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }
}

/// Makes a move. It takes O(1), and overflows as `i32` does.
impl Add for Point {
    type Output = Point;

    #[inline]
    fn add(self, step: Point) -> Point {
        Point::new(self.row + step.row, self.col + step.col)
    }
}

/// Makes a move in place. It takes O(1), and overflows as `i32` does.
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

/// Takes a move back in place. It takes O(1), and overflows as `i32` does.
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

/// A move, made so many times. It takes O(1), and overflows as `i32` does.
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
    pub fn new(rows: usize, cols: usize, value: T) -> Grid<T>
    where
        T: Clone,
    {
        assert!(rows.max(cols) <= i32::MAX as usize, "a {}x{} grid is too large", rows, cols);
        Grid { rows, cols, cells: vec![value; rows.saturating_mul(cols)] }
    }

    /// The number of rows, in O(1).
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, in O(1).
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether `point` is on the grid, in O(1). Any point may be asked about.
    pub fn contains(&self, point: Point) -> bool {
        // A negative number becomes a huge one, so one comparison covers both ends.
        (point.row as usize) < self.rows && (point.col as usize) < self.cols
    }

    /// The cell at `point`, or `None` if that is off the grid. It takes O(1).
    pub fn get(&self, point: Point) -> Option<&T> {
        if self.contains(point) { self.cells.get(self.offset(point)) } else { None }
    }

    /// Every point, row by row, in O(1) each. The grid may be changed meanwhile.
    pub fn points(&self) -> impl Iterator<Item = Point> + 'static {
        let cols = self.cols as i32;
        (0..self.rows as i32).flat_map(move |row| (0..cols).map(move |col| Point::new(row, col)))
    }

    /// The points that hold `value`, row by row. Going through them takes O(rows × cols).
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
    pub fn points_of(&self, value: T) -> impl Iterator<Item = Point> + '_
    where
        T: PartialEq,
    {
        self.points().filter(move |&at| self[at] == value)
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

    /// A grid of the same size, with `change` of each cell. It takes O(rows × cols).
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { rows: self.rows, cols: self.cols, cells: self.cells.iter().map(change).collect() }
    }

    /// Where `point` lands if each edge of the grid is joined to the opposite one.
    ///
    /// It takes O(1), however far off the point is, and panics if the grid has no cells.
    pub fn wrap(&self, point: Point) -> Point {
        Point::new(point.row.rem_euclid(self.rows as i32), point.col.rem_euclid(self.cols as i32))
    }

    /// Sets the block from `first` to `last`, both included. The block is empty if `last` is above
    /// `first` or to the left of it.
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

    #[track_caller]
    fn offset(&self, point: Point) -> usize {
        if !self.contains(point) {
            off_the_grid(point, self.rows, self.cols);
        }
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

/// The panic has a function of its own, which keeps its formatting out of a search's inner loop.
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

/// A line for each row. It takes O(rows × cols).
///
/// Cells are padded to the same number of characters. Hangul is twice as wide as other letters, so
/// columns that mix the two do not line up. For a judge, print [`Grid::row_slices`].
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(out, T::to_string)
    }
}

/// The size, and then the rows as `Display` has them, so that `dbg!(&grid)` shows a picture.
impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}x{} grid", self.rows, self.cols)?;
        self.write(out, |cell| format!("{cell:?}"))
    }
}
