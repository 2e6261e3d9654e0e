//! Tests of the library's `solve` functions: routes obey the rules, and invalid problems are
//! errors.

use crate::common::unruly::roll;
use crate::common::{BREAD, PICKUP, rounds};
use itertools::Itertools;
use judge_solutions::pickup::Position;
use judge_solutions::{Point, bread, lunch, pickup};
use oorandom::Rand32;

#[test]
fn bread_paths_lead_from_camps_to_stores_over_open_cells() {
    for input in BREAD.sample() {
        let town = bread::parse(input.as_bytes()).unwrap();
        let journal = bread::solve(&town).unwrap();
        let paths = || (1..).zip(journal.trips.iter().map(|trip| &trip.path));
        let closings = paths()
            .flat_map(|(entry, path)| {
                [(path[0], entry), (path[path.len() - 1], entry + path.len() - 1)]
            })
            .collect_vec();
        assert_eq!(closings.iter().map(|&(_, minute)| minute).max(), Some(journal.minutes));
        for ((entry, path), store) in paths().zip_eq(&town.stores) {
            assert!(town.camps.contains(&path[0]) && path.last() == Some(store));
            for (minute, (from, to)) in (entry + 1..).zip(path.iter().tuple_windows()) {
                assert_eq!(from.row.abs_diff(to.row) + from.col.abs_diff(to.col), 1);
                assert!(!closings.iter().any(|&(at, closed)| at == *to && closed < minute));
            }
        }
    }
}

#[test]
fn pickup_walks_keep_to_edges_and_out_of_interiors() {
    for input in PICKUP.sample() {
        let terrain = &pickup::parse(input.as_bytes()).unwrap()[0];
        let walk = pickup::solve(terrain).unwrap().unwrap();
        assert_eq!((walk[0], walk[walk.len() - 1]), (terrain.character, terrain.item));
        for (from, to) in walk.iter().tuple_windows() {
            assert_eq!(from.x.abs_diff(to.x) + from.y.abs_diff(to.y), 1);
            let (x, y) = (from.x + to.x, from.y + to.y);
            let depth =
                |r: &[i32; 4]| (x - 2 * r[0]).min(2 * r[2] - x).min(y - 2 * r[1]).min(2 * r[3] - y);
            assert_eq!(terrain.rectangles.iter().map(depth).max(), Some(0), "{input}");
        }
    }
}

#[test]
fn a_full_room_keeps_both_stairs_busy() {
    // Three people reach each stair in minute 1, and step on in minute 2. The two stairs take six
    // at a time, so 9,998 people need 1,667 rounds of 1,000 minutes.
    let stairs = [30, 70].map(|at| lunch::Stair { at: Point::new(at, at), length: 1000 });
    let cells = itertools::iproduct!(1..=100, 1..=100).map(|(row, col)| Point::new(row, col));
    let people = cells.filter(|&at| stairs.iter().all(|stair| stair.at != at)).collect();
    let schedule = lunch::solve(&lunch::Room { size: 100, people, stairs }).unwrap();
    assert_eq!(schedule.minutes, 2 + 1667 * 1000);
}

#[test]
fn invalid_problems_say_what_is_wrong() {
    let at = Point::new;
    let town = |camps, stores| bread::solve(&bread::Town { size: 3, camps, stores }).unwrap_err();
    let room = |people, length| {
        let stairs = [1, 2].map(|col| lunch::Stair { at: at(1, col), length });
        lunch::solve(&lunch::Room { size: 3, people, stairs }).unwrap_err()
    };
    let terrain = |rectangles, x| {
        let (character, item) = (Position::new(x, 0), Position::new(0, 0));
        pickup::solve(&pickup::Terrain { rectangles, character, item }).unwrap_err()
    };
    for (error, expected) in [
        (town(vec![at(1, 1)], vec![]), "expected M from 1 to 3000, found `0`"),
        (town(vec![at(0, 1)], vec![at(2, 2)]), "expected a row from 1 to 3, found `0`"),
        (town(vec![at(1, 1); 2], vec![at(2, 2)]), "the camp (1, 1) is listed twice"),
        (room(vec![], 0), "expected a stair's length from 2 to 1000, found `0`"),
        (room(vec![at(1, 4)], 2), "expected a column from 1 to 3, found `4`"),
        (room(vec![at(1, 2)], 2), "(1, 2) is taken twice"),
        (terrain(vec![], 0), "expected a number of rectangles from 1 to 1000, found `0`"),
        (terrain(vec![[0, 0, 1, 1]], -1), "expected a coordinate from 0 to 1000, found `-1`"),
    ] {
        assert_eq!(error.to_string(), expected);
    }
}

#[test]
fn no_problem_panics() {
    let rng = &mut Rand32::new(4);
    let mut n = || match roll(rng, 0, 19) {
        0 => [i32::MIN, -1, 0, 301, 1000, 1001, i32::MAX][roll(rng, 0, 6)],
        _ => roll(rng, 1, 4) as i32,
    };
    let mut solved = [0; 3];
    for _ in 0..rounds(20_000) {
        let (size, lengths) = (n(), [n(), n()]);
        let [a, b, c, d] = [(); 4].map(|()| Point::new(n(), n()));
        let town = bread::Town { size, camps: vec![a, b], stores: vec![c, d] };
        let stairs =
            [(a, lengths[0]), (b, lengths[1])].map(|(at, length)| lunch::Stair { at, length });
        let room = lunch::Room { size, people: vec![c, d], stairs };
        let [character, item] = [c, d].map(|at| Position::new(at.row, at.col));
        let terrain =
            pickup::Terrain { rectangles: vec![[a.row, a.col, b.row, b.col]], character, item };
        solved[0] += usize::from(bread::solve(&town).is_ok());
        solved[1] += usize::from(lunch::solve(&room).is_ok());
        solved[2] += usize::from(pickup::solve(&terrain).is_ok());
    }
    assert!(solved.iter().all(|count| (rounds(100)..rounds(10_000)).contains(count)), "{solved:?}");
}

/// A dependency that implements `PartialEq` between numbers and a type of its own would break type
/// inference. This test would then fail to compile, as would users' solutions with such code.
#[test]
fn no_dependency_gets_in_the_way_of_type_inference() {
    assert!(3_usize == [1, 2].iter().sum() && 4_i64 == "4".parse().unwrap());
    assert_eq!(Vec::<u32>::new(), []);
}
