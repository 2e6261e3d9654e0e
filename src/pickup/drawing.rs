//! Draws the terrain's boundary with the walk on it.

use super::solver::{Boundary, Position, Terrain};
use crate::common::locale::{Locale, say};
use crate::common::text::picture::COLUMNS;
use itertools::{Itertools, iproduct};
use std::collections::HashSet;

/// The width in characters of the y-axis labels, left of the picture.
const MARGIN: usize = 6;
const MAX_ROWS: usize = 44;

/// Coordinate compression for one axis: pairs each distinct value with its offset in the picture. A
/// unit takes `scale` characters, and long gaps are shortened until the axis fits in `room`
/// characters. `None` if it cannot fit.
fn axis(values: Vec<i32>, scale: usize, room: usize) -> Option<Vec<(i32, usize)>> {
    let values = values.into_iter().sorted().dedup().collect_vec();
    (1..room / scale).rev().find_map(|longest| {
        let mut axis = vec![(values[0], 0)];
        let mut place = 0;
        for (low, &high) in values.iter().tuple_windows() {
            place += scale * longest.min((high - low) as usize);
            axis.push((high, place));
        }
        (place + scale <= room).then_some(axis)
    })
}

pub(super) fn draw(
    terrain: &Terrain,
    boundary: &Boundary,
    walk: &[Position],
    locale: Locale,
) -> Option<String> {
    let corners = terrain.rectangles.iter().flatten().copied().tuples::<(i32, i32)>();
    let ends = [terrain.character, terrain.item].map(|at| (at.x, at.y));
    let (xs, ys): (Vec<i32>, Vec<i32>) = corners.chain(ends).unzip();
    let x_scale = 4.max(xs.iter().max()?.to_string().len() + 1);
    let (xs, ys) = (axis(xs, x_scale, COLUMNS - MARGIN)?, axis(ys, 2, MAX_ROWS)?);
    let route: HashSet<Position> = walk.iter().copied().collect();
    let legs: HashSet<(Position, Position)> =
        walk.iter().tuple_windows().flat_map(|(&a, &b)| [(a, b), (b, a)]).collect();

    // The terrain is uniform between consecutive compressed coordinates, so the first unit of each
    // gap decides how the whole gap is drawn.
    let mut canvas = vec![vec![' '; xs.last()?.1 + 1]; ys.last()?.1 + 1];
    for (i, j) in iproduct!(0..xs.len(), 0..ys.len()) {
        let ((x, col), (y, row)) = (xs[i], ys[j]);
        let at = Position::new(x, y);
        let is_covered = boundary.covered[at.point()];
        let mark = |to: Position, line: char| match boundary.joins(at.point(), to.point()) {
            true if legs.contains(&(at, to)) => '*',
            true => line,
            false if is_covered => '.',
            false => ' ',
        };
        let right = xs.get(i + 1).map_or(col + 1, |next| next.1);
        let top = ys.get(j + 1).map_or(row + 1, |next| next.1);
        let (level, upright) =
            (mark(Position::new(x + 1, y), '-'), mark(Position::new(x, y + 1), '|'));
        canvas[row][col..right].fill(level);
        for line in &mut canvas[row + 1..top] {
            line[col..right].fill(if is_covered { '.' } else { ' ' });
            line[col] = upright;
        }
        canvas[row][col] = match at.point().neighbours().map(|to| boundary.joins(at.point(), to)) {
            _ if at == terrain.character => 'C',
            _ if at == terrain.item => 'I',
            _ if route.contains(&at) => '*',
            [false, false, false, false] | [false, true, true, false] => level,
            [true, false, false, true] => upright,
            _ => '+',
        };
    }

    let mut text = say!(
        locale,
        "C character   I item   * route   + - | other boundary   . inside\n",
        "C 캐릭터   I 아이템   * 경로   + - | 나머지 테두리   . 내부\n"
    );
    let is_to_scale = |axis: &[(i32, usize)], scale: usize| {
        axis.iter().all(|&(value, place)| (value - axis[0].0) as usize * scale == place)
    };
    if !is_to_scale(&xs, x_scale) || !is_to_scale(&ys, 2) {
        text += &say!(
            locale,
            "Long stretches are drawn shorter, so go by the axes.\n",
            "긴 구간은 줄여서 그렸으니 축의 눈금을 보세요.\n"
        );
    }
    text += "\n   y\n";
    for (row, line) in canvas.iter().enumerate().rev() {
        let y = ys.iter().find(|y| y.1 == row).map_or(String::new(), |y| y.0.to_string());
        text += format!("{y:>4}  {}", String::from_iter(line)).trim_end();
        text += "\n";
    }
    let labels = xs.iter().fold(String::new(), |line, &(x, col)| format!("{line:col$}{x}"));
    Some(text + &format!("\n{:MARGIN$}{labels}\n", "   x"))
}
