//! SW Expert Academy 2383, 점심 식사시간. The problem and the idea are in [`solver`].

mod cases;
mod command;
mod explain;
mod input;
pub mod mistakes;
pub mod solver;

pub use command::main;
pub use solver::{Descent, Room, Schedule, Stair};

use crate::Error;
use crate::common::text::Format;

/// Finds the earliest time at which everybody is down, and a schedule that achieves it.
///
/// # Errors
///
/// If the room is past a limit (N and K from 2 to 1,000), or if people and stairs are not on
/// distinct cells of it.
///
/// # Examples
///
/// ```
/// use judge_solutions::lunch;
///
/// let rooms = lunch::parse(b"1  4  0 1 0 0  1 2 1 0  0 1 0 0  0 0 0 9")?;
/// assert_eq!(lunch::solve(&rooms[0])?.minutes, 6);
/// # Ok::<(), judge_solutions::Error>(())
/// ```
pub fn solve(room: &Room) -> Result<Schedule, Error> {
    input::check(room)?;
    Ok(solver::schedule(room))
}

/// Reads a judge's input file, as the binary does. Text after the last case is ignored.
///
/// # Errors
///
/// If the input is malformed or past a limit.
pub fn parse(bytes: &[u8]) -> Result<Vec<Room>, Error> {
    Room::parse(bytes)
}
