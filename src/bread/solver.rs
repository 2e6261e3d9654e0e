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
//! **Complexity.** O(N²) for each person and each cut, plus a look along the routes each minute.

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

pub(crate) fn simulate(town: &Town) -> Journal {
    let Town { size, stores, .. } = town;
    let mut cells = Grid::new(size + 2, Cell::Closed);
    cells.fill(Point::new(1, 1), Point::new(*size, *size), Cell::Open);
    town.camps.iter().for_each(|&camp| cells[camp] = Cell::Camp);
    let mut bfs = Bfs::new(size + 2);
    let (mut minutes, mut trips, mut walking) = (0, Vec::<Trip>::new(), Vec::<usize>::new());
    let cut_off = loop {
        if trips.len() == stores.len() && walking.is_empty() {
            break None;
        }
        minutes += 1;
        // 1. Everybody steps.
        let is_stuck =
            |&person: &usize| step(&mut trips[person], minutes, &cells, &mut bfs).is_none();
        if let Some(person) = walking.iter().copied().find(is_stuck) {
            break Some(person);
        }
        // 2. Only then do the stores that were reached close.
        walking.retain(|&person| {
            let has_arrived = trips[person].route.len() == 1;
            if has_arrived {
                cells[stores[person]] = Cell::Closed;
            }
            !has_arrived
        });
        // 3. The next person enters, and their camp closes.
        if let Some(&store) = stores.get(trips.len()) {
            let is_open = |_, to: Point| cells[to] != Cell::Closed;
            let Some(route) = bfs.route(store, is_open, |at, _| cells[at] == Cell::Camp) else {
                break Some(trips.len());
            };
            let camp = route[route.len() - 1];
            cells[camp] = Cell::Closed;
            walking.push(trips.len());
            let (path, cuts) = (vec![camp], Vec::new());
            trips.push(Trip { path, cuts, route });
        }
    };
    Journal { minutes, trips, cut_off }
}

/// Takes one step, after mending the route if it is cut. `None` if no way is left.
fn step(trip: &mut Trip, minute: usize, cells: &Grid<Cell>, bfs: &mut Bfs) -> Option<()> {
    let route = &mut trip.route;
    let here = route.pop()?;
    if let Some(cut) = route.iter().rposition(|&at| cells[at] == Cell::Closed) {
        trip.cuts.push((minute, route[cut]));
        // `here` may have closed under the person, who can still walk off it.
        let is_open = |_, to: Point| cells[to] != Cell::Closed || to == here;
        let rejoins = |at: Point, d: usize| at == here || (d > cut && route.get(d) == Some(&at));
        let mut mended = bfs.route(route[0], is_open, rejoins)?;
        if mended.pop() != Some(here) {
            route[..mended.len()].copy_from_slice(&mended);
        } else {
            *route = mended;
        }
    }
    trip.path.push(*route.last()?);
    Some(())
}
