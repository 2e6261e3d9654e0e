//! Keeps only three people of a failing room. If the program then passes, suspect its handling of a
//! full stair.

use crate::common::locale::localized;
use crate::common::mistake::Transform;
use crate::lunch::solver::Room;

pub(crate) const TRANSFORM: Transform<Room> = Transform {
    apply: |room| Room { people: room.people.iter().copied().take(3).collect(), ..*room },
    keeps_answer: false,
    advice: localized!(
        "It is right with only three of the people, here and in other failing inputs.\n\
         Check what happens from the fourth person on, when a stair can be full.",
        "사람을 3명만 남기면 맞습니다. 틀린 다른 입력에서도 그랬습니다.\n\
         네 번째 사람부터, 즉 계단이 가득 찰 수 있을 때의 처리를 확인하세요."
    ),
};
