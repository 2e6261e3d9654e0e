//! Prints pickup's `--explain` output: the terrain, its covered edges, and both ways round.

use super::checks::spot;
use super::drawing::draw;
use super::solver::{Boundary, Position, Terrain};
use crate::Point;
use crate::bfs::Bfs;
use crate::common::locale::{Locale, say};
use crate::common::text::counted;
use crate::common::text::picture;
use crate::grid::ORTHOGONAL;
use itertools::Itertools;
use std::collections::HashSet;
use std::io::{self, Write};

const MAX_EDGES: usize = 32;

pub(super) fn explain(
    terrain: &Terrain,
    boundary: &Boundary,
    walk: Option<&[Position]>,
    locale: Locale,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (character, item) = (spot(terrain.character), spot(terrain.item));
    let opening = say!(
        locale,
        "Points are (x, y). The character is at {character}, the item at {item}.",
        "점은 (x, y)로 나타냅니다. 캐릭터는 {character}에, 아이템은 {item}에 있습니다."
    );
    let picture = draw(terrain, boundary, walk.unwrap_or_default(), locale);
    let too_large =
        say!(locale, "The terrain is too large to draw.\n", "지형이 너무 커서 그리지 않습니다.\n");
    writeln!(out, "{opening}\n{}", picture.as_ref().unwrap_or(&too_large))?;
    let covered = covered_edges(terrain, boundary).take(MAX_EDGES + 1).collect_vec();
    if picture.is_some() && !covered.is_empty() {
        let title = say!(
            locale,
            "Edges that are covered, and so are no part of the boundary:",
            "다른 직사각형에 가려져서 테두리가 아닌 변:"
        );
        let more = (covered.len() > MAX_EDGES).then(|| "...".to_owned());
        let edges = picture::list("   ", covered.into_iter().take(MAX_EDGES).chain(more));
        writeln!(out, "{title}\n{edges}")?;
    }
    let ending = match walk {
        None => say!(
            locale,
            "No stretch of the boundary joins the two.\n",
            "두 점을 잇는 테두리가 없습니다.\n"
        ),
        Some([_]) => say!(
            locale,
            "The character already stands on the item.\n",
            "캐릭터가 이미 아이템 위에 있습니다.\n"
        ),
        Some(walk) => route(boundary, walk, locale),
    };
    writeln!(out, "{ending}")
}

/// Describes `walk` by its corners and the steps between them, and gives the length of the other
/// way round. `walk` must have at least one step.
pub(super) fn route(boundary: &Boundary, walk: &[Position], locale: Locale) -> String {
    let triples = walk.iter().tuple_windows();
    let turns = triples.filter(|(a, _, c)| a.x != c.x && a.y != c.y).map(|(_, b, _)| b);
    let corners = walk.first().into_iter().chain(turns).chain(walk.last());
    let legs = corners
        .tuple_windows()
        .map(|(from, to)| format!("-{}-> {}", from.point().distance(to.point()), spot(*to)));
    let mut text = say!(
        locale,
        "The route's corners, with the steps between them:\n",
        "경로가 꺾이는 점과 그 사이의 거리:\n"
    );
    text += &picture::list(&format!("    {}", spot(walk[0])), legs);
    if let Some(length) = other_way_round(boundary, walk) {
        let steps = counted(length, "step");
        text += &say!(
            locale,
            "The other way round takes {steps}.\n",
            "반대 방향으로 돌면 거리가 {length}입니다.\n"
        );
    }
    text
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
    let mut bfs = Bfs::new(&boundary.covered);
    bfs.nearest_distance([walk.first()?.point()], ORTHOGONAL, can_step, |at, _| at == item)
}
