//! Bread's known mistakes.

use super::forms::{CampOrder, Greed, Measured, Order, Period, RIGHT_ORDER, Side, Unreached};
use crate::direction::Direction;
use crate::mistake::{Cap, catalogue};
use std::mem::Discriminant;

catalogue! {
    locale;

    StoreClosesAtOnce => "store-closes-at-once",
    "It closes a store as soon as its person arrives.\n\
     Close stores only after everybody has moved in that minute.",
    "편의점을 너무 일찍 막음\n\
     내 코드는 사람이 도착하자마자 그 편의점을 막습니다.\n\
     모든 사람이 한 칸씩 움직인 뒤에 막으세요.";

    UnreachableCellIsNearest(rank: Unreached)
        in [Unreached::Wins, Unreached::Ties, Unreached::Loses] => "unreachable-cell-is-nearest",
    "It trusts the distance, often 0 or -1, of an open neighbour that has no\n\
     way to the store. Skip a cell that the search did not reach.",
    "갈 수 없는 칸을 가장 가깝다고 봄\n\
     내 코드는 갈 수 없는 옆 칸의 거리(보통 0이나 -1)를 그대로 씁니다.\n\
     탐색이 방문하지 못한 칸은 건너뛰세요.";

    StoreNeverCloses => "store-never-closes",
    "It lets people walk through a store that has been reached.\n\
     Close that store for good at the end of the minute.",
    "도착한 편의점을 막지 않음\n\
     내 코드는 누군가 도착한 편의점을 다른 사람이 지나가게 둡니다.\n\
     모두 움직인 뒤에 그 편의점을 막고, 끝까지 막아 두세요.";

    EntersBeforeMoves => "enters-before-moves",
    "It chooses and closes the new camp before the others move.\n\
     Keep the order: all move, reached stores close, the new person enters.",
    "이동보다 베이스캠프 배정이 먼저임\n\
     내 코드는 다른 사람들이 움직이기 전에 새 베이스캠프를 고르고 막습니다.\n\
     모두 이동, 도착한 편의점 막기, 베이스캠프 배정 순서로 하세요.";

    CampByManhattan => "camp-by-manhattan",
    "It measures the way to a camp as if no cell were closed.\n\
     Use the length of a path over open cells.",
    "베이스캠프를 맨해튼 거리로 고름\n\
     내 코드는 막힌 칸이 없는 것처럼 베이스캠프까지의 거리를 잽니다.\n\
     막힌 칸을 피해 가는 최단 거리를 쓰세요.";

    UnreachableCampIsNearest => "unreachable-camp-is-nearest",
    "It trusts the distance, often 0 or -1, of a free camp that has no way to\n\
     the store. Skip a camp that the search did not reach.",
    "갈 수 없는 베이스캠프를 고름\n\
     내 코드는 갈 수 없는 베이스캠프의 거리(보통 0이나 -1)를 그대로 씁니다.\n\
     탐색이 방문하지 못한 베이스캠프는 건너뛰세요.";

    StepByManhattan(greed: Greed) in [Greed::Nearest, Greed::OnlyNearer] => "step-by-manhattan",
    "It steps as if no closed cell lay further on the way, so it finds no\n\
     detour. Follow a shortest path over open cells, not Manhattan distance.",
    "맨해튼 거리로 이동함\n\
     내 코드는 앞에 막힌 칸이 없는 것처럼 움직여서, 우회로를 찾지 못합니다.\n\
     막힌 칸을 피해 가는 최단 경로를 따라가세요.";

    CampNeverCloses => "camp-never-closes",
    "It lets people walk through a camp that has been used.\n\
     Close a camp for good when somebody enters on it.",
    "사용한 베이스캠프를 막지 않음\n\
     내 코드는 이미 사용한 베이스캠프를 다른 사람이 지나가게 둡니다.\n\
     사람이 들어간 베이스캠프는 끝까지 막아 두세요.";

    FirstCampFound(order: Order) in Direction::orders() => "first-camp-found",
    "It takes the first camp that its search meets.\n\
     Of the nearest camps, take the smallest row, then the smallest column.",
    "처음 찾은 베이스캠프를 고름\n\
     내 코드는 탐색에서 가장 먼저 만난 베이스캠프를 고릅니다.\n\
     가장 가까운 베이스캠프 중에서 행이, 그다음 열이 작은 곳을 고르세요.";

    StoreClosesAfterCampChoice => "store-closes-after-camp-choice",
    "It chooses the new camp before it closes the reached stores.\n\
     Close them first: they may be in the way.",
    "베이스캠프를 고른 뒤에 편의점을 막음\n\
     내 코드는 도착한 편의점을 막기 전에 새 베이스캠프를 고릅니다.\n\
     그 편의점이 길을 막을 수 있으니 먼저 막으세요.";

    StepOntoClosedCell => "step-onto-closed-cell",
    "It measures the way from each neighbour, closed ones too.\n\
     Skip a neighbour that is closed.",
    "막힌 칸으로 이동함\n\
     내 코드는 막힌 옆 칸에서도 편의점까지의 거리를 잽니다.\n\
     막힌 옆 칸은 건너뛰세요.";

    CampTakenTwice => "camp-taken-twice",
    "It lets a second person enter on a camp that has been used.\n\
     Use each camp only once.",
    "베이스캠프를 두 번 사용함\n\
     내 코드는 이미 사용한 베이스캠프에 다른 사람을 또 넣습니다.\n\
     베이스캠프는 한 번씩만 쓰세요.";

    OffTheGrid(side: Side) in [Side::PastTheLast, Side::BeforeTheFirst] => "off-the-grid",
    let side = side.text(locale);
    "It lets people walk {side} row and column.\n\
     Make the range check one cell narrower.",
    "격자 밖으로 나감\n\
     내 코드는 사람을 {side} 행과 열의 바깥으로도 보냅니다.\n\
     범위 검사를 한 칸 좁히세요.";

    EntersPastM => "enters-past-m",
    "It goes on closing camps after minute M, as if more people came.\n\
     Let nobody enter once t > M.",
    "M분 뒤에도 베이스캠프를 배정함\n\
     내 코드는 사람이 더 오는 것처럼 M분 뒤에도 베이스캠프를 막습니다.\n\
     t > M이면 아무도 들어오지 않게 하세요.";

    MinutesCapped(last: Cap)
        in (5..=12).chain([15, 20, 30, 50, 100]).map(Cap::Fixed) => "minutes-capped",
    let last = last.formula();
    "It stops at minute {last}, as with a limit left from debugging.\n\
     Go on until everybody has arrived.",
    "정해진 시각에 멈춤\n\
     내 코드는 디버깅용 제한이 남은 것처럼 {last}분에 멈춥니다.\n\
     모두 도착할 때까지 계속하세요.";

    StepOrder(order: Order) in Direction::orders().filter(|order| *order != RIGHT_ORDER) => "step-order",
    let order = order.map(|way| way.name(locale)).join(", ");
    "It breaks ties between steps in the order {order}.\n\
     Use up, left, right, down.",
    "이동 우선순위가 다름\n\
     내 코드는 거리가 같을 때 {order} 순서로 움직입니다.\n\
     위, 왼쪽, 오른쪽, 아래 순서로 하세요.";

    StepToParent(order: Order) in Direction::orders() => "step-to-parent",
    "It breaks ties from the store's end, by a search or a trace from there.\n\
     Try up, left, right, down from where the person stands.",
    "편의점 쪽에서 우선순위를 정함\n\
     내 코드는 편의점에서 시작한 탐색이나 역추적의 순서로 방향을 정합니다.\n\
     사람이 선 칸에서 위, 왼쪽, 오른쪽, 아래 순서로 비교하세요.";

    DistanceCapped(cap: (Cap, Measured))
        in [Measured::Steps, Measured::Camps].map(|measured| (Cap::TimesN(2), measured))
        => "distance-capped",
    let cap = cap.0.formula();
    "It never takes a way of about {cap} steps or more, as when a minimum starts\n\
     there. A detour can be far longer, so start with a very large number.",
    "거리의 초깃값이 너무 작음\n\
     내 코드는 약 {cap}칸 이상인 길을 고르지 못합니다.\n\
     우회로는 훨씬 길 수 있으니, 최솟값을 아주 큰 수에서 시작하세요.";

    CampTieByColumn => "camp-tie-by-column",
    "Of the nearest camps, it takes the smallest column.\n\
     Take the smallest row, and only then the smallest column.",
    "베이스캠프를 열부터 비교함\n\
     내 코드는 가장 가까운 베이스캠프 중에서 열이 작은 곳을 고릅니다.\n\
     행을 먼저 비교하고, 행이 같을 때만 열을 비교하세요.";

    CampTieByLargerColumn => "camp-tie-by-larger-column",
    "Of the nearest camps in one row, it takes the largest column.\n\
     Take the smallest.",
    "열이 큰 베이스캠프를 고름\n\
     내 코드는 거리와 행이 같은 베이스캠프 중에서 열이 큰 곳을 고릅니다.\n\
     열이 작은 곳을 고르세요.";

    FreeCampBlocks => "free-camp-blocks",
    "It keeps people off camps that nobody has used.\n\
     Let them walk through a free camp.",
    "빈 베이스캠프를 막음\n\
     내 코드는 아직 아무도 쓰지 않은 베이스캠프도 지나가지 못하게 합니다.\n\
     빈 베이스캠프는 지나갈 수 있게 하세요.";

    RoutePlannedOnce => "route-planned-once",
    "It follows the route that was shortest when the person entered.\n\
     Cells close later on, so search again for each step.",
    "경로를 한 번만 구함\n\
     내 코드는 베이스캠프에 들어갈 때 구한 경로를 끝까지 따라갑니다.\n\
     그 뒤에도 칸이 막히니, 움직일 때마다 다시 탐색하세요.";

    RouteMendedLate => "route-mended-late",
    "It keeps to its route until the very next cell is closed.\n\
     Search again as soon as any cell on the route closes.",
    "경로를 너무 늦게 다시 구함\n\
     내 코드는 바로 다음 칸이 막혔을 때에만 경로를 다시 구합니다.\n\
     경로의 어느 칸이든 막히면 바로 다시 탐색하세요.";

    StoresCloseUntilM => "stores-close-until-m",
    "It closes reached stores only until minute M.\n\
     Go on closing them after the last person has entered.",
    "M분까지만 편의점을 막음\n\
     내 코드는 M분이 지나면 도착한 편의점을 막지 않습니다.\n\
     마지막 사람이 들어온 뒤에도 계속 막으세요.";

    CampClosesLate => "camp-closes-late",
    "It closes a used camp only after the next minute's moves.\n\
     Close it in the minute in which its person enters.",
    "베이스캠프를 늦게 막음\n\
     내 코드는 1분 뒤의 이동이 끝나고서야 베이스캠프를 막습니다.\n\
     사람이 들어가자마자 막으세요.";

    SearchFrontWalks => "search-front-walks",
    "It spreads a whole search by one layer a minute, as if a person could\n\
     take every way at once. Move the person one cell, and search again.",
    "사람 대신 탐색 전체가 움직임\n\
     내 코드는 사람을 옮기지 않고, 탐색을 1분에 한 겹씩 모든 길로 넓힙니다.\n\
     사람을 한 칸 옮기고, 그 칸에서 다시 탐색하세요.";

    LastCampWins => "last-camp-wins",
    "Of the nearest camps it takes the last, as with `<=` in the comparison.\n\
     Use `<`, so that the smallest row and then the smallest column wins.",
    "거리가 같으면 마지막 베이스캠프를 고름\n\
     내 코드는 `<=`로 비교한 것처럼, 가장 가까운 곳 중 마지막을 고릅니다.\n\
     `<`로 비교해서 행이, 그다음 열이 작은 곳이 남게 하세요.";

    StoreClosesInRowOrder => "store-closes-at-once",
    "It moves people in row order, and closes a store as its person arrives.\n\
     Close stores only after everybody has moved in that minute.",
    "편의점을 너무 일찍 막음\n\
     내 코드는 윗줄의 사람부터 움직이면서, 도착하자마자 그 편의점을 막습니다.\n\
     모든 사람이 한 칸씩 움직인 뒤에 막으세요.";

    @unnamed
    /// Free camps are in the way only once all have entered.
    FreeCampBlocksLate,
    /// Any other fixed order of camps that tie.
    OtherCampTie(CampOrder),
    /// The mistake of that kind is made only for a part of the run.
    OnlyIn(Discriminant<Mistake>, Period),
}
