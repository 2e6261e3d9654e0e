// Codetree, 포탑 부수기. The grid wraps around, so the search and its route are by hand.
use itertools::iproduct;
use judge_solutions::{
    Point,
    grid::{DOWN, Grid, LEFT, RIGHT, UP},
};
use proconio::input;
use std::{cmp::Reverse, collections::VecDeque};

fn wrap(power: &Grid<i32>, at: Point) -> Point {
    Point::new(at.row.rem_euclid(power.rows() as i32), at.col.rem_euclid(power.cols() as i32))
}

/// The turrets between `from` and `target`.
fn laser(power: &Grid<i32>, from: Point, target: Point) -> Option<Vec<Point>> {
    let mut parent = Grid::new(power.rows(), power.cols(), None);
    parent[from] = Some(from);
    let mut queue = VecDeque::from([from]);
    while let Some(at) = queue.pop_front() {
        for step in [RIGHT, DOWN, LEFT, UP] {
            let to = wrap(power, at + step);
            if power[to] > 0 && parent[to].is_none() {
                parent[to] = Some(at);
                queue.push_back(to);
            }
        }
    }
    let back = std::iter::successors(Some(parent[target]?), |&at| parent[at]);
    Some(back.take_while(|&at| at != from).collect())
}

fn main() {
    input! { n: usize, m: usize, k: usize, rows: [[i32; m]; n] }
    let mut power = Grid::from(rows);
    let mut fired = Grid::new(n, m, 0);
    for turn in 1..=k {
        let mut alive: Vec<Point> = power.points().filter(|&at| power[at] > 0).collect();
        alive.sort_by_key(|&at| (power[at], Reverse((fired[at], at.row + at.col, at.col))));
        let [from, .., target] = alive[..] else { break };
        power[from] += (n + m) as i32;
        fired[from] = turn;
        let hit = laser(&power, from, target).unwrap_or_else(|| {
            let around = iproduct!(-1..=1, -1..=1)
                .map(|(row, col)| wrap(&power, target + Point::new(row, col)));
            around.filter(|&at| at != from && at != target).collect()
        });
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
    println!("{}", power.points().map(|at| power[at]).max().unwrap());
}
