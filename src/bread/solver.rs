//! Person t enters the town in minute t, on the base camp nearest to their store, and then walks
//! there, one cell a minute. Used camps and reached stores close. When does the last one arrive?
//!
//! ```text
//!  start       minute 2    minute 3    minute 4
//!  .  .  .     .  .  .     .  .  .     .  .  @2     C camp   S store   @ person   # closed
//!  S2 S1 .     @1 S1 .     S2 #  @2    S2 #  .
//!  C  .  C     #  .  @2    #  .  #     #  .  #
//! ```
//!
//! Both camps are two steps from S1, so person 1 takes the left one. Person 2 gets the other, and
//! means to cross S1. It closes in minute 3, so they go round by the top, and arrive in minute 7.
//!
//! # The rules that people get wrong
//!
//! A minute has three phases, in this order:
//!
//! 1. Everybody on the way **steps** along a shortest path over open cells. Ties go **up, left,
//!    right, down**. People may share a cell.
//! 2. Only **after all have moved** does each reached store close.
//! 3. The next person **enters** on the free camp with the shortest *path* to their store. Ties go
//!    to the **smaller row, then the smaller column**. That camp closes.
//!
//! Nobody enters a closed cell, but somebody who stands on one walks off it. Free camps, and stores
//! that are not yet reached, are open ground.
//!
//! # In the exam: search from the store for each step
//!
//! One function makes every choice. `nearest(store, cells)` runs a BFS from the store over the open
//! cells, and returns the cell in `cells` with the least distance, or the first on a tie. A cell
//! that the BFS did not reach must count as infinitely *far*: with a distance of 0 or -1, it would
//! be chosen as the nearest.
//!
//! ```text
//!  1  2  3      The distances from S2 in minute 4 above. Person 2 stands on the 4. Up is 3, and
//!  0  #  4      the other three neighbours are closed or off the grid, so they are far.
//!  #  .  #
//! ```
//!
//! List the camps by row, then by column. Then play the three phases, minute by minute, until
//! everybody stands on their store:
//!
//! 1. Each person on the way moves to `nearest(their store, [up, left, right, down])`.
//! 2. In a loop of its own, close each store that its person stands on.
//! 3. In minute t, if t <= M, person t enters on `nearest(their store, camps)`. Close that camp.
//!    It can stay in the list, because a closed cell is far.
//!
//! A BFS from the store measures all four neighbours at once, and the order of the list then breaks
//! every tie. One BFS checks 4 neighbours of at most 15 x 15 cells, and a minute has at most 30
//! searches: 27,000 checks. The longest simulation that we could construct has 216 minutes, which
//! makes under 6 million checks. The Java, Python, C++ and Rust submissions all do this, and so
//! does `exam.rs`, beside this file:
//!
#![doc = concat!("```no_run\n", include_str!("exam.rs"), "```")]
//!
//! # For large towns: plan each route once, and mend it when a cell on it closes
//!
//! The code below needs fewer searches. One search outward from the store finds both the camp and
//! the whole *route*, which holds until a cell on it closes.
//!
//! Cells never reopen, so distances to the store never decrease. While a route stays open, its
//! cells keep their distances, and a neighbour that was farther cannot become a shortest step. So
//! each planned step still wins its tie-break, and an open route needs no new search.
//!
//! A route is *cut* when one of its cells closes. To *mend* it, search from the store again, and
//! stop at the *junction*: the first cell between the cut and the person that still has its old
//! distance. The route from the person to the junction is open, so those cells keep their distances
//! too, and by the argument above their steps stand. Only the rest is replaced.
//!
//! ```text
//!  old route     new BFS       mended route
//!  0  1  2  .    0  #  .  .    0  #  .  .      0 the store   @ the person   # closed
//!  .  .  3  .    1  2 [3] .    1  2 [3] .      [3] the junction
//!  .  .  4  .    2  3  .  .    .  .  4  .      A number is a distance to the store.
//!  .  .  @  .    3  .  .  .    .  .  @  .
//! ```
//!
//! Here the old 1 closes. The old 2 is then 4 steps from the store, so it cannot be the junction.
//! The old 3 is still 3 steps away, so the BFS stops at that distance. The person keeps their two
//! steps up, and then turns left. If no cell keeps its distance, the BFS runs until it reaches the
//! person, and the whole route is replaced.
//!
//! On a grid of side N, each person's first route and each mend take O(N²) at worst.

use crate::bfs::Bfs;
use crate::grid::{Grid, ORTHOGONAL, Point};

/// One test case of bread. Rows and columns count from 1, as in the statement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Town {
    /// N, the number of rows and of columns.
    pub size: i32,
    /// The base camps, in any order.
    pub camps: Vec<Point>,
    /// The store that each person wants, in the order of entering.
    pub stores: Vec<Point>,
}

/// One person's walk from their camp to their store.
#[derive(Clone, Debug)]
pub struct Trip {
    /// The person's cell at the end of each minute, from the camp to the store.
    pub path: Vec<Point>,
    pub(crate) cuts: Vec<Cut>,
}

/// A closed cell that blocked a person's planned route, and the minute in which they replanned.
#[derive(Clone, Debug)]
pub(crate) struct Cut {
    pub(crate) minute: usize,
    pub(crate) at: Point,
}

/// The result of simulating a town: the answer, and each person's trip.
#[derive(Clone, Debug)]
pub struct Journal {
    /// The minute in which the last person arrives, which is the answer.
    pub minutes: usize,
    /// One trip for each person who entered.
    pub trips: Vec<Trip>,
    /// The index of a person who had no path to their store, which stopped the simulation in minute
    /// `minutes`. If this is set, the town has no answer.
    pub(crate) cut_off: Option<usize>,
}

/// A person who has entered the town and has not yet reached their store.
struct Walker {
    person: usize,
    at: Point,
    /// The cells still to enter, as a stack: `route[d]` is d steps from the store, so the last
    /// element is the next step.
    route: Vec<Point>,
}

pub(crate) fn simulate(town: &Town) -> Journal {
    let mut streets = Streets::new(town);
    let mut walkers: Vec<Walker> = Vec::new();
    let mut trips: Vec<Trip> = Vec::new();
    let mut minute = 0;
    while trips.len() < town.stores.len() || !walkers.is_empty() {
        minute += 1;

        // 1. Everybody steps, after replanning their route if a cell on it has closed.
        for walker in &mut walkers {
            let trip = &mut trips[walker.person];
            if let Some(cut) = streets.first_cut(&walker.route) {
                trip.cuts.push(Cut { minute, at: walker.route[cut] });
                streets.mend(walker, cut);
            }
            let Some(next) = walker.route.pop() else {
                return Journal { minutes: minute, trips, cut_off: Some(walker.person) };
            };
            walker.at = next;
            trip.path.push(next);
        }
        streets.just_closed.clear();

        // 2. Reached stores close, only after everybody has moved.
        for arrived in walkers.extract_if(.., |walker| walker.route.is_empty()) {
            streets.close(arrived.at);
        }

        // 3. The next person enters, and their camp closes.
        let person = trips.len();
        if let Some(&store) = town.stores.get(person) {
            let Some(walker) = streets.enter(person, store) else {
                return Journal { minutes: minute, trips, cut_off: Some(person) };
            };
            streets.close(walker.at);
            trips.push(Trip { path: vec![walker.at], cuts: Vec::new() });
            walkers.push(walker);
        }
    }
    Journal { minutes: minute, trips, cut_off: None }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cell {
    Open,
    FreeCamp,
    Closed,
}

/// The grid before minute 1. Points count from 1, so row 0 and column 0 are closed padding.
pub(crate) fn cells(town: &Town) -> Grid<Cell> {
    let side = town.size as usize + 1;
    let mut cells = Grid::new(side, side, Cell::Closed);
    cells.fill(Point::new(1, 1), Point::new(town.size, town.size), Cell::Open);
    for &camp in &town.camps {
        cells[camp] = Cell::FreeCamp;
    }
    cells
}

/// The grid during the simulation, with a BFS that is reused for planning routes.
struct Streets {
    cells: Grid<Cell>,
    /// The cells closed since people last stepped. Only these can block a planned route, because
    /// every route already avoids the cells that closed earlier.
    just_closed: Vec<Point>,
    bfs: Bfs,
}

impl Streets {
    fn new(town: &Town) -> Streets {
        let cells = cells(town);
        Streets { bfs: Bfs::new(&cells), cells, just_closed: Vec::new() }
    }

    fn close(&mut self, at: Point) {
        self.cells[at] = Cell::Closed;
        self.just_closed.push(at);
    }

    /// Puts a person on the free camp nearest to their store. `None` if no camp can be reached.
    fn enter(&mut self, person: usize, store: Point) -> Option<Walker> {
        let is_open = |_, to: Point| self.cells[to] != Cell::Closed;
        let is_free_camp = |at: Point, _| self.cells[at] == Cell::FreeCamp;
        let nearest = self.bfs.nearest([store], ORTHOGONAL, is_open, is_free_camp);
        let camp = nearest.into_iter().min_by_key(|camp| (camp.row, camp.col))?;
        Some(Walker { person, at: camp, route: route_from(camp, &self.bfs) })
    }

    /// The index of the first closed cell that somebody on `route` would come to.
    fn first_cut(&self, route: &[Point]) -> Option<usize> {
        self.just_closed.iter().filter_map(|&closed| find(route, closed)).max()
    }

    /// Replans the route around the closed cell `route[cut]`. A BFS from the store stops where it
    /// rejoins the old route at the old distance, or else at the person (see the module doc's
    /// picture). Empties the route if the store is unreachable.
    fn mend(&mut self, walker: &mut Walker, cut: usize) {
        let Walker { at: here, route, .. } = walker;
        // The person's own cell, `here`, counts as open: even if it has closed, they can leave it.
        let is_open = |_, to: Point| self.cells[to] != Cell::Closed || to == *here;
        let rejoins = |at: Point, distance: usize| {
            at == *here || (distance > cut && route.get(distance) == Some(&at))
        };
        let store = route[0];
        let Some(junction) = self.bfs.nearest([store], ORTHOGONAL, is_open, rejoins).pop() else {
            return route.clear();
        };
        let detour = route_from(junction, &self.bfs);
        let replaced = detour.len().min(route.len());
        route.splice(..replaced, detour);
    }
}

/// The route from `start` to the store, read from the distances of a BFS from that store. It is in
/// reverse order, and leaves out `start`. Ties between steps go up, left, right, down.
fn route_from(start: Point, from_store: &Bfs) -> Vec<Point> {
    let mut route = vec![start; from_store.distance(start).unwrap_or(0)];
    let mut at = start;
    for distance in (0..route.len()).rev() {
        let is_nearer = |&next: &Point| from_store.distance(next) == Some(distance);
        at = at.neighbours().into_iter().find(is_nearer).expect("the search came from a neighbour");
        route[distance] = at;
    }
    route
}

/// The index of `cell` in `route`. A route cell at Manhattan distance d from `cell` is at least d
/// steps from it, so the scan can jump d entries at once.
fn find(route: &[Point], cell: Point) -> Option<usize> {
    let mut index = 0;
    while *route.get(index)? != cell {
        index += route[index].distance(cell) as usize;
    }
    Some(index)
}
