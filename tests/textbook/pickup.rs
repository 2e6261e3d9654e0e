//! The doubled grid: mark the boundary's points at twice the scale, and flood them.

use itertools::iproduct;
use std::collections::VecDeque;

pub const MISTAKES: &[&str] = &[
    "gap-of-one-is-not-joined",
    "covered-edge-is-not-boundary",
    "shorter-way-round",
    "coordinate-fifty-fits",
];

/// The length of the walk, -1 if there is none, or which point is off the boundary.
pub fn solve(input: &str, mistake: &str) -> String {
    let mut next = super::numbers(input);
    let scale = if mistake == "gap-of-one-is-not-joined" { 1 } else { 2 };
    let count = next();
    let mut record = || [(); 4].map(|()| scale * next() + 2);
    let rectangles: Vec<[usize; 4]> = (0..count).map(|_| record()).collect();
    let ends = record();
    let side = rectangles.iter().flatten().chain(&ends).max().unwrap() + 3;

    let mut filled = vec![vec![false; side]; side];
    let mut on_edge = filled.clone();
    for &[x1, y1, x2, y2] in &rectangles {
        for (x, y) in iproduct!(x1..=x2, y1..=y2) {
            filled[x][y] = true;
            on_edge[x][y] |= x == x1 || x == x2 || y == y1 || y == y2;
        }
    }
    let is_boundary = |x: usize, y: usize| match mistake {
        "covered-edge-is-not-boundary" => on_edge[x][y],
        "coordinate-fifty-fits" if x.max(y) - 2 >= 100 => false,
        "gap-of-one-is-not-joined" => {
            let is_inside = |r: &[usize; 4]| r[0] < x && x < r[2] && r[1] < y && y < r[3];
            on_edge[x][y] && !rectangles.iter().any(is_inside)
        }
        _ => filled[x][y] && iproduct!(x - 1..=x + 1, y - 1..=y + 1).any(|(x, y)| !filled[x][y]),
    };
    for (name, x, y) in [("character", ends[0], ends[1]), ("item", ends[2], ends[3])] {
        if !is_boundary(x, y) {
            return format!("the {name} at ");
        }
    }

    let mut seen = vec![vec![false; side]; side];
    let mut queue = VecDeque::from([(ends[0], ends[1], 0)]);
    while let Some((x, y, steps)) = queue.pop_front() {
        if (x, y) == (ends[2], ends[3]) {
            return format!("{}\n", steps / scale);
        }
        seen[x][y] = true;
        for (x, y) in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
            if is_boundary(x, y) && !std::mem::replace(&mut seen[x][y], true) {
                queue.push_back((x, y, steps + 1));
                if mistake == "shorter-way-round" {
                    break;
                }
            }
        }
    }
    "-1\n".to_owned()
}
