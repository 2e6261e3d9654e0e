//! Programmers 87694, 아이템 줍기. The problem and the idea are in [`solver`].

mod cases;
mod explain;
mod input;
mod paste;
#[clippy::msrv = "1.65"]
pub mod solver;

pub use solver::{Position, Terrain};

use crate::Error;
use crate::dice::Dice;
use crate::input::Unread;
use crate::problem::{self, Answer, Problem};
use crate::submission::{BFS, GRID, Submission};
use itertools::Itertools;
use solver::Outline;
use std::io::{self, Write};

/// Finds a shortest walk along the boundary: every position from the character to the item.
///
/// The judge's answer is the number of steps, one less than the number of positions. `None` means
/// that no walk joins the two, for which the binary prints -1.
///
/// # Errors
///
/// If the terrain is past a limit (1 to 1,000 rectangles, coordinates from 0 to 1,000), if a
/// rectangle has no area or swapped corners, or if a point is off the boundary.
///
/// ```
/// use judge_solutions::pickup::{self, Position, Terrain};
///
/// // The statement's third example.
/// let (character, item) = (Position::new(1, 1), Position::new(4, 7));
/// let terrain = Terrain { rectangles: vec![[1, 1, 5, 7]], character, item };
/// let walk = pickup::solve(&terrain)?.expect("both are on one rectangle");
/// assert_eq!(walk.len() - 1, 9);
/// assert_eq!(walk[6], Position::new(1, 7));
/// # Ok::<(), judge_solutions::Error>(())
/// ```
pub fn solve(terrain: &Terrain) -> Result<Option<Vec<Position>>, Error> {
    input::check(terrain)?;
    Ok(walk(terrain))
}

/// Reads the plain form, or any number of pasted cases, as the binary does.
///
/// # Errors
///
/// If the input is malformed, uncertain, past a limit, or a problem that [`solve`] refuses.
pub fn parse(bytes: &[u8]) -> Result<Vec<Terrain>, Error> {
    problem::parse::<Pickup>(bytes)
}

/// The whole of the `programmers_item_pickup` binary.
pub fn main() -> std::process::ExitCode {
    crate::cli::main::<Pickup>()
}

fn walk(terrain: &Terrain) -> Option<Vec<Position>> {
    Outline::new(&terrain.rectangles).walk(terrain.character, terrain.item)
}

fn answer_line(walk: Option<&[Position]>) -> String {
    walk.map_or(-1, |walk| walk.len() as i64 - 1).to_string()
}

fn spot(at: Position) -> String {
    format!("({}, {})", at.x, at.y)
}

struct Pickup;

impl Problem for Pickup {
    type Case = Terrain;

    const BINARY: &str = "programmers_item_pickup";
    const TITLE: &str = "Programmers 87694, 아이템 줍기";
    const LINK: &str = "https://school.programmers.co.kr/learn/courses/30/lessons/87694";
    const FORMAT: &str = input::FORMAT;
    const SUBMISSIONS: &[Submission] = &[
        Submission {
            language: "cpp",
            advice: "On the site, choose C++ (C++17).",
            modules: &[],
            top: include_str!("solver.cpp"),
        },
        Submission {
            language: "rust",
            advice: "This site takes no Rust. Choose Rust on a judge that gives the plain form on stdin.",
            modules: &[GRID, BFS, ("solver", include_str!("solver.rs"))],
            top: include_str!("judge_main.rs"),
        },
    ];

    fn read<E: From<Error>>(
        text: &str,
        mut each: impl FnMut(Terrain) -> Result<(), E>,
    ) -> Result<Option<Unread>, E> {
        if paste::is_pasted(text) {
            return paste::read(text, each);
        }
        let (terrain, unread) = input::read(text)?;
        each(terrain)?;
        Ok(unread)
    }

    fn answer(terrain: &Terrain, _: usize) -> Answer {
        Ok(answer_line(walk(terrain).as_deref()))
    }

    fn explain(terrain: &Terrain, _: usize, out: &mut dyn Write) -> io::Result<Answer> {
        let outline = Outline::new(&terrain.rectangles);
        let walk = outline.walk(terrain.character, terrain.item);
        explain::explain(terrain, &outline, walk.as_deref(), out)?;
        Ok(Ok(answer_line(walk.as_deref())))
    }

    fn random(dice: &mut Dice) -> Vec<Terrain> {
        vec![cases::random(dice)]
    }

    fn write(terrains: &[Terrain]) -> String {
        terrains.iter().map(input::write).collect()
    }

    fn is_legal(terrain: &Terrain) -> bool {
        cases::is_legal(terrain)
    }

    fn smaller(terrain: &Terrain) -> Vec<Terrain> {
        cases::smaller(terrain)
    }

    fn arguments(terrain: &Terrain) -> Option<String> {
        Some(format!("{:?}, {}", terrain.rectangles, input::ends(terrain).iter().format(", ")))
    }
}
