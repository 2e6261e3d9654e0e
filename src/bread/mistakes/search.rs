//! A plain BFS over the whole town, for the brute-force simulation in `literal.rs`.

use super::forms::Order;
use crate::grid::{Grid, Point};

/// The distance of a cell that is not reached.
pub(super) const FAR: i32 = i32::MAX / 4;

pub(super) struct Search<'a> {
    walls: &'a Grid<bool>,
    distance: Grid<i32>,
    /// Each cell's position in the BFS queue, or [`FAR`] if it was not reached. Mistakes that break
    /// ties by the order of discovery compare these.
    pub turn: Grid<i32>,
}

impl<'a> Search<'a> {
    pub fn new(walls: &'a Grid<bool>, start: Point, order: Order) -> Search<'a> {
        let mut distance = Grid::new(walls.rows(), walls.cols(), FAR);
        let mut turn = distance.clone();
        let mut queue = Vec::with_capacity(walls.rows() * walls.cols());
        queue.push(start);
        distance[start] = 0;
        let mut done = 0;
        while let Some(&from) = queue.get(done) {
            turn[from] = done as i32;
            done += 1;
            for way in order {
                let to = from + way.step();
                if !walls[to] && distance[to] == FAR {
                    distance[to] = distance[from] + 1;
                    queue.push(to);
                }
            }
        }
        Search { walls, distance, turn }
    }

    /// The BFS distance of `at`. A closed cell counts as one more than its nearest neighbour,
    /// because a person who stands on a closed cell may still walk off it.
    pub fn distance_even_if_closed(&self, at: Point) -> i32 {
        if !self.walls[at] {
            return self.distance[at];
        }
        at.neighbours().into_iter().map(|next| self.distance[next] + 1).fold(FAR, i32::min)
    }
}
