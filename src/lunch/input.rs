//! Reads and writes lunch's input format, and validates a room.

use super::solver::{Room, Stair};
use crate::common::locale::{Locale, localized, say};
use crate::common::text::picture::{cell, write_grid};
use crate::common::text::{
    Bounds, Format, Reader, Warning, check_places, counted, read_past_remarks,
};
use crate::{Error, Point};
use itertools::Itertools;

const CASES: Bounds = Bounds::new("T", "T", 1, 1_000_000);
const SIZE: Bounds = Bounds::new("N", "N", 2, 1_000);
const LENGTH: Bounds = Bounds::new("a stair's length", "계단 길이", 2, 1_000);
const CELL: Bounds = Bounds::new("a cell", "칸 값", 0, LENGTH.max);

impl Format for Room {
    fn help(locale: Locale) -> String {
        say!(
            locale,
            "\
Input:
  T                   the number of cases (1 to 1000000), and for each:
  N                   the room's side (2 to 1000)
  N rows of N cells   0 is empty, 1 is a person, and 2 to 1000 is a stair of
                      that length; a room has exactly two stairs
Output: `#case minutes` for each case, the earliest time at which all are down.

Example, which gives #1 4:
  1
  4
  1 2 0 0
  0 0 0 0
  0 0 0 0
  0 0 0 3",
            "\
입력:
  T                   테스트 케이스의 수(1~1000000). 케이스마다:
  N                   방의 한 변의 길이(2~1000)
  N개의 줄, 각 N칸    0은 빈칸, 1은 사람, 2~1000은 그 길이의 계단 입구
                      (계단은 정확히 2개)
출력: 케이스마다 `#번호 시간`. 모두 계단을 내려가는 최소 시간입니다.

예제 (답: #1 4):
  1
  4
  1 2 0 0
  0 0 0 0
  0 0 0 0
  0 0 0 3"
        )
    }

    fn read(text: &str, each: &mut dyn FnMut(Room)) -> Result<Vec<Warning>, Error> {
        read_past_remarks(text, each, read_checked)
    }

    fn write(rooms: &[Room]) -> String {
        let write_room = |room: &Room| {
            let people = room.people.iter().map(|&at| (at, 1));
            let stairs = room.stairs.map(|stair| (stair.at, stair.length));
            format!("{}\n{}", room.size, write_grid(room.size, people.chain(stairs)))
        };
        format!("{}\n{}", rooms.len(), rooms.iter().map(write_room).format(""))
    }
}

fn read_checked(text: &str, each: &mut dyn FnMut(Room)) -> Result<Vec<Warning>, Error> {
    let mut is_checked = false;
    let read = read_rooms(text, &mut |room, is_aligned| {
        // If the line breaks do not match the grid's rows, a missing number may have shifted this
        // room's cells. Parse the whole input once first, so as not to answer a misread room.
        if !is_aligned && !is_checked {
            read_rooms(text, &mut |_, _| Ok(()))?;
            is_checked = true;
        }
        each(room);
        Ok(())
    });
    read.map_err(|error| missing_t(text).unwrap_or(error))
}

/// Calls `each` with every room, and with whether the input's layout so far gives no sign of a
/// missing or extra number: line breaks fall only between grid rows, or there are none.
fn read_rooms(
    text: &str,
    each: &mut dyn FnMut(Room, bool) -> Result<(), Error>,
) -> Result<Vec<Warning>, Error> {
    let mut reader = Reader::new(text);
    let [cases] = reader.record(localized!("the line `T`", "`T` 줄"), [CASES])?;
    for case in 1..=cases {
        let room = read_room(&mut reader, case)?;
        each(room, reader.is_aligned())?;
    }
    reader.finish(cases as usize)
}

/// The "T is missing" error, if `text` starts with a complete room instead of the number of cases.
fn missing_t(text: &str) -> Option<Error> {
    let mut reader = Reader::new(text);
    let line = reader.line();
    read_room(&mut reader, 1).ok()?;
    // The leading numbers may parse as a room by chance. Believe it only if the line breaks match
    // the room's rows or, for a room on one line, if nothing follows.
    let is_room =
        if reader.line() > line { reader.is_aligned() } else { reader.finish(1).ok()?.is_empty() };
    is_room.then(|| {
        let message = localized!(
            "T is missing: expected the number of cases, such as `1`, above the room",
            "T가 없습니다. 맨 위에 `1`처럼 케이스의 수를 쓰세요"
        );
        Reader::new(text).noting_title(Error::at(line, message))
    })
}

fn read_room(reader: &mut Reader<'_>, case: i32) -> Result<Room, Error> {
    let [size] = reader
        .record(localized!("the line `N` of case {case}", "{case}번 케이스의 `N` 줄"), [SIZE])?;
    let first_line = reader.line();
    let (mut people, mut stairs) = (Vec::new(), Vec::new());
    for row in 1..=size {
        reader.row(
            localized!("row {row} of case {case}", "{case}번 케이스의 {row}행"),
            size,
            CELL,
            |col, value| {
                let at = Point::new(row, col);
                match value {
                    0 => {}
                    1 => people.push(at),
                    length => stairs.push(Stair { at, length }),
                }
            },
        )?;
        if let Some(Stair { at, .. }) = stairs.get(2) {
            let col = at.col;
            let message = localized!(
                "case {case} has a third stair in column {col}, expected 2",
                "계단은 2개여야 하는데, {case}번 케이스의 {col}열에 세 번째 계단이 있습니다"
            );
            return Err(reader.blame(Error::at(reader.line(), message)));
        }
    }
    let found = stairs.len();
    let stairs = stairs.into_iter().collect_array().ok_or_else(|| {
        let stairs = counted(found, "stair");
        reader.blame(Error::at(
            first_line,
            localized!(
                "case {case} has {stairs}, expected 2",
                "계단은 2개여야 하는데, {case}번 케이스에는 {found}개가 있습니다"
            ),
        ))
    })?;
    Ok(Room { size, people, stairs })
}

/// Validates a room that a library user built, which has not been through the parser's checks.
pub(super) fn check(room: &Room) -> Result<(), Error> {
    SIZE.check(room.size)?;
    room.stairs.iter().try_for_each(|stair| LENGTH.check(stair.length))?;
    let places = room.people.iter().copied().chain(room.stairs.map(|stair| stair.at));
    check_places(room.size, places.clone())?;
    match places.duplicates().next().map(cell) {
        Some(at) => Err(Error::new(localized!("{at} is taken twice", "{at} 칸이 두 번 나옵니다"))),
        None => Ok(()),
    }
}
