// SW Expert Academy 2383, Lunch Time. The site takes no Rust: choose it on a judge that does.
// https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5-BEE6AK0DFAVl
// This is the polynomial method. The other versions try all 2^P assignments.
//
// Binary search for the earliest deadline. Number each stair's time slots (places) backwards from
// the deadline, so each person can take any place up to some number. Greedily, farthest from stair
// 2 first, each takes their highest free place on stair 1, or else the lowest free one on stair 2.

use std::cmp::Reverse;

const CAPACITY: usize = 3;

type Cell = (usize, usize);

struct Stair {
    at: Cell,
    length: usize,
}

impl Stair {
    fn walk(&self, (row, col): Cell) -> usize {
        row.abs_diff(self.at.0) + col.abs_diff(self.at.1)
    }

    /// The highest time slot (place) that `person` can take, or 0. Places count back from the
    /// deadline, three per `length` minutes, and a person may step on a minute after arriving.
    fn highest_place(&self, person: Cell, deadline: usize) -> usize {
        CAPACITY * (deadline.saturating_sub(self.walk(person) + 1) / self.length)
    }
}

fn all_get_down(people: &[Cell], stairs: &[Stair], deadline: usize) -> bool {
    let mut taken = vec![false; people.len() + 1];
    let mut on_second = 0;
    for &person in people {
        let highest = stairs[0].highest_place(person, deadline).min(people.len());
        match (1..=highest).rev().find(|&place| !taken[place]) {
            Some(place) => taken[place] = true,
            None if on_second < stairs[1].highest_place(person, deadline) => on_second += 1,
            None => return false,
        }
    }
    true
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    for case in 1..=next() {
        let n = next();
        let mut people: Vec<Cell> = Vec::new();
        let mut stairs: Vec<Stair> = Vec::new();
        for index in 0..n * n {
            let at = (index / n, index % n);
            match next() {
                0 => {}
                1 => people.push(at),
                length => stairs.push(Stair { at, length }),
            }
        }
        people.sort_by_key(|&person| Reverse(stairs[1].walk(person)));

        let mut low = 0;
        // An upper bound: enough time for everybody to take the first stair, one at a time.
        let mut high = 2 * n + people.len() * stairs[0].length;
        while low < high {
            let middle = (low + high) / 2;
            if all_get_down(&people, &stairs, middle) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        println!("#{case} {low}");
    }
}
