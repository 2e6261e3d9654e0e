// BOJ 2206, 벽 부수고 이동하기. The layer is the number of walls broken.
use judge_solutions::{Point, bfs::Bfs, grid::Grid};
use proconio::{input, marker::Bytes};

fn main() {
    input! { n: usize, m: usize, rows: [Bytes; n] }
    let walls = Grid::from(rows).map(|&cell| usize::from(cell == b'1'));
    let next = |(at, broken): (Point, usize)| {
        at.neighbours().map(|to| (to, broken + walls.get(to).unwrap_or(&0)))
    };
    let mut bfs = Bfs::with_layers(&walls, 2);
    bfs.search_by([(Point::new(0, 0), 0)], next, |_, _| true);
    let exit = Point::from((n - 1, m - 1));
    let steps = (0..2).filter_map(|broken| bfs.distance((exit, broken))).min();
    println!("{}", steps.map_or(-1, |steps| steps as i64 + 1));
}
