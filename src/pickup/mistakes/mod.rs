//! The textbook doubled-grid solution of pickup, and the known mistakes that it can reproduce.

mod catalogue;
mod difference;
mod forms;
mod literal;
mod transform;

pub use catalogue::Mistake;
pub(super) use transform::TRANSFORM;

use super::checks::{self, spot};
use super::solver::Terrain;
use crate::Error;
use crate::common::locale::{Locale, localized};
use crate::common::mistake::{KnownMistake, Prediction};
use Mistake::*;
use forms::Overflow;
use itertools::iproduct;
use literal::Board;
use std::mem::discriminant;

/// The length of the walk, as a doubled-grid program with `mistakes` would compute it, or `None` if
/// its search does not reach the item. This shares no logic with [`solve`](super::solve).
///
/// # Errors
///
/// If the terrain is invalid.
pub fn play(terrain: &Terrain, mistakes: &[Mistake]) -> Result<Option<usize>, Error> {
    checks::check_limits(terrain)?;
    let board = Board::new(terrain, &[]);
    for (name, at) in [("character", terrain.character), ("item", terrain.item)] {
        if !board.is_marked(board.point(at)) {
            let at = spot(at);
            return Err(Error::new(localized!(
                "the {name} at {at} is not on the boundary",
                "{at} 점은 테두리 위에 있지 않습니다"
            )));
        }
    }
    Ok(Board::new(terrain, mistakes).answer())
}

impl KnownMistake for Mistake {
    type Case = Terrain;

    fn is_like(self, other: Mistake) -> bool {
        match self {
            AnswerCapped(_) => self == other,
            _ => discriminant(&self) == discriminant(&other),
        }
    }

    fn excludes(self, other: Mistake) -> bool {
        matches!(
            (self, other),
            (NotDoubled | BorderNotDoubled | HalvedTooOften, NotHalved)
                | (BorderNotDoubled | InnerCornerLost, CoveredEdge | LaterEdgeOverwrites)
                | (InnerCornerLost, BorderNotDoubled)
        )
    }

    /// Similar bugs to rule out before the report names a mistake: arrays and range checks that
    /// fail at a coordinate below the judge's largest, 50.
    fn neighbours() -> Vec<Vec<Mistake>> {
        let kinds = Overflow::ALL.map(ArrayTooSmall).into_iter().chain([RangeTooNarrow]);
        iproduct!(kinds, [25, 40, 45, 48, 49])
            .map(|(kind, end)| vec![kind, ArrayEndsAt(end)])
            .collect()
    }

    fn predict(terrains: &[Terrain], mistakes: &[Mistake]) -> Prediction {
        terrains
            .iter()
            .map(|terrain| Some(Board::new(terrain, mistakes).answer()? as i64))
            .collect()
    }

    fn first_difference(
        terrains: &[Terrain],
        mistakes: &[Mistake],
        locale: Locale,
    ) -> Option<String> {
        difference::first_difference(terrains.first()?, mistakes, locale)
    }
}
