//! Shows a walk: the terrain, its covered edges, and both ways round.

use super::drawing::draw;
use super::input::spot;
use super::solver::{Boundary, Position, Terrain};
use crate::Point;
use crate::bfs::Bfs;
use crate::text::counted;
use crate::text::picture;
use itertools::Itertools;
use std::collections::HashSet;
use std::io::{self, Write};

const MAX_EDGES: usize = 32;

pub(super) fn explain(
    terrain: &Terrain,
    boundary: &Boundary,
    walk: Option<&[Position]>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (character, item) = (spot(terrain.character), spot(terrain.item));
    writeln!(out, "Points are (x, y). The character is at {character}, the item at {item}.")?;
    let picture = draw(terrain, boundary, walk.unwrap_or_default());
    writeln!(out, "{}", picture.as_deref().unwrap_or("The terrain is too large to draw.\n"))?;
    let covered = covered_edges(terrain, boundary).take(MAX_EDGES + 1).collect_vec();
    if picture.is_some() && !covered.is_empty() {
        let more = (covered.len() > MAX_EDGES).then(|| "...".to_owned());
        writeln!(out, "Edges that are covered, and so are no part of the boundary:")?;
        writeln!(out, "{}", picture::list("   ", covered.into_iter().take(MAX_EDGES).chain(more)))?;
    }
    match walk {
        None => writeln!(out, "No stretch of the boundary joins the two.\n"),
        Some(walk @ [start, .., end]) => {
            let triples = walk.iter().tuple_windows();
            let turns = triples.filter(|(a, _, c)| a.x != c.x && a.y != c.y).map(|(_, b, _)| b);
            let corners = [start].into_iter().chain(turns).chain([end]);
            let legs = corners.tuple_windows().map(|(from, to)| {
                format!("-{}-> {}", from.point().distance(to.point()), spot(*to))
            });
            writeln!(out, "The route's corners, with the steps between them:")?;
            write!(out, "{}", picture::list(&format!("    {}", spot(*start)), legs))?;
            if let Some(steps) = other_way_round(boundary, walk) {
                writeln!(out, "The other way round takes {}.", counted(steps, "step"))?;
            }
            writeln!(out)
        }
        Some(_) => writeln!(out, "The character already stands on the item.\n"),
    }
}

/// The stretches of the rectangles' edges that lie inside the terrain.
fn covered_edges(terrain: &Terrain, boundary: &Boundary) -> impl Iterator<Item = String> {
    let edges = terrain.rectangles.iter().flat_map(|&[x1, y1, x2, y2]| {
        let level = [y1, y2].map(|y| (x1..=x2).map(|x| Position::new(x, y)).collect_vec());
        let upright = [x1, x2].map(|x| (y1..=y2).map(|y| Position::new(x, y)).collect_vec());
        level.into_iter().chain(upright)
    });
    let stretches = edges.flat_map(|edge| {
        let units = edge.into_iter().tuple_windows::<(Position, Position)>();
        let covered = units.filter(|(from, to)| !boundary.joins(from.point(), to.point()));
        covered.coalesce(|a, b| if a.1 == b.0 { Ok((a.0, b.1)) } else { Err((a, b)) })
    });
    stretches.unique().map(|(from, to)| format!("{}-{}", spot(from), spot(to)))
}

/// The length of the shortest walk between the same ends that shares no segment with `walk`.
fn other_way_round(boundary: &Boundary, walk: &[Position]) -> Option<usize> {
    let points = walk.iter().map(|at| at.point());
    let used: HashSet<(Point, Point)> =
        points.tuple_windows().map(|(a, b): (Point, Point)| (a.min(b), a.max(b))).collect();
    let can_step =
        |a: Point, b: Point| boundary.joins(a, b) && !used.contains(&(a.min(b), a.max(b)));
    let item = walk.last()?.point();
    let mut bfs = Bfs::new(boundary.side);
    bfs.nearest(walk.first()?.point(), can_step, |at, _| at == item).next()?;
    bfs.distance(item)
}
