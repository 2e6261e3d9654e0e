//! Codetree, 코드트리 빵. The problem and the idea are in [`solver`].

mod cases;
mod explain;
mod input;
#[clippy::msrv = "1.65"]
pub mod solver;

pub use solver::{Journal, Town, Trip};

use crate::Error;
use crate::dice::Dice;
use crate::input::Unread;
use crate::picture::cell;
use crate::problem::{self, Answer, Problem};
use crate::submission::{BFS, GRID, Submission};
use std::io::{self, Write};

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
    answer_line(town, &journal)?;
    Ok(journal)
}

/// Reads a judge's input file, as the binary does. Text after the last store is ignored.
///
/// # Errors
///
/// If the input is malformed or past a limit. Only [`solve`] finds out that somebody is cut off.
pub fn parse(bytes: &[u8]) -> Result<Town, Error> {
    Ok(problem::parse::<Bread>(bytes)?.remove(0))
}

/// The whole of the `codetree_bread` binary.
pub fn main() -> std::process::ExitCode {
    crate::cli::main::<Bread>()
}

fn answer_line(town: &Town, journal: &Journal) -> Answer {
    let Some(person) = journal.cut_off else { return Ok(journal.minutes.to_string()) };
    let from = match journal.trips.get(person).and_then(|trip| trip.path.last()) {
        Some(&at) => cell(at),
        None => "a free camp".to_owned(),
    };
    let (number, minute, store) = (person + 1, journal.minutes, cell(town.stores[person]));
    Err(Error::new(format!(
        "person {number} is cut off in minute {minute}: no way from {from} to store {store}"
    )))
}

struct Bread;

impl Problem for Bread {
    type Case = Town;

    const BINARY: &str = "codetree_bread";
    const TITLE: &str = "Codetree, 코드트리 빵";
    const LINK: &str =
        "https://www.codetree.ai/training-field/frequent-problems/problems/codetree-mon-bread";
    const FORMAT: &str = input::FORMAT;
    const SUBMISSIONS: &[Submission] = &[Submission {
        language: "rust",
        advice: "On the site, choose Rust.",
        modules: &[GRID, BFS, ("solver", include_str!("solver.rs"))],
        top: include_str!("judge_main.rs"),
    }];

    fn read<E: From<Error>>(
        text: &str,
        mut each: impl FnMut(Town) -> Result<(), E>,
    ) -> Result<Option<Unread>, E> {
        let (town, unread) = input::read(text)?;
        each(town)?;
        Ok(unread)
    }

    fn answer(town: &Town, _: usize) -> Answer {
        answer_line(town, &solver::simulate(town))
    }

    fn explain(town: &Town, _: usize, out: &mut dyn Write) -> io::Result<Answer> {
        let journal = solver::simulate(town);
        explain::explain(town, &journal, out)?;
        Ok(answer_line(town, &journal))
    }

    fn random(dice: &mut Dice) -> Vec<Town> {
        vec![cases::random(dice)]
    }

    fn write(towns: &[Town]) -> String {
        towns.iter().map(input::write).collect()
    }

    fn is_legal(town: &Town) -> bool {
        cases::is_legal(town)
    }

    fn smaller(town: &Town) -> Vec<Town> {
        cases::smaller(town)
    }
}
