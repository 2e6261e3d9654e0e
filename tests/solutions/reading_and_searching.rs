// Uses every form of proconio's macros, and the helpers. Its paste must print what it prints on the real
// crates.

use judge_solutions::bfs::Bfs;
use judge_solutions::grid::{EIGHT_MOVES, Grid, ORTHOGONAL};
use judge_solutions::{Point, Point1};
use proconio::marker::{Bytes, Chars, Isize1, Usize1};
use proconio::source::{auto::AutoSource, line::LineSource, once::OnceSource};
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

#[allow(deprecated)]
fn reading_in_other_ways() {
    proconio::input_interactive! { count: usize }
    let mut source = OnceSource::from("1 2 3 4 5");
    input! { from &mut source, first: u8, rest: [u8; count] }
    let last = read_value!(from LineSource::from("6"), i8);
    input! { from AutoSource::from("7 8"), _: u8, mut never_changed: u8 }
    println!("{first} {rest:?} {last} {never_changed}");
}

fn searching() {
    input! { start: Point1, exit: Point, rows: [Chars; 3] }
    let mut maze = Grid::from(rows);
    maze.fill(start, start, 'S');
    let mut bfs = Bfs::new(&maze);
    bfs.search([start], ORTHOGONAL, |_, to| maze[to] != '#');
    println!("{maze}{:?} {:?} {}", bfs.route(exit), bfs.distance(exit), bfs.reached().count());
    println!("{:?} {}", maze.points().map(Point::neighbours).next_back(), start.distance(exit));

    let walls = maze.map(|&cell| usize::from(cell == '#'));
    let next = |(at, broken): (Point, usize)| {
        EIGHT_MOVES.map(|step| walls.wrap(at + step * 2)).map(|to| (to, broken + walls[to]))
    };
    let mut layered = Bfs::with_layers(&walls, walls.cells().len());
    layered.search_by(maze.points_of('S').zip(0..), next, |_, _| true);
    println!("{:?}", layered.route((exit - Point::from((1, 1)), 1)));

    let mut back = -Point::default();
    back -= start;
    let to_wall = bfs.nearest_distance([start], ORTHOGONAL, |_, _| true, |at, _| walls[at] == 1);
    println!("{back:?} {to_wall:?} {:?}", walls.row_slices().next_back());
}

fn main() {
    while !is_stdin_empty() {
        reading();
        reading_in_other_ways();
        searching();
    }
}
