// BOJ 7569, 토마토. The layer is the floor.
use judge_solutions::{Point, bfs::Bfs, grid::Grid};
use proconio::input;
use std::iter::repeat;

fn main() {
    input! { m: usize, n: usize, h: usize, floors: [[[i8; m]; n]; h] }
    let floors: Vec<Grid<i8>> = floors.into_iter().map(Grid::from).collect();
    let all = |v| floors.iter().zip(0..).flat_map(move |(f, z)| f.points_of(v).zip(repeat(z)));
    let next = |(at, z): (Point, usize)| {
        let above_and_below = [(at, z + 1), (at, z.wrapping_sub(1))];
        at.neighbours().map(|to| (to, z)).into_iter().chain(above_and_below)
    };
    let mut bfs = Bfs::with_layers(&floors[0], h);
    bfs.search_by(all(1), next, |_, (to, z)| floors[z][to] == 0);
    let days = all(0).try_fold(0, |most, place| Some(bfs.distance(place)?.max(most)));
    println!("{}", days.map_or(-1, |days| days as i64));
}
