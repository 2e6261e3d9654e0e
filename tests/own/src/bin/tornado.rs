// BOJ 20057, 마법사 상어와 토네이도. The pattern of the sand is written once, from the way ahead.
use judge_solutions::grid::{Grid, LEFT, Point};
use proconio::input;

/// Steps ahead, steps to the left, and the percentage of the sand that lands there.
#[rustfmt::skip]
const SHARES: [(i32, i32, i64); 9] = [
                               (0, -2, 2),
                  (1, -1, 10), (0, -1, 7), (-1, -1, 1),
    (2, 0, 5),
                  (1, 1, 10),  (0, 1, 7),  (-1, 1, 1),
                               (0, 2, 2),
];

/// Blows the sand off `at`. What lands off the grid is lost.
fn blow(sand: &mut Grid<i64>, at: Point, ahead: Point) {
    let all = std::mem::take(&mut sand[at]);
    let mut land = |to: Point, amount: i64| {
        if let Some(cell) = sand.get_mut(to) {
            *cell += amount;
        }
    };
    let mut rest = all;
    for (steps_ahead, steps_left, percent) in SHARES {
        let share = all * percent / 100;
        land(at + ahead * steps_ahead + ahead.turn_left() * steps_left, share);
        rest -= share;
    }
    land(at + ahead, rest);
}

fn main() {
    input! { n: usize, rows: [[i64; n]; n] }
    let mut sand = Grid::from(rows);
    let before: i64 = sand.cells().sum();
    let mut at = Point::from((n / 2, n / 2));
    let mut ahead = LEFT;
    // The spiral's legs have 1, 1, 2, 2, ... steps. The last one ends in the corner.
    for steps in (1..n).flat_map(|steps| [steps; 2]).chain([n - 1]) {
        for _ in 0..steps {
            at += ahead;
            blow(&mut sand, at, ahead);
        }
        ahead = ahead.turn_left();
    }
    println!("{}", before - sand.cells().sum::<i64>());
}
