//! Swaps x and y in a failing terrain, which keeps the answer. If the program then passes, suspect
//! that it mixes up the two axes.

use crate::common::locale::localized;
use crate::common::mistake::Transform;
use crate::pickup::solver::{Position, Terrain};

pub(crate) const TRANSFORM: Transform<Terrain> = Transform {
    apply: |Terrain { rectangles, character, item }| Terrain {
        rectangles: rectangles.iter().map(|&[x1, y1, x2, y2]| [y1, x1, y2, x2]).collect(),
        character: Position::new(character.y, character.x),
        item: Position::new(item.y, item.x),
    },
    keeps_answer: true,
    advice: localized!(
        "It is right when x and y change places, which leaves the answer the same.\n\
         Check where it treats the two differently, or mixes them up.",
        "x 좌표와 y 좌표를 서로 바꾸면 맞습니다. 바꿔도 정답은 같습니다.\n\
         둘을 다르게 다루거나 뒤섞은 곳을 확인하세요."
    ),
};
