//! Codetree, 코드트리 빵. The problem and the idea are in [`solver`].

mod cases;
mod command;
mod events;
mod explain;
mod input;
pub mod mistakes;
pub mod solver;

pub use command::main;
pub use solver::{Journal, Town, Trip};

use crate::Error;
use crate::text::Format;

/// Finds when the last person reaches their store, and the way that each one takes.
///
/// # Errors
///
/// If the town is past a limit (N from 2 to 300, 1 to 3,000 people), if camps and stores are not
/// on distinct cells of the grid, if there are too few camps, or if somebody is cut off.
///
/// ```
/// use judge_solutions::{Point, bread};
///
/// // The statement's example.
/// let points = |list: &[(i32, i32)]| list.iter().map(|&(r, c)| Point::new(r, c)).collect();
/// let town = bread::Town {
///     size: 5,
///     camps: points(&[(2, 1), (2, 5), (4, 2), (5, 5)]),
///     stores: points(&[(2, 3), (4, 4), (5, 1)]),
/// };
/// let journal = bread::solve(&town)?;
/// assert_eq!(journal.minutes, 7);
/// assert_eq!(journal.trips[0].path, points(&[(2, 1), (2, 2), (2, 3)]));
/// # Ok::<(), judge_solutions::Error>(())
/// ```
pub fn solve(town: &Town) -> Result<Journal, Error> {
    input::check(town, &[])?;
    let journal = solver::simulate(town);
    explain::check_arrivals(town, &journal)?;
    Ok(journal)
}

/// Reads a judge's input file, as the binary does. Text after the last store is ignored.
///
/// # Errors
///
/// If the input is malformed or past a limit. Only [`solve`] finds out that somebody is cut off.
pub fn parse(bytes: &[u8]) -> Result<Town, Error> {
    Ok(Town::parse(bytes)?.remove(0))
}
