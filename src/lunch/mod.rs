//! SW Expert Academy 2383, 점심 식사시간. The problem and the idea are in [`solver`].

mod cases;
mod explain;
mod input;
#[clippy::msrv = "1.65"]
pub mod solver;

pub use solver::{Descent, Room, Schedule, Stair};

use crate::Error;
use crate::dice::Dice;
use crate::input::Unread;
use crate::problem::{self, Answer, Problem};
use crate::submission::{GRID, Submission};
use std::io::{self, Write};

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
    problem::parse::<Lunch>(bytes)
}

/// The whole of the `swea_2383_lunch` binary.
pub fn main() -> std::process::ExitCode {
    crate::cli::main::<Lunch>()
}

fn answer_line(schedule: &Schedule, number: usize) -> String {
    format!("#{number} {}", schedule.minutes)
}

struct Lunch;

impl Problem for Lunch {
    type Case = Room;

    const BINARY: &str = "swea_2383_lunch";
    const TITLE: &str = "SW Expert Academy 2383, 점심 식사시간";
    const LINK: &str = "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5-BEE6AK0DFAVl";
    const MAX_CASES: usize = cases::MAX_CASES;
    const FORMAT: &str = input::FORMAT;
    const SUBMISSIONS: &[Submission] = &[
        Submission {
            language: "cpp",
            advice: "On the site, choose C++ (C++14 or later).",
            modules: &[],
            top: include_str!("solver.cpp"),
        },
        Submission {
            language: "rust",
            advice: "This site takes no Rust. Choose Rust on a judge that gives the same input on stdin.",
            modules: &[GRID, ("solver", include_str!("solver.rs"))],
            top: include_str!("judge_main.rs"),
        },
    ];

    fn read<E: From<Error>>(
        text: &str,
        each: impl FnMut(Room) -> Result<(), E>,
    ) -> Result<Option<Unread>, E> {
        input::read(text, each)
    }

    fn answer(room: &Room, number: usize) -> Answer {
        Ok(answer_line(&solver::schedule(room), number))
    }

    fn explain(room: &Room, number: usize, out: &mut dyn Write) -> io::Result<Answer> {
        let schedule = solver::schedule(room);
        writeln!(out, "Case {number}")?;
        explain::explain(room, &schedule, out)?;
        Ok(Ok(answer_line(&schedule, number)))
    }

    fn random(dice: &mut Dice) -> Vec<Room> {
        cases::random(dice)
    }

    fn write(rooms: &[Room]) -> String {
        input::write(rooms)
    }

    fn is_legal(room: &Room) -> bool {
        cases::is_legal(room)
    }

    fn smaller(room: &Room) -> Vec<Room> {
        cases::smaller(room)
    }
}
