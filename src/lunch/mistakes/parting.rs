//! Where a mistaken run first leaves the right one.

use super::Mistake::{self, *};
use super::literal::{Queue, Split, fastest, may_take, play};
use crate::lunch::solver::Room;
use crate::text::picture::cell;
use itertools::izip;

pub(super) fn parting(rooms: &[Room], mistake: Mistake) -> Option<String> {
    let differs = |count: &usize| play(&rooms[..*count], &[mistake]) != play(&rooms[..*count], &[]);
    let number = (1..=rooms.len()).find(differs)?;
    let room = &rooms[number - 1];
    let right = fastest(room, &[])?;
    let on_first = room.people.len() - right.choice.count_ones() as usize;
    let stair_of = |person: usize| right.choice >> person & 1;

    let what = match mistake {
        StateKept => format!(
            "the room takes {} minutes, but an earlier, smaller answer is kept",
            right.minutes
        ),
        TimelineTooShort(_) if right.minutes >= 4 * room.size => {
            format!(
                "the last person is down in minute {}, and 4N is {}",
                right.minutes,
                4 * room.size
            )
        }
        TimelineTooShort(_) => {
            format!("some assignments take 4N = {} minutes or more", 4 * room.size)
        }
        GroupCappedByN => format!(
            "a fastest way sends {on_first} to the stair at {}, and N is {}",
            cell(room.stairs[0].at),
            room.size
        ),
        StairNeverEmpty(_) => format!(
            "it is fastest to leave the stair at {} unused",
            cell(room.stairs[1 - stair_of(0)].at)
        ),
        NearestStair(tie) => {
            let person =
                (0..room.people.len()).find(|&it| !may_take(room, it, stair_of(it), tie))?;
            format!(
                "a fastest way sends the person at {} to the stair at {}, which is not the nearer",
                cell(room.people[person]),
                cell(room.stairs[stair_of(person)].at)
            )
        }
        NoPause | WaiterPausesAgain(_) | StairCapacity(_) | ThirdGroup(_) => {
            // The split that decides is the one that gives the smaller answer.
            let wrong = fastest(room, &[mistake])?;
            mistimed(room, if wrong.minutes < right.minutes { wrong } else { right }, mistake)?
        }
    };
    Some(format!("in case {number}, {what}"))
}

/// The first person of `split` who steps on in another minute than they should.
fn mistimed(room: &Room, split: Split, mistake: Mistake) -> Option<String> {
    let on_stair = |stair: usize| {
        let [right, wrong] = [&[][..], &[mistake]].map(|mistakes| {
            let mut starts = Vec::new();
            Queue::new(room, stair, mistakes).descend(split.choice, &mut starts);
            starts
        });
        let queue = Queue::new(room, stair, &[]);
        let mut turns = izip!(right, wrong, queue.people(split.choice), 1..);
        let (right, wrong, (_, person), turn) = turns.find(|(right, wrong, ..)| right != wrong)?;
        let text = format!(
            "as number {turn} at stair {}, the person from {} should step on in minute {right}, not {wrong}",
            cell(room.stairs[stair].at),
            cell(room.people[person])
        );
        Some((right.min(wrong), text))
    };
    (0..2).filter_map(on_stair).min().map(|(_, text)| text)
}
