//! Generators of inputs that `--random` never prints, because they break the judges' constraints.

use itertools::Itertools;
use oorandom::Rand32;

pub fn roll(rng: &mut Rand32, min: usize, max: usize) -> usize {
    rng.rand_range(min as u32..max as u32 + 1) as usize
}

/// `count` distinct cells of a grid of side `n`, as indexes into its rows laid end to end.
pub fn cells(rng: &mut Rand32, n: usize, count: usize) -> Vec<usize> {
    let mut all = (0..n * n).collect_vec();
    for index in 0..count {
        all.swap(index, roll(rng, index, n * n - 1));
    }
    all.truncate(count);
    all
}

fn grid(n: usize, values: impl Iterator<Item = (usize, usize)>) -> String {
    let mut grid = vec![0; n * n];
    values.for_each(|(cell, value)| grid[cell] = value);
    grid.chunks(n).map(|row| row.iter().join(" ") + "\n").collect()
}

pub fn town(n: usize, camps: &[usize], stores: &[usize]) -> String {
    let lines = stores.iter().map(|cell| format!("{} {}\n", cell / n + 1, cell % n + 1)).join("");
    format!("{n} {}\n{}{lines}", stores.len(), grid(n, camps.iter().map(|&cell| (cell, 1))))
}

/// A random bread input, in which somebody may be cut off from their store.
pub fn bread(rng: &mut Rand32, n: usize, people: usize, camps: usize) -> String {
    let cells = cells(rng, n, people + camps);
    town(n, &cells[people..], &cells[..people])
}

pub fn lunch(rng: &mut Rand32, cases: usize, n: usize, people: usize, longest: usize) -> String {
    let mut text = format!("{cases}\n");
    for _ in 0..cases {
        let lengths = [roll(rng, 2, longest), roll(rng, 2, longest)];
        let values = lengths.into_iter().chain(std::iter::repeat(1));
        text += &format!("{n}\n{}", grid(n, cells(rng, n, people + 2).into_iter().zip(values)));
    }
    text
}

pub fn terrain(rectangles: &[[usize; 4]], ends: [usize; 4]) -> String {
    let lines = rectangles.iter().chain([&ends]).map(|record| record.iter().join(" ")).join("\n");
    format!("{}\n{lines}\n", rectangles.len())
}

/// Random rectangles with no constraints: they may touch, nest or lie apart.
pub fn rectangles(rng: &mut Rand32, count: usize, max: usize) -> Vec<[usize; 4]> {
    let mut span = || {
        let (a, b) = (roll(rng, 0, max - 1), roll(rng, 0, max - 1));
        (a.min(b), a.max(b) + 1)
    };
    (0..count).map(|_| (span(), span())).map(|((x1, x2), (y1, y2))| [x1, y1, x2, y2]).collect()
}

/// A random pickup input. Each of its two points is on a rectangle's edge, but another rectangle
/// may cover that edge.
pub fn pickup(rng: &mut Rand32, count: usize, max: usize) -> String {
    let rectangles = rectangles(rng, count, max);
    let [(x1, y1), (x2, y2)] = [(); 2].map(|()| {
        let [x1, y1, x2, y2] = rectangles[roll(rng, 0, count - 1)];
        let (x, y) = (roll(rng, x1, x2), roll(rng, y1, y2));
        [(x1, y), (x2, y), (x, y1), (x, y2)][roll(rng, 0, 3)]
    });
    terrain(&rectangles, [x1, y1, x2, y2])
}
