//! Tests `Grid`'s edge cases, and stress-tests `Bfs` against a naive search on many tiny grids.

use crate::common::rounds;
use crate::common::unruly::roll;
use itertools::{Itertools, iproduct};
use judge_solutions::bfs::Bfs;
use judge_solutions::grid::{EIGHT_MOVES, Grid, ORTHOGONAL, Point, RIGHT};
use oorandom::Rand32;
use std::collections::{BTreeMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

#[test]
fn no_point_wraps_into_another_row() {
    let grid = Grid::from(vec![vec![1, 2, 3], vec![4, 5, 6]]);
    for (row, col) in iproduct!([i32::MIN, -1, 0, 1, 2, i32::MAX], [i32::MIN, -1, 0, 2, 3, 4]) {
        let expected = ((0..2).contains(&row) && (0..3).contains(&col)).then(|| 3 * row + col + 1);
        let at = Point::new(row, col);
        assert_eq!((grid.get(at).copied(), grid.contains(at)), (expected, expected.is_some()));
        assert_eq!(catch_unwind(|| grid[at]).ok(), expected);
    }
}

#[test]
#[should_panic(expected = "(0, 3) is off the 3x3 grid")]
fn writing_past_a_row_panics() {
    Grid::new(3, 3, 0)[Point::new(0, 3)] = 1;
}

#[test]
#[should_panic(expected = "(0, 3) is off the 3x3 grid")]
fn filling_past_a_row_panics() {
    Grid::new(3, 3, 0).fill(Point::new(0, 1), Point::new(1, 3), 1);
}

#[test]
#[should_panic(expected = "row 1 has 1 cells, but row 0 has 2")]
fn ragged_rows_panic() {
    let _ = Grid::from(vec![vec![1, 2], vec![3]]);
}

#[test]
#[should_panic(expected = "the start (1, 0) is off the grid")]
fn a_start_off_the_grid_panics() {
    Bfs::new(&Grid::new(1, 2, 0)).search([Point::new(1, 0)], ORTHOGONAL, |_, _| true);
}

#[test]
#[should_panic(
    expected = "the start (0, 1) is on layer 2, which does not exist: the layers are 0..2"
)]
fn a_start_on_a_missing_layer_panics() {
    let mut bfs = Bfs::with_layers(&Grid::new(1, 2, 0), 2);
    bfs.search_by([(Point::new(0, 1), 2)], |at| [at], |_, _| true);
}

#[test]
fn a_block_is_filled_and_printed() {
    let mut grid = Grid::new(2, 3, Some(0));
    grid.fill(Point::new(0, 1), Point::new(1, 1), None);
    grid.fill(Point::new(1, 0), Point::new(0, 2), Some(1));
    grid.fill(Point::new(0, 2), Point::new(1, 0), Some(1));
    assert_eq!(format!("{grid:?}"), "2x3 grid\nSome(0)    None Some(0)\nSome(0)    None Some(0)\n");
}

#[test]
fn an_empty_grid_has_no_points() {
    for grid in [Grid::new(0, 3, 0), Grid::new(3, 0, 0), Grid::from(Vec::new())] {
        assert_eq!((grid.points().count(), grid.to_string()), (0, String::new()));
        assert_eq!(Bfs::new(&grid).nearest([], ORTHOGONAL, |_, _| true, |_, _| true), []);
    }
}

#[test]
fn a_grid_without_columns_still_has_its_rows() {
    assert_eq!(Grid::new(2, 0, 0).row_slices().collect_vec(), [[0; 0]; 2]);
}

#[test]
fn a_move_can_be_taken_back() {
    let mut at = Point::default();
    at -= Point::new(2, -3);
    assert_eq!([at, -at], [Point::new(-2, 3), Point::new(2, -3)]);
}

#[test]
fn a_grid_can_be_a_state_in_a_set() {
    let grids = [Grid::new(2, 3, 0), Grid::new(3, 2, 0), Grid::new(2, 3, 1), Grid::new(2, 3, 0)];
    assert_eq!(HashSet::from(grids).len(), 3);
}

#[test]
fn the_eight_moves_come_in_reading_order() {
    let around = iproduct!(-1..=1, -1..=1).filter(|&step| step != (0, 0));
    assert_eq!(around.map(|(row, col)| Point::new(row, col)).collect_vec(), EIGHT_MOVES);
}

#[test]
fn any_point_wraps_onto_the_grid() {
    let grid = Grid::new(2, 3, ());
    for (at, rows, cols) in iproduct!(grid.points().collect_vec(), [-1000, -1, 0, 7], -2..=2) {
        assert_eq!(grid.wrap(Point::new(at.row + 2 * rows, at.col + 3 * cols)), at);
    }
}

#[test]
#[should_panic(expected = "(0, 2147483648) is too large for a point")]
fn a_huge_index_is_no_point() {
    let _ = Point::from((0, 1 << 31));
}

#[test]
fn a_huge_move_leaves_the_grid() {
    let ends = [i32::MIN, i32::MIN + 1, -1, 0, 1, i32::MAX];
    let huge = iproduct!(ends, ends).filter(|(rows, cols)| rows.abs_diff(0) | cols.abs_diff(0) > 1);
    let moves = huge.map(|(rows, cols)| Point::new(rows, cols)).collect_vec();
    let mut bfs = Bfs::new(&Grid::new(3, 3, ()));
    bfs.search([Point::new(1, 1)], moves, |_, _| true);
    assert_eq!(bfs.reached().len(), 1);
}

#[test]
fn a_panic_spoils_no_later_search() {
    let at = |col| Point::new(0, col);
    let mut bfs = Bfs::new(&Grid::new(1, 5, ()));
    for (starts, fatal) in [([at(0), at(0)], 3), ([at(0), at(9)], 9)] {
        let can_step = |_, to: Point| to.col != fatal || panic!("in the closure");
        assert!(catch_unwind(AssertUnwindSafe(|| bfs.search(starts, [RIGHT], can_step))).is_err());
        assert_eq!((bfs.distance(at(0)), bfs.route(at(1)), bfs.reached().len()), (None, None, 0));
        bfs.search([at(4)], ORTHOGONAL, |_, _| true);
        assert_eq!([0, 1, 2, 3, 4].map(|col| bfs.distance(at(col)).unwrap()), [4, 3, 2, 1, 0]);
    }
}

/// Compares a layered search with a plain one on a tall grid, where the layers are stacked with a
/// blocked row after each.
#[test]
fn layers_act_as_one_tall_grid() {
    let rng = &mut Rand32::new(1);
    for (rows, cols, layers) in iproduct!(1..=3, 1..=3, 1..=3) {
        let height = rows as i32 + 1;
        let flat = |(at, layer): (Point, usize)| at + Point::new(height, 0) * layer as i32;
        let mut tall = Bfs::new(&Grid::new(layers * (rows + 1), cols, ()));
        let grid = Grid::new(rows, cols, ());
        let mut bfs = Bfs::with_layers(&grid, layers);
        let places = iproduct!(grid.points().collect_vec(), 0..layers).collect_vec();
        for _ in 0..rounds(200) {
            let mut pick = || places[roll(rng, 0, places.len() - 1)];
            let [start, goal, other, wall] = [(); 4].map(|()| pick());
            let next = |(at, layer): (Point, usize)| {
                let floors = [(at, layer + 1), (at, layer.wrapping_sub(1))];
                floors.into_iter().chain(at.neighbours().map(|to| (to, layer)))
            };
            let is_goal = |place, _| place == goal || place == other;
            let found = bfs.nearest_by([start], next, |_, to| to != wall, is_goal);

            let moves =
                [&[Point::new(height, 0), Point::new(-height, 0)], &ORTHOGONAL[..]].concat();
            let can_step = |_, to: Point| to != flat(wall) && to.row % height != height - 1;
            let is_goal = |at, _| at == flat(goal) || at == flat(other);
            let expected = tall.nearest([flat(start)], moves, can_step, is_goal);
            assert_eq!(found.into_iter().map(flat).collect_vec(), expected);
            let is_goal = |place, _| place == goal || place == other;
            let distance = bfs.nearest_distance_by([start], next, |_, to| to != wall, is_goal);
            assert_eq!(distance, expected.first().and_then(|&at| tall.distance(at)));
            for &place in &places {
                let route = bfs.route(place).map(|route| route.into_iter().map(flat).collect());
                assert_eq!(route, tall.route(flat(place)));
                assert_eq!(bfs.distance(place), tall.distance(flat(place)));
            }
            assert_eq!(bfs.distance((start.0, layers)), None);
        }
    }
}

/// A route as the index of its start, then that of each move. Among routes of equal length, the
/// lexicographically smallest is preferred.
type Choices = Vec<usize>;

/// The reference search, in the style of Bellman-Ford: improves the best known route to each point
/// until nothing changes.
fn naive(
    starts: &[Point],
    moves: &[Point],
    steps: &HashSet<(Point, Point)>,
) -> BTreeMap<Point, (Choices, Vec<Point>)> {
    let mut best = BTreeMap::new();
    for (index, &start) in starts.iter().enumerate().rev() {
        best.insert(start, (vec![index], vec![start]));
    }
    loop {
        let before = best.clone();
        for ((&from, (choices, route)), (index, step)) in
            iproduct!(&before, moves.iter().enumerate())
        {
            let to = Point::new(from.row + step.row, from.col + step.col);
            let choices = [&choices[..], &[index]].concat();
            let is_better = |old: &(Choices, _)| (choices.len(), &choices) < (old.0.len(), &old.0);
            if steps.contains(&(from, to)) && best.get(&to).is_none_or(is_better) {
                best.insert(to, (choices, [&route[..], &[to]].concat()));
            }
        }
        if best == before {
            return best;
        }
    }
}

#[test]
fn the_search_agrees_with_a_naive_one() {
    let rng = &mut Rand32::new(1);
    let mut ties = 0;
    for (rows, cols) in iproduct!(1..=5, 1..=5) {
        let grid = Grid::new(rows, cols, ());
        let points = grid.points().collect_vec();
        assert!(points.len() == rows * cols && points.is_sorted());
        // Reuse one `Bfs` for all rounds, to catch state that leaks from one search into the next.
        let mut bfs = Bfs::new(&grid);
        for round in 0..rounds(400) {
            let [starts, goals] = [(); 2].map(|()| {
                (0..roll(rng, 0, 3)).map(|_| points[roll(rng, 0, points.len() - 1)]).collect_vec()
            });
            let jump = |_| Point::new(roll(rng, 0, 4) as i32 - 2, roll(rng, 0, 4) as i32 - 2);
            let moves =
                if round % 2 == 0 { ORTHOGONAL.to_vec() } else { (0..6).map(jump).collect() };
            let all_steps = iproduct!(points.clone(), points.clone());
            let steps: HashSet<_> = all_steps.filter(|_| roll(rng, 0, 3) > 0).collect();
            let can_step = |from, to| {
                assert!(grid.contains(from) && grid.contains(to));
                steps.contains(&(from, to))
            };
            let mut expected = naive(&starts, &moves, &steps);

            if round % 3 == 0 {
                bfs.search(starts.clone(), &moves, can_step);
            } else if round % 5 == 0 {
                let next = |at: Point| moves.iter().map(move |&step| at + step);
                bfs.search_by(starts.clone(), next, can_step);
            } else {
                let found = bfs.nearest(starts.clone(), &moves, can_step, |at, distance| {
                    assert_eq!(distance + 1, expected[&at].1.len());
                    goals.contains(&at)
                });
                let reached = goals.iter().unique().filter_map(|goal| expected.get(goal));
                let nearest = reached.sorted().min_set_by_key(|(_, route)| route.len());
                assert_eq!(found, nearest.iter().map(|best| *best.1.last().unwrap()).collect_vec());
                let is_goal = |at, _| goals.contains(&at);
                let distance = nearest.first().map(|(_, route)| route.len() - 1);
                assert_eq!(
                    bfs.nearest_distance(starts.clone(), &moves, can_step, is_goal),
                    distance
                );
                ties += usize::from(found.len() > 1);
                let longest = nearest.first().map_or(usize::MAX, |(_, route)| route.len());
                expected.retain(|_, (_, route)| route.len() <= longest);
            }
            for at in iproduct!(-1..=5, -1..=5).map(|(row, col)| Point::new(row, col)) {
                let route = expected.get(&at).map(|(_, route)| route.clone());
                assert_eq!(bfs.distance(at), route.as_ref().map(|route| route.len() - 1));
                assert_eq!(bfs.route(at), route);
            }
            assert!(bfs.reached().is_sorted_by_key(|at| expected[&at].1.len()));
            assert_eq!(bfs.reached().sorted().collect_vec(), expected.into_keys().collect_vec());
        }
    }
    assert!(ties > rounds(100), "only {ties} ties");
}
