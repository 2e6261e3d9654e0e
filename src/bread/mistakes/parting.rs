//! Where a mistaken run first leaves the right one.

use super::Mistake;
use super::literal::{Move, Played, play};
use crate::Point;
use crate::bread::solver::Town;
use crate::text::picture::cell;

pub(super) fn parting(town: &Town, mistake: Mistake) -> Option<String> {
    let right = play(town, &[]);
    let wrong = play(town, &[mistake]);
    // Being stuck leaves the rest of a minute unplayed, and those moves are no difference.
    let differs = |it: &&Move| match (place(&wrong, it.minute, it.person), &wrong.end) {
        (Some(to), _) => to != it.to,
        (None, Err(stuck)) => (stuck.minute, stuck.person) == (it.minute, it.person),
        (None, Ok(_)) => true,
    };
    let &Move { minute, person, to } = right.moves.iter().find(differs)?;

    let is_entry = minute == person + 1;
    let action = if is_entry { "enter camp" } else { "step to" };
    let has_arrived = |&owner: &usize| place(&right, minute, owner) == Some(town.stores[owner]);
    let arrived =
        (0..person).filter(has_arrived).min_by_key(|&owner| town.stores[owner].distance(to));
    let tail = match (arrived, place(&wrong, minute, person)) {
        (Some(owner), _) if mistake == Mistake::StoreClosesAtOnce => {
            let store = town.stores[owner];
            let towards =
                if store == to { String::new() } else { format!(" towards {}", cell(store)) };
            format!("{towards}, where person {} has just arrived", owner + 1)
        }
        (_, Some(other)) => format!(", not {}", cell(other)),
        (_, None) if wrong.end.is_ok() => ", but the run has ended".to_owned(),
        (_, None) => ", but finds no way".to_owned(),
    };
    Some(format!("in minute {minute}, person {} should {action} {}{tail}", person + 1, cell(to)))
}

fn place(played: &Played, minute: usize, person: usize) -> Option<Point> {
    played.moves.iter().find(|it| (it.minute, it.person) == (minute, person)).map(|it| it.to)
}
