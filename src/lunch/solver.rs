//! Each person in a room walks to one of two stairs and goes down it. How soon can all be down?
//!
//! ```text
//!  . 1 . .     Four people are one step from stair A, which takes 2 minutes. Stair B takes 9.
//!  2 A 3 .
//!  . 4 . .     minute     1 2 3 4 5 6       > walks    . pauses
//!  . . . B     1, 2, 3    > . # #           w waits    # descends
//!              4          > . w w # #       The answer is 6.
//! ```
//!
//! # The rules that people get wrong
//!
//! - A person steps on **one minute after** reaching the stair, at the earliest.
//! - A stair holds **three**. Somebody who is waiting steps on **in the minute** in which another
//!   finishes, with no second pause.
//! - The nearer stair is not always the better one, and a stair may stay unused.
//!
//! # In the exam: try all 2^P assignments
//!
//! There are at most 10 people, so there are at most 1,024 ways to give each a stair. Count from 0
//! to 2^P - 1, and let bit i be person i's stair. Once that is fixed, the two stairs have nothing
//! to do with each other, and each is a plain queue. Sort its people by the minute of arriving.
//! Person i steps on after their pause, and once the person three ahead of them is down:
//!
//! ```text
//!  done[i] = max(arrive[i] + 1, done[i - 3]) + K        The first three wait for nobody.
//!
//!  arrive   1  1  1  1      With all four on stair A above, where K is 2,
//!  done     4  4  4  6      the fourth is down at max(1 + 1, 4) + 2.
//! ```
//!
//! No minute needs to be simulated. An assignment takes as long as its slower stair, and the answer
//! is the least of those times. That is O(2^P P log P), and it is what the Java, Python and C++
//! submissions do. So does `exam.rs`, beside this file:
//!
#![doc = concat!("```no_run\n", include_str!("exam.rs"), "```")]
//!
//! # For any number of people: bisect a deadline
//!
//! The code below asks whether a given *deadline* can be met, and bisects for the earliest one.
//!
//! Delaying a descent does no harm as long as it ends by the deadline, so schedule every descent as
//! late as possible. A stair then has numbered time slots, called *places*: 1 to 3 start K minutes
//! before the deadline, 4 to 6 start 2K minutes before it, and so on. Whoever arrives in time for a
//! place is in time for all lower ones, so each person has a *highest place* on each stair. The
//! deadline can be met when everybody gets a place of their own.
//!
//! Assign places greedily, starting with the person farthest from the second stair. Each takes the
//! highest free place that they can reach on the first stair. If there is none, they take the
//! lowest free place on the second.
//!
//! # Why the greedy fails only when the deadline is impossible
//!
//! Say that Kim finds no place on either stair, and look only at Kim and those who came before.
//!
//! *The first stair cannot take more of them than it did.* Let F be its lowest free place, so that
//! all F - 1 places below are taken. Those who were turned away cannot reach F, or they would have
//! taken it. Nor can those who sit below F, since each took the highest place that was free. So
//! the people who cannot reach F already fill every place that they could use, and all who can
//! reach F have a place.
//!
//! *The second stair cannot take the rest.* By the above, any schedule sends it at least as many of
//! these people as we tried to, Kim included. None of them is nearer to it than Kim, so none has a
//! higher place there than Kim's highest, and those places were too few.
//!
//! # Where to bisect
//!
//! Each test of a deadline goes through all the people, so the range should be short. If nobody had
//! to walk, a deadline would only need P places on the two stairs together, which takes O(1) to
//! check. A first bisection finds the earliest such minute, a lower bound. Every walk is shorter
//! than 2N minutes, so the answer lies within 2N minutes of that bound, and the second bisection
//! tests only that range.
//!
//! The whole method takes O(P log P log N) for P people in a room of side N.

use crate::grid::Point;

/// How many people a stair holds.
const CAPACITY: usize = 3;

/// One of the two stairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stair {
    /// The cell of the stair's entrance.
    pub at: Point,
    /// K, the minutes that a descent takes.
    pub length: i32,
}

/// One test case of lunch. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// N, the number of rows and of columns.
    pub size: i32,
    /// Where the people stand.
    pub people: Vec<Point>,
    /// The room's two stairs. [`Descent::stair`] is an index into this array.
    pub stairs: [Stair; 2],
}

/// One person's part of a schedule: which stair they take, and when.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Descent {
    /// The index of the person's stair in [`Room::stairs`].
    pub stair: usize,
    /// The minute at which the person reaches the stair's entrance.
    pub arrive: i32,
    /// The minute at which the person steps onto the stair.
    pub start: i32,
    /// The minute at which the person reaches the bottom of the stair.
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

/// A person's arrival at their assigned stair. Sorting these gives the stair's queue order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    minute: i32,
    person: usize,
}

pub(crate) fn schedule(room: &Room) -> Schedule {
    let walkers = walkers(room);
    let deadline = earliest_deadline(room, &walkers);
    let mut queues: [Vec<Arrival>; 2] = Default::default();
    assign(&walkers, room.stairs, deadline, |walker, stair| {
        queues[stair].push(Arrival { minute: walker.arrive[stair], person: walker.person });
    });

    let mut descents = vec![Descent::default(); walkers.len()];
    for (stair, queue) in queues.into_iter().enumerate() {
        descend(queue, stair, room.stairs[stair].length, &mut descents);
    }
    let minutes = descents.iter().map(|descent| descent.done).max().unwrap_or(0);
    Schedule { minutes, descents }
}

/// The people, farthest from the second stair first.
fn walkers(room: &Room) -> Vec<Walker> {
    let walker = |(person, at): (usize, &Point)| Walker {
        person,
        arrive: room.stairs.map(|stair| at.distance(stair.at)),
    };
    let mut walkers: Vec<Walker> = room.people.iter().enumerate().map(walker).collect();
    walkers.sort_by_key(|walker| -walker.arrive[1]);
    walkers
}

fn earliest_deadline(room: &Room, walkers: &[Walker]) -> i32 {
    let [first, second] = room.stairs;
    // Two binary searches. The first finds `busy`, the answer if nobody had to walk, which is at
    // most `one_at_a_time`. The second adds the walking: under 2N minutes in a room of side N.
    let one_at_a_time = walkers.len() as i32 * first.length + 1;
    let busy = bisect(0, one_at_a_time, |deadline| {
        highest_place(first, 0, deadline) + highest_place(second, 0, deadline) >= walkers.len()
    });
    bisect(busy, busy + 2 * room.size, |deadline| assign(walkers, room.stairs, deadline, |_, _| ()))
}

/// The earliest time slot (*place*) on `stair` for a person who arrives in minute `arrive`, or 0 if
/// they cannot be down by `deadline`. Places count backwards: 1 to 3 end at the deadline, 4 to 6
/// one descent earlier, and so on.
fn highest_place(stair: Stair, arrive: i32, deadline: i32) -> usize {
    let minutes_left = (deadline - (arrive + 1)).max(0);
    CAPACITY * (minutes_left / stair.length) as usize
}

/// Assigns stairs greedily, and returns whether everybody can be down by `deadline`. Calls `send`
/// with each walker and the index of their stair.
fn assign(
    walkers: &[Walker],
    [first, second]: [Stair; 2],
    deadline: i32,
    mut send: impl FnMut(&Walker, usize),
) -> bool {
    let mut free_on_first = FreePlaces::new(walkers.len());
    let mut taken_on_second = 0;
    for walker in walkers {
        if free_on_first.take_up_to(highest_place(first, walker.arrive[0], deadline)) {
            send(walker, 0);
        } else if taken_on_second < highest_place(second, walker.arrive[1], deadline) {
            taken_on_second += 1;
            send(walker, 1);
        } else {
            return false;
        }
    }
    true
}

/// Sends one stair's people down in the order of arriving, each as early as the rules allow.
fn descend(mut queue: Vec<Arrival>, stair: usize, length: i32, descents: &mut [Descent]) {
    queue.sort_unstable();
    let mut free_at = [0; CAPACITY];
    for (turn, Arrival { minute: arrive, person }) in queue.into_iter().enumerate() {
        let start = free_at[turn % CAPACITY].max(arrive + 1);
        let done = start + length;
        free_at[turn % CAPACITY] = done;
        descents[person] = Descent { stair, arrive, start, done };
    }
}

/// A stair's free time slots (*places*), numbered from 1, as a union-find: a free place points at
/// itself, and a taken one at a lower place. Place 0 is a sentinel for "no free place". Taking a
/// place costs O(log P) for P people, amortised.
struct FreePlaces {
    next: Vec<usize>,
}

impl FreePlaces {
    fn new(count: usize) -> FreePlaces {
        FreePlaces { next: (0..=count).collect() }
    }

    /// Takes the stair's highest free time slot in `1..=highest`. Returns whether there was one.
    fn take_up_to(&mut self, highest: usize) -> bool {
        let mut place = highest.min(self.next.len() - 1);
        while self.next[place] != place {
            self.next[place] = self.next[self.next[place]];
            place = self.next[place];
        }
        if place == 0 {
            return false;
        }
        self.next[place] = place - 1;
        true
    }
}

/// Binary search for the first minute in `low..=high` that satisfies `is_enough`. The predicate
/// must be monotonic, and true at `high`.
fn bisect(mut low: i32, mut high: i32, is_enough: impl Fn(i32) -> bool) -> i32 {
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
