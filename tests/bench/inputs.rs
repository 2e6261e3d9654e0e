//! The benchmark's inputs: typical ones with a time target, then the worst known at our limits.

use crate::common::unruly::{self, roll};
use crate::common::{BREAD, Binary, LUNCH, PICKUP};
use itertools::{Itertools, iproduct};
use oorandom::Rand32;

pub struct Row {
    pub name: &'static str,
    pub binary: Binary,
    pub input: fn(&mut Rand32) -> String,
    /// The target for the binary's time, as a multiple of the time that `floor.rs` takes.
    pub target: Option<f64>,
    /// Whether the naive reference solution is fast enough to be timed on this input.
    pub has_textbook: bool,
}

const fn typical(
    name: &'static str,
    binary: Binary,
    target: f64,
    input: fn(&mut Rand32) -> String,
) -> Row {
    Row { name, binary, input, target: Some(target), has_textbook: true }
}

const fn limit(name: &'static str, binary: Binary, input: fn(&mut Rand32) -> String) -> Row {
    Row { name, binary, input, target: None, has_textbook: false }
}

pub const ROWS: &[Row] = &[
    typical("bread 15x15, 30 people", BREAD, 1.25, |_| BREAD.golden("largest").0),
    typical("pickup 4 rectangles to 50", PICKUP, 1.25, |_| PICKUP.golden("largest").0),
    typical("lunch 50 of 10x10, 10 people", LUNCH, 1.5, |_| LUNCH.golden("largest").0),
    typical("bread 150x150, 300 people", BREAD, 10.0, |rng| {
        answerable(BREAD, || unruly::bread(rng, 150, 300, 300))
    }),
    Row {
        has_textbook: false,
        ..typical("lunch 50 of 100x100, 100 people", LUNCH, 10.0, |rng| {
            unruly::lunch(rng, 50, 100, 100, 10)
        })
    },
    typical("pickup 40 rectangles to 500", PICKUP, 3.0, |rng| {
        answerable(PICKUP, || unruly::pickup(rng, 40, 500))
    }),
    limit("bread 300x300, 3000 at random", BREAD, |rng| {
        answerable(BREAD, || unruly::bread(rng, 300, 3000, 3000))
    }),
    limit("bread 300x300, 3000 far apart", BREAD, |_| far_apart()),
    limit("bread 300x300, 3000 in a maze", BREAD, |_| maze()),
    limit("lunch 1000000 of 5x5, full", LUNCH, |rng| unruly::lunch(rng, 1_000_000, 5, 23, 1000)),
    limit("lunch 33 of 1000x1000, full", LUNCH, |rng| unruly::lunch(rng, 33, 1000, 999_998, 9)),
    limit("lunch the same on one line", LUNCH, |rng| {
        unruly::lunch(rng, 33, 1000, 999_998, 9).replace('\n', " ")
    }),
    limit("pickup 1000 nested to 1000", PICKUP, |rng| {
        let nested = (0..1000).map(|_| [0, 0, roll(rng, 990, 1000), 1000]).collect_vec();
        unruly::terrain(&nested, [0, 0, 990, 1000])
    }),
    limit("pickup 1000 in a snake", PICKUP, |_| {
        let bars = (0..500).map(|i| [0, 2 * i, 1000, 2 * i + 1]);
        let joints = (0..500).map(|i| [i % 2 * 999, 2 * i, i % 2 * 999 + 1, 2 * i + 2]);
        unruly::terrain(&bars.chain(joints).collect_vec(), [1000, 0, 1000, 1000])
    }),
    limit("pickup 64 MiB of small cases", PICKUP, |_| {
        "[[1,1,50,50]] 1 1 50 50\n".repeat((64 << 20) / 24)
    }),
    limit("pickup 10000 large cases", PICKUP, |_| "[[0,0,999,999]] 0 0 999 999\n".repeat(10000)),
    // This row takes minutes, so `cargo bench -- limits` leaves it out.
    limit("bread 300x300, 3000 build walls", BREAD, |_| growing_walls(300, 3000)),
];

fn answerable(binary: Binary, input: impl FnMut() -> String) -> String {
    let has_answer = |input: &String| (binary.library)(input.as_bytes()).is_ok_and(|a| a != "-1\n");
    std::iter::repeat_with(input).find(has_answer).unwrap()
}

/// `count` cells from the top left of a grid of side `n`, within `width` columns. They are on every
/// second row and column, so closing them never cuts anybody off.
fn lattice(n: usize, width: usize, count: usize) -> Vec<usize> {
    let cells = iproduct!((0..n).step_by(2), (0..width).step_by(2));
    cells.map(|(row, col)| row * n + col).take(count).collect()
}

/// A bread input with camps and stores in opposite corners, so that every BFS covers most of the
/// grid.
fn far_apart() -> String {
    let camps = lattice(300, 110, 3000);
    let stores = camps.iter().rev().map(|cell| 300 * 300 - 1 - cell).collect_vec();
    unruly::town(300, &camps, &stores)
}

/// A bread input in which half of the people build a winding maze, by closing cells on one-step
/// trips, and the rest walk through it.
fn maze() -> String {
    let walls = iproduct!(0..10, 0..149).map(|(i, j)| (25 + 27 * i) * 300 + i % 2 * 2 + 2 * j);
    let (walls, walkers) = (walls.collect_vec(), lattice(300, 300, 1510));
    let far = walkers.iter().rev().map(|cell| 300 * 300 - 1 - cell);
    let stores = walls.iter().map(|cell| cell + 1).chain(far).collect_vec();
    unruly::town(300, &[walls, walkers].concat(), &stores)
}

/// A bread input whose stores form the walls of a maze, so that each arrival lengthens the routes
/// of everybody still walking.
fn growing_walls(n: usize, people: usize) -> String {
    let walls = people.div_ceil(n - 2);
    let top = 2 * people.div_ceil(n / 2) + 2;
    let cell = |(i, j): (usize, usize)| {
        (top + (n - top) / walls * i) * n + if i % 2 == 0 { j } else { n - 1 - j }
    };
    let stores = iproduct!(0..walls, 0..n - 2).map(cell).take(people).collect_vec();
    unruly::town(n, &lattice(n, n, people), &stores)
}
