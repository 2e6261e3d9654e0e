//! Tells a journal minute by minute.

use super::events::{Narrator, place};
use super::solver::{Journal, Town, Trip};
use crate::text::picture::{self, cell};
use crate::{Error, Point};
use itertools::Itertools;
use std::collections::HashMap;
use std::io::{self, Write};

const LEGEND: &str = "\
. empty   C free camp   S1 store of person 1   # closed   @1 person 1
@@ several people   #@1, C@1, S@1 on a closed cell, a camp, a store";

pub(super) fn explain(town: &Town, journal: &Journal, out: &mut dyn Write) -> io::Result<()> {
    let width = format!("#@{}", town.stores.len()).len();
    let is_drawn = picture::fits(town.size, width);
    writeln!(out, "Cells are (row, column), from (1, 1) at the top left.")?;
    if is_drawn {
        writeln!(out, "{LEGEND}\n\nAt the start\n{}", draw(town, &[], 0, width))?;
    } else {
        writeln!(out, "The grid is too large to draw, so here are the main events alone.\n")?;
    }
    // Somebody who is cut off on the way leaves the last minute unfinished.
    let is_unfinished = journal.cut_off.is_some_and(|person| person < journal.trips.len());
    let mut narrator = Narrator::new(town, &journal.trips, is_drawn);
    for minute in 1..=journal.minutes - usize::from(is_unfinished) {
        let events = narrator.tell(minute);
        if is_drawn || !events.is_empty() {
            writeln!(out, "Minute {minute}")?;
            write!(out, "{events}")?;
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
