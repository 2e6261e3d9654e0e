// BOJ 2206, 벽 부수고 이동하기. The state is (cell, wall broken), so the search is by hand.
use judge_solutions::{Point, grid::Grid};
use proconio::{input, marker::Bytes};
use std::collections::VecDeque;

fn main() {
    input! { n: usize, m: usize, rows: [Bytes; n] }
    let map = Grid::from(rows);
    let (start, exit) = (Point::new(0, 0), Point::new(n as i32 - 1, m as i32 - 1));
    let mut seen = Grid::new(n, m, [false; 2]);
    seen[start][0] = true;
    let mut queue = VecDeque::from([(start, 0, 1)]);
    while let Some((at, broken, cells)) = queue.pop_front() {
        if at == exit {
            return println!("{cells}");
        }
        for to in at.neighbours() {
            let Some(&cell) = map.get(to) else { continue };
            let broken = broken + usize::from(cell == b'1');
            if broken < 2 && !seen[to][broken] {
                seen[to][broken] = true;
                queue.push_back((to, broken, cells + 1));
            }
        }
    }
    println!("-1");
}
