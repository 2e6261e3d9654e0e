//! What happens in each minute of a journal, with the rule that decides it.

use super::solver::{Cell, STEP_ORDER, Town, Trip, cells};
use crate::bfs::Bfs;
use crate::grid::{Grid, Point};
use crate::text::counted;
use crate::text::picture::{self, cell};
use itertools::Itertools;

/// Where the person with this index is at the end of `minute`, if on the way or just arrived.
pub(super) fn place(trip: &Trip, person: usize, minute: usize) -> Option<Point> {
    trip.path.get(minute.checked_sub(person + 1)?).copied()
}

/// Replays the trips, so it must be asked for the minutes in order.
pub(super) struct Narrator<'a> {
    town: &'a Town,
    trips: &'a [Trip],
    /// Whether to tell of ties between steps, which takes a search for every step.
    tells_ties: bool,
    cells: Grid<Cell>,
    bfs: Bfs,
}

impl<'a> Narrator<'a> {
    pub fn new(town: &'a Town, trips: &'a [Trip], tells_ties: bool) -> Narrator<'a> {
        Narrator { town, trips, tells_ties, cells: cells(town), bfs: Bfs::new(town.size + 2) }
    }

    /// The lines for `minute`, in the order of its phases.
    pub fn tell(&mut self, minute: usize) -> String {
        let walkers = self.trips.iter().enumerate().take(minute - 1);
        let steps = walkers
            .filter_map(|(person, trip)| Some((person, place(trip, person, minute)?)))
            .collect_vec();
        let arrivals =
            steps.iter().filter(|&&(person, to)| to == self.town.stores[person]).collect_vec();

        let mut text = String::new();
        for &(person, to) in &steps {
            let cuts = &self.trips[person].cuts;
            if let Ok(index) = cuts.binary_search_by_key(&minute, |cut| cut.minute) {
                let cut = cell(cuts[index].at);
                text += &line(
                    person,
                    &format!("finds the route cut at {cut}, goes on by {}", cell(to)),
                );
            }
            text.extend(self.tells_ties.then(|| self.tie(person, minute, to)).flatten());
            if arrivals.iter().any(|&&(owner, store)| store == to && owner != person) {
                text += &line(
                    person,
                    &format!("steps onto store {}, which closes only after all moves", cell(to)),
                );
            }
        }
        for &(person, store) in arrivals {
            text += &line(person, &format!("arrives at store {}", cell(store)));
            self.cells[store] = Cell::Closed;
        }
        text.extend(self.trips.get(minute - 1).map(|trip| self.entry(minute - 1, trip.path[0])));
        text
    }

    /// The line for a step that the order of directions decided.
    fn tie(&mut self, person: usize, minute: usize, to: Point) -> Option<String> {
        let from = place(&self.trips[person], person, minute - 1)?;
        let is_open = |_, to: Point| self.cells[to] != Cell::Closed;
        let is_beside = |at: Point, _| at.distance(from) == 1;
        let best = self.bfs.nearest(self.town.stores[person], is_open, is_beside).collect_vec();
        let mut ways = STEP_ORDER
            .into_iter()
            .filter(|&way| best.contains(&from.step(way)))
            .map(|way| way.name());
        let taken = ways.next().filter(|_| best.len() > 1)?;
        Some(line(
            person,
            &format!("steps {taken} to {}: a tie with {}", cell(to), ways.join(" and ")),
        ))
    }

    fn entry(&mut self, person: usize, camp: Point) -> String {
        let store = self.town.stores[person];
        let is_open = |_, to: Point| self.cells[to] != Cell::Closed;
        let nearest = self.bfs.nearest(store, is_open, |at, _| self.cells[at] == Cell::FreeCamp);
        let tied = nearest.filter(|&other| other != camp).sorted().map(cell).collect_vec();
        let steps = counted(self.bfs.distance(camp).unwrap_or_default(), "step");
        self.cells[camp] = Cell::Closed;

        let mut text = line(
            person,
            &format!("enters camp {}, {steps} from store {}", cell(camp), cell(store)),
        );
        if !tied.is_empty() {
            text += &picture::list("    as near, but later by row, then column:", tied);
        }
        text
    }
}

fn line(person: usize, event: &str) -> String {
    format!("  person {} {event}\n", person + 1)
}
