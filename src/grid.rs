//! A point, and a square grid that is indexed by it.

use std::ops::{Index, IndexMut};

/// A place on a grid. Points are ordered by row, then by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The row.
    pub row: i32,
    /// The column.
    pub col: i32,
}

impl Point {
    /// The point in `row` and `col`.
    pub const fn new(row: i32, col: i32) -> Point {
        Point { row, col }
    }

    /// The four points beside this one: up, left, right, down.
    pub(crate) fn neighbours(self) -> [Point; 4] {
        const STEPS: [(i32, i32); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
        STEPS.map(|(rows, cols)| Point::new(self.row + rows, self.col + cols))
    }

    /// The Manhattan distance.
    pub(crate) fn distance(self, other: Point) -> i32 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }
}

/// A square of cells, with rows and columns in `0..side`.
pub(crate) struct Grid<T> {
    side: usize,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub(crate) fn new(side: i32, value: T) -> Grid<T> {
        let side = side as usize;
        let cells = vec![value; side * side];
        Grid { side, cells }
    }

    /// Sets the block that has `first` and `last` as its corners.
    pub(crate) fn fill(&mut self, first: Point, last: Point, value: T) {
        for row in first.row as usize..=last.row as usize {
            let row = &mut self.cells[row * self.side..];
            row[first.col as usize..=last.col as usize].fill(value);
        }
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.cells[point.row as usize * self.side + point.col as usize]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.cells[point.row as usize * self.side + point.col as usize]
    }
}
