//! Tells a journal minute by minute.

use super::solver::{Journal, Town, Trip};
use crate::text::picture::{self, cell};
use crate::{Error, Point};
use itertools::Itertools;
use std::collections::HashMap;
use std::io::{self, Write};

const LEGEND: &str = "\
. empty   C free camp   S1 store of person 1   # closed   @1 person 1
@@ several people   #@1, C@1, S@1 on a closed cell, a camp, a store";

/// What happens to one person in one minute, in the order of the minute's phases.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    Cut,
    Arrives,
    Enters,
}

pub(super) fn explain(town: &Town, journal: &Journal, out: &mut dyn Write) -> io::Result<()> {
    let width = format!("#@{}", town.stores.len()).len();
    let is_drawn = picture::fits(town.size, width);
    writeln!(out, "Cells are (row, column), from (1, 1) at the top left.")?;
    if is_drawn {
        writeln!(out, "{LEGEND}\n\nAt the start\n{}", draw(town, &[], 0, width))?;
    } else {
        writeln!(out, "The grid is too large to draw, so here are the events alone.\n")?;
    }
    // Somebody who is cut off on the way leaves the last minute unfinished.
    let is_unfinished = journal.cut_off.is_some_and(|person| person < journal.trips.len());
    for minute in 1..=journal.minutes - usize::from(is_unfinished) {
        let events = events(town, journal, minute);
        if is_drawn || !events.is_empty() {
            writeln!(out, "Minute {minute}")?;
            events.iter().try_for_each(|event| writeln!(out, "  {event}"))?;
        }
        if is_drawn {
            writeln!(out, "{}", draw(town, &journal.trips, minute, width))?;
        }
    }
    if !is_drawn {
        writeln!(out)?;
    }
    Ok(())
}

/// Names the person who is cut off, if anybody is.
pub(super) fn check_arrivals(town: &Town, journal: &Journal) -> Result<(), Error> {
    let Some(person) = journal.cut_off else { return Ok(()) };
    let from = match journal.trips.get(person).and_then(|trip| trip.path.last()) {
        Some(&at) => cell(at),
        None => "a free camp".to_owned(),
    };
    Err(Error::new(format!(
        "person {} is cut off in minute {}: no way from {from} to store {}",
        person + 1,
        journal.minutes,
        cell(town.stores[person])
    )))
}

/// Where the person with this index is at the end of `minute`, if on the way or just arrived.
fn place(trip: &Trip, person: usize, minute: usize) -> Option<Point> {
    trip.path.get(minute.checked_sub(person + 1)?).copied()
}

fn events(town: &Town, journal: &Journal, minute: usize) -> Vec<String> {
    let mut events = Vec::new();
    for (person, (trip, &store)) in journal.trips.iter().zip(&town.stores).enumerate() {
        let Some(at) = place(trip, person, minute) else { continue };
        let mut add = |event: Event, text: String| events.push((event, person, text));
        if let Ok(index) = trip.cuts.binary_search_by_key(&minute, |cut| cut.minute) {
            let cut = cell(trip.cuts[index].at);
            add(Event::Cut, format!("finds the route cut at {cut}, goes on by {}", cell(at)));
        }
        if minute == person + 1 {
            add(
                Event::Enters,
                format!("enters camp {}, bound for store {}", cell(at), cell(store)),
            );
        } else if at == store {
            add(Event::Arrives, format!("arrives at store {}", cell(at)));
        }
    }
    events.sort();
    events.iter().map(|(_, person, text)| format!("person {} {text}", person + 1)).collect()
}

fn draw(town: &Town, trips: &[Trip], minute: usize, width: usize) -> String {
    let mut ground: HashMap<Point, String> = HashMap::new();
    ground.extend(town.camps.iter().map(|&camp| (camp, "C".to_owned())));
    ground.extend(town.stores.iter().zip(1..).map(|(&store, n)| (store, format!("S{n}"))));
    let mut people: HashMap<Point, Vec<usize>> = HashMap::new();
    for (person, trip) in trips.iter().enumerate().take(minute) {
        let (at, store) = (place(trip, person, minute), town.stores[person]);
        ground.insert(trip.path[0], "#".to_owned());
        if at.is_none_or(|at| at == store) {
            ground.insert(store, "#".to_owned());
        }
        if let Some(at) = at {
            people.entry(at).or_default().push(person + 1);
        }
    }
    let grid = picture::grid(town.size, width, |at| {
        let under = ground.get(&at).map_or("", |label| &label[..1]);
        match people.get(&at).map(Vec::as_slice) {
            Some([number]) => format!("{under}@{number}"),
            Some(_) => format!("{under}@@"),
            None => ground.get(&at).map_or(".", String::as_str).to_owned(),
        }
    });
    let crowds = people.iter().filter(|(_, crowd)| crowd.len() > 1).sorted();
    let captions =
        crowds.map(|(&at, crowd)| picture::list(&format!("  @@ at {}:", cell(at)), crowd));
    grid + &captions.collect::<String>()
}
