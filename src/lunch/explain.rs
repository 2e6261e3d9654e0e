//! Shows a schedule: the room, who takes which stair, and each person's timeline.

use super::solver::{Descent, Room, Schedule};
use crate::text::picture::{self, COLUMNS, cell};
use itertools::Itertools;
use std::io::{self, Write};

const STAIRS: [char; 2] = ['A', 'B'];
/// The width of a person's number and stair before their timeline.
const MARGIN: usize = 9;

pub(super) fn explain(room: &Room, schedule: &Schedule, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Cells are (row, column), from (1, 1) at the top left.")?;
    for (name, stair) in STAIRS.iter().zip(room.stairs) {
        writeln!(out, "Stair {name} is at {} and takes {} minutes.", cell(stair.at), stair.length)?;
    }
    let width = format!("@{}", room.people.len()).len();
    if picture::fits(room.size, width) {
        writeln!(out, "\n. empty   A, B stairs   @1 person 1\n{}", draw(room, width))?;
    } else {
        writeln!(out, "The room is too large to draw.\n")?;
    }
    if room.people.is_empty() {
        return writeln!(out, "Nobody is in the room.\n");
    }

    // Each stair's people, in the order in which they use it.
    let turns = (schedule.descents.iter().enumerate())
        .sorted_by_key(|(_, descent)| (descent.stair, descent.start, descent.arrive));
    writeln!(out, "One fastest schedule (others may tie), in minutes from the start:")?;
    writeln!(out, " person          from  stair  arrives   steps on    is down")?;
    for (person, &Descent { stair, arrive, start, done }) in turns.clone() {
        let from = cell(room.people[person]);
        let (number, stair) = (person + 1, STAIRS[stair]);
        writeln!(out, "{number:>7} {from:>13} {stair:>6} {arrive:>8} {start:>10} {done:>10}")?;
    }
    if MARGIN + schedule.minutes as usize > COLUMNS {
        return writeln!(out, "The timeline is too large to draw.\n");
    }
    writeln!(out, "\nOne mark a minute:  > walks   . must pause   w waits for room   # descends")?;
    let ruler = (5..=schedule.minutes).step_by(5).map(|minute| format!("{minute:>5}")).join("");
    writeln!(out, "{}", format!("{:MARGIN$}{ruler}", " minute").trim_end())?;
    for (person, &Descent { stair, arrive, start, done }) in turns {
        let phases = [(">", arrive), (".", 1), ("w", start - arrive - 1), ("#", done - start)];
        let bar = phases.map(|(mark, minutes)| mark.repeat(minutes as usize)).concat();
        writeln!(out, "{:>5} {}  {bar}", format!("@{}", person + 1), STAIRS[stair])?;
    }
    writeln!(out)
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
