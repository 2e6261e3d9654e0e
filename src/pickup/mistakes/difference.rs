//! Describes where a simulation with mistakes first differs from the correct one, for the report.

use super::catalogue::Mistake::{self, *};
use super::forms::EDGE;
use super::literal::Board;
use crate::Point;
use crate::common::locale::{Locale, say};
use crate::common::text::counted;
use crate::pickup::checks::spot;
use crate::pickup::solver::{Position, Terrain};
use itertools::Itertools;

pub(super) fn first_difference(
    terrain: &Terrain,
    mistakes: &[Mistake],
    locale: Locale,
) -> Option<String> {
    let board = Board::new(terrain, &[]);
    let mistaken = Board::new(terrain, mistakes);
    let answer = mistaken.answer();
    if board.answer() == answer {
        return None;
    }
    let right = board.walk()?;
    let lost = right.iter().find(|&&at| !mistaken.is_marked(mistaken.point(at))).copied();
    let wrong = mistaken.walk();
    let lacks_room = mistakes.iter().any(|one| matches!(one, RangeTooNarrow | ArrayTooSmall(_)));
    let at_edge = terrain.rectangles.iter().find(|corners| corners.contains(&EDGE));
    if let Some(rectangle) = at_edge.filter(|_| lacks_room && (wrong.is_none() || lost.is_some())) {
        return Some(say!(
            locale,
            "the rectangle {rectangle:?} reaches coordinate {EDGE}",
            "{rectangle:?} 직사각형이 좌표 {EDGE}에 닿습니다"
        ));
    } else if let Some(lost) = lost.map(spot) {
        return Some(say!(
            locale,
            "the walk must pass {lost}, which is on the boundary",
            "테두리인 {lost} 점을 지나야 하는데 지나지 못합니다"
        ));
    }
    let wrong = wrong?;
    if let Some([from, to]) = step_off_the_boundary(&board, &wrong).map(|step| step.map(spot)) {
        return Some(say!(
            locale,
            "the walk steps from {from} to {to}, which is not along the boundary",
            "{from}에서 {to}까지는 테두리가 아닌데 그리로 이동합니다"
        ));
    }
    let (length, longer) = (right.len() - 1, wrong.len() - 1);
    if longer > length && right[1] != wrong[1] {
        let [from, good, bad] = [right[0], right[1], wrong[1]].map(spot);
        let steps = counted(length, "step");
        return Some(say!(
            locale,
            "from {from}, the way by {good} takes {steps}, and that by {bad} takes {longer}",
            "{from}에서 {good} 쪽으로 가면 거리가 {length}, {bad} 쪽으로 가면 {longer}입니다"
        ));
    }
    let answer = answer?;
    Some(say!(
        locale,
        "the length of the walk is {length}, but the answer given is {answer}",
        "실제 거리는 {length}인데, 답은 {answer}입니다"
    ))
}

/// The first step of `walk` that is not along the boundary of `board`.
fn step_off_the_boundary(board: &Board<'_>, walk: &[Position]) -> Option<[Position; 2]> {
    walk.iter().tuple_windows().map(|(&from, &to)| [from, to]).find(|step| {
        let [from, to] = step.map(|at| board.point(at));
        !board.is_marked(Point::new((from.row + to.row) / 2, (from.col + to.col) / 2))
    })
}
