//! Checks rotations, sub-grids and regions against plain index arithmetic and a naive flood fill.

use crate::common::rounds;
use crate::common::unruly::roll;
use itertools::{Itertools, iproduct};
use judge_solutions::bfs::Bfs;
use judge_solutions::grid::{DOWN, EIGHT_MOVES, Grid, LEFT, ORTHOGONAL, Point, RIGHT, UP};
use oorandom::Rand32;
use std::panic::{self, AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

fn table(rows: usize, cols: usize, mut cell: impl FnMut(usize, usize) -> usize) -> Vec<Vec<usize>> {
    (0..rows).map(|row| (0..cols).map(|col| cell(row, col)).collect()).collect()
}

fn random_table(rng: &mut Rand32, most: usize) -> (usize, usize, Vec<Vec<usize>>) {
    let (rows, cols) = (roll(rng, 1, 6), roll(rng, 1, 6));
    (rows, cols, table(rows, cols, |_, _| roll(rng, 0, most)))
}

#[test]
fn a_direction_turns() {
    for (from, to) in [UP, LEFT, DOWN, RIGHT, UP].into_iter().tuple_windows() {
        assert_eq!((from.turn_left(), to.turn_right()), (to, from));
    }
    assert_eq!(Point::new(-2, 5).turn_right(), Point::new(5, 2));
}

#[test]
fn the_grid_agrees_with_index_arithmetic() {
    let rng = &mut Rand32::new(1);
    for _ in 0..rounds(3000) {
        let (rows, cols, mut cells) = random_table(rng, 999);
        let mut grid = Grid::from(cells.clone());
        assert_eq!(grid.rotated_left(), table(cols, rows, |r, c| cells[c][cols - 1 - r]).into());
        assert_eq!(grid.rotated_right(), table(cols, rows, |r, c| cells[rows - 1 - c][r]).into());
        let backwards = (0..rows * cols).rev().map(|index| (index / cols, index % cols).into());
        assert!(grid.points().rev().eq(backwards));

        let (top, left) = (roll(rng, 0, rows - 1), roll(rng, 0, cols - 1));
        let (bottom, right) = (roll(rng, top, rows - 1), roll(rng, left, cols - 1));
        let (first, last) = (Point::from((top, left)), Point::from((bottom, right)));
        let (height, width) = (bottom - top + 1, right - left + 1);
        let part = table(height, width, |r, c| cells[top + r][left + c]);
        assert_eq!(grid.part(first, last), part.clone().into());

        let (row, col) = (roll(rng, 0, rows - height), roll(rng, 0, cols - width));
        grid.put((row, col).into(), &part.clone().into());
        iproduct!(0..height, 0..width).for_each(|(r, c)| cells[row + r][col + c] = part[r][c]);
        grid.swap(first, last);
        (cells[top][left], cells[bottom][right]) = (cells[bottom][right], cells[top][left]);
        let beside = |&(r, c): &(usize, usize)| r.abs_diff(top) + c.abs_diff(left) == 1;
        let expected = iproduct!(0..rows, 0..cols).filter(beside);
        for (at, (r, c)) in grid.neighbours(first).zip_eq(expected) {
            assert_eq!(at, (r, c).into());
            *grid.get_mut(at).unwrap() += 1;
            cells[r][c] += 1;
        }
        assert_eq!(grid, cells.into());
    }
}

#[test]
fn cells_may_change_while_their_points_are_in_use() {
    let mut grid = Grid::from(vec![vec![1, 0, 2, 0], vec![0, 2, 0, 1]]);
    for at in grid.points_of(2) {
        grid[at] = 9;
    }
    assert_eq!(grid, vec![vec![1, 0, 9, 0], vec![0, 9, 0, 1]].into());

    Bfs::new(&grid).search(grid.points_of(1), ORTHOGONAL, |_, to| {
        let is_empty = grid[to] == 0;
        grid[to] += i32::from(is_empty);
        is_empty
    });
    assert_eq!(grid, vec![vec![1, 1, 9, 1], vec![1, 9, 1, 1]].into());
}

#[test]
fn an_empty_block_has_no_cells_to_be_off_the_grid() {
    let mut grid = Grid::new(2, 3, 7);
    for last in [Point::new(i32::MIN, 99), Point::new(i32::MAX, 8)] {
        let part = grid.part(Point::new(9, 9), last);
        assert_eq!(part, Grid::new(0, 0, 0));
        grid.put(Point::new(9, 9), &part);
    }
    assert_eq!(Grid::new(0, 3, 0).rotated_left(), Grid::new(3, 0, 0));
    assert_eq!(Grid::new(0, 3, 0).rotated_right(), Grid::new(3, 0, 0));
    assert_eq!(grid.get_mut(Point::new(0, 3)), None);
}

#[test]
fn a_point_off_the_grid_panics_at_the_users_line_and_changes_nothing() {
    const ON: Point = Point::new(1, 1);
    const OFF: Point = Point::new(1, 3);
    let calls: [fn(&mut Grid<u8>); 8] = [
        |grid| grid.swap(ON, OFF),
        |grid| grid.swap(OFF, ON),
        |grid| _ = grid.part(ON, OFF),
        |grid| _ = grid.part(Point::new(i32::MIN, 0), ON),
        |grid| grid.put(ON, &Grid::new(1, 3, 1)),
        |grid| grid.put(Point::new(i32::MAX, 0), &Grid::new(2, 2, 1)),
        |grid| _ = grid.neighbours(OFF),
        |grid| _ = Bfs::new(grid).regions([ON, OFF], ORTHOGONAL, |_, _| true),
    ];
    // The panic hook is global and other tests run meanwhile, so record only this thread's panics.
    let panics = Arc::new(Mutex::new(Vec::new()));
    let (seen, ours, usual) =
        (Arc::clone(&panics), std::thread::current().id(), panic::take_hook());
    panic::set_hook(Box::new(move |panic| match std::thread::current().id() == ours {
        true => seen.lock().unwrap().push(panic.to_string()),
        false => usual(panic),
    }));
    let mut grid = Grid::new(3, 3, 0);
    let ended = calls.map(|call| catch_unwind(AssertUnwindSafe(|| call(&mut grid))).is_ok());
    drop(panic::take_hook());

    assert_eq!((ended, grid), ([false; 8], Grid::new(3, 3, 0)));
    for panic in panics.lock().unwrap().iter() {
        assert!(panic.contains("reshaping.rs") && panic.contains(" is off the "), "{panic}");
    }
}

/// Grows a region by whole sweeps of the grid, and gives each of its points with its distance.
fn flood(
    start: Point,
    free: &[Point],
    joins: impl Fn(Point, Point) -> bool,
) -> Vec<(Point, usize)> {
    let mut region = vec![(start, 0)];
    for distance in 1..=free.len() {
        let is_next = |to: &&Point| {
            region.iter().all(|(at, _)| at != *to) && region.iter().any(|(at, _)| joins(*at, **to))
        };
        let next = free.iter().filter(is_next).map(|&to| (to, distance)).collect_vec();
        region.extend(next);
    }
    region
}

/// Steps are one-way, to an equal or higher cell, so a later search can run into an earlier region,
/// which it must not enter.
#[test]
fn regions_agree_with_a_naive_flood_fill() {
    let rng = &mut Rand32::new(1);
    for round in 0..rounds(1000) {
        let (rows, cols, cells) = random_table(rng, 3);
        let grid = Grid::from(cells);
        let moves = if round % 2 == 0 { &ORTHOGONAL[..] } else { &EIGHT_MOVES };
        let can_step = |from: Point, to: Point| grid[from] <= grid[to];
        let mut pick = || Point::from((roll(rng, 0, rows - 1), roll(rng, 0, cols - 1)));
        let starts = (0..round % 9).map(|_| pick()).collect_vec();
        let mut bfs = Bfs::new(&grid);
        bfs.search([pick()], moves, |_, _| true);
        let regions = bfs.regions(starts.clone(), moves, can_step);
        assert_eq!(bfs.reached().collect_vec(), regions.concat());

        let mut free = grid.points().collect_vec();
        let mut regions = regions.into_iter();
        for start in starts {
            if !free.contains(&start) {
                continue;
            }
            let joins = |from: Point, to: Point| moves.contains(&(to - from)) && can_step(from, to);
            let region = regions.next().unwrap();
            let found = region.iter().map(|&at| (at, bfs.distance(at).unwrap())).collect_vec();
            assert!(found.is_sorted_by_key(|&(_, distance)| distance));
            assert!(found.iter().sorted().eq(flood(start, &free, joins).iter().sorted()));
            free.retain(|at| !region.contains(at));
        }
        assert_eq!(regions.next(), None);
        assert!(free.iter().all(|&at| bfs.distance(at).is_none()));
    }
}

#[test]
fn many_regions_ask_about_each_move_once_at_most() {
    let grid = Grid::new(rounds(1000), 1000, ());
    let mut asked = 0;
    let regions = Bfs::new(&grid).regions(grid.points(), ORTHOGONAL, |_, _| {
        asked += 1;
        false
    });
    // Each point is asked about from the one above it and the one on its left.
    let (rows, cols) = (grid.rows(), grid.cols());
    assert_eq!((regions.len(), asked), (rows * cols, (rows - 1) * cols + rows * (cols - 1)));
}
