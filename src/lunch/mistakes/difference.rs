//! Describes where a simulation with mistakes first differs from the correct one, for the report.

use super::catalogue::Mistake::{self, *};
use super::literal::{Queue, Split, fastest, may_take, play, walk};
use crate::common::locale::{Locale, say};
use crate::common::text::picture::cell;
use crate::lunch::solver::Room;
use itertools::{Itertools, iproduct};

pub(super) fn first_difference(
    rooms: &[Room],
    mistakes: &[Mistake],
    locale: Locale,
) -> Option<String> {
    let differs = |count: usize, one: &[Mistake], other: &[Mistake]| {
        play(&rooms[..count], one) != play(&rooms[..count], other)
    };
    let number = (1..=rooms.len()).find(|&count| differs(count, mistakes, &[]))?;
    // Whether the report may describe `mistake` as the cause of the wrong answer: it changes the
    // answers on its own, and taking it out of `mistakes` changes them too.
    let shows = |&mistake: &Mistake| {
        let others = mistakes.iter().copied().filter(|&other| other != mistake).collect_vec();
        differs(number, &[mistake], &[]) && differs(number, mistakes, &others)
    };
    let room = &rooms[number - 1];
    let right = fastest(room, &[])?;
    let minutes = right.minutes;
    let size = room.size;
    // The assignment of people to stairs that explains the wrong answer: the buggy program's best
    // if its answer is too small, and otherwise the true best, which the mistakes made slower.
    let deciding =
        || fastest(room, mistakes).map(|wrong| if wrong.minutes < minutes { wrong } else { right });

    let what = match mistakes.iter().copied().find(shows) {
        Some(StateKept) => say!(
            locale,
            "the room takes {minutes} minutes, but an earlier, smaller answer is kept",
            "답은 {minutes}분인데, 앞 케이스의 더 작은 답이 남아 있습니다"
        ),
        Some(AnswerCapped(cap)) => {
            let cap = cap.value(size);
            say!(
                locale,
                "the last person is down in minute {minutes}, not {cap}",
                "마지막 사람은 {cap}분이 아니라 {minutes}분에 다 내려갑니다"
            )
        }
        Some(TimelineTooShort(timeline)) => {
            let last = timeline.last_minute(size);
            say!(
                locale,
                "somebody can still be on the way after minute {last}",
                "{last}분이 지나도 다 내려가지 못한 사람이 있을 수 있습니다"
            )
        }
        Some(GroupCappedByN) => {
            let count = room.people.len() - right.choice.count_ones() as usize;
            let stair = cell(room.stairs[0].at);
            say!(
                locale,
                "a fastest way sends {count} to the stair at {stair}, and N is {size}",
                "{stair} 계단으로 {count}명을 보내야 가장 빠른데, N은 {size}입니다"
            )
        }
        Some(StairNeverEmpty(_) | UnusedStairCounts(_)) => {
            let stair = cell(room.stairs[1 - right.stair_of(0)].at);
            say!(
                locale,
                "it is fastest to leave the stair at {stair} unused",
                "{stair} 계단을 쓰지 않아야 가장 빠릅니다"
            )
        }
        Some(NearestStair(tie)) => {
            let person = (0..room.people.len())
                .find(|&person| !may_take(room, person, right.stair_of(person), tie))?;
            let [from, stair] =
                [room.people[person], room.stairs[right.stair_of(person)].at].map(cell);
            say!(
                locale,
                "the person at {from} should take the stair at {stair}, which is not the nearer",
                "{from} 칸의 사람은 더 가깝지 않은 {stair} 계단으로 가야 합니다"
            )
        }
        Some(Unsorted(_)) => out_of_order(room, deciding()?, locale)?,
        _ => mistimed(room, deciding()?, mistakes, locale)?,
    };
    Some(say!(locale, "in case {number}, {what}", "{number}번 케이스에서 {what}"))
}

/// For [`Unsorted`], which queues people in input order: describes two people whom `split` sends to
/// the same stair, where the one who arrives later is queued first.
fn out_of_order(room: &Room, split: Split, locale: Locale) -> Option<String> {
    let arrive = |person: usize| walk(room, person, split.stair_of(person));
    let mut pairs = (0..room.people.len()).array_combinations();
    let [late, early] =
        pairs.find(|&[a, b]| split.stair_of(a) == split.stair_of(b) && arrive(a) > arrive(b))?;
    let [stair, late, early] =
        [room.stairs[split.stair_of(late)].at, room.people[late], room.people[early]].map(cell);
    Some(say!(
        locale,
        "the person from {early} reaches stair {stair} before the one from {late}",
        "{early} 칸의 사람이 {late} 칸의 사람보다 {stair} 계단에 먼저 도착합니다"
    ))
}

/// Describes the earliest person whom `mistakes` make step onto a stair in the wrong minute, when
/// `split` says who takes which stair.
fn mistimed(room: &Room, split: Split, mistakes: &[Mistake], locale: Locale) -> Option<String> {
    let on_stair = |stair: usize| {
        let [right, wrong] = [&[][..], mistakes].map(|mistakes| {
            let (queue, mut starts) = (Queue::new(room, stair, mistakes), Vec::new());
            queue.descend(split.choice, &mut starts);
            queue.people(split.choice).map(|(_, person)| person).zip(starts).collect_vec()
        });
        let (&(person, right), &(_, wrong)) = iproduct!(&right, &wrong)
            .find(|(right, wrong)| right.0 == wrong.0 && right.1 != wrong.1)?;
        let [from, stair] = [room.people[person], room.stairs[stair].at].map(cell);
        let text = say!(
            locale,
            "the person from {from} should step on stair {stair} in minute {right}, not {wrong}",
            "{from} 칸의 사람은 {wrong}분이 아니라 {right}분에 {stair} 계단을 내려가기 시작해야 합니다"
        );
        Some((right.min(wrong), text))
    };
    (0..2).filter_map(on_stair).min().map(|(_, text)| text)
}
