//! Reference solutions: the library's naive simulations of the statements, on plain-form input. The
//! input is parsed here, so a bug in the library's parser cannot affect a reference's answer.
//!
//! Each function takes the name of a known mistake to make, and uses that mistake's first variant.

use itertools::{Itertools, iproduct};
use judge_solutions::pickup::Position;
use judge_solutions::{Point, bread, lunch, pickup};

/// The mistake name that asks a reference for the right answer, with no mistake.
pub const NONE: &str = "";

fn numbers(input: &str) -> impl FnMut() -> i32 {
    let mut tokens = input.split_whitespace();
    move || tokens.next().expect("another number").parse().expect("a number")
}

fn grid(size: i32, mut next: impl FnMut() -> i32) -> Vec<(Point, i32)> {
    iproduct!(1..=size, 1..=size).map(|(row, col)| (Point::new(row, col), next())).collect()
}

macro_rules! named {
    ($problem:ident, $name:expr) => {{
        let all = || $problem::mistakes::Mistake::all().into_iter();
        Vec::from_iter(
            ($name != NONE).then(|| all().find(|mistake| mistake.name() == $name).unwrap()),
        )
    }};
}

/// Bread's reference output: the minute of the last arrival, or who is cut off and when.
pub fn bread(input: &str, mistake: &str) -> String {
    let mut next = numbers(input);
    let (size, people) = (next(), next());
    let camps =
        grid(size, &mut next).into_iter().filter(|cell| cell.1 == 1).map(|cell| cell.0).collect();
    let stores = (0..people).map(|_| Point::new(next(), next())).collect();
    let played =
        bread::mistakes::play(&bread::Town { size, camps, stores }, &named!(bread, mistake));
    played.map_or_else(|error| error.to_string(), |minute| format!("{minute}\n"))
}

pub fn lunch(input: &str, mistake: &str) -> String {
    let mut next = numbers(input);
    let rooms = (0..next()).map(|_| {
        let size = next();
        let cells = grid(size, &mut next);
        let people = cells.iter().filter(|cell| cell.1 == 1).map(|cell| cell.0).collect();
        let stairs =
            cells.iter().filter(|cell| cell.1 > 1).map(|&(at, length)| lunch::Stair { at, length });
        lunch::Room { size, people, stairs: stairs.collect_array().unwrap() }
    });
    match lunch::mistakes::play(&rooms.collect_vec(), &named!(lunch, mistake)) {
        Ok(answers) => {
            answers.iter().zip(1..).map(|(answer, case)| format!("#{case} {answer}\n")).join("")
        }
        Err(error) => error.to_string(),
    }
}

/// Pickup's reference output: the walk's length, -1 if there is none, or which point is off the
/// boundary.
pub fn pickup(input: &str, mistake: &str) -> String {
    let mut next = numbers(input);
    let rectangles = (0..next()).map(|_| [(); 4].map(|()| next())).collect();
    let [character, item] = [(); 2].map(|()| Position::new(next(), next()));
    match pickup::mistakes::play(
        &pickup::Terrain { rectangles, character, item },
        &named!(pickup, mistake),
    ) {
        Ok(steps) => format!("{}\n", steps.map_or(-1, |steps| steps as i64)),
        Err(error) => error.to_string().split('(').next().unwrap().to_owned(),
    }
}
