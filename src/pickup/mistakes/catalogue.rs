//! The catalogue of known mistakes in pickup, each with its name and its advice.

use super::forms::{Overflow, Way};
use crate::common::direction::Direction;
use crate::common::mistake::catalogue;

catalogue! {
    locale;

    NotDoubled => "not-doubled",
    "The walk jumps between boundary points that are one unit apart.\n\
     Double all coordinates, so that a gap of one unit has a point in it.",
    "한 칸짜리 틈을 건너뜀\n\
     내 코드는 한 칸 떨어진 테두리의 두 점 사이를 건너뜁니다.\n\
     모든 좌표를 2배로 늘려서 그 사이에 점이 생기게 하세요.";

    CoveredEdge => "covered-edge",
    "The walk follows edges that lie inside another rectangle.\n\
     Clear every rectangle's inside after all the edges are marked.",
    "가려진 변을 따라 이동함\n\
     내 코드는 다른 직사각형 안에 있는 변을 따라 이동합니다.\n\
     변을 모두 표시한 뒤에 모든 직사각형의 내부를 지우세요.";

    NotHalved => "not-halved",
    "The answer is twice the length.\n\
     It may be counted on a doubled grid. Halve it.",
    "거리의 2배를 반환함\n\
     내 코드는 거리의 2배를 반환합니다.\n\
     2배로 늘린 격자에서 센 값일 수 있습니다. 2로 나누세요.";

    OneWayRound(way: Way)
        in Direction::orders().map(Way::FirstOf).chain([Way::Clockwise, Way::Anticlockwise])
        => "one-way-round",
    "The walk sometimes goes the longer way round.\n\
     It may be the first way found. Take the shorter of the two.",
    "먼 쪽으로 돌아감\n\
     내 코드는 가끔 더 먼 방향으로 테두리를 돕니다.\n\
     먼저 찾은 방향일 수 있습니다. 두 방향 중에서 더 짧은 쪽을 고르세요.";

    RangeTooNarrow => "array-too-small",
    "The walk never steps on coordinate 50, as with a range check of `< 100`.\n\
     Doubled, that is index 100, so let the check and the loops reach it.",
    "좌표 50을 지나지 못함\n\
     내 코드는 범위 검사가 `< 100`인 것처럼, 좌표 50인 점을 지나지 못합니다.\n\
     2배로 늘리면 인덱스가 100이니, 범위 검사와 반복문이 100까지 닿게 하세요.";

    ArrayTooSmall(overflow: Overflow) in Overflow::ALL => "array-too-small",
    "It fails at coordinate 50. An array may have no room there, or just beyond.\n\
     Doubled, that is index 100, so give an array 102 places.",
    "좌표 50에서 실패함\n\
     내 코드는 좌표 50에서 실패합니다. 배열이 작을 수 있습니다.\n\
     2배로 늘리면 인덱스가 100이니 배열 크기를 102로 잡으세요.";

    LaterEdgeOverwrites => "covered-edge",
    "The walk follows a later rectangle's edge inside an earlier rectangle.\n\
     That edge may overwrite the inside. Mark it only where no inside is marked.",
    "가려진 변을 따라 이동함\n\
     내 코드는 앞 직사각형 안에 있는 나중 직사각형의 변을 따라 이동합니다.\n\
     내부를 덮어썼을 수 있습니다. 내부로 표시한 칸에는 변을 표시하지 마세요.";

    AnswerCapped(cap: i32) in [50, 100, 150] => "answer-capped",
    "The answer is never above {cap}.\n\
     A minimum may start there. Start with a very large number.",
    "답이 일정한 값을 넘지 못함\n\
     내 코드는 {cap}보다 큰 답을 내지 못합니다.\n\
     최솟값의 초깃값 탓일 수 있습니다. 아주 큰 수에서 시작하세요.";

    BorderNotDoubled => "not-doubled",
    "The walk treats a gap of one unit as filled.\n\
     Double all coordinates first, so that the gap has a point in it.",
    "한 칸짜리 틈을 메움\n\
     내 코드는 한 칸짜리 틈이 메워진 것처럼 이동합니다.\n\
     먼저 모든 좌표를 2배로 늘려서 그 틈에 점이 생기게 하세요.";

    InnerCornerLost => "inner-corner-lost",
    "The walk cannot pass an inner corner. Maybe only 4 neighbours are checked.\n\
     A filled point is on the boundary if any of its 8 neighbours is empty.",
    "안쪽 모서리를 빠뜨림\n\
     내 코드는 오목한 모서리를 지나지 못합니다. 4방향만 본 탓일 수 있습니다.\n\
     8방향 중 하나라도 비어 있으면 테두리로 보세요.";

    HalvedTooOften => "halved-too-often",
    "The answer is half of the length.\n\
     Halve it only once, and only if the coordinates were doubled.",
    "거리의 절반을 반환함\n\
     내 코드는 거리의 절반을 반환합니다.\n\
     좌표를 2배로 늘렸을 때에만, 한 번만 2로 나누세요.";

    @unnamed
    /// Moves the limit of `ArrayTooSmall` or `RangeTooNarrow`: with `ArrayEndsAt(40)`, the buggy
    /// array or bounds check leaves out coordinates from 40 up, not just the largest, 50.
    ArrayEndsAt(i32),
}
