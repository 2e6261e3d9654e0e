//! Makes a failing input smaller while it stays legal and keeps failing.

use crate::Point;
use crate::problem::Problem;
use itertools::iproduct;
use std::collections::HashSet;
use std::iter::successors;

/// Offers smaller inputs to `still_fails` until it takes none, or gives up with an error. It gets
/// no input twice, and the last one that it took is the result.
pub(crate) fn shrink<P: Problem, E>(
    mut cases: Vec<P::Case>,
    mut still_fails: impl FnMut(&[P::Case]) -> Result<bool, E>,
) -> Result<(), E> {
    let mut tried = HashSet::new();
    // What came before the last success has mostly failed, so it goes to the back of the line.
    let mut position = 0;
    loop {
        let all = || smaller::<P>(&cases).enumerate();
        let mut taken = None;
        for (index, candidate) in all().skip(position).chain(all().take(position)) {
            let is_legal = !candidate.is_empty() && candidate.iter().all(P::is_legal);
            if is_legal && tried.insert(P::write(&candidate)) && still_fails(&candidate)? {
                taken = Some((index, candidate));
                break;
            }
        }
        let Some(taken) = taken else { return Ok(()) };
        (position, cases) = taken;
    }
}

fn smaller<P: Problem>(cases: &[P::Case]) -> impl Iterator<Item = Vec<P::Case>> {
    let with_a_smaller_case = cases.iter().enumerate().flat_map(move |(index, case)| {
        let replace = move |case: P::Case| [&cases[..index], &[case], &cases[index + 1..]].concat();
        P::smaller(case).into_iter().map(replace)
    });
    without_some(cases).chain(with_a_smaller_case)
}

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
