//! Breadth-first search on a grid.

use crate::grid::{Grid, Point};

/// Keeps its memory between searches, so that each costs only as much as the points it reaches.
pub(crate) struct Bfs {
    /// One more than the distance from the start; 0 if not reached.
    depth: Grid<u32>,
    queue: Vec<Point>,
}

impl Bfs {
    pub(crate) fn new(side: i32) -> Bfs {
        let (depth, queue) = (Grid::new(side, 0), Vec::new());
        Bfs { depth, queue }
    }

    /// A shortest route from `start` to the nearest goal, both included. `can_step(from, to)` must
    /// keep off the outermost cells, and `is_goal` gets a point and its distance. Ties go to the
    /// smallest goal, then to the route that, walked back from it, prefers up, left, right, down.
    pub(crate) fn route(
        &mut self,
        start: Point,
        can_step: impl Fn(Point, Point) -> bool,
        is_goal: impl Fn(Point, usize) -> bool,
    ) -> Option<Vec<Point>> {
        let Bfs { depth, queue } = self;
        queue.drain(..).for_each(|point| depth[point] = 0);
        queue.push(start);
        depth[start] = 1;
        let (mut layer, mut distance) = (0..1, 0);
        let goal = loop {
            let points = queue[layer.clone()].iter();
            if let Some(&goal) = points.filter(|&&point| is_goal(point, distance)).min() {
                break goal;
            } else if layer.is_empty() {
                return None;
            }
            distance += 1;
            for index in layer.clone() {
                let from = queue[index];
                for to in from.neighbours() {
                    if can_step(from, to) && depth[to] == 0 {
                        depth[to] = distance as u32 + 1;
                        queue.push(to);
                    }
                }
            }
            layer = layer.end..queue.len();
        };
        let mut route = vec![goal; distance + 1];
        for index in (0..distance).rev() {
            let to = route[index + 1];
            let leads_here = |&from: &Point| depth[from] == index as u32 + 1 && can_step(from, to);
            route[index] = to.neighbours().iter().copied().find(leads_here)?;
        }
        Some(route)
    }
}
