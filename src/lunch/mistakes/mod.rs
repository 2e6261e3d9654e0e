//! A brute-force solution of lunch, and the known mistakes that it can reproduce.

mod catalogue;
mod difference;
mod forms;
mod literal;
mod transform;

pub use catalogue::Mistake;
pub(super) use transform::TRANSFORM;

use super::input;
use super::solver::Room;
use crate::Error;
use crate::common::locale::{Locale, localized};
use crate::common::mistake::{Cap, KnownMistake, Prediction};
use Mistake::*;
use forms::Timeline;
use itertools::chain;
use std::mem::discriminant;

/// The most people that [`play`] accepts in a room, because it tries all 2^P assignments.
const MAX_PEOPLE: usize = 20;

/// The answer for each room of one input, as a program with `mistakes` would compute it. This is a
/// slow brute force, and shares no logic with [`solve`](super::solve).
///
/// # Errors
///
/// If a room is invalid or has more than 20 people, or if the mistakes leave it without an answer.
pub fn play(rooms: &[Room], mistakes: &[Mistake]) -> Result<Vec<i32>, Error> {
    rooms.iter().try_for_each(input::check)?;
    if rooms.iter().any(|room| room.people.len() > MAX_PEOPLE) {
        return Err(Error::new(localized!(
            "the literal reading takes {MAX_PEOPLE} people at most",
            "완전 탐색은 {MAX_PEOPLE}명까지만 합니다"
        )));
    }
    literal::play(rooms, mistakes).ok_or_else(|| {
        Error::new(localized!(
            "the mistakes leave no answer",
            "그 실수를 하면 답이 나오지 않습니다"
        ))
    })
}

impl KnownMistake for Mistake {
    type Case = Room;

    fn is_like(self, other: Mistake) -> bool {
        match (self, other) {
            (StairCapacity(_) | AnswerCapped(_), _) => self == other,
            (TimelineTooShort(own), TimelineTooShort(timeline)) => own.length == timeline.length,
            _ => discriminant(&self) == discriminant(&other),
        }
    }

    fn excludes(self, other: Mistake) -> bool {
        matches!(
            (self, other),
            (AnswerCapped(_), TimelineTooShort(_))
                | (NoPause, PauseTooLong)
                | (PauseAddedAgain, WaiterPausesAgain(_))
                | (StairNeverEmpty(_), UnusedStairCounts(_))
                | (
                    ThirdGroup(_),
                    Unsorted(_) | StartsBeforeArriving | PauseAddedAgain | WholeGroupWaits
                )
        )
    }

    /// Similar bugs to rule out before the report names a mistake: other lengths of a too short
    /// array of minutes, and other caps on the answer.
    fn neighbours() -> Vec<Vec<Mistake>> {
        let timelines = Timeline::all(Cap::all([15, 16, 18, 25, 30, 35, 40, 50]));
        let caps = chain(timelines.map(TimelineTooShort), Cap::all(10..=35).map(AnswerCapped));
        caps.map(|cap| vec![cap]).collect()
    }

    fn predict(rooms: &[Room], mistakes: &[Mistake]) -> Prediction {
        Some(literal::play(rooms, mistakes)?.into_iter().map(i64::from).collect())
    }

    fn first_difference(rooms: &[Room], mistakes: &[Mistake], locale: Locale) -> Option<String> {
        difference::first_difference(rooms, mistakes, locale)
    }
}
