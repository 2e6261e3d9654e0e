//! `cargo bench --features pathfinding -- search`: four ways to search BOJ 2206, the wall problem.

use crate::medians;
use judge_solutions::bfs::Bfs;
use judge_solutions::grid::{Grid, Point};
use std::collections::{HashMap, VecDeque, hash_map::Entry};

const SIDE: usize = 1000;
/// A cell, and the number of walls broken on the way to it.
type Place = (Point, usize);
const START: Place = (Point::new(0, 0), 0);
const EXIT: Point = Point::new(SIDE as i32 - 1, SIDE as i32 - 1);

pub fn measure() {
    let rng = &mut oorandom::Rand32::new(1);
    let searches = [
        ("a loop by hand", by_hand as fn(&Grid<u8>) -> Option<usize>),
        ("`Bfs`", ours),
        #[cfg(feature = "pathfinding")]
        ("the `pathfinding` crate", pathfinding),
        ("a `HashMap`", hash_map),
    ];
    println!("| Walls | Search | Time | x by hand |\n|---|---|---:|---:|");
    for percent in [0, 20] {
        let mut walls =
            Grid::new(SIDE, SIDE, ()).map(|()| u8::from(rng.rand_range(0..100) < percent));
        walls[START.0] = 0;
        walls[EXIT] = 0;
        let answer = by_hand(&walls).expect("the exit can be reached");
        let walls = &walls;
        let jobs = searches.map(|(_, search)| move || assert_eq!(search(walls), Some(answer)));
        let times = medians(jobs.each_ref().map(|job| job as &dyn Fn()));
        for ((name, _), time) in searches.iter().zip(times) {
            println!("| {percent}% | {name} | {:.0} ms | {:.2} |", time * 1e3, time / times[0]);
        }
    }
}

fn next(walls: &Grid<u8>, (at, broken): Place) -> impl Iterator<Item = Place> + use<'_> {
    let step = move |to: Point| Some((to, broken + usize::from(*walls.get(to)?)));
    at.neighbours().into_iter().filter_map(step).filter(|&(_, broken)| broken < 2)
}

/// A hand-written BFS, the same as in tests/solutions/by_hand/wall.rs.
fn by_hand(walls: &Grid<u8>) -> Option<usize> {
    let mut seen = Grid::new(SIDE, SIDE, [false; 2]);
    seen[START.0][0] = true;
    let mut queue = VecDeque::from([(START.0, 0, 0)]);
    while let Some((at, broken, steps)) = queue.pop_front() {
        if at == EXIT {
            return Some(steps as usize);
        }
        for to in at.neighbours() {
            let Some(&wall) = walls.get(to) else { continue };
            let broken = broken + usize::from(wall);
            if broken < 2 && !seen[to][broken] {
                seen[to][broken] = true;
                queue.push_back((to, broken, steps + 1));
            }
        }
    }
    None
}

fn ours(walls: &Grid<u8>) -> Option<usize> {
    let next = |(at, broken): Place| {
        at.neighbours().map(|to| (to, broken + usize::from(walls.get(to) == Some(&1))))
    };
    Bfs::with_layers(walls, 2).nearest_distance_by(
        [START],
        next,
        |_, _| true,
        |(at, _), _| at == EXIT,
    )
}

#[cfg(feature = "pathfinding")]
fn pathfinding(walls: &Grid<u8>) -> Option<usize> {
    let route = pathfinding::prelude::bfs(&START, |&from| next(walls, from), |&(at, _)| at == EXIT);
    Some(route?.len() - 1)
}

fn hash_map(walls: &Grid<u8>) -> Option<usize> {
    let mut distances = HashMap::from([(START, 0)]);
    let mut queue = VecDeque::from([(START, 0)]);
    while let Some((from, steps)) = queue.pop_front() {
        if from.0 == EXIT {
            return Some(distances[&from]);
        }
        for to in next(walls, from) {
            if let Entry::Vacant(entry) = distances.entry(to) {
                queue.push_back((to, *entry.insert(steps + 1)));
            }
        }
    }
    None
}
