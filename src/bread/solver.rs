//! Person t enters the town in minute t, on the open camp nearest to their store, and then walks
//! there by a shortest path. Used camps and reached stores close. When does the last one arrive?
//!
//! **Idea.** One search outward from the store finds both the camp and the route. The person
//! follows that route, and searches again only when a cell on it closes.
//!
//! **Why it is right.** Cells never reopen, so distances never shrink: a step that was not shortest
//! cannot become so while the planned one still is. An open route thus stays the preferred one.
//! So does the part before a cut, up to any cell that is as near to the store as it used to be,
//! which lets the new search stop at the first such cell.
//!
//! **Complexity.** At most O(N²) for each person and for each cut, on a grid of side N.

use crate::bfs::Bfs;
use crate::grid::{Grid, Point};

/// The problem. Rows and columns count from 1, as in the statement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Town {
    /// N, the number of rows and of columns.
    pub size: i32,
    /// The base camps, in any order.
    pub camps: Vec<Point>,
    /// The store that each person wants, in the order of entering.
    pub stores: Vec<Point>,
}

/// One person's way.
#[derive(Clone, Debug)]
pub struct Trip {
    /// Their cell at the end of each minute, from the camp to the store.
    pub path: Vec<Point>,
    /// Each minute in which they found their route cut, and the closed cell on it.
    pub(crate) cuts: Vec<(usize, Point)>,
    /// What is left to walk: `route[d]` is d steps from the store, and they stand on the last.
    route: Vec<Point>,
}

/// What happened in the town.
#[derive(Clone, Debug)]
pub struct Journal {
    /// The last minute: the answer.
    pub minutes: usize,
    /// One trip for each person who entered.
    pub trips: Vec<Trip>,
    /// The index of the person who found no way in the last minute. There is no answer then.
    pub(crate) cut_off: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Open,
    Camp,
    Closed,
}

/// The town as it is now.
struct Streets {
    cells: Grid<Cell>,
    /// What has closed since everybody's last step.
    just_closed: Vec<Point>,
    bfs: Bfs,
}

pub(crate) fn simulate(Town { size, camps, stores }: &Town) -> Journal {
    let mut cells = Grid::new(size + 2, Cell::Closed);
    cells.fill(Point::new(1, 1), Point::new(*size, *size), Cell::Open);
    camps.iter().for_each(|&camp| cells[camp] = Cell::Camp);
    let mut streets = Streets { cells, just_closed: Vec::new(), bfs: Bfs::new(size + 2) };
    let (mut minutes, mut trips, mut walking) = (0, Vec::<Trip>::new(), Vec::<usize>::new());
    while trips.len() < stores.len() || !walking.is_empty() {
        minutes += 1;
        // 1. Everybody steps.
        for &person in &walking {
            if streets.step(&mut trips[person], minutes).is_none() {
                return Journal { minutes, trips, cut_off: Some(person) };
            }
        }
        // 2. Only then do the stores that were reached close.
        streets.just_closed.clear();
        for &person in walking.iter().filter(|&&person| trips[person].route.len() == 1) {
            streets.close(stores[person]);
        }
        walking.retain(|&person| trips[person].route.len() > 1);
        // 3. The next person enters.
        if let Some(&store) = stores.get(trips.len()) {
            walking.push(trips.len());
            match streets.enter(store) {
                Some(trip) => trips.push(trip),
                None => return Journal { minutes, trips, cut_off: walking.pop() },
            }
        }
    }
    Journal { minutes, trips, cut_off: None }
}

impl Streets {
    fn close(&mut self, at: Point) {
        self.cells[at] = Cell::Closed;
        self.just_closed.push(at);
    }

    /// Starts a trip from the camp nearest to `store`. `None` if no camp can be reached.
    fn enter(&mut self, store: Point) -> Option<Trip> {
        let cells = &self.cells;
        let is_open = |_, to: Point| cells[to] != Cell::Closed;
        let route = self.bfs.route(store, is_open, |at, _| cells[at] == Cell::Camp)?;
        let camp = *route.last()?;
        self.close(camp);
        Some(Trip { path: vec![camp], cuts: Vec::new(), route })
    }

    /// Takes one step, after mending the route if it is cut. `None` if no way is left.
    fn step(&mut self, Trip { path, cuts, route }: &mut Trip, minute: usize) -> Option<()> {
        let (cells, here) = (&self.cells, route.pop()?);
        if let Some(cut) = self.just_closed.iter().filter_map(|&at| find(route, at)).max() {
            cuts.push((minute, route[cut]));
            // `here` may have closed under the person, who can still walk off it.
            let is_open = |_, to: Point| cells[to] != Cell::Closed || to == here;
            let rejoins = |at: Point, d| at == here || (d > cut && route.get(d) == Some(&at));
            let mut detour = self.bfs.route(route[0], is_open, rejoins)?;
            // It replaces the route up to where it rejoins, or all of it if it is longer.
            detour.pop();
            route.splice(..detour.len().min(route.len()), detour);
        }
        path.push(*route.last()?);
        Some(())
    }
}

/// Where `cell` is on `route`. From d cells away it cannot come up within d steps, so skip those.
fn find(route: &[Point], cell: Point) -> Option<usize> {
    let mut index = 0;
    while *route.get(index)? != cell {
        index += route[index].distance(cell) as usize;
    }
    Some(index)
}
