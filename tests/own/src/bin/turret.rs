// Codetree, 포탑 부수기. The grid wraps around.
use judge_solutions::bfs::Bfs;
use judge_solutions::grid::{DOWN, EIGHT_MOVES, Grid, LEFT, Point, RIGHT, UP};
use proconio::input;
use std::cmp::Reverse;

fn main() {
    input! { n: usize, m: usize, k: usize, rows: [[i32; m]; n] }
    let mut power = Grid::from(rows);
    let mut fired = Grid::new(n, m, 0);
    let mut bfs = Bfs::new(&power);
    for turn in 1..=k {
        let mut alive: Vec<Point> = power.points().filter(|&at| power[at] > 0).collect();
        alive.sort_by_key(|&at| (power[at], Reverse((fired[at], at.row + at.col, at.col))));
        let [from, .., target] = alive[..] else { break };
        power[from] += (n + m) as i32;
        fired[from] = turn;
        let next = |at: Point| [RIGHT, DOWN, LEFT, UP].map(|step| power.wrap(at + step));
        bfs.search_by([from], next, |_, to| power[to] > 0);
        let shell = || EIGHT_MOVES.map(|step| power.wrap(target + step)).to_vec();
        let hit = bfs.route(target).unwrap_or_else(shell);
        let damage = power[from];
        for at in alive.into_iter().filter(|&at| at != from) {
            power[at] += if at == target {
                -damage
            } else if hit.contains(&at) {
                -damage / 2
            } else {
                1
            };
        }
    }
    println!("{}", power.cells().max().unwrap());
}
