//! Ways to make a case smaller, for shrinking.

use crate::Point;
use itertools::iproduct;
use std::iter::successors;

/// Copies of `items` with one part removed: each half, then each quarter, and so on down to each
/// item.
pub(crate) fn without_some<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let lengths = successors(Some(items.len().div_ceil(2).max(1)), |&n| (n > 1).then_some(n / 2));
    lengths.flat_map(move |length| {
        let without = move |start: usize| {
            [&items[..start], items.get(start + length..).unwrap_or(&[])].concat()
        };
        (0..items.len()).step_by(length).rev().map(without)
    })
}

/// Every way to remove one row and one column from a square grid. Each is a function that gives a
/// cell's new place, or `None` for a removed cell. The ways that remove the fewest `occupied` cells
/// come first.
pub(crate) fn without_row_and_column(
    size: i32,
    occupied: &[Point],
) -> impl Iterator<Item = impl Fn(Point) -> Option<Point> + use<>> + use<> {
    let mut pairs: Vec<(i32, i32)> = iproduct!(1..=size, 1..=size).collect();
    pairs.sort_by_cached_key(|&(row, col)| {
        occupied.iter().filter(|at| at.row == row || at.col == col).count()
    });
    pairs.into_iter().map(|(row, col)| {
        move |at: Point| {
            let moved =
                Point::new(at.row - i32::from(at.row > row), at.col - i32::from(at.col > col));
            (at.row != row && at.col != col).then_some(moved)
        }
    })
}
