//! Each person in a room walks to one of two stairs, may step on a minute after arriving, and takes
//! the stair's length in minutes to descend. A stair holds three. How soon can all be down?
//!
//! **Idea.** Fix a deadline, and number a stair's places from the last to finish backwards. Places
//! 1 to 3 start one length before the deadline, places 4 to 6 two lengths before it, and so on, so
//! each person can take any place up to some number. Go through the people, farthest from the
//! second stair first. Each takes the highest free place that they can on the first stair, or else
//! the next place on the second. Bisection finds the earliest deadline at which all get a place.
//!
//! **Why it is right.** Moving descents later, into the places, spoils no schedule, so a deadline
//! can be met exactly when everybody can get a place. The sets of people who fit on the first stair
//! form a matroid (unit jobs with deadlines), and taking the highest free place is its greedy rule.
//! So for every distance at once, the fewest people from that far away are left to the second stair.
//!
//! **Complexity.** O(P log P log N) for P people in a room of side N, against the textbook's 2^P.

use crate::grid::Point;

/// How many people a stair holds.
const CAPACITY: usize = 3;

/// One of the two stairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stair {
    /// Its entrance.
    pub at: Point,
    /// K, the minutes that a descent takes.
    pub length: i32,
}

/// The problem. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// N, the number of rows and of columns.
    pub size: i32,
    /// Where the people stand.
    pub people: Vec<Point>,
    /// The stairs.
    pub stairs: [Stair; 2],
}

/// One person's way down.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Descent {
    /// The index of their stair.
    pub stair: usize,
    /// The minute at which they reach it.
    pub arrive: i32,
    /// The minute at which they step on.
    pub start: i32,
    /// The minute at which they are down.
    pub done: i32,
}

/// A fastest way to get everybody down.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Schedule {
    /// When the last person is down: the answer.
    pub minutes: i32,
    /// One descent for each person, in the order of the room's `people`.
    pub descents: Vec<Descent>,
}

/// A person, with the minutes that they need to reach each stair.
struct Walker {
    person: usize,
    arrive: [i32; 2],
}

pub(crate) fn schedule(room: &Room) -> Schedule {
    let stairs = room.stairs;
    let mut walkers: Vec<Walker> = Vec::with_capacity(room.people.len());
    for (person, at) in room.people.iter().enumerate() {
        let arrive = stairs.map(|stair| at.distance(stair.at));
        walkers.push(Walker { person, arrive });
    }
    walkers.sort_by_key(|walker| -walker.arrive[1]);

    // If nobody had to walk, the stairs would need `busy` minutes. Walking adds less than 2N.
    let count = walkers.len();
    let busy = earliest(0, count as i32 * stairs[0].length + 1, |deadline| {
        places(stairs[0], 0, deadline) + places(stairs[1], 0, deadline) >= count
    });
    let deadline = earliest(busy, busy + 2 * room.size, |deadline| {
        assign(&walkers, stairs, deadline, |_, _| ())
    });

    let mut queues: [Vec<(i32, usize)>; 2] = Default::default();
    assign(&walkers, stairs, deadline, |walker, stair| {
        queues[stair].push((walker.arrive[stair], walker.person));
    });
    let mut descents = vec![Descent::default(); count];
    for (stair, queue) in queues.iter_mut().enumerate() {
        queue.sort_unstable();
        let mut free_at = [0; CAPACITY];
        for (turn, &(arrive, person)) in queue.iter().enumerate() {
            let start = free_at[turn % CAPACITY].max(arrive + 1);
            let done = start + stairs[stair].length;
            free_at[turn % CAPACITY] = done;
            descents[person] = Descent { stair, arrive, start, done };
        }
    }
    let minutes = descents.iter().map(|descent| descent.done).max().unwrap_or(0);
    Schedule { minutes, descents }
}

/// The highest place on `stair` that somebody who reaches it at `arrive` can take; 0 for none.
fn places(stair: Stair, arrive: i32, deadline: i32) -> usize {
    CAPACITY * ((deadline - arrive - 1).max(0) / stair.length) as usize
}

/// Whether everybody can be down by `deadline`. Tells `send` which stair each walker takes.
fn assign(
    walkers: &[Walker],
    stairs: [Stair; 2],
    deadline: i32,
    mut send: impl FnMut(&Walker, usize),
) -> bool {
    // A union-find over the first stair's places: a free one points at itself, a taken one lower.
    let mut free: Vec<usize> = (0..=walkers.len()).collect();
    let mut on_second = 0;
    for walker in walkers {
        let mut place = places(stairs[0], walker.arrive[0], deadline).min(walkers.len());
        while free[place] != place {
            free[place] = free[free[place]];
            place = free[place];
        }
        if place > 0 {
            free[place] = place - 1;
            send(walker, 0);
        } else if on_second < places(stairs[1], walker.arrive[1], deadline) {
            on_second += 1;
            send(walker, 1);
        } else {
            return false;
        }
    }
    true
}

/// The first minute in `low..=high` that is enough, given that `high` is.
fn earliest(mut low: i32, mut high: i32, is_enough: impl Fn(i32) -> bool) -> i32 {
    while low < high {
        let middle = low + (high - low) / 2;
        if is_enough(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
