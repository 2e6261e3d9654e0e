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
use crate::common::text::Format;

/// Finds when the last person reaches their store, and the path that each person takes.
///
/// # Errors
///
/// If the town is past a limit (N from 2 to 300, 1 to 3,000 people), if camps and stores are not
/// on distinct cells of the grid, if there are too few camps, or if somebody is cut off.
///
/// # Examples
///
/// ```
/// use judge_solutions::{Point, bread};
///
/// let (camp, store) = (Point::new(1, 1), Point::new(2, 2));
/// let journal = bread::solve(&bread::Town { size: 3, camps: vec![camp], stores: vec![store] })?;
/// assert_eq!(journal.minutes, 3);
/// assert_eq!(journal.trips[0].path, [camp, Point::new(1, 2), store]);
/// # Ok::<(), judge_solutions::Error>(())
/// ```
pub fn solve(town: &Town) -> Result<Journal, Error> {
    input::check(town, &[])?;
    let journal = solver::simulate(town);
    input::check_arrivals(town, &journal)?;
    Ok(journal)
}

/// Reads a judge's input file, as the binary does. Text after the last store is ignored.
///
/// # Errors
///
/// If the input is malformed or past a limit. Only [`solve`] detects an unreachable store.
pub fn parse(bytes: &[u8]) -> Result<Town, Error> {
    Ok(Town::parse(bytes)?.remove(0))
}
