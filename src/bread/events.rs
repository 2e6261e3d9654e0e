//! Describes each minute's events for `--explain`: entries, detours, tie-breaks and arrivals.

use super::solver::{Cell, Town, Trip, cells};
use crate::bfs::Bfs;
use crate::common::direction::Direction;
use crate::common::locale::{Locale, say};
use crate::common::text::counted;
use crate::common::text::picture::{self, cell};
use crate::grid::{Grid, ORTHOGONAL, Point};
use itertools::Itertools;

/// The cell of `person` (counted from 0) at the end of `minute`. `None` before the minute in which
/// they enter the town, and after the minute in which they reach their store.
pub(super) fn place(trip: &Trip, person: usize, minute: usize) -> Option<Point> {
    trip.path.get(minute.checked_sub(person + 1)?).copied()
}

/// Describes the people's walks for `--explain`, minute by minute. It tracks which cells have
/// closed, so [`Narrator::tell`] must be called for each minute in order.
pub(super) struct Narrator<'a> {
    town: &'a Town,
    trips: &'a [Trip],
    /// Whether to report tie-breaks between directions, which costs one BFS for every step.
    tells_ties: bool,
    locale: Locale,
    cells: Grid<Cell>,
    bfs: Bfs,
}

impl<'a> Narrator<'a> {
    pub fn new(
        town: &'a Town,
        trips: &'a [Trip],
        tells_ties: bool,
        locale: Locale,
    ) -> Narrator<'a> {
        let cells = cells(town);
        Narrator { town, trips, tells_ties, locale, bfs: Bfs::new(&cells), cells }
    }

    /// Describes the events of `minute` in the statement's order: steps, arrivals, the new person.
    pub fn tell(&mut self, minute: usize) -> String {
        let walkers = self.trips.iter().enumerate().take(minute - 1);
        let steps = walkers
            .filter_map(|(person, trip)| Some((person, place(trip, person, minute)?)))
            .collect_vec();
        let arrivals =
            steps.iter().filter(|&&(person, to)| to == self.town.stores[person]).collect_vec();

        let mut text = String::new();
        for &(person, to) in &steps {
            let next = cell(to);
            let cuts = &self.trips[person].cuts;
            if let Ok(index) = cuts.binary_search_by_key(&minute, |cut| cut.minute) {
                let cut = cell(cuts[index].at);
                let event = say!(
                    self.locale,
                    "finds the route closed at {cut}, goes on by {next}",
                    "경로의 {cut} 칸이 막혀서 {next} 칸으로 우회"
                );
                text += &self.line(person, &event);
            }
            text.extend(self.tells_ties.then(|| self.tie(person, minute, to)).flatten());
            if arrivals.iter().any(|&&(owner, store)| store == to && owner != person) {
                let event = say!(
                    self.locale,
                    "steps onto store {next}, which closes only after all moves",
                    "{next} 편의점 칸으로 이동 (모두 움직인 뒤에야 막힘)"
                );
                text += &self.line(person, &event);
            }
        }
        for &(person, store) in arrivals {
            let at = cell(store);
            text += &self
                .line(person, &say!(self.locale, "arrives at store {at}", "{at} 편의점에 도착"));
            self.cells[store] = Cell::Closed;
        }
        text.extend(self.trips.get(minute - 1).map(|trip| self.entry(minute - 1, trip.path[0])));
        text
    }

    /// Describes the tie-break if `person` had several equally short steps in `minute`.
    fn tie(&mut self, person: usize, minute: usize, to: Point) -> Option<String> {
        let from = place(&self.trips[person], person, minute - 1)?;
        let is_open = |_, to: Point| self.cells[to] != Cell::Closed;
        let is_beside = |at: Point, _| at.distance(from) == 1;
        let best = self.bfs.nearest([self.town.stores[person]], ORTHOGONAL, is_open, is_beside);
        let mut ways = Direction::ALL
            .into_iter()
            .filter(|&way| best.contains(&(from + way.step())))
            .map(|way| way.name(self.locale));
        let taken = ways.next().filter(|_| best.len() > 1)?;
        let (to, others) = (cell(to), ways.join(&say!(self.locale, " and ", "·")));
        let event = say!(
            self.locale,
            "steps {taken} to {to}: a tie with {others}",
            "{taken} {to} 칸으로 이동 ({others} 칸과 거리가 같음)"
        );
        Some(self.line(person, &event))
    }

    fn entry(&mut self, person: usize, camp: Point) -> String {
        let store = self.town.stores[person];
        let is_open = |_, to: Point| self.cells[to] != Cell::Closed;
        let is_free_camp = |at: Point, _| self.cells[at] == Cell::FreeCamp;
        let nearest = self.bfs.nearest([store], ORTHOGONAL, is_open, is_free_camp).into_iter();
        let tied = nearest.filter(|&other| other != camp).sorted().map(cell).collect_vec();
        let distance = self.bfs.distance(camp).unwrap_or_default();
        self.cells[camp] = Cell::Closed;

        let [camp, store] = [camp, store].map(cell);
        let steps = counted(distance, "step");
        let event = say!(
            self.locale,
            "enters camp {camp}, {steps} from store {store}",
            "{camp} 베이스캠프에 들어감 ({store} 편의점까지 {distance}칸)"
        );
        let mut text = self.line(person, &event);
        if !tied.is_empty() {
            let heading = say!(
                self.locale,
                "    as near, but later by row, then column:",
                "    거리는 같지만 행, 열 순서에서 밀린 곳:"
            );
            text += &picture::list(&heading, tied);
        }
        text
    }

    fn line(&self, person: usize, event: &str) -> String {
        let number = person + 1;
        say!(self.locale, "  person {number} {event}\n", "  {number}번 사람: {event}\n")
    }
}
