//! Describes where a simulation with mistakes first differs from the correct one, for the report.

use super::catalogue::Mistake;
use super::literal::{Move, Played, play};
use crate::Point;
use crate::bread::solver::Town;
use crate::common::locale::{Locale, say};
use crate::common::text::picture::cell;

pub(super) fn first_difference(
    town: &Town,
    mistakes: &[Mistake],
    locale: Locale,
) -> Option<String> {
    let right = play(town, &[]);
    let wrong = play(town, mistakes);
    if mistakes.contains(&Mistake::SearchFrontWalks) {
        return arrives_early(town, &right, &wrong, locale);
    }
    // If a person cannot move, `wrong` stops in mid-minute and lacks all later moves. Of those
    // missing moves, only the stuck person's counts as a difference from `right`.
    let differs = |step: &&Move| match (place(&wrong, step.minute, step.person), &wrong.end) {
        (Some(to), _) => to != step.to,
        (None, Err(stuck)) => (stuck.minute, stuck.person) == (step.minute, step.person),
        (None, Ok(_)) => true,
    };
    let &Move { minute, person, to } = right.moves.iter().find(differs)?;

    let (number, target) = (person + 1, cell(to));
    let rule = match minute == number {
        true => say!(
            locale,
            "in minute {minute}, person {number} should enter camp {target}",
            "{minute}분에 {number}번 사람은 {target} 베이스캠프에 들어가야 하는데"
        ),
        false => say!(
            locale,
            "in minute {minute}, person {number} should step to {target}",
            "{minute}분에 {number}번 사람은 {target} 칸으로 가야 하는데"
        ),
    };
    let has_arrived = |&owner: &usize| place(&right, minute, owner) == Some(town.stores[owner]);
    let moved_before = |&other: &usize| match mistakes {
        [Mistake::StoreClosesAtOnce] => other < person,
        [Mistake::StoreClosesInRowOrder] => {
            place(&right, minute - 1, other) < place(&right, minute - 1, person)
        }
        _ => false,
    };
    let arrived = (0..town.stores.len())
        .filter(moved_before)
        .filter(has_arrived)
        .min_by_key(|&owner| town.stores[owner].distance(to));
    let tail = match (arrived, place(&wrong, minute, person).map(cell)) {
        (Some(owner), _) => {
            let (store, owner) = (cell(town.stores[owner]), owner + 1);
            say!(
                locale,
                ". Person {owner} has just reached store {store}, which is still open",
                ", {owner}번 사람이 방금 도착한 {store} 편의점을 벌써 막습니다"
            )
        }
        (_, Some(other)) => say!(locale, ", not {other}", ", {other} 칸으로 갑니다"),
        (_, None) if wrong.end.is_ok() => {
            say!(locale, ", but the run has ended", ", 그 전에 실행이 끝납니다")
        }
        (_, None) => say!(locale, ", but finds no way", ", 길을 찾지 못합니다"),
    };
    Some(rule + &tail)
}

/// Describes the first person who arrives too early under [`Mistake::SearchFrontWalks`]. Such a
/// program advances a BFS one layer a minute instead of moving a person, so it has no single steps
/// to compare with the correct ones.
fn arrives_early(town: &Town, right: &Played, wrong: &Played, locale: Locale) -> Option<String> {
    let is_arrival = |step: &&Move| step.to == town.stores[step.person];
    let is_early = |step: &&Move| !right.moves.contains(step);
    let &Move { minute, person, .. } = wrong.moves.iter().filter(is_arrival).find(is_early)?;
    let due =
        right.moves.iter().filter(is_arrival).find(|arrival| arrival.person == person)?.minute;
    let number = person + 1;
    Some(say!(
        locale,
        "person {number} should arrive in minute {due}, not {minute}",
        "{number}번 사람은 {due}분에 도착해야 하는데, {minute}분에 도착합니다"
    ))
}

fn place(played: &Played, minute: usize, person: usize) -> Option<Point> {
    played
        .moves
        .iter()
        .find(|step| (step.minute, step.person) == (minute, person))
        .map(|step| step.to)
}
