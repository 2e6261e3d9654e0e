// Uses the helpers that turn, cut and split a grid. Its paste must print what it prints on the library.

use judge_solutions::bfs::Bfs;
use judge_solutions::grid::{Grid, ORTHOGONAL, Point, RIGHT};

fn main() {
    let mut grid = Grid::from(vec![vec![1, 1, 2], vec![3, 1, 2], vec![3, 3, 4]]);
    for at in grid.points().rev() {
        let corner = Point::default();
        grid.put(corner, &grid.part(corner, at).rotated_left());
        grid.swap(corner, at);
        if let Some(cell) = grid.get_mut(at + RIGHT.turn_left() * 2 + RIGHT.turn_right()) {
            *cell += 1;
        }
        let is_alike = |from: Point, to: Point| grid[from] == grid[to];
        let regions = Bfs::new(&grid).regions(grid.points(), ORTHOGONAL, is_alike);
        println!("{}{regions:?} {:?}", grid.rotated_right(), grid.neighbours(at).last());
    }
}
