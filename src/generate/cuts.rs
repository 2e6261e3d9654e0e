//! Ways to take something out of a case.

use crate::Point;
use itertools::iproduct;
use std::iter::successors;

/// `items` without a half, then without a quarter, and so on down to without each single one.
pub(crate) fn without_some<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let lengths = successors(Some(items.len().div_ceil(2).max(1)), |&n| (n > 1).then_some(n / 2));
    lengths.flat_map(move |length| {
        let without = move |start: usize| {
            [&items[..start], items.get(start + length..).unwrap_or(&[])].concat()
        };
        (0..items.len()).step_by(length).rev().map(without)
    })
}

/// Every way to take a row and a column out of a square grid, as a function that says where a cell
/// goes, if it stays. Those that take the fewest of the `occupied` cells along come first.
pub(crate) fn without_a_cross(
    size: i32,
    occupied: &[Point],
) -> impl Iterator<Item = impl Fn(Point) -> Option<Point> + use<>> + use<> {
    let mut crosses: Vec<(i32, i32)> = iproduct!(1..=size, 1..=size).collect();
    crosses.sort_by_cached_key(|&(row, col)| {
        occupied.iter().filter(|at| at.row == row || at.col == col).count()
    });
    crosses.into_iter().map(|(row, col)| {
        move |at: Point| {
            let moved =
                Point::new(at.row - i32::from(at.row > row), at.col - i32::from(at.col > col));
            (at.row != row && at.col != col).then_some(moved)
        }
    })
}
