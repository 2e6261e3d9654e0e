//! Prints bread's `--explain` output, minute by minute, and the routes in a failure report.

use super::events::{Narrator, place};
use super::solver::{Journal, Town, Trip};
use crate::Point;
use crate::common::direction::Direction;
use crate::common::locale::{Locale, say};
use crate::common::text::picture::{self, cell};
use itertools::Itertools;
use std::collections::HashMap;
use std::io::{self, Write};

/// The report on a learner's failing case lists the correct routes only for this many people or
/// fewer.
const FEW_PEOPLE: usize = 7;

fn legend(locale: Locale) -> String {
    say!(
        locale,
        ". empty   C free camp   S1 store of person 1   # closed   @1 person 1\n\
         @@ several people   #@1, C@1, S@1 on a closed cell, a camp, a store\n\n\
         At the start",
        ". 빈칸   C 빈 베이스캠프   S1 1번 사람의 편의점   # 막힌 칸   @1 1번 사람\n\
         @@ 여러 사람   #@1, C@1, S@1 막힌 칸, 베이스캠프, 편의점에 서 있는 사람\n\n\
         시작할 때"
    )
}

pub(super) fn explain(
    town: &Town,
    journal: &Journal,
    locale: Locale,
    out: &mut dyn Write,
) -> io::Result<()> {
    let width = format!("#@{}", town.stores.len()).len();
    let is_drawn = picture::fits(town.size, width);
    writeln!(out, "{}", picture::cell_key(locale))?;
    if is_drawn {
        writeln!(out, "{}\n{}", legend(locale), draw(town, &[], 0, width, locale))?;
    } else {
        let note = say!(
            locale,
            "The grid is too large to draw, so here are the main events alone.",
            "격자가 너무 커서 그리지 않고, 중요한 일만 적습니다."
        );
        writeln!(out, "{note}\n")?;
    }
    // If a walking person has no path left, the simulation stops in mid-minute. Skip that minute.
    let is_unfinished = journal.cut_off.is_some_and(|person| person < journal.trips.len());
    let mut narrator = Narrator::new(town, &journal.trips, is_drawn, locale);
    for minute in 1..=journal.minutes - usize::from(is_unfinished) {
        let events = narrator.tell(minute);
        if is_drawn || !events.is_empty() {
            writeln!(out, "{}", say!(locale, "Minute {minute}", "{minute}분"))?;
            write!(out, "{events}")?;
        }
        if is_drawn {
            writeln!(out, "{}", draw(town, &journal.trips, minute, width, locale))?;
        }
    }
    if !is_drawn {
        writeln!(out)?;
    }
    Ok(())
}

/// One report line for each person, with their camp, route and minute of arrival. Empty if there
/// are more than [`FEW_PEOPLE`].
pub(super) fn facts(journal: &Journal, locale: Locale) -> Vec<String> {
    if journal.trips.len() > FEW_PEOPLE {
        return Vec::new();
    }
    let line = |(person, Trip { path, .. }): (usize, &Trip)| {
        let steps = path.iter().tuple_windows().filter_map(|(&from, &to)| {
            Direction::ALL.into_iter().find(|way| from + way.step() == to)
        });
        let legs =
            steps.dedup_with_count().map(|(count, way)| format!("{} {count}", way.name(locale)));
        let route = legs.format(", ").to_string();
        let [camp, store] = [path[0], path[path.len() - 1]].map(cell);
        let (number, minute) = (person + 1, person + path.len());
        say!(
            locale,
            "person {number}: camp {camp}, {route}, store {store} in minute {minute}",
            "{number}번 사람: 베이스캠프 {camp}, {route}, {minute}분에 편의점 {store} 도착"
        )
    };
    [picture::cell_key(locale)]
        .into_iter()
        .chain(journal.trips.iter().enumerate().map(line))
        .collect()
}

fn draw(town: &Town, trips: &[Trip], minute: usize, width: usize, locale: Locale) -> String {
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
    let captions = crowds.map(|(&at, crowd)| {
        let at = cell(at);
        picture::list(&say!(locale, "  @@ at {at}:", "  {at} 칸의 @@:"), crowd)
    });
    grid + &captions.collect::<String>()
}
