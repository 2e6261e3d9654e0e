//! Where a mistaken run first leaves the right one.

use super::Mistake::{self, *};
use super::literal::{Board, EDGE};
use crate::Point;
use crate::pickup::input::spot;
use crate::pickup::solver::{Position, Terrain};
use itertools::Itertools;

pub(super) fn parting(terrain: &Terrain, mistake: Mistake) -> Option<String> {
    let mistakes = [mistake];
    let board = Board::new(terrain, &[]);
    let mistaken = Board::new(terrain, &mistakes);
    if board.answer() == mistaken.answer() {
        return None;
    }
    let right = board.walk()?;
    let steps = right.len() - 1;
    Some(match mistake {
        NotHalved => {
            format!("the walk is {} steps on the doubled grid, which is {steps}", 2 * steps)
        }
        ArrayTooSmall(_) => {
            let rectangle = terrain.rectangles.iter().find(|it| it.contains(&EDGE))?;
            format!("the rectangle {rectangle:?} reaches coordinate {EDGE}")
        }
        OneWayRound(_) => {
            let wrong = mistaken.walk()?;
            let [from, good, bad] = [right[0], right[1], wrong[1]].map(spot);
            format!(
                "from {from}, the way by {good} takes {steps} steps, and that by {bad} {}",
                wrong.len() - 1
            )
        }
        NotDoubled | CoveredEdge => {
            let is_boundary = |from: Position, to: Position| {
                let [from, to] = [from, to].map(|at| board.point(at));
                board.is_marked(Point::new((from.row + to.row) / 2, (from.col + to.col) / 2))
            };
            let mut wrong = mistaken.walk()?.into_iter().tuple_windows();
            let (from, to) = wrong.find(|&(from, to)| !is_boundary(from, to))?;
            format!(
                "the walk steps from {} to {}, which is not along the boundary",
                spot(from),
                spot(to)
            )
        }
    })
}
