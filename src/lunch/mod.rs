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
use crate::text::Format;

/// Finds the earliest time at which everybody is down, and a schedule that achieves it.
///
/// # Errors
///
/// If the room is past a limit (N and K from 2 to 1,000), or if people and stairs are not on
/// distinct cells of it.
///
/// ```
/// use judge_solutions::{Point, lunch};
///
/// // The statement's fourth example.
/// let stair = |row, col, length| lunch::Stair { at: Point::new(row, col), length };
/// let stairs = [stair(6, 4, 2), stair(6, 6, 4)];
/// let room = lunch::Room { size: 6, people: vec![Point::new(5, 1)], stairs };
/// let schedule = lunch::solve(&room)?;
/// assert_eq!(schedule.minutes, 7);
/// assert_eq!((schedule.descents[0].stair, schedule.descents[0].start), (0, 5));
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
