//! Stress-tests solutions that use `grid` and `bfs` against ones with their own BFS and rotations.

use crate::common::unruly::roll;
use crate::common::{rounds, run};
use crate::harness::test;
use itertools::Itertools;
use libtest_mimic::Trial;
use oorandom::Rand32;
use std::env;
use std::process::Command;

macro_rules! problems {
    ($($name:ident),*) => {
        $(mod $name {
            pub mod ours {
                include!(concat!("../own/src/bin/", stringify!($name), ".rs"));
                pub const MAIN: fn() = main;
            }
            pub mod by_hand {
                include!(concat!("../solutions/by_hand/", stringify!($name), ".rs"));
                pub const MAIN: fn() = main;
            }
        })*

        /// Runs the `ours` or the `by-hand` solution of `problem` repeatedly, until stdin is empty.
        pub fn play(problem: &str, form: &str) {
            while !proconio::is_stdin_empty() {
                match (problem, form) {
                    $((stringify!($name), "ours") => $name::ours::MAIN(),
                    (stringify!($name), "by-hand") => $name::by_hand::MAIN(),)*
                    _ => panic!("no {form} solution of {problem}"),
                }
            }
        }

        pub fn tests() -> Vec<Trial> {
            vec![$(test(format!("searches::{}::agrees", stringify!($name)), || {
                compare(stringify!($name), $name);
                Ok(())
            })),*]
        }
    };
}
problems!(wall, tomato, ricochet, turret, tornado, firestorm);

fn compare(problem: &str, input: fn(&mut Rand32) -> String) {
    let rng = &mut Rand32::new(1);
    let inputs = (0..rounds(20_000)).map(|_| input(rng)).collect_vec();
    let [ours, by_hand] = ["ours", "by-hand"].map(|form| {
        let mut command = Command::new(env::current_exe().unwrap());
        run(command.args(["play", "search", problem, form]), inputs.join("\n")).ok()
    });
    let lines_each = by_hand.lines().count() / inputs.len();
    for (line, (ours, by_hand)) in ours.lines().zip_eq(by_hand.lines()).enumerate() {
        assert_eq!(ours, by_hand, "\n{}", inputs[line / lines_each]);
    }
    assert!(ours.lines().unique().count() > 5, "the inputs are too alike");
}

/// `count` cells, each picked at random from `values`.
fn cells<'a>(rng: &mut Rand32, count: usize, values: &[&'a str]) -> Vec<&'a str> {
    (0..count).map(|_| values[roll(rng, 0, values.len() - 1)]).collect()
}

fn rows(cells: &[&str], cols: usize, gap: &str) -> String {
    cells.chunks(cols).map(|row| row.join(gap)).join("\n")
}

fn wall(rng: &mut Rand32) -> String {
    let (n, m) = (roll(rng, 1, 7), roll(rng, 1, 7));
    let mut map = cells(rng, n * m, &["0", "1"]);
    map[0] = "0";
    map[n * m - 1] = "0";
    format!("{n} {m}\n{}", rows(&map, m, ""))
}

fn tomato(rng: &mut Rand32) -> String {
    let (m, n, h) = (roll(rng, 2, 4), roll(rng, 2, 4), roll(rng, 1, 3));
    let boxes = cells(rng, m * n * h, &["-1", "-1", "0", "0", "0", "0", "0", "0", "1"]);
    format!("{m} {n} {h}\n{}", rows(&boxes, m, " "))
}

fn ricochet(rng: &mut Rand32) -> String {
    let (n, m) = (roll(rng, 3, 7), roll(rng, 3, 7));
    let mut board = cells(rng, n * m, &[".", ".", ".", "D"]);
    let ends = crate::common::unruly::cells(rng, n.min(m), 2);
    board[ends[0]] = "R";
    board[ends[1]] = "G";
    format!("{n}\n{}", rows(&board, m, ""))
}

fn turret(rng: &mut Rand32) -> String {
    let (n, m, turns) = (roll(rng, 4, 6), roll(rng, 4, 6), roll(rng, 1, 12));
    let mut power = cells(rng, n * m, &["0", "0", "0", "5", "40", "40", "97", "300"]);
    power[..2].fill("60");
    format!("{n} {m} {turns}\n{}", rows(&power, m, " "))
}

fn tornado(rng: &mut Rand32) -> String {
    let n = 2 * roll(rng, 1, 3) + 1;
    let mut sand = cells(rng, n * n, &["0", "0", "9", "10", "55", "100", "314", "1000"]);
    sand[n * n / 2] = "0";
    format!("{n}\n{}", rows(&sand, n, " "))
}

fn firestorm(rng: &mut Rand32) -> String {
    let (n, spells) = (roll(rng, 2, 3), roll(rng, 1, 4));
    let ice = cells(rng, 1 << (2 * n), &["0", "1", "2", "3", "5", "100"]);
    let levels = (0..spells).map(|_| roll(rng, 0, n)).join(" ");
    format!("{n} {spells}\n{}\n{levels}", rows(&ice, 1 << n, " "))
}
