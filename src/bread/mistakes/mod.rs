//! A brute-force simulation of bread, and the known mistakes that it can reproduce.

mod catalogue;
mod difference;
mod forms;
mod literal;
mod search;

pub use catalogue::Mistake;

use super::input;
use super::solver::Town;
use crate::Error;
use crate::common::locale::{Locale, localized};
use crate::common::mistake::{Cap, KnownMistake, Prediction};
use Mistake::*;
use forms::{CampOrder, Measured, Period};
use itertools::{chain, iproduct};
use std::mem::discriminant;

/// The minute of the last arrival, as a program with `mistakes` would compute it. This is a slow,
/// direct simulation of the statement, and shares no logic with [`solve`](super::solve).
///
/// # Errors
///
/// If the town is invalid, or somebody never arrives.
pub fn play(town: &Town, mistakes: &[Mistake]) -> Result<usize, Error> {
    input::check(town, &[])?;
    literal::play(town, mistakes).end.map_err(|stuck| {
        let (number, minute) = (stuck.person + 1, stuck.minute);
        Error::new(localized!(
            "person {number} is cut off in minute {minute}",
            "{minute}분에 {number}번 사람의 길이 끊깁니다"
        ))
    })
}

impl KnownMistake for Mistake {
    type Case = Town;

    fn is_like(self, other: Mistake) -> bool {
        match (self, other) {
            (OffTheGrid(_) | MinutesCapped(_) | StepOrder(_), _) => self == other,
            (DistanceCapped((own, _)), DistanceCapped((cap, _))) => own == cap,
            _ => discriminant(&self) == discriminant(&other),
        }
    }

    fn excludes(self, other: Mistake) -> bool {
        matches!(
            (self, other),
            (StoreNeverCloses, StoreClosesAtOnce | StoreClosesInRowOrder)
                | (
                    StoreClosesAfterCampChoice,
                    StoreNeverCloses
                        | StoreClosesAtOnce
                        | StoreClosesInRowOrder
                        | EntersBeforeMoves
                )
                | (FirstCampFound(_), CampTieByColumn | CampTieByLargerColumn | LastCampWins)
                | (CampTieByColumn, CampTieByLargerColumn)
                | (LastCampWins, CampTieByColumn | CampTieByLargerColumn)
                | (
                    UnreachableCampIsNearest | ClosedCampIsNearest,
                    FirstCampFound(_) | CampByManhattan
                )
                | (ClosedCampIsNearest, CampTakenTwice)
                | (StepToParent(_), StepOrder(_))
                | (RoutePlannedOnce, StepToParent(_) | StepOrder(_))
                | (
                    StepByManhattan(_) | StepToParent(_),
                    UnreachableCellIsNearest(_) | StepOntoClosedCell
                )
                | (StepByManhattan(_), StepToParent(_))
                | (StepOntoClosedCell, UnreachableCellIsNearest(_))
                | (StoresCloseUntilM, StoreNeverCloses)
                | (CampClosesLate, CampNeverCloses)
                | (RouteMendedLate, RoutePlannedOnce | StepByManhattan(_) | StepToParent(_))
                | (
                    SearchFrontWalks,
                    StepOrder(_)
                        | StepToParent(_)
                        | StepByManhattan(_)
                        | StepOntoClosedCell
                        | UnreachableCellIsNearest(_)
                        | RoutePlannedOnce
                        | RouteMendedLate
                        | FreeCampBlocks
                )
        )
    }

    /// Whether a real program with this mistake may print a number though somebody never arrives.
    /// Not with `StepByManhattan`: its greedy steps loop forever where a detour is needed. A
    /// program that prints a number there is more likely walking through closed cells.
    fn may_answer_when_stuck(self) -> bool {
        !matches!(self, StepByManhattan(_))
    }

    /// Similar bugs to rule out before the report names a mistake: a wrong rule for moving or
    /// closing that applies only before or after the last person enters, other limits on distances
    /// and minutes, and other tie-breaks between camps.
    fn neighbours() -> Vec<Vec<Mistake>> {
        let may_be_timed = |mistake: &Mistake| {
            matches!(
                mistake,
                StoreClosesAtOnce
                    | StoreNeverCloses
                    | CampNeverCloses
                    | FreeCampBlocks
                    | UnreachableCellIsNearest(_)
                    | StepByManhattan(_)
                    | StepOntoClosedCell
                    | StepOrder(_)
                    | StepToParent(_)
                    | RoutePlannedOnce
                    | RouteMendedLate
            )
        };
        let timed = iproduct!(Mistake::all().into_iter().filter(may_be_timed), Period::all())
            .map(|(mistake, period)| vec![mistake, OnlyIn(discriminant(&mistake), period)]);
        let caps = || Cap::all([8, 10, 15, 16, 20, 25, 30, 31, 50]);
        let tie = |(column_first, rows, cols)| OtherCampTie(CampOrder { column_first, rows, cols });
        let others = chain![
            iproduct!(caps(), [Measured::Steps, Measured::Camps]).map(DistanceCapped),
            caps().map(MinutesCapped),
            iproduct!([false, true], [-1, 1], [-1, 1]).map(tie),
            [FreeCampBlocksLate],
        ];
        timed.chain(others.map(|mistake| vec![mistake])).collect()
    }

    fn predict(towns: &[Town], mistakes: &[Mistake]) -> Prediction {
        towns.iter().map(|town| Some(literal::play(town, mistakes).end.ok()? as i64)).collect()
    }

    fn first_difference(towns: &[Town], mistakes: &[Mistake], locale: Locale) -> Option<String> {
        difference::first_difference(towns.first()?, mistakes, locale)
    }
}
