//! Solves lunch by brute force, with any set of mistakes: tries all 2^P assignments of people to
//! stairs, and simulates each stair's queue.

use super::catalogue::Mistake::{self, *};
use super::forms::{Overrun, Seventh, Tie};
use crate::lunch::solver::Room;
use itertools::iproduct;

/// An assignment of people to the two stairs, and the minutes until everybody is down.
#[derive(Clone, Copy)]
pub(super) struct Split {
    /// Bit i is person i's stair.
    pub choice: usize,
    pub minutes: i32,
}

impl Split {
    pub fn stair_of(self, person: usize) -> usize {
        self.choice >> person & 1
    }
}

/// Each room's answer from a program with `mistakes`, or `None` if they leave some room without an
/// answer. A real program may then crash or print anything.
pub(super) fn play(rooms: &[Room], mistakes: &[Mistake]) -> Option<Vec<i32>> {
    let mut answers: Vec<i32> = Vec::new();
    for room in rooms {
        let kept = answers.last().filter(|_| mistakes.contains(&StateKept));
        let minutes = fastest(room, mistakes)?.minutes;
        answers.push(kept.map_or(minutes, |&kept| kept.min(minutes)));
    }
    Some(answers)
}

pub(super) fn fastest(room: &Room, mistakes: &[Mistake]) -> Option<Split> {
    let queues = [0, 1].map(|stair| Queue::new(room, stair, mistakes));
    let splits = (0..1 << room.people.len()).filter(|&choice| is_tried(room, choice, mistakes));
    let mut best: Option<Split> = None;
    let mut slowest = 0;
    let mut starts = Vec::new();
    for choice in splits {
        let [first, second] = queues.each_ref().map(|queue| queue.descend(choice, &mut starts));
        let minutes = first.max(second);
        slowest = slowest.max(minutes);
        if best.is_none_or(|best| minutes < best.minutes) {
            best = Some(Split { choice, minutes });
        }
    }
    let mut best = best?;
    for mistake in mistakes {
        match *mistake {
            AnswerCapped(cap) => best.minutes = best.minutes.min(cap.value(room.size)),
            TimelineTooShort(timeline) => {
                let needed = match timeline.broken_by {
                    Overrun::BestAssignment => best.minutes,
                    Overrun::AnyAssignment => slowest,
                    Overrun::AnyDescent => iproduct!(&queues, 0..room.people.len())
                        .map(|(queue, turn)| queue.ready[turn].0 + queue.length)
                        .fold(0, i32::max),
                };
                let last = timeline.last_minute(room.size);
                best.minutes = (needed <= last).then_some(best.minutes.min(last))?;
            }
            _ => {}
        }
    }
    Some(best)
}

pub(super) fn walk(room: &Room, person: usize, stair: usize) -> i32 {
    let (from, to) = (room.people[person], room.stairs[stair].at);
    (from.row - to.row).abs() + (from.col - to.col).abs()
}

/// Whether the [`NearestStair`] greedy, with the tie-break `tie`, lets `person` take `stair`.
pub(super) fn may_take(room: &Room, person: usize, stair: usize, tie: Tie) -> bool {
    let wins_tie = tie == Tie::Either || stair == usize::from(tie == Tie::Second);
    walk(room, person, stair) < walk(room, person, 1 - stair) + i32::from(wins_tie)
}

fn is_tried(room: &Room, choice: usize, mistakes: &[Mistake]) -> bool {
    let count = room.people.len();
    let on_first = count - choice.count_ones() as usize;
    mistakes.iter().all(|mistake| match *mistake {
        NearestStair(tie) => {
            (0..count).all(|person| may_take(room, person, choice >> person & 1, tie))
        }
        StairNeverEmpty(even_alone) => (1..count).contains(&on_first) || (count < 2 && !even_alone),
        GroupCappedByN => on_first < room.size as usize,
        _ => true,
    })
}

/// The queue at one stair if everybody in the room took it. Built once, then filtered for each
/// assignment of people to stairs.
pub(super) struct Queue<'a> {
    stair: usize,
    length: i32,
    capacity: usize,
    /// Whether person i steps on at `max(arrive[i] + 1, done[i - 3])`, rather than when a
    /// minute-by-minute simulation finds room. Some mistakes are modelled only in that formula.
    uses_formula: bool,
    mistakes: &'a [Mistake],
    /// Pairs of (earliest minute to step on, person), in queue order.
    ready: Vec<(i32, usize)>,
}

impl<'a> Queue<'a> {
    pub fn new(room: &Room, stair: usize, mistakes: &'a [Mistake]) -> Queue<'a> {
        let pause = 1 - i32::from(mistakes.contains(&NoPause))
            + i32::from(mistakes.contains(&PauseTooLong));
        let mut ready: Vec<(i32, usize)> = (0..room.people.len())
            .map(|person| (walk(room, person, stair) + pause, person))
            .collect();
        if !mistakes.iter().any(|mistake| matches!(mistake, Unsorted(_))) {
            ready.sort_unstable();
        }
        let capacity = mistakes.iter().find_map(|mistake| match mistake {
            StairCapacity(capacity) => Some(*capacity),
            _ => None,
        });
        Queue {
            stair,
            length: room.stairs[stair].length,
            capacity: capacity.unwrap_or(3),
            uses_formula: mistakes.iter().any(|mistake| {
                matches!(
                    mistake,
                    Unsorted(_)
                        | StartsBeforeArriving
                        | PauseAddedAgain
                        | WholeGroupWaits
                        | ThirdGroup(Seventh::Unhindered)
                )
            }),
            mistakes,
            ready,
        }
    }

    /// (Earliest minute to step on, person) for each person whom the bitmask `choice` sends to this
    /// stair, in queue order.
    pub fn people(&self, choice: usize) -> impl Iterator<Item = (i32, usize)> {
        self.ready.iter().copied().filter(move |(_, person)| choice >> person & 1 == self.stair)
    }

    /// The minute in which the last person whom `choice` sends to this stair is down. Fills
    /// `starts` with the minute in which each of those people steps on.
    pub fn descend(&self, choice: usize, starts: &mut Vec<i32>) -> i32 {
        starts.clear();
        let mut minute = 0;
        for (ready, _) in self.people(choice) {
            if self.uses_formula {
                minute = self.start_by_formula(choice, starts, ready);
            } else {
                minute = minute.max(ready);
                while !self.has_room(starts, minute, ready) {
                    minute += 1;
                }
            }
            starts.push(minute);
        }
        let last = if self.mistakes.contains(&Unsorted(true)) {
            starts.last()
        } else {
            starts.iter().max()
        };
        let if_unused = || {
            self.mistakes.iter().find_map(|mistake| {
                if let UnusedStairCounts(pause) = mistake { Some(pause) } else { None }
            })
        };
        last.or_else(if_unused).map_or(0, |start| start + self.length)
    }

    /// The minute in which the next person steps onto the stair: `max(arrive + 1, done[i - 3])`, a
    /// minute after arriving and once the person three ahead is down, as the mistakes alter it.
    fn start_by_formula(&self, choice: usize, starts: &[i32], ready: i32) -> i32 {
        let makes = |mistake: Mistake| self.mistakes.contains(&mistake);
        let Some(ahead) = starts.len().checked_sub(self.capacity) else { return ready };
        let their_start = if makes(WholeGroupWaits) {
            starts[ahead - ahead % self.capacity + self.capacity - 1]
        } else if makes(ThirdGroup(Seventh::Unhindered)) {
            self.people(choice).nth(ahead).map_or(0, |(ready, _)| ready)
        } else {
            starts[ahead]
        };
        let free = their_start + self.length;
        let lingers =
            makes(WaiterPausesAgain(true)) || (makes(WaiterPausesAgain(false)) && free > ready);
        let free = free + i32::from(lingers);
        let start = if makes(StartsBeforeArriving) { free } else { free.max(ready) };
        start + i32::from(makes(PauseAddedAgain))
    }

    /// Whether the next person, ready since `ready`, may step on in `minute`.
    fn has_room(&self, starts: &[i32], minute: i32, ready: i32) -> bool {
        let mut counted = starts;
        let mut lingering = 0;
        for mistake in self.mistakes {
            match *mistake {
                ThirdGroup(seventh) if starts.len() >= 2 * self.capacity => {
                    let first_group = starts.len() % self.capacity + self.capacity;
                    counted =
                        &starts[..if seventh == Seventh::FirstGroup { first_group } else { 0 }];
                }
                WaiterPausesAgain(anybody) if anybody || minute > ready => lingering = 1,
                _ => {}
            }
        }
        let on_stair = counted.iter().filter(|&&start| minute < start + self.length + lingering);
        on_stair.count() < self.capacity
    }
}
