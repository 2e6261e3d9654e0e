//! Four classic BFS problems, solved with the public helpers. Each is small enough to check by
//! hand.

use itertools::{Itertools, iproduct};
use judge_solutions::bfs::Bfs;
use judge_solutions::grid::{Grid, ORTHOGONAL};
use judge_solutions::{Point, Point1};
use proconio::{input, marker::Chars, source::once::OnceSource};

#[test]
fn a_shortest_path_in_a_maze() {
    let text = "3 5  1 1  1 5
        .#...
        .#.#.
        ...#.";
    input! { from OnceSource::from(text), n: usize, _m: usize, start: Point1, exit: Point1, rows: [Chars; n] }
    let mut maze = Grid::from(rows);

    let mut bfs = Bfs::new(&maze);
    bfs.search([start], ORTHOGONAL, |_, to| maze[to] != '#');
    for at in bfs.route(exit).unwrap() {
        maze[at] = 'o';
    }
    assert_eq!(bfs.distance(exit), Some(8));
    assert_eq!(maze.to_string(), "o # o o o\no # o # .\no o o # .\n");
}

/// Each day, a ripe tomato (1) ripens the unripe ones (0) beside it. A cell of -1 is empty.
#[test]
fn spreading_from_many_starts() {
    let text = "3 6
        1  0  0 -1  0  0
        0 -1  0 -1  0  0
        0  0  0  0 -1  1";
    input! { from OnceSource::from(text), n: usize, m: usize, rows: [[i8; m]; n] }
    let tomatoes = Grid::from(rows);

    let mut bfs = Bfs::new(&tomatoes);
    let ripe = tomatoes.points_of(1);
    bfs.search(ripe, ORTHOGONAL, |_, to| tomatoes[to] == 0);
    let days: Option<Vec<usize>> = tomatoes.points_of(0).map(|at| bfs.distance(at)).collect();
    assert_eq!(days.unwrap().into_iter().max(), Some(5));
}

#[test]
fn counting_regions() {
    let text = "3
        ##..#
        #..#.
        .#.##";
    input! { from OnceSource::from(text), rows: [Chars] }
    let map = Grid::from(rows);

    let regions = Bfs::new(&map).regions(map.points_of('#'), ORTHOGONAL, |_, to| map[to] == '#');
    assert_eq!(regions.iter().map(Vec::len).collect_vec(), [3, 1, 3, 1]);
}

/// On a chessboard, a knight needs 6 moves from a corner to the opposite corner, and 4 to the
/// square diagonally beside it. No move leads to the middle of a 3x3 board.
#[test]
fn a_knights_moves() {
    let text = "4   8  0 0  7 7   8  0 0  1 1   3  0 0  1 1   1  0 0  0 0";
    input! { from OnceSource::from(text), cases: [(usize, Point, Point)] }
    let jumps = iproduct!(-2..=2_i32, -2..=2_i32).filter(|(rows, cols)| (rows * cols).abs() == 2);
    let jumps = jumps.map(|(rows, cols)| Point::new(rows, cols)).collect_vec();

    let fewest = |(side, start, goal): (usize, Point, Point)| {
        let mut bfs = Bfs::new(&Grid::new(side, side, ()));
        bfs.nearest([start], &jumps, |_, _| true, |at, _| at == goal);
        bfs.distance(goal)
    };
    assert_eq!(cases.into_iter().map(fewest).collect_vec(), [Some(6), Some(4), None, Some(0)]);
}
