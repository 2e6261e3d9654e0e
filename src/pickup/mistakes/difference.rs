//! Where a mistaken run first leaves the right one.

use super::catalogue::Mistake::{self, *};
use super::forms::EDGE;
use super::literal::Board;
use crate::Point;
use crate::locale::{Locale, say};
use crate::pickup::checks::spot;
use crate::pickup::solver::{Position, Terrain};
use crate::text::counted;
use itertools::Itertools;

pub(super) fn first_difference(
    terrain: &Terrain,
    mistake: Mistake,
    locale: Locale,
) -> Option<String> {
    let mistakes = [mistake];
    let board = Board::new(terrain, &[]);
    let mistaken = Board::new(terrain, &mistakes);
    if board.answer() == mistaken.answer() {
        return None;
    }
    let right = board.walk()?;
    let length = right.len() - 1;
    let lost = right.iter().find(|&&at| !mistaken.is_marked(mistaken.point(at)));
    Some(match mistake {
        NotHalved => {
            let wrong = mistaken.answer()?;
            say!(
                locale,
                "the length of the walk is {length}, which is {wrong} on the doubled grid",
                "실제 거리는 {length}인데, 2배로 늘린 격자에서 센 {wrong} 그대로 반환합니다"
            )
        }
        AnswerCapped(cap) => say!(
            locale,
            "the length of the walk is {length}, but the answer stops at {cap}",
            "실제 거리는 {length}인데, 답이 {cap}에서 더 커지지 못합니다"
        ),
        RangeTooNarrow | ArrayTooSmall(_) | ArrayEndsAt(_) => {
            let rectangle = terrain.rectangles.iter().find(|corners| corners.contains(&EDGE))?;
            say!(
                locale,
                "the rectangle {rectangle:?} reaches coordinate {EDGE}",
                "{rectangle:?} 직사각형이 좌표 {EDGE}에 닿습니다"
            )
        }
        OneWayRound(_) => {
            let wrong = mistaken.walk()?;
            let [from, good, bad] = [right[0], right[1], wrong[1]].map(spot);
            let (steps, longer) = (counted(length, "step"), wrong.len() - 1);
            say!(
                locale,
                "from {from}, the way by {good} takes {steps}, and that by {bad} takes {longer}",
                "{from}에서 {good} 쪽으로 가면 거리가 {length}, {bad} 쪽으로 가면 {longer}입니다"
            )
        }
        HalvedTooOften => {
            let wrong = mistaken.answer()?;
            say!(
                locale,
                "the length of the walk is {length}, and half of it is {wrong}",
                "실제 거리는 {length}인데, 그 절반인 {wrong}만 반환합니다"
            )
        }
        InnerCornerLost | BorderNotDoubled if lost.is_some() => {
            let lost = spot(*lost?);
            say!(
                locale,
                "the walk must pass {lost}, which is on the boundary",
                "테두리인 {lost} 점을 지나야 하는데 지나지 못합니다"
            )
        }
        NotDoubled | BorderNotDoubled | InnerCornerLost | CoveredEdge | LaterEdgeOverwrites => {
            let is_boundary = |from: Position, to: Position| {
                let [from, to] = [from, to].map(|at| board.point(at));
                board.is_marked(Point::new((from.row + to.row) / 2, (from.col + to.col) / 2))
            };
            let mut wrong = mistaken.walk()?.into_iter().tuple_windows();
            let (from, to) = wrong.find(|&(from, to)| !is_boundary(from, to))?;
            let [from, to] = [from, to].map(spot);
            say!(
                locale,
                "the walk steps from {from} to {to}, which is not along the boundary",
                "{from}에서 {to}까지는 테두리가 아닌데 그리로 이동합니다"
            )
        }
    })
}
