//! The statement played literally, and the mistakes that people make in it.

mod literal;
mod parting;

use super::input;
use super::solver::Room;
use crate::Error;
use crate::problem::KnownMistake;
use itertools::{chain, iproduct};
use literal::{NO_LIMIT, Tie, Timeline};

/// All 2^P assignments are tried, so there is a limit.
const MAX_PEOPLE: usize = 20;

/// A way to get the rules wrong. Some come in several forms, which [`Mistake::all`] lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(private_interfaces, reason = "the forms of a mistake are free to change")]
pub enum Mistake {
    /// Steps on in the minute of arriving.
    NoPause,
    /// Makes somebody lose another minute when a place comes free: in one form anybody, and in the
    /// other only who has had to wait.
    #[non_exhaustive]
    WaiterPausesAgain(bool),
    /// Lets another number than three on a stair.
    #[non_exhaustive]
    StairCapacity(usize),
    /// Queues the second group of three rightly. The third does not wait, or in one form waits for
    /// the first.
    #[non_exhaustive]
    ThirdGroup(bool),
    /// Sends everybody to their nearer stair.
    #[non_exhaustive]
    NearestStair(Tie),
    /// Skips the assignments that leave a stair unused, in one form even for a single person.
    #[non_exhaustive]
    StairNeverEmpty(bool),
    /// Sends fewer than N people to the first stair, N being the room's side.
    GroupCappedByN,
    /// Simulates only 4N minutes.
    #[non_exhaustive]
    TimelineTooShort(Timeline),
    /// Keeps the best time from one case to the next.
    StateKept,
}

use Mistake::*;

impl Mistake {
    /// Every mistake in each of its forms.
    pub fn all() -> Vec<Mistake> {
        let timelines = iproduct!([false, true], [false, true]);
        chain![
            [NoPause, WaiterPausesAgain(true), WaiterPausesAgain(false)],
            [4, 2, 1, 5, NO_LIMIT].map(StairCapacity),
            [ThirdGroup(false), ThirdGroup(true)],
            [Tie::Either, Tie::First, Tie::Second].map(NearestStair),
            [StairNeverEmpty(false), StairNeverEmpty(true), GroupCappedByN],
            timelines.map(|(overflows, has_minute_4n)| TimelineTooShort(Timeline {
                has_minute_4n,
                overflows
            })),
            [StateKept],
        ]
        .collect()
    }

    /// The name that a report gives it, such as `no-pause`.
    pub fn name(self) -> &'static str {
        match self {
            NoPause => "no-pause",
            WaiterPausesAgain(_) => "waiter-pauses-again",
            StairCapacity(_) => "stair-capacity",
            ThirdGroup(_) => "third-group",
            NearestStair(_) => "nearest-stair",
            StairNeverEmpty(_) => "stair-never-empty",
            GroupCappedByN => "group-capped-by-n",
            TimelineTooShort(_) => "timeline-too-short",
            StateKept => "state-kept",
        }
    }
}

/// The minutes for each room of one input by a slow, literal reading of the statement, with
/// `mistakes` made. It shares no logic with [`solve`](super::solve).
///
/// # Errors
///
/// If a room is invalid or has more than 20 people, or if the mistakes leave it without an answer.
pub fn play(rooms: &[Room], mistakes: &[Mistake]) -> Result<Vec<i32>, Error> {
    rooms.iter().try_for_each(input::check)?;
    if rooms.iter().any(|room| room.people.len() > MAX_PEOPLE) {
        return Err(Error::new(format!("the literal reading takes {MAX_PEOPLE} people at most")));
    }
    literal::play(rooms, mistakes).ok_or_else(|| Error::new("the mistakes leave no answer"))
}

impl KnownMistake for Mistake {
    type Case = Room;
    const ALL: fn() -> Vec<Mistake> = Mistake::all;
    const NAME: fn(Mistake) -> &'static str = Mistake::name;

    fn advice(self) -> String {
        let text = match self {
            NoPause => {
                "Your program is a minute early, as when people step on as they arrive.\nThey may step on only in the minute after."
            }
            WaiterPausesAgain(_) => {
                "Your program makes somebody who waits lose a minute when a place comes free.\nThey should step on in the very minute in which another finishes."
            }
            StairCapacity(NO_LIMIT) => {
                "Your program lets any number of people on a stair at once.\nIt should hold 3."
            }
            StairCapacity(count) => {
                return format!("Your program lets {count} on a stair at once.\nIt should hold 3.");
            }
            ThirdGroup(_) => {
                "Your program queues the first six at a stair rightly, and not the seventh.\nEach person should wait for the one who is three ahead of them."
            }
            NearestStair(_) => {
                "Your program sends everybody to their nearer stair.\nThe farther one can be shorter or less crowded, so try both for each person."
            }
            StairNeverEmpty(_) => {
                "Your program skips the assignments that leave a stair unused.\nIt can be fastest for all to take the same one."
            }
            GroupCappedByN => {
                "Your program sends fewer than N people to the first stair.\nN is the room's side. The bound should be the number of people."
            }
            TimelineTooShort(_) => {
                "Your program follows only about 4N minutes.\nWith long stairs and queues, people are on the way for longer."
            }
            StateKept => {
                "Your program keeps its best time from one case to the next.\nIt should start each case afresh."
            }
        };
        text.to_owned()
    }

    fn predict(rooms: &[Room], mistakes: &[Mistake]) -> Option<Vec<i64>> {
        Some(literal::play(rooms, mistakes)?.into_iter().map(i64::from).collect())
    }

    fn parting(self, rooms: &[Room]) -> Option<String> {
        parting::parting(rooms, self)
    }
}
