// BOJ 7569, 토마토. The floors are stacked in one grid, and a move of n rows changes the floor.
use judge_solutions::{
    Point,
    bfs::Bfs,
    grid::{DOWN, Grid, LEFT, RIGHT, UP},
};
use proconio::input;

fn main() {
    input! { m: usize, n: i32, h: i32, rows: [[i8; m]; n * h] }
    let boxes = Grid::from(rows);
    let moves = [UP, DOWN, LEFT, RIGHT, Point::new(n, 0), Point::new(-n, 0)];
    let mut bfs = Bfs::new(&boxes);
    let ripe = boxes.points().filter(|&at| boxes[at] == 1);
    bfs.search(ripe, moves, |from, to| {
        boxes[to] == 0 && (from.row / n == to.row / n || from.row % n == to.row % n)
    });
    let days: Option<Vec<usize>> =
        boxes.points().filter(|&at| boxes[at] == 0).map(|at| bfs.distance(at)).collect();
    println!("{}", days.map_or(-1, |days| days.into_iter().max().unwrap_or(0) as i64));
}
