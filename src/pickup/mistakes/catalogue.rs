//! Pickup's known mistakes.

use super::forms::{Overflow, Way};
use crate::direction::Direction;
use crate::mistake::catalogue;

catalogue! {
    locale;

    NotDoubled => "not-doubled",
    "It joins any two boundary points that are one unit apart.\n\
     Double all coordinates, so that a gap of one unit has a point in it.",
    "좌표를 2배로 늘리지 않음\n\
     내 코드는 한 칸 떨어진 테두리의 두 점을 모두 이어진 것으로 봅니다.\n\
     모든 좌표를 2배로 늘려서 그 사이에 점이 생기게 하세요.";

    CoveredEdge => "covered-edge",
    "It walks along edges that lie inside another rectangle.\n\
     Clear every rectangle's inside after all the edges are marked.",
    "가려진 변을 따라 이동함\n\
     내 코드는 다른 직사각형 안에 있는 변을 테두리로 봅니다.\n\
     변을 모두 표시한 뒤에 모든 직사각형의 내부를 지우세요.";

    NotHalved => "not-halved",
    "It returns twice the length, as counted on a doubled grid.\n\
     Halve that.",
    "거리를 2로 나누지 않음\n\
     내 코드는 2배로 늘린 격자에서 센 거리를 그대로 반환합니다.\n\
     2로 나눠서 반환하세요.";

    OneWayRound(way: Way)
        in Direction::orders().map(Way::FirstOf).chain([Way::Clockwise, Way::Anticlockwise])
        => "one-way-round",
    "It takes the first way round that it finds.\n\
     Take the shorter of the two.",
    "한쪽 방향으로만 탐색함\n\
     내 코드는 먼저 찾은 방향으로만 테두리를 돕니다.\n\
     두 방향 중에서 더 짧은 쪽을 고르세요.";

    RangeTooNarrow => "array-too-small",
    "It never steps on coordinate 50, as with a range check of `< 100`.\n\
     Doubled, that is index 100, so let the check and the loops reach it.",
    "범위 검사가 너무 좁음\n\
     내 코드는 범위 검사가 `< 100`인 것처럼, 좌표 50인 점을 지나지 못합니다.\n\
     2배로 늘리면 인덱스가 100이니, 범위 검사와 반복문이 100까지 닿게 하세요.";

    ArrayTooSmall(overflow: Overflow) in Overflow::ALL => "array-too-small",
    "It has no room for coordinate 50, or for the point beyond it.\n\
     Doubled, that is index 100, so give an array 102 places.",
    "배열이 너무 작음\n\
     내 코드는 좌표 50이나 그 바깥의 점을 다루지 못합니다.\n\
     2배로 늘리면 인덱스가 100이니 배열 크기를 102로 잡으세요.";

    LaterEdgeOverwrites => "covered-edge",
    "It marks a later rectangle's edge even inside an earlier rectangle.\n\
     Mark an edge only where no rectangle's inside has been marked.",
    "가려진 변을 따라 이동함\n\
     내 코드는 앞 직사각형의 내부를 나중 직사각형의 변으로 덮어씁니다.\n\
     이미 내부로 표시한 칸에는 변을 표시하지 마세요.";

    AnswerCapped(cap: i32) in [50, 100, 150] => "answer-capped",
    "Its answer is never above {cap}, as when a minimum starts there.\n\
     Start with a very large number.",
    "답이 일정한 값을 넘지 못함\n\
     내 코드는 {cap}보다 큰 답을 내지 못합니다.\n\
     최솟값을 아주 큰 수에서 시작하세요.";

    BorderNotDoubled => "not-doubled",
    "It finds the boundary among whole points, so it fills a gap of one unit.\n\
     Double all coordinates first, so that the gap has a point in it.",
    "좌표를 2배로 늘리지 않음\n\
     내 코드는 원래 좌표의 점들에서 테두리를 찾아서, 한 칸짜리 틈을 메웁니다.\n\
     먼저 모든 좌표를 2배로 늘려서 그 틈에 점이 생기게 하세요.";

    InnerCornerLost => "inner-corner-lost",
    "It loses the boundary's inner corners, as when only 4 neighbours are checked.\n\
     A filled point is on the boundary if any of its 8 neighbours is empty.",
    "안쪽 모서리를 빠뜨림\n\
     내 코드는 이웃을 4방향만 보는 것처럼, 오목한 모서리를 테두리에서 뺍니다.\n\
     8방향 중 하나라도 비어 있으면 테두리로 보세요.";

    HalvedTooOften => "halved-too-often",
    "It returns half of the length.\n\
     Halve it only once, and only if the coordinates were doubled.",
    "거리를 필요 없이 2로 나눔\n\
     내 코드는 거리의 절반을 반환합니다.\n\
     좌표를 2배로 늘렸을 때에만, 한 번만 2로 나누세요.";

    @unnamed
    /// The array ends at this coordinate, and not at 50.
    ArrayEndsAt(i32),
}
