//! Generates and shrinks pickup test cases within the statement's constraints.

use super::solver::{Boundary, Position, Terrain};
use crate::common::generate::{Cases, Dice, without_some};
use itertools::{Itertools, iproduct};

const MAX_RECTANGLES: usize = 4;
const MAX_COORDINATE: i32 = 50;

impl Cases for Terrain {
    fn random(dice: &mut Dice) -> Vec<Terrain> {
        let count = dice.pick(&[1, 2, 3, 3, MAX_RECTANGLES, MAX_RECTANGLES, MAX_RECTANGLES]);
        let is_ring = count == MAX_RECTANGLES && dice.one_in(3);
        let rectangles = loop {
            let (xs, ys) = (spans(dice, count, is_ring), spans(dice, count, is_ring));
            // With `is_ring`, the rectangles are four bars around a hole. `spans` lists two short
            // intervals and then two long ones, so reversing `ys` pairs short with long: two
            // vertical bars and two horizontal ones.
            let pairs = xs.iter().zip(ys.iter().rev());
            let mut rectangles = pairs.map(|(&(x1, x2), &(y1, y2))| [x1, y1, x2, y2]).collect_vec();
            dice.shuffle(&mut rectangles);
            if are_legal(&rectangles) {
                break rectangles;
            }
        };
        let mut rim = rim(&rectangles);
        dice.shuffle(&mut rim);
        vec![Terrain { rectangles, character: rim[0], item: rim[1] }]
    }

    fn is_legal(&self) -> bool {
        let Terrain { rectangles, character, item } = self;
        are_legal(rectangles) && character != item && {
            let rim = rim(rectangles);
            rim.contains(character) && rim.contains(item)
        }
    }

    fn smaller(&self) -> Vec<Terrain> {
        let mut terrains: Vec<Terrain> = Vec::new();
        // Remove rectangles. The character and the item each move to the nearest point of the
        // remaining outer boundary, so that they stay on it.
        for rectangles in without_some(&self.rectangles).filter(|rest| are_legal(rest)) {
            let rim = rim(&rectangles);
            let [character, item] = [self.character, self.item].map(|at| {
                *rim.iter().min_by_key(|other| other.point().distance(at.point())).unwrap_or(&at)
            });
            terrains.push(Terrain { rectangles, character, item });
        }
        // Shrink the terrain by cutting out `width` columns or rows that end at coordinate `end`.
        // The larger coordinates shift down to close the gap. With `moves_up`, the smaller ones
        // shift up instead, in case the learner's bug needs a coordinate near the limit, 50.
        for (moves_up, width, axis, end) in
            iproduct!([false, true], [16, 4, 1], [0, 1], 1..=MAX_COORDINATE)
        {
            let is_within = self.rectangles.iter().any(|r| r[axis] <= end - width)
                && self.rectangles.iter().any(|r| r[axis + 2] >= end);
            if moves_up && !is_within {
                continue;
            }
            let squeeze = |mut at: [i32; 2]| {
                at[axis] -= (at[axis] - (end - width)).clamp(0, width);
                at[axis] += if moves_up { width } else { 0 };
                at
            };
            let rectangles = self.rectangles.iter().map(|&[x1, y1, x2, y2]| {
                let ([x1, y1], [x2, y2]) = (squeeze([x1, y1]), squeeze([x2, y2]));
                [x1, y1, x2, y2]
            });
            let ends = [self.character, self.item].map(|at| squeeze([at.x, at.y]));
            let [character, item] = ends.map(|[x, y]| Position::new(x, y));
            terrains.push(Terrain { rectangles: rectangles.collect(), character, item });
        }
        terrains.retain(|other| other != self);
        terrains
    }
}

/// Random (low, high) extents for `count` rectangles along one axis, with no coordinate used twice.
fn spans(dice: &mut Dice, count: usize, is_ring: bool) -> Vec<(i32, i32)> {
    // Coordinates are drawn from a range of `width` values. With exactly `needed` they are
    // consecutive, and the one-unit gaps break solutions that do not double the coordinates.
    let needed = 2 * count as i32;
    let width = dice.pick(&[needed, needed + 3, MAX_COORDINATE]);
    let anywhere = dice.roll(0, MAX_COORDINATE - width);
    let offset = dice.pick(&[0, anywhere, MAX_COORDINATE - width]);
    let mut all = (offset + 1..=offset + width).collect_vec();
    dice.shuffle(&mut all);
    let v = &mut all[..2 * count];
    if !is_ring {
        return v.iter().tuples().map(|(&a, &b)| (a.min(b), a.max(b))).collect();
    }
    // Four bars around a hole, which lies between the two middle values, `v[3]` and `v[4]`. The
    // first two intervals lie on either side of the hole, and the last two reach across it.
    v.sort_unstable();
    dice.shuffle(&mut v[..3]);
    dice.shuffle(&mut v[5..]);
    vec![(v[0], v[3]), (v[4], v[5]), (v[1], v[6]), (v[2], v[7])]
}

/// Whether the rectangles meet the statement's constraints: in range, no shared x or y, none inside
/// another, and all connected.
fn are_legal(rectangles: &[[i32; 4]]) -> bool {
    let are_distinct =
        |axis: usize| rectangles.iter().flat_map(|r| [r[axis], r[axis + 2]]).all_unique();
    let holds =
        |a: &[i32; 4], b: &[i32; 4]| a[0] < b[0] && a[1] < b[1] && b[2] < a[2] && b[3] < a[3];
    (1..=MAX_RECTANGLES).contains(&rectangles.len())
        && rectangles.iter().flatten().all(|value| (1..=MAX_COORDINATE).contains(value))
        && are_distinct(0)
        && are_distinct(1)
        && !rectangles.iter().any(|a| rectangles.iter().any(|b| holds(a, b)))
        && are_connected(rectangles)
}

fn are_connected(rectangles: &[[i32; 4]]) -> bool {
    let overlap =
        |a: &[i32; 4], b: &[i32; 4]| a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
    let (mut joined, mut apart) = (vec![rectangles[0]], rectangles[1..].to_vec());
    while let Some(next) = apart.iter().position(|a| joined.iter().any(|b| overlap(a, b))) {
        joined.push(apart.remove(next));
    }
    apart.is_empty()
}

/// The points of the outer boundary of legal rectangles. The walk starts at the leftmost corner,
/// which cannot be on the boundary of a hole.
fn rim(rectangles: &[[i32; 4]]) -> Vec<Position> {
    let boundary = Boundary::new(rectangles);
    let leftmost = rectangles.iter().min().map(|r| Position::new(r[0], r[1]).point());
    let mut rim = Vec::from_iter(leftmost);
    while let Some(&from) = rim.last()
        && let Some(to) = (from.neighbours().into_iter())
            .find(|to| boundary.joins(from, *to) && !rim.contains(to))
    {
        rim.push(to);
    }
    rim.into_iter().map(Position::of).collect()
}
