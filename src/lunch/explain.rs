//! Prints lunch's `--explain` output: the room, who takes which stair, and each person's timeline.

use super::solver::{Descent, Room, Schedule};
use crate::common::locale::{Locale, say};
use crate::common::text::picture::{self, COLUMNS, cell, padding};
use itertools::Itertools;
use std::io::{self, Write};

const STAIRS: [char; 2] = ['A', 'B'];
/// The width in characters of the label left of a person's timeline, such as `@1 A`, with padding.
const MARGIN: usize = 9;
/// The widths of the table's columns.
const WIDTHS: [usize; 6] = [7, 14, 7, 9, 15, 11];

pub(super) fn explain(
    room: &Room,
    schedule: &Schedule,
    locale: Locale,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{}", picture::cell_key(locale))?;
    for (name, stair) in STAIRS.iter().zip(room.stairs) {
        let (at, length) = (cell(stair.at), stair.length);
        let line = say!(
            locale,
            "Stair {name} is at {at} and takes {length} minutes.",
            "{name} 계단은 {at} 칸에 있고, 내려가는 데 {length}분이 걸립니다."
        );
        writeln!(out, "{line}")?;
    }
    let width = format!("@{}", room.people.len()).len();
    if picture::fits(room.size, width) {
        let legend =
            say!(locale, ". empty   A, B stairs   @1 person 1", ". 빈칸   A, B 계단   @1 1번 사람");
        writeln!(out, "\n{legend}\n{}", draw(room, width))?;
    } else {
        writeln!(
            out,
            "{}\n",
            say!(locale, "The room is too large to draw.", "방이 너무 커서 그리지 않습니다.")
        )?;
    }
    if room.people.is_empty() {
        return writeln!(
            out,
            "{}\n",
            say!(locale, "Nobody is in the room.", "방에 아무도 없습니다.")
        );
    }

    // Sort the people by stair, and then in the order in which they step on.
    let turns = (schedule.descents.iter().enumerate())
        .sorted_by_key(|(_, descent)| (descent.stair, descent.start, descent.arrive));
    let title = say!(
        locale,
        "One fastest schedule (others may tie), in minutes from the start:",
        "가장 빠른 방법 중 하나입니다 (단위: 분)."
    );
    let headings = say!(
        locale,
        "person|from|stair|arrives|steps on|is down",
        "사람|출발|계단|도착|내려가기 시작|이동 완료"
    );
    writeln!(out, "{title}\n{}", row(&headings))?;
    for (person, &Descent { stair, arrive, start, done }) in turns.clone() {
        let from = cell(room.people[person]);
        let (number, stair) = (person + 1, STAIRS[stair]);
        writeln!(out, "{}", row(&format!("{number}|{from}|{stair}|{arrive}|{start}|{done}")))?;
    }
    if MARGIN + schedule.minutes as usize > COLUMNS {
        return writeln!(
            out,
            "{}\n",
            say!(
                locale,
                "The timeline is too large to draw.",
                "시간표가 너무 길어서 그리지 않습니다."
            )
        );
    }
    let legend = say!(
        locale,
        "One mark a minute:  > walks   . must pause   w waits for room   # descends",
        "한 글자가 1분:  > 이동   . 도착 후 1분 대기   w 자리 대기   # 내려가는 중"
    );
    let unit = say!(locale, " minute", "   분");
    let ruler = (5..=schedule.minutes).step_by(5).map(|minute| format!("{minute:>5}")).join("");
    writeln!(out, "\n{legend}\n{}", format!("{unit}{}{ruler}", padding(&unit, MARGIN)).trim_end())?;
    for (person, &Descent { stair, arrive, start, done }) in turns {
        let phases = [(">", arrive), (".", 1), ("w", start - arrive - 1), ("#", done - start)];
        let bar = phases.map(|(mark, minutes)| mark.repeat(minutes as usize)).concat();
        writeln!(out, "{:>5} {}  {bar}", format!("@{}", person + 1), STAIRS[stair])?;
    }
    writeln!(out)
}

/// For each stair of one fastest schedule: when its people reach it, and when they are down.
pub(super) fn facts(room: &Room, schedule: &Schedule, locale: Locale) -> Vec<String> {
    let line = |stair: usize| {
        let (at, length) = (cell(room.stairs[stair].at), room.stairs[stair].length);
        let own = schedule.descents.iter().filter(|descent| descent.stair == stair);
        let (arrive, done): (Vec<i32>, Vec<i32>) =
            own.map(|descent| (descent.arrive, descent.done)).sorted().unzip();
        match arrive.is_empty() {
            true => say!(
                locale,
                "stair {at}, length {length}: unused",
                "{at} 계단(길이 {length}): 쓰지 않음"
            ),
            false => say!(
                locale,
                "stair {at}, length {length}: reached at {arrive:?}, down at {done:?}",
                "{at} 계단(길이 {length}): 도착 시각 {arrive:?}, 이동 완료 시각 {done:?}"
            ),
        }
    };
    vec![picture::cell_key(locale), line(0), line(1)]
}

/// Formats one table row. `cells` is split at each `|`, and right-aligned to [`WIDTHS`].
fn row(cells: &str) -> String {
    cells.split('|').zip(WIDTHS).map(|(cell, width)| padding(cell, width) + cell).collect()
}

fn draw(room: &Room, width: usize) -> String {
    picture::grid(room.size, width, |at| {
        let stair = room.stairs.iter().position(|stair| stair.at == at);
        let person = room.people.iter().position(|&person| person == at);
        match (stair, person) {
            (Some(stair), _) => STAIRS[stair].to_string(),
            (_, Some(person)) => format!("@{}", person + 1),
            _ => ".".to_owned(),
        }
    })
}
