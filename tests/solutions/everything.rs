// Uses all that a paste can have, and prints each result. Its paste must print what it prints on the
// real crates.

use itertools::{Itertools, iproduct, izip};
use judge_solutions::bfs::Bfs;
use judge_solutions::grid::{EIGHT_MOVES, Grid, ORTHOGONAL};
use judge_solutions::{Point, Point1};
use proconio::marker::{Bytes, Chars, Isize1, Usize1};
use proconio::{input, is_stdin_empty, read_value};

fn reading() {
    input! {
        n: usize,
        mut list: [i64; n],
        rows: [[u8; n + 1]; 2],
        ragged: [[i32]; 2],
        (from, to): (Usize1, Isize1),
        edges: [(proconio::marker::Usize1, Usize1, f64)],
        mixed: (char, [u32; 2], (String,)),
        _: u8,
        paths: [std::string::String; 2],
        letters: Chars,
        bytes: proconio::marker::Bytes,
    }
    list.reverse();
    println!("{list:?} {rows:?} {ragged:?} {from} {to} {edges:?} {mixed:?} {paths:?}");
    println!("{letters:?} {bytes:?} {:?}", read_value!([Bytes; 2]));
}

fn iterating() {
    input! { items: [u8], count: usize }
    let all = || items.iter().copied();
    println!("{:?}", all().combinations(count).collect_vec());
    println!("{:?}", items.iter().permutations(count).collect_vec());
    println!("{} / {}", all().sorted().rev().join(", "), all().unique().join(""));
    println!("{:?}", all().enumerate().sorted_by_key(|&(_, item)| item).collect_vec());
    println!("{:?} {}", all().counts().into_iter().sorted().collect_vec(), all().all_equal());
    println!("{:?}", all().dedup().collect_vec());
    println!("{:?}", all().tuple_windows().map(|(a, b)| (b, a)).collect_vec());
    println!("{:?}", iproduct!(&items, 0..count).collect_vec());
    println!("{:?}", iproduct!(0..count, ["a", "b"], all()).collect_vec());
    println!("{:?}", izip!(&items, 0..count).collect_vec());
    println!("{:?}", izip!(1.., &items, all().skip(count)).collect_vec());
    // These must not run an endless iterator to its end.
    let endless = (0..).map(|number| number / 2).dedup().unique().tuple_windows();
    println!("{:?}", endless.map(|(a, b)| a * b).take(count).collect_vec());
}

fn searching() {
    input! { start: Point1, exit: Point, rows: [Chars; 3] }
    let mut maze = Grid::from(rows);
    maze.fill(start, start, 'S');
    let mut bfs = Bfs::new(&maze);
    bfs.search([start], ORTHOGONAL, |_, to| maze[to] != '#');
    println!("{maze}{:?} {:?} {}", bfs.route(exit), bfs.distance(exit), bfs.reached().count());
    println!("{:?} {}", maze.points().map(Point::neighbours).last(), start.distance(exit));

    let walls = maze.map(|&cell| usize::from(cell == '#'));
    let next = |(at, broken): (Point, usize)| {
        EIGHT_MOVES.map(|step| walls.wrap(at + step * 2)).map(|to| (to, broken + walls[to]))
    };
    let mut layered = Bfs::with_layers(&walls, walls.cells().len());
    layered.search_by(maze.points_of('S').zip(0..), next, |_, _| true);
    println!("{:?}", layered.route((exit - Point::from((1, 1)), 1)));
}

fn main() {
    while !is_stdin_empty() {
        reading();
        iterating();
        searching();
    }
}
