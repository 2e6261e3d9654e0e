//! One search for every step of every person, and one for every choice of a camp.

use std::collections::VecDeque;

pub const MISTAKES: &[&str] = &[
    "step-up-before-left",
    "step-left-before-right",
    "step-right-before-down",
    "camp-tie-by-row-then-column",
    "camp-tie-by-smaller-column",
    "camp-by-path-not-manhattan",
    "used-camp-blocks",
    "store-closes-after-all-moved",
    "store-closes-before-camp-choice",
    "reached-store-blocks",
    "free-camp-is-open-ground",
    "route-is-planned-again",
];

type Cell = (usize, usize);
const FAR: usize = usize::MAX;

/// The minute of the last arrival, or who is cut off and when.
pub fn solve(input: &str, mistake: &str) -> String {
    let mut next = super::numbers(input);
    let (n, m) = (next(), next());
    let mut closed = vec![vec![true; n + 2]; n + 2];
    let mut camps = Vec::new();
    for (r, c) in itertools::iproduct!(1..=n, 1..=n) {
        closed[r][c] = false;
        if next() == 1 {
            camps.push((r, c));
        }
    }
    let stores: Vec<Cell> = (0..m).map(|_| (next(), next())).collect();
    let mut people: Vec<Cell> = Vec::new();
    let mut closed_at_entry = Vec::new();

    for minute in 1.. {
        let cut_off =
            |person: usize| format!("person {} is cut off in minute {minute}", person + 1);
        let mut reached = Vec::new();
        for (person, (at, &store)) in people.iter_mut().zip(&stores).enumerate() {
            if *at == store {
                continue;
            }
            let mut walls = closed.clone();
            match mistake {
                "route-is-planned-again" => walls.clone_from(&closed_at_entry[person]),
                "free-camp-is-open-ground" => camps.iter().for_each(|&(r, c)| walls[r][c] = true),
                "store-closes-after-all-moved" => close(&mut walls, &reached),
                _ => {}
            }
            let distance = distances(&walls, store);
            let mut steps = around(*at);
            match mistake {
                "step-up-before-left" => steps.swap(0, 1),
                "step-left-before-right" => steps.swap(1, 2),
                "step-right-before-down" => steps.swap(2, 3),
                _ => {}
            }
            *at = steps.into_iter().min_by_key(|&(r, c)| distance[r][c]).unwrap();
            if distance[at.0][at.1] == FAR {
                return cut_off(person);
            }
            if *at == store && mistake != "reached-store-blocks" {
                reached.push(store);
            }
        }
        if people == stores {
            return format!("{minute}\n");
        }
        if mistake != "store-closes-before-camp-choice" {
            close(&mut closed, &reached);
        }
        if let Some(&store) = stores.get(minute - 1) {
            let distance = distances(&closed, store);
            let reachable = camps.iter().copied().filter(|&(r, c)| distance[r][c] != FAR);
            let Some(camp) = reachable.min_by_key(|&(r, c)| match mistake {
                "camp-tie-by-row-then-column" => (distance[r][c], c, r),
                "camp-tie-by-smaller-column" => (distance[r][c], r, n - c),
                "camp-by-path-not-manhattan" => (r.abs_diff(store.0) + c.abs_diff(store.1), r, c),
                _ => (distance[r][c], r, c),
            }) else {
                return cut_off(minute - 1);
            };
            camps.retain(|&other| other != camp);
            people.push(camp);
            closed[camp.0][camp.1] = mistake != "used-camp-blocks";
        }
        close(&mut closed, &reached);
        if mistake == "route-is-planned-again" && minute <= m {
            closed_at_entry.push(closed.clone());
        }
    }
    unreachable!()
}

fn close(closed: &mut [Vec<bool>], cells: &[Cell]) {
    cells.iter().for_each(|&(r, c)| closed[r][c] = true);
}

fn around((r, c): Cell) -> [Cell; 4] {
    [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]
}

fn distances(closed: &[Vec<bool>], from: Cell) -> Vec<Vec<usize>> {
    let mut distance = vec![vec![FAR; closed.len()]; closed.len()];
    distance[from.0][from.1] = 0;
    let mut queue = VecDeque::from([from]);
    while let Some(at) = queue.pop_front() {
        for (r, c) in around(at) {
            if !closed[r][c] && distance[r][c] == FAR {
                distance[r][c] = distance[at.0][at.1] + 1;
                queue.push_back((r, c));
            }
        }
    }
    distance
}
