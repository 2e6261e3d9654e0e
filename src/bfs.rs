//! Breadth-first search on a grid.

use crate::grid::{Direction, Grid, Point};

/// A point's *depth* is its distance from the start plus one, which leaves 0 for a point that was
/// not reached. The system hands out zeroed memory for free, so a large grid needs no filling.
const UNREACHED: u32 = 0;

/// Keeps its memory between searches, so that each costs only as much as the points it reaches.
pub(crate) struct Bfs {
    depth: Grid<u32>,
    queue: Vec<Point>,
}

impl Bfs {
    pub(crate) fn new(side: i32) -> Bfs {
        Bfs { depth: Grid::new(side, UNREACHED), queue: Vec::new() }
    }

    /// Searches outward from `start`, and gives all the goals that tie for nearest; none if no goal
    /// can be reached. `can_step(from, to)` must keep off the outermost cells. `is_goal` gets a
    /// point and its distance.
    pub(crate) fn nearest(
        &mut self,
        start: Point,
        can_step: impl Fn(Point, Point) -> bool,
        is_goal: impl Fn(Point, usize) -> bool,
    ) -> impl Iterator<Item = Point> {
        let Bfs { depth, queue } = self;
        for point in queue.drain(..) {
            depth[point] = UNREACHED;
        }
        queue.push(start);
        depth[start] = 1;
        // The part of the queue that is `distance` steps from the start.
        let mut layer = 0..1;
        let mut distance = 0;
        while !layer.is_empty() && !queue[layer.clone()].iter().any(|&at| is_goal(at, distance)) {
            distance += 1;
            for index in layer.clone() {
                let from = queue[index];
                for to in from.neighbours() {
                    if depth[to] == UNREACHED && can_step(from, to) {
                        depth[to] = distance as u32 + 1;
                        queue.push(to);
                    }
                }
            }
            layer = layer.end..queue.len();
        }
        queue[layer].iter().copied().filter(move |&at| is_goal(at, distance))
    }

    /// How far `point` is from the start of the last search, if that search got there.
    pub(crate) fn distance(&self, point: Point) -> Option<usize> {
        (self.depth[point] as usize).checked_sub(1)
    }

    /// A shortest route from the start of the last search to a point that it reached, both
    /// included. Walked back from `goal`, it takes the first of `order` that leads nearer.
    pub(crate) fn route_to(
        &self,
        goal: Point,
        order: [Direction; 4],
        can_step: impl Fn(Point, Point) -> bool,
    ) -> Vec<Point> {
        let mut route = vec![goal; self.depth[goal] as usize];
        for distance in (1..route.len()).rev() {
            let to = route[distance];
            let leads_here =
                |&from: &Point| self.distance(from) == Some(distance - 1) && can_step(from, to);
            let from = order.into_iter().map(|direction| to.step(direction)).find(leads_here);
            route[distance - 1] = from.expect("the search came from a neighbour");
        }
        route
    }
}
