// Programmers 87694, 아이템 줍기: double the coordinates, mark the boundary, and search along it.
// cargo run --example pickup < inputs/programmers_item_pickup/official-1.in

use itertools::iproduct;
use judge_solutions::bfs::Bfs;
use judge_solutions::grid::{Grid, ORTHOGONAL, Point};
use proconio::input;

/// The side of the doubled grid: coordinates go up to 50, which becomes index 100.
const SIDE: usize = 2 * 50 + 1;

/// Doubling puts a grid point between edges that are one unit apart, so BFS cannot jump the gap.
fn doubled((x, y): (i32, i32)) -> Point {
    Point::new(2 * x, 2 * y)
}

fn main() {
    input! { rectangles: [(i32, i32, i32, i32)], character: (i32, i32), item: (i32, i32) }

    // Mark every point of every rectangle, edges included.
    let mut is_boundary = Grid::new(SIDE, SIDE, false);
    for &(x1, y1, x2, y2) in &rectangles {
        for (x, y) in iproduct!(2 * x1..=2 * x2, 2 * y1..=2 * y2) {
            is_boundary[Point::new(x, y)] = true;
        }
    }
    // Clear the interiors only after all marking, so that covered edges are erased too.
    for &(x1, y1, x2, y2) in &rectangles {
        for (x, y) in iproduct!(2 * x1 + 1..2 * x2, 2 * y1 + 1..2 * y2) {
            is_boundary[Point::new(x, y)] = false;
        }
    }

    // BFS follows the boundary in both directions at once, so it finds the shorter way round.
    let mut bfs = Bfs::new(&is_boundary);
    bfs.search([doubled(character)], ORTHOGONAL, |_, to| is_boundary[to]);
    let steps = bfs.distance(doubled(item)).unwrap();
    println!("{}", steps / 2);
}
