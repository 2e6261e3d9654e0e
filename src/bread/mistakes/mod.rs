//! The statement played literally, and the mistakes that people make in it.

mod literal;
mod parting;

use super::input;
use super::solver::Town;
use crate::Error;
use crate::grid::Direction;
use crate::problem::KnownMistake;
use itertools::{chain, iproduct};
use literal::{CampOrder, Measured, Order, Unreached};

/// A way to get the rules wrong. Some come in several forms, which [`Mistake::all`] lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(private_interfaces, reason = "the forms of a mistake are free to change")]
pub enum Mistake {
    /// Closes a store as its person arrives, before those after them have moved.
    StoreClosesAtOnce,
    /// Takes the first camp that its search meets.
    #[non_exhaustive]
    FirstCampFound(Order),
    /// Steps to an open neighbour that its search never reached.
    #[non_exhaustive]
    UnreachableCellIsNearest(Unreached),
    /// Lets people walk through a reached store.
    StoreNeverCloses,
    /// Chooses and closes the new person's camp before the others move.
    EntersBeforeMoves,
    /// Measures the way to a camp through closed cells.
    CampByManhattan,
    /// Takes a camp that its search never reached.
    UnreachableCampIsNearest,
    /// Steps to the open neighbour with the least Manhattan distance, in one form only if that is
    /// less than before.
    #[non_exhaustive]
    StepByManhattan(bool),
    /// Lets people walk through a used camp.
    CampNeverCloses,
    /// Breaks ties between steps in another order than up, left, right, down.
    #[non_exhaustive]
    StepOrder(Order),
    /// Searches from the store, and steps to the cell that found the person. Tracing a path back
    /// from the store, with a fixed order of directions, comes to the same.
    #[non_exhaustive]
    StepToParent(Order),
    /// Starts its minimum at 2N, so that a longer way is never taken.
    #[non_exhaustive]
    DistanceCapped(Measured),
    /// Closes the reached stores only after the new person's camp is chosen.
    StoreClosesAfterCampChoice,
    /// Breaks ties between camps by column first.
    CampTieByColumn,
    /// Breaks ties between camps in one row by the larger column.
    CampTieByLargerColumn,
    /// Keeps people off free camps.
    FreeCampBlocks,
    /// Follows the route that was shortest on entering.
    RoutePlannedOnce,
    /// Measures the way from each neighbour without asking whether that neighbour is open.
    StepOntoClosedCell,
    /// Gives a used camp to somebody else.
    CampTakenTwice,
    /// Stops after a fixed number of minutes.
    #[non_exhaustive]
    MinutesCapped(usize),
    /// Goes on choosing and closing camps after the last person has entered.
    EntersPastM,
    /// Lets people walk on a row and a column outside the grid, in one form before the first.
    #[non_exhaustive]
    OffTheGrid(bool),
    /// Not in [`Mistake::all`]: free camps are in the way only once all have entered.
    #[doc(hidden)]
    #[non_exhaustive]
    FreeCampBlocksLate,
    /// Not in [`Mistake::all`]: any other fixed order of camps that tie.
    #[doc(hidden)]
    #[non_exhaustive]
    OtherCampTie(CampOrder),
}

use Mistake::*;

impl Mistake {
    /// Every mistake in each of its forms, the common ones first.
    pub fn all() -> Vec<Mistake> {
        chain![
            [StoreClosesAtOnce],
            [Unreached::Wins, Unreached::Ties, Unreached::Loses].map(UnreachableCellIsNearest),
            [StoreNeverCloses, EntersBeforeMoves, CampByManhattan, UnreachableCampIsNearest],
            [StepByManhattan(false), StepByManhattan(true), CampNeverCloses],
            Direction::orders().map(FirstCampFound),
            [StoreClosesAfterCampChoice, StepOntoClosedCell, CampTakenTwice],
            [OffTheGrid(false), OffTheGrid(true), EntersPastM],
            (5..=12).chain([15, 20, 30]).map(MinutesCapped),
            Direction::orders().filter(|order| *order != literal::RIGHT_ORDER).map(StepOrder),
            Direction::orders().map(StepToParent),
            [DistanceCapped(Measured::Steps), DistanceCapped(Measured::Camps)],
            [CampTieByColumn, CampTieByLargerColumn, FreeCampBlocks, RoutePlannedOnce],
        ]
        .collect()
    }

    /// The name that a report gives it, such as `store-closes-at-once`.
    pub fn name(self) -> &'static str {
        match self {
            StoreClosesAtOnce => "store-closes-at-once",
            FirstCampFound(_) => "first-camp-found",
            UnreachableCellIsNearest(_) => "unreachable-cell-is-nearest",
            StoreNeverCloses => "store-never-closes",
            EntersBeforeMoves => "enters-before-moves",
            CampByManhattan => "camp-by-manhattan",
            UnreachableCampIsNearest => "unreachable-camp-is-nearest",
            StepByManhattan(_) => "step-by-manhattan",
            CampNeverCloses => "camp-never-closes",
            StepOrder(_) => "step-order",
            StepToParent(_) => "step-to-parent",
            DistanceCapped(_) => "distance-capped",
            StoreClosesAfterCampChoice => "store-closes-after-camp-choice",
            CampTieByColumn => "camp-tie-by-column",
            CampTieByLargerColumn => "camp-tie-by-larger-column",
            FreeCampBlocks => "free-camp-blocks",
            RoutePlannedOnce => "route-planned-once",
            StepOntoClosedCell => "step-onto-closed-cell",
            CampTakenTwice => "camp-taken-twice",
            MinutesCapped(_) => "minutes-capped",
            EntersPastM => "enters-past-m",
            OffTheGrid(_) => "off-the-grid",
            OtherCampTie(_) | FreeCampBlocksLate => "unnamed",
        }
    }
}

/// The minute of the last arrival by a slow, literal reading of the statement, with `mistakes`
/// made. It shares no logic with [`solve`](super::solve).
///
/// # Errors
///
/// If the town is invalid, or somebody never arrives.
pub fn play(town: &Town, mistakes: &[Mistake]) -> Result<usize, Error> {
    input::check(town, &[])?;
    literal::play(town, mistakes).end.map_err(|stuck| {
        Error::new(format!("person {} is cut off in minute {}", stuck.person + 1, stuck.minute))
    })
}

impl KnownMistake for Mistake {
    type Case = Town;
    const ALL: fn() -> Vec<Mistake> = Mistake::all;
    const NAME: fn(Mistake) -> &'static str = Mistake::name;

    fn advice(self) -> String {
        let text = match self {
            StoreClosesAtOnce => {
                "Your program closes a store as soon as its person arrives.\nIt should close only after everybody has moved in that minute."
            }
            FirstCampFound(_) => {
                "Your program takes the first camp that its search meets.\nOf the nearest camps, it should take the smallest row, then column."
            }
            UnreachableCellIsNearest(_) => {
                "Your program trusts the distance, often 0 or -1, of an open neighbour\nthat has no way to the store. It should skip such a cell."
            }
            StoreNeverCloses => {
                "Your program lets people walk through a store that has been reached.\nIt should stay closed from the end of that minute on."
            }
            EntersBeforeMoves => {
                "Your program chooses and closes the new camp before the others move.\nA minute goes: all move, reached stores close, the new person enters."
            }
            CampByManhattan => {
                "Your program measures the way to a camp as if no cell were closed.\nIt should use the length of a path over open cells."
            }
            UnreachableCampIsNearest => {
                "Your program trusts the distance, often 0 or -1, of a free camp that\nhas no way to the store. It should skip such a camp."
            }
            StepByManhattan(true) => {
                "Your program takes only steps that lower the Manhattan distance, so it\nfinds no detour. It should follow a shortest path over open cells."
            }
            StepByManhattan(false) => {
                "Your program steps as if no closed cell lay further on the way.\nIt should follow a shortest path over open cells, not Manhattan distance."
            }
            CampNeverCloses => {
                "Your program lets people walk through a camp that has been used.\nIt should stay closed from the minute that somebody enters on it."
            }
            StepOrder(order) => {
                let order = order.map(Direction::name).join(", ");
                return format!(
                    "Your program breaks ties between steps in the order {order}.\nIt should be up, left, right, down."
                );
            }
            StepToParent(_) => {
                "Your program settles ties from the store's end, by a search or a trace from there.\nThey should go up, left, right, down from the person."
            }
            DistanceCapped(_) => {
                "Your program never takes a way of about 2N steps or more, as when a\nminimum starts at 2N. A detour can be nearly N * N long."
            }
            StoreClosesAfterCampChoice => {
                "Your program chooses the new camp before it closes the reached stores.\nThey should close first, and may then be in the way."
            }
            CampTieByColumn => {
                "Of the nearest camps, your program takes the smallest column.\nIt should take the smallest row, and only then the smallest column."
            }
            CampTieByLargerColumn => {
                "Of the nearest camps in one row, your program takes the largest column.\nIt should take the smallest."
            }
            FreeCampBlocks => {
                "Your program keeps people off camps that nobody has used.\nThey should be open ground."
            }
            RoutePlannedOnce => {
                "Your program follows the route that was shortest when the person entered.\nCells close later on, so each step needs the town as it is then."
            }
            StepOntoClosedCell => {
                "Your program measures the way from each neighbour, closed ones too.\nIt should skip a neighbour that is closed."
            }
            CampTakenTwice => {
                "Your program lets a second person enter on a camp that has been used.\nEach camp should serve once."
            }
            EntersPastM => {
                "Your program goes on closing camps after minute M, as if more people came.\nNobody should enter once t > M."
            }
            OffTheGrid(false) => {
                "Your program lets people walk past the last row and column.\nIts range check is one too wide."
            }
            OffTheGrid(true) => {
                "Your program lets people walk before the first row and column.\nIts range check is one too wide."
            }
            OtherCampTie(_) | FreeCampBlocksLate => "",
            MinutesCapped(last) => {
                return format!(
                    "Your program stops at minute {last}, as with a limit left from debugging.\nIt should go on until everybody has arrived."
                );
            }
        };
        text.to_owned()
    }

    fn excludes(self, other: Mistake) -> bool {
        matches!(
            (self, other),
            (StoreNeverCloses, StoreClosesAtOnce)
                | (
                    StoreClosesAfterCampChoice,
                    StoreNeverCloses | StoreClosesAtOnce | EntersBeforeMoves
                )
                | (FirstCampFound(_), CampTieByColumn | CampTieByLargerColumn)
                | (CampTieByColumn, CampTieByLargerColumn)
                | (UnreachableCampIsNearest, FirstCampFound(_) | CampByManhattan)
                | (StepToParent(_), StepOrder(_))
                | (RoutePlannedOnce, StepToParent(_) | StepOrder(_))
                | (
                    StepByManhattan(_) | StepToParent(_),
                    UnreachableCellIsNearest(_) | StepOntoClosedCell
                )
                | (StepByManhattan(_), StepToParent(_))
                | (StepOntoClosedCell, UnreachableCellIsNearest(_))
        )
    }

    /// Somebody who walks in circles keeps the program running. One that gives an answer wherever
    /// a detour is needed is more likely walking through closed cells.
    fn may_answer_when_stuck(self) -> bool {
        !matches!(self, StepByManhattan(_))
    }

    fn lookalikes(self) -> Vec<Mistake> {
        let tie = |(column_first, rows, cols)| OtherCampTie(CampOrder { column_first, rows, cols });
        match self {
            FirstCampFound(_) => iproduct!([false, true], [-1, 1], [-1, 1]).map(tie).collect(),
            FreeCampBlocks => vec![FreeCampBlocksLate],
            _ => Vec::new(),
        }
    }

    fn predict(towns: &[Town], mistakes: &[Mistake]) -> Option<Vec<i64>> {
        towns.iter().map(|town| Some(literal::play(town, mistakes).end.ok()? as i64)).collect()
    }

    fn parting(self, towns: &[Town]) -> Option<String> {
        parting::parting(towns.first()?, self)
    }
}
