//! The catalogue of known mistakes in bread, each with its name and its advice.

use super::forms::{CampOrder, Greed, Measured, Order, Period, RIGHT_ORDER, Side, Unreached};
use crate::common::direction::Direction;
use crate::common::mistake::{Cap, catalogue};
use std::mem::Discriminant;

catalogue! {
    locale;

    StoreClosesAtOnce => "store-closes-at-once",
    "People avoid a store in the very minute in which it is reached.\n\
     Close stores only after everybody has moved in that minute.",
    "편의점을 너무 일찍 막음\n\
     내 코드는 방금 누군가 도착한 편의점을 같은 시각에 벌써 피해 갑니다.\n\
     모든 사람이 한 칸씩 움직인 뒤에 막으세요.";

    UnreachableCellIsNearest(rank: Unreached)
        in [Unreached::Wins, Unreached::Ties, Unreached::Loses] => "unreachable-cell-is-nearest",
    "For the next step, a cell that has no way to the store is not skipped.\n\
     Its distance may be 0, -1 or missing. Skip a cell that was not reached.",
    "갈 수 없는 칸을 건너뛰지 않음\n\
     내 코드는 편의점까지 갈 수 없는 옆 칸도 다음 칸의 후보로 봅니다.\n\
     거리가 0이나 -1이거나 없을 수 있습니다. 방문하지 못한 칸은 건너뛰세요.";

    StoreNeverCloses => "store-never-closes",
    "People walk through a store that has been reached.\n\
     Close that store for good at the end of the minute.",
    "도착한 편의점을 막지 않음\n\
     내 코드는 누군가 도착한 편의점을 다른 사람이 지나가게 둡니다.\n\
     모두 움직인 뒤에 그 편의점을 막고, 끝까지 막아 두세요.";

    EntersBeforeMoves => "enters-before-moves",
    "People avoid the new camp before its person has entered.\n\
     Check the order: all move, reached stores close, the new person enters.",
    "이동보다 베이스캠프 배정이 먼저임\n\
     내 코드는 새 사람이 들어가기도 전에 그 베이스캠프를 피해 갑니다.\n\
     모두 이동, 도착한 편의점 막기, 베이스캠프 배정 순서인지 확인하세요.";

    CampByManhattan => "camp-by-manhattan",
    "People enter on the camp that would be nearest if no cell were closed.\n\
     Use the length of a path over open cells.",
    "베이스캠프를 맨해튼 거리로 고름\n\
     내 코드는 막힌 칸이 없을 때 가장 가까울 베이스캠프를 고릅니다.\n\
     막힌 칸을 피해 가는 최단 거리를 쓰세요.";

    UnreachableCampIsNearest => "unreachable-camp-is-nearest",
    "A camp that has no way to the store is not skipped.\n\
     Its distance may be 0, -1 or missing. Skip a camp that was not reached.",
    "갈 수 없는 베이스캠프를 건너뛰지 않음\n\
     내 코드는 편의점까지 갈 수 없는 베이스캠프도 후보로 봅니다.\n\
     거리가 0이나 -1이거나 없을 수 있습니다. 방문하지 못한 곳은 건너뛰세요.";

    StepByManhattan(greed: Greed) in [Greed::Nearest, Greed::OnlyNearer] => "step-by-manhattan",
    "People head straight for their store, and find no detour.\n\
     The distance may ignore closed cells. Follow a shortest path over open ones.",
    "맨해튼 거리로 이동함\n\
     내 코드는 앞에 막힌 칸이 없는 것처럼 움직여서, 우회로를 찾지 못합니다.\n\
     막힌 칸을 피해 가는 최단 경로를 따라가세요.";

    CampNeverCloses => "camp-never-closes",
    "People walk through a camp that has been used.\n\
     Close a camp for good when somebody enters on it.",
    "사용한 베이스캠프를 막지 않음\n\
     내 코드는 이미 사용한 베이스캠프를 다른 사람이 지나가게 둡니다.\n\
     사람이 들어간 베이스캠프는 끝까지 막아 두세요.";

    FirstCampFound(order: Order) in Direction::orders() => "first-camp-found",
    "A tie between camps goes the wrong way, maybe to the first one found.\n\
     Of the nearest camps, take the smallest row, then the smallest column.",
    "거리가 같은 베이스캠프를 잘못 고름\n\
     내 코드는 거리가 같을 때 다른 곳을 고릅니다. 먼저 찾은 곳일 수 있습니다.\n\
     가장 가까운 베이스캠프 중에서 행이, 그다음 열이 작은 곳을 고르세요.";

    StoreClosesAfterCampChoice => "store-closes-after-camp-choice",
    "The new camp is chosen as if the stores just reached were still open.\n\
     Close them first: they may be in the way.",
    "베이스캠프를 고른 뒤에 편의점을 막음\n\
     내 코드는 방금 도착한 편의점이 열려 있는 것처럼 새 베이스캠프를 고릅니다.\n\
     그 편의점이 길을 막을 수 있으니 먼저 막으세요.";

    StepOntoClosedCell => "step-onto-closed-cell",
    "People step onto a closed cell.\n\
     The first step may lack the check. Skip a neighbour that is closed.",
    "막힌 칸으로 이동함\n\
     내 코드는 막힌 옆 칸으로 사람을 보냅니다.\n\
     첫 걸음에서 검사가 빠졌을 수 있습니다. 막힌 옆 칸은 건너뛰세요.";

    CampTakenTwice => "camp-taken-twice",
    "A second person enters on a camp that has been used.\n\
     Use each camp only once.",
    "베이스캠프를 두 번 사용함\n\
     내 코드는 이미 사용한 베이스캠프에 다른 사람을 또 넣습니다.\n\
     베이스캠프는 한 번씩만 쓰세요.";

    OffTheGrid(side: Side) in [Side::PastTheLast, Side::BeforeTheFirst] => "off-the-grid",
    let side = side.text(locale);
    "People walk {side} row and column.\n\
     A range check may be one cell too wide.",
    "격자 밖으로 나감\n\
     내 코드는 사람을 {side} 행과 열의 바깥으로도 보냅니다.\n\
     범위 검사가 한 칸 넓을 수 있습니다.";

    EntersPastM => "enters-past-m",
    "Camps go on closing after minute M, as if more people came.\n\
     Let nobody enter once t > M.",
    "M분 뒤에도 베이스캠프를 배정함\n\
     내 코드는 사람이 더 오는 것처럼 M분 뒤에도 베이스캠프를 막습니다.\n\
     t > M이면 아무도 들어오지 않게 하세요.";

    MinutesCapped(last: Cap)
        in (5..=12).chain([15, 20, 30, 50, 100]).map(Cap::Fixed) => "minutes-capped",
    let last = last.formula();
    "The answer is never above {last}.\n\
     A limit may be left from debugging. Go on until everybody has arrived.",
    "정해진 시각에 멈춤\n\
     내 코드는 {last}분보다 큰 답을 내지 못합니다.\n\
     디버깅용 제한이 남았을 수 있습니다. 모두 도착할 때까지 계속하세요.";

    StepOrder(order: Order) in Direction::orders().filter(|order| *order != RIGHT_ORDER) => "step-order",
    let order = order.map(|way| way.name(locale)).join(", ");
    "Ties between steps go in the order {order}.\n\
     Use up, left, right, down.",
    "이동 우선순위가 다름\n\
     내 코드는 거리가 같을 때 {order} 순서로 움직입니다.\n\
     위, 왼쪽, 오른쪽, 아래 순서로 하세요.";

    StepToParent(order: Order) in Direction::orders() => "step-to-parent",
    "Of steps that are equally short, people sometimes take the wrong one.\n\
     A search's order may decide, as with a heap or a trace back from the store.\n\
     Take the first of up, left, right, down that is on a shortest path.",
    "거리가 같은 칸 중에서 잘못 고름\n\
     내 코드는 거리가 같은 칸이 여럿일 때 가끔 다른 칸으로 움직입니다.\n\
     힙이나 역추적의 순서 탓일 수 있습니다. 위, 왼쪽, 오른쪽, 아래 순서로 고르세요.";

    DistanceCapped(cap: (Cap, Measured))
        in [Measured::Steps, Measured::Camps].map(|measured| (Cap::TimesN(2), measured))
        => "distance-capped",
    let cap = cap.0.formula();
    "People never take a way of about {cap} steps or more.\n\
     A minimum may start there. A detour can be far longer: start very large.",
    "먼 길을 고르지 못함\n\
     내 코드는 약 {cap}칸 이상인 길을 고르지 못합니다.\n\
     최솟값의 초깃값 탓일 수 있습니다. 아주 큰 수에서 시작하세요.";

    CampTieByColumn => "camp-tie-by-column",
    "Of the nearest camps, people enter on the one in the smallest column.\n\
     Take the smallest row, and only then the smallest column.",
    "베이스캠프를 열부터 비교함\n\
     내 코드는 가장 가까운 베이스캠프 중에서 열이 작은 곳을 고릅니다.\n\
     행을 먼저 비교하고, 행이 같을 때만 열을 비교하세요.";

    CampTieByLargerColumn => "camp-tie-by-larger-column",
    "Of the nearest camps in one row, people enter on the one farthest right.\n\
     Take the smallest column.",
    "열이 큰 베이스캠프를 고름\n\
     내 코드는 거리와 행이 같은 베이스캠프 중에서 열이 큰 곳을 고릅니다.\n\
     열이 작은 곳을 고르세요.";

    FreeCampBlocks => "free-camp-blocks",
    "People avoid camps that nobody has used.\n\
     Let them walk through a free camp.",
    "빈 베이스캠프를 막음\n\
     내 코드는 아직 아무도 쓰지 않은 베이스캠프도 지나가지 못하게 합니다.\n\
     빈 베이스캠프는 지나갈 수 있게 하세요.";

    RoutePlannedOnce => "route-planned-once",
    "People keep to the route that was shortest when they entered.\n\
     Cells close later on, so search again for each step.",
    "처음 경로를 끝까지 따라감\n\
     내 코드는 베이스캠프에 들어갈 때 가장 짧았던 경로를 끝까지 따라갑니다.\n\
     그 뒤에도 칸이 막히니, 움직일 때마다 다시 탐색하세요.";

    RouteMendedLate => "route-mended-late",
    "People keep to their route until the very next cell is closed.\n\
     Search again as soon as any cell on the route closes.",
    "경로를 너무 늦게 바꿈\n\
     내 코드는 바로 다음 칸이 막혔을 때에만 경로를 바꿉니다.\n\
     경로의 어느 칸이든 막히면 바로 다시 탐색하세요.";

    StoresCloseUntilM => "stores-close-until-m",
    "People walk through a store that was reached after minute M.\n\
     Go on closing stores after the last person has entered.",
    "M분까지만 편의점을 막음\n\
     내 코드는 M분이 지나서 도착한 편의점을 다른 사람이 지나가게 둡니다.\n\
     마지막 사람이 들어온 뒤에도 계속 막으세요.";

    CampClosesLate => "camp-closes-late",
    "People still step onto a camp in the minute after it was used.\n\
     Close it in the minute in which its person enters.",
    "베이스캠프를 늦게 막음\n\
     내 코드는 사용한 베이스캠프를 그다음 1분 동안 지나가게 둡니다.\n\
     사람이 들어가자마자 막으세요.";

    SearchFrontWalks => "search-front-walks",
    "People arrive too early, as if each could take every way at once.\n\
     A whole search may move one layer a minute. Move one cell, and search again.",
    "모든 길로 동시에 가는 것처럼 움직임\n\
     내 코드는 사람이 모든 길로 동시에 가는 것처럼 너무 일찍 도착합니다.\n\
     탐색을 1분에 한 겹씩 넓힌 탓일 수 있습니다. 한 칸 옮기고 다시 탐색하세요.";

    LastCampWins => "last-camp-wins",
    "Of the nearest camps, people enter on the last, as with `<=` for `<`.\n\
     Take the smallest row, then the smallest column.",
    "거리가 같으면 마지막 베이스캠프를 고름\n\
     내 코드는 `<=`로 비교한 것처럼, 가장 가까운 곳 중 마지막을 고릅니다.\n\
     행이, 그다음 열이 작은 곳을 고르세요.";

    StoreClosesInRowOrder => "store-closes-at-once",
    "People avoid a store that somebody from an upper row has only just reached.\n\
     Close stores only after everybody has moved in that minute.",
    "편의점을 너무 일찍 막음\n\
     내 코드는 윗줄의 사람이 방금 도착한 편의점을 같은 시각에 피해 갑니다.\n\
     모든 사람이 한 칸씩 움직인 뒤에 막으세요.";

    ClosedCampIsNearest => "unreachable-camp-is-nearest",
    "A camp that is closed, or has no way to the store, is not skipped.\n\
     Its distance may still be 0. Skip a camp that the search did not reach.",
    "막힌 베이스캠프를 건너뛰지 않음\n\
     내 코드는 이미 막혔거나 갈 수 없는 베이스캠프도 후보로 봅니다.\n\
     막힌 곳의 거리가 0으로 남았을 수 있습니다. 방문하지 못한 곳은 건너뛰세요.";

    @unnamed
    /// Unused camps wrongly count as walls, but only after minute M + 1, for M people.
    FreeCampBlocksLate,
    /// Ties between equally near camps are broken in the given row and column order.
    OtherCampTie(CampOrder),
    /// Makes another mistake, given by its discriminant, apply only in some minutes. For example,
    /// `StoreNeverCloses` may apply only after the last person has entered.
    OnlyIn(Discriminant<Mistake>, Period),
}
