//! Reads and writes bread's input format, and validates a town.

use super::solver::{Journal, Town};
use crate::common::locale::{Locale, localized, say};
use crate::common::text::picture::{cell, write_grid};
use crate::common::text::{
    Bounds, Format, Reader, Warning, check_places, counted, read_past_remarks,
};
use crate::grid::Grid;
use crate::{Error, Point};
use itertools::Itertools;

const SIZE: Bounds = Bounds::new("N", "N", 2, 300);
const PEOPLE: Bounds = Bounds::new("M", "M", 1, 3_000);
const CELL: Bounds = Bounds::new("a cell", "칸 값", 0, 1);

impl Format for Town {
    fn help(locale: Locale) -> String {
        say!(
            locale,
            "\
Input:
  N M                 the grid's side (2 to 300) and the people (1 to 3000)
  N rows of N cells   0 is empty, 1 is a base camp
  M lines `row col`   the store that each person wants, counted from 1
Output: the minute at which the last person arrives.

Example, which gives 3:
  3 1
  1 0 0
  0 0 0
  0 0 0
  2 2",
            "\
입력:
  N M                 격자의 크기(2~300)와 사람 수(1~3000)
  N개의 줄, 각 N칸    0은 빈칸, 1은 베이스캠프
  M개의 줄 `행 열`    각 사람이 가고 싶은 편의점 (1부터 셈)
출력: 모든 사람이 편의점에 도착하는 시각(분).

예제 (답: 3):
  3 1
  1 0 0
  0 0 0
  0 0 0
  2 2"
        )
    }

    fn read(text: &str, each: &mut dyn FnMut(Town)) -> Result<Vec<Warning>, Error> {
        read_past_remarks(text, each, read_town)
    }

    fn write(towns: &[Town]) -> String {
        towns.iter().map(write_town).collect()
    }
}

fn read_town(text: &str, each: &mut dyn FnMut(Town)) -> Result<Vec<Warning>, Error> {
    let mut reader = Reader::new(text);
    let [size, people] = reader.record(localized!("the line `N M`", "`N M` 줄"), [SIZE, PEOPLE])?;
    let mut town = Town { size, camps: Vec::new(), stores: Vec::new() };
    for row in 1..=size {
        reader.row(
            localized!("row {row} of the grid", "격자의 {row}행"),
            size,
            CELL,
            |col, value| {
                if value == 1 {
                    town.camps.push(Point::new(row, col));
                }
            },
        )?;
    }
    let mut lines = Vec::new();
    for person in 1..=people {
        let [row, col] = reader.record(
            localized!("the store of person {person}", "{person}번 사람의 편의점 위치"),
            Bounds::place(size),
        )?;
        town.stores.push(Point::new(row, col));
        lines.push(reader.line());
    }
    let warnings = reader.finish(1)?;
    check(&town, &lines)?;
    each(town);
    Ok(warnings)
}

fn write_town(town: &Town) -> String {
    let grid = write_grid(town.size, town.camps.iter().map(|&camp| (camp, 1)));
    let stores =
        town.stores.iter().format_with("\n", |at, f| f(&format_args!("{} {}", at.row, at.col)));
    format!("{} {}\n{grid}{stores}\n", town.size, town.stores.len())
}

/// Checks a town before it is simulated. `lines` has the input line of each store, or is empty.
pub(super) fn check(town: &Town, lines: &[usize]) -> Result<(), Error> {
    SIZE.check(town.size)?;
    PEOPLE.check(town.stores.len())?;
    check_places(town.size, town.camps.iter().chain(&town.stores).copied())?;
    let mut is_taken = Grid::new(town.size as usize + 1, town.size as usize + 1, false);
    let mut take = |at: Point| !std::mem::replace(&mut is_taken[at], true);
    if let Some(&camp) = town.camps.iter().find(|&&camp| !take(camp)) {
        let camp = cell(camp);
        return Err(Error::new(localized!(
            "the camp {camp} is listed twice",
            "{camp} 베이스캠프가 두 번 나옵니다"
        )));
    }
    for (person, &store) in town.stores.iter().enumerate() {
        let number = person + 1;
        let line = lines.get(person).copied();
        if !take(store) {
            let owner = town.stores[..person].iter().position(|&other| other == store);
            return Err(Error::at(line, |locale| {
                let at = cell(store);
                let owner = match owner.map(|index| index + 1) {
                    Some(other) => {
                        say!(locale, "the store of person {other}", "{other}번 사람의 편의점")
                    }
                    None => say!(locale, "a camp", "베이스캠프"),
                };
                say!(
                    locale,
                    "person {number} wants a store at {at}, which is {owner}",
                    "{number}번 사람의 편의점 위치인 {at} 칸은 이미 {owner}입니다"
                )
            }));
        } else if person >= town.camps.len() {
            let camps = counted(person, "camp");
            return Err(Error::at(
                line,
                localized!(
                    "no camp is left for person {number}: the grid has {camps}",
                    "베이스캠프가 {person}개뿐이라 {number}번 사람이 들어갈 곳이 없습니다"
                ),
            ));
        }
    }
    Ok(())
}

/// Refuses a town in which the simulation found somebody with no path to their store.
pub(super) fn check_arrivals(town: &Town, journal: &Journal) -> Result<(), Error> {
    let Some(person) = journal.cut_off else { return Ok(()) };
    let at = journal.trips.get(person).and_then(|trip| trip.path.last());
    let (number, minute, store) = (person + 1, journal.minutes, cell(town.stores[person]));
    Err(Error::new(|locale| {
        let from = at.map_or_else(|| say!(locale, "a free camp", "빈 베이스캠프"), |&at| cell(at));
        say!(
            locale,
            "person {number} is cut off in minute {minute}: no way from {from} to store {store}",
            "{minute}분에 {number}번 사람의 길이 끊깁니다. {from}에서 {store} 편의점까지 갈 수 없습니다"
        )
    }))
}
