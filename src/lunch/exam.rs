// SW Expert Academy 2383, 점심 식사시간: try all 2^P ways to send P people to the two stairs.
// cargo run --example lunch < inputs/swea_2383_lunch/official.in

use itertools::Itertools;
use judge_solutions::grid::{Grid, Point};
use proconio::input;

const PERSON: i32 = 1;
/// How many people a stair holds.
const CAPACITY: usize = 3;

/// When the last of `people` is down, if they all take the stair at `stair`.
fn last_down(room: &Grid<i32>, stair: Point, people: &[Point]) -> i32 {
    let length = room[stair];
    let mut done: Vec<i32> = Vec::new();
    for (i, arrive) in people.iter().map(|person| person.distance(stair)).sorted().enumerate() {
        // A person steps on a minute after arriving, but not before person i - 3 is down.
        let free_at = if i < CAPACITY { 0 } else { done[i - CAPACITY] };
        done.push((arrive + 1).max(free_at) + length);
    }
    done.last().copied().unwrap_or(0)
}

fn fastest(room: &Grid<i32>) -> i32 {
    let people = room.points_of(PERSON).collect_vec();
    let stairs = room.points().filter(|&at| room[at] > PERSON).collect_vec();
    let mut best = i32::MAX;
    // Bit i is person i's stair. The nearer stair is not always best, and a stair may go unused.
    for choice in 0..1 << people.len() {
        let mut queues: [Vec<Point>; 2] = [Vec::new(), Vec::new()];
        for (i, &person) in people.iter().enumerate() {
            queues[(choice >> i) & 1].push(person);
        }
        let [first, second] = [0, 1].map(|s| last_down(room, stairs[s], &queues[s]));
        best = best.min(first.max(second));
    }
    best
}

fn main() {
    input! { cases: usize }
    for case in 1..=cases {
        input! { n: usize, rows: [[i32; n]; n] }
        println!("#{case} {}", fastest(&Grid::from(rows)));
    }
}
