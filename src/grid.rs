//! A point, the four directions, and a square grid that is indexed by points.

use crate::locale::{Locale, say};
use itertools::Itertools;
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

    /// The point beside this one in `direction`.
    pub(crate) fn step(self, direction: Direction) -> Point {
        match direction {
            Direction::Up => Point::new(self.row - 1, self.col),
            Direction::Left => Point::new(self.row, self.col - 1),
            Direction::Right => Point::new(self.row, self.col + 1),
            Direction::Down => Point::new(self.row + 1, self.col),
        }
    }

    /// The four points beside this one, in the order of [`Direction::ALL`].
    pub(crate) fn neighbours(self) -> [Point; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// The Manhattan distance.
    pub(crate) fn distance(self, other: Point) -> i32 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }
}

/// Up is towards the smaller rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    Up,
    Left,
    Right,
    Down,
}

impl Direction {
    pub(crate) const ALL: [Direction; 4] =
        [Direction::Up, Direction::Left, Direction::Right, Direction::Down];

    /// The 24 orders, starting with [`Direction::ALL`].
    pub(crate) fn orders() -> impl Iterator<Item = [Direction; 4]> {
        Direction::ALL.into_iter().permutations(4).filter_map(|order| order.try_into().ok())
    }

    pub(crate) fn name(self, locale: Locale) -> String {
        match self {
            Direction::Up => say!(locale, "up", "위"),
            Direction::Left => say!(locale, "left", "왼쪽"),
            Direction::Right => say!(locale, "right", "오른쪽"),
            Direction::Down => say!(locale, "down", "아래"),
        }
    }
}

/// A square of cells, with rows and columns in `0..side`.
#[derive(Clone)]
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
