//! The textbook solution of pickup, with any set of mistakes: double the coordinates, mark the
//! boundary's points, and search along them.

use super::catalogue::Mistake::{self, *};
use super::forms::{EDGE, Overflow, Way};
use crate::common::direction::Direction;
use crate::grid::{Grid, Point};
use crate::pickup::solver::{Position, Terrain};
use itertools::iproduct;
use std::collections::VecDeque;

const MARGIN: i32 = 2;

pub(super) struct Board<'a> {
    terrain: &'a Terrain,
    mistakes: &'a [Mistake],
    scale: i32,
    /// The lowest coordinate that the buggy program cannot handle, if its array is too small or its
    /// bounds check too tight. Normally 50, the judge's largest.
    edge: i32,
    marked: Grid<bool>,
}

impl<'a> Board<'a> {
    pub fn new(terrain: &'a Terrain, mistakes: &'a [Mistake]) -> Board<'a> {
        let scale = if mistakes.contains(&NotDoubled) || mistakes.contains(&BorderNotDoubled) {
            1
        } else {
            2
        };
        let ends = [terrain.character, terrain.item].map(|at| at.x.max(at.y));
        let largest = terrain.rectangles.iter().flatten().chain(&ends).max().unwrap_or(&0);
        let side = (scale * largest + 2 * MARGIN + 1) as usize;
        let edge = mistakes
            .iter()
            .fold(EDGE, |edge, mistake| if let ArrayEndsAt(end) = *mistake { end } else { edge });
        let mut board =
            Board { terrain, mistakes, scale, edge, marked: Grid::new(side, side, false) };

        let corners = |&[x1, y1, x2, y2]: &[i32; 4]| {
            (board.point(Position::new(x1, y1)), board.point(Position::new(x2, y2)))
        };
        let blocks: Vec<(Point, Point)> = terrain.rectangles.iter().map(corners).collect();
        let is_filled = |row: i32, col: i32| {
            blocks.iter().any(|(low, high)| {
                (low.row..=high.row).contains(&row) && (low.col..=high.col).contains(&col)
            })
        };
        let is_inside_one = |blocks: &[(Point, Point)], at: Point| {
            blocks.iter().any(|(low, high)| {
                low.row < at.row && at.row < high.row && low.col < at.col && at.col < high.col
            })
        };
        let is_covered = |index: usize, at: Point| match () {
            _ if mistakes.contains(&CoveredEdge) => false,
            _ if mistakes.contains(&LaterEdgeOverwrites) => is_inside_one(&blocks[index..], at),
            _ if mistakes.contains(&InnerCornerLost) => {
                at.neighbours().iter().all(|next| is_filled(next.row, next.col))
            }
            _ if mistakes.contains(&NotDoubled) => is_inside_one(&blocks, at),
            _ => iproduct!(-1..=1, -1..=1)
                .all(|(rows, cols)| is_filled(at.row + rows, at.col + cols)),
        };
        for (index, &(low, high)) in blocks.iter().enumerate() {
            let level = iproduct!([low.row, high.row], low.col..=high.col);
            let upright = iproduct!(low.row..=high.row, [low.col, high.col]);
            for at in level.chain(upright).map(|(row, col)| Point::new(row, col)) {
                let is_lost = mistakes.contains(&RangeTooNarrow) && board.is_at_edge(at);
                board.marked[at] = !is_lost && !is_covered(index, at);
            }
        }
        board
    }

    pub fn point(&self, at: Position) -> Point {
        Point::new(self.scale * at.y + MARGIN, self.scale * at.x + MARGIN)
    }

    pub fn is_marked(&self, at: Point) -> bool {
        self.marked[at]
    }

    fn is_at_edge(&self, at: Point) -> bool {
        at.row.max(at.col) >= self.scale * self.edge + MARGIN
    }

    /// The walk's length as a program with `self.mistakes` computes it, or `None` if its search
    /// does not reach the item. A real program may then crash or return anything.
    pub fn answer(&self) -> Option<usize> {
        let steps = self.walk()?.len() - 1;
        let length = if self.mistakes.contains(&NotHalved) { 2 * steps } else { steps };
        Some(self.mistakes.iter().fold(length, |length, mistake| match *mistake {
            HalvedTooOften => length / 2,
            AnswerCapped(cap) => length.min(cap as usize),
            _ => length,
        }))
    }

    /// The walk from the character to the item in the statement's coordinates, without the
    /// half-unit points of the doubled grid. `None` if the search fails or overflows its array.
    pub fn walk(&self) -> Option<Vec<Position>> {
        let makes = |overflow: Overflow| self.mistakes.contains(&ArrayTooSmall(overflow));
        if makes(Overflow::WhenMarking)
            && self.terrain.rectangles.iter().flatten().any(|&coordinate| coordinate >= self.edge)
        {
            return None;
        }
        let way = self
            .mistakes
            .iter()
            .find_map(|mistake| if let OneWayRound(way) = mistake { Some(*way) } else { None });
        let start = self.point(self.terrain.character);
        let item = self.point(self.terrain.item);
        let order = way.map_or(Direction::ALL, |way| self.order(way));

        // Pairs of (point, parent): a queue for BFS, or a stack for the DFS of `OneWayRound`.
        let mut pending = VecDeque::from([(start, start)]);
        let mut came_from: Grid<Option<Point>> =
            Grid::new(self.marked.rows(), self.marked.cols(), None);
        while came_from[item].is_none() {
            let (at, from) = if way.is_some() { pending.pop_back() } else { pending.pop_front() }?;
            if came_from[at].is_some() {
                continue;
            }
            came_from[at] = Some(from);
            if self.is_at_edge(at)
                && (makes(Overflow::AfterTheItem) || (makes(Overflow::WhenSearching) && at != item))
            {
                return None;
            }
            let next = order.into_iter().rev().map(|direction| at + direction.step());
            pending.extend(next.filter(|&to| self.marked[to]).map(|to| (to, at)));
        }
        let back = std::iter::successors(Some(item), |&at| came_from[at].filter(|_| at != start));
        let whole = |at: Point| {
            Position::new((at.col - MARGIN) / self.scale, (at.row - MARGIN) / self.scale)
        };
        let mut walk: Vec<Position> = back.step_by(self.scale as usize).map(whole).collect();
        walk.reverse();
        Some(walk)
    }

    fn order(&self, way: Way) -> [Direction; 4] {
        let Way::FirstOf(order) = way else {
            let Position { x, y } = self.terrain.character;
            let hand = if way == Way::Clockwise { 1 } else { -1 };
            // A clockwise walk keeps the terrain on its right, and an anticlockwise one on its
            // left. So test the point half a unit ahead and half a unit to that side.
            let has_terrain_at_hand = |direction: &Direction| {
                let ahead = direction.step();
                // Rows grow with y, so a left turn on the grid is a right turn in the statement.
                let offset = ahead + ahead.turn_left() * hand;
                let (x, y) = (2 * x + offset.col, 2 * y + offset.row);
                self.terrain
                    .rectangles
                    .iter()
                    .any(|r| 2 * r[0] < x && x < 2 * r[2] && 2 * r[1] < y && y < 2 * r[3])
            };
            let mut order = Direction::ALL;
            order.sort_by_key(|direction| !has_terrain_at_hand(direction));
            return order;
        };
        order
    }
}
