//! The catalogue of known mistakes in lunch, each with its name and its advice.

use super::forms::{NO_LIMIT, Seventh, Tie, Timeline};
use crate::common::locale::say;
use crate::common::mistake::{Cap, catalogue};

catalogue! {
    locale;

    NoPause => "no-pause",
    "Everybody is down a minute early.\n\
     They may step on as they arrive. Let them step on in the minute after.",
    "1분이 빠름\n\
     내 코드는 모든 사람이 1분 일찍 내려갑니다.\n\
     도착하자마자 내려보낸 탓일 수 있습니다. 1분 뒤에 내려가게 하세요.";

    WaiterPausesAgain(anybody: bool) in [true, false] => "waiter-pauses-again",
    "Somebody who waits loses a minute when a place comes free.\n\
     Let them step on in the very minute in which another finishes.",
    "대기하던 사람이 1분을 더 기다림\n\
     내 코드는 계단에 자리가 나도 1분을 더 기다리게 합니다.\n\
     앞사람이 다 내려간 시각에 바로 내려가기 시작하게 하세요.";

    StairCapacity(count: usize) in [4, 2, 1, 5, NO_LIMIT] => "stair-capacity",
    let count = match count {
        NO_LIMIT => say!(locale, "any number", "몇 명이든"),
        _ => say!(locale, "{count}", "{count}명까지"),
    };
    "A stair holds {count} at once.\n\
     It should hold 3.",
    "계단의 정원이 다름\n\
     내 코드는 한 계단에 동시에 {count} 들여보냅니다.\n\
     최대 3명만 계단에 있게 하세요.";

    ThirdGroup(seventh: Seventh) in Seventh::ALL => "third-group",
    "The first six at a stair wait rightly, and the seventh does not.\n\
     Make each person wait for the one who is three ahead of them.",
    "일곱 번째 사람부터 대기가 틀림\n\
     내 코드는 한 계단에서 여섯 명까지는 맞고, 일곱 번째 사람부터 틀립니다.\n\
     누구든 세 명 앞의 사람이 다 내려갈 때까지 기다리게 하세요.";

    NearestStair(tie: Tie) in [Tie::Either, Tie::First, Tie::Second] => "nearest-stair",
    "Everybody takes their nearer stair.\n\
     The farther one can be shorter or less crowded, so try both for each person.",
    "가까운 계단만 고름\n\
     내 코드는 모든 사람을 더 가까운 계단으로 보냅니다.\n\
     먼 계단이 더 짧거나 한산할 수 있으니, 사람마다 두 계단을 다 해 보세요.";

    StairNeverEmpty(even_alone: bool) in [false, true] => "stair-never-empty",
    "It misses the answer when it is fastest for all to take one stair.\n\
     The assignments that leave a stair unused may be skipped. Try those too.",
    "한 계단만 쓰는 경우를 빠뜨림\n\
     내 코드는 모두 같은 계단으로 가는 것이 가장 빠를 때 틀립니다.\n\
     한쪽 계단을 쓰지 않는 경우를 건너뛰었을 수 있습니다. 함께 해 보세요.";

    GroupCappedByN => "group-capped-by-n",
    "Fewer than N people ever take the first stair.\n\
     A loop may run to N, the room's side, and not to the number of people.",
    "첫 계단에 N명보다 적게만 보냄\n\
     내 코드는 첫 번째 계단에 N명보다 적게만 보냅니다.\n\
     사람 수 대신 방의 크기 N을 범위로 썼을 수 있습니다.";

    TimelineTooShort(timeline: Timeline)
        in Timeline::all([Cap::TimesN(4), Cap::TimesN(3), Cap::NSquared, Cap::Fixed(20)])
        => "timeline-too-short",
    let length = timeline.length.formula();
    "It fails when an assignment takes more than about {length} minutes.\n\
     An array or a loop over time may end there. Allow for 59 minutes.",
    "시간 범위가 너무 짧음\n\
     내 코드는 약 {length}분보다 오래 걸리는 경우가 있으면 틀립니다.\n\
     배열이나 반복문이 거기서 끝날 수 있습니다. 59분까지 걸리니 늘리세요.";

    StateKept => "state-kept",
    "An answer is never above that of an earlier case.\n\
     The best time may be kept from case to case. Start each case afresh.",
    "앞 케이스의 답이 남음\n\
     내 코드는 앞 케이스의 답보다 큰 답을 내지 못합니다.\n\
     최솟값이 남아 있을 수 있습니다. 케이스를 시작할 때마다 초기화하세요.";

    AnswerCapped(cap: Cap) in Cap::all([20, 25, 30]) => "answer-capped",
    let cap = cap.formula();
    "The answer is never above {cap}.\n\
     A minimum may start there, or a simulation stop there. Use a large number.",
    "답이 일정한 값을 넘지 못함\n\
     내 코드는 {cap}보다 큰 답을 내지 못합니다.\n\
     최솟값의 초깃값이나 시간 범위 탓일 수 있습니다. 아주 큰 수로 잡으세요.";

    Unsorted(takes_last: bool) in [false, true] => "arrivals-not-sorted",
    "People queue by their place in the room, and not by when they arrive.\n\
     Sort each stair's people by the minute of arriving.",
    "도착 순서대로 줄을 서지 않음\n\
     내 코드는 도착 순서가 아니라 방 안의 위치 순서로 줄을 세웁니다.\n\
     계단마다 사람을 도착 시각 순으로 정렬하세요.";

    StartsBeforeArriving => "starts-before-arriving",
    "The fourth person steps on when the first is down, even before arriving.\n\
     Take the later of the two: max(arrive + 1, done[i - 3]).",
    "도착하기 전에 내려가기 시작함\n\
     내 코드는 첫 사람이 다 내려가면, 아직 오지 않은 네 번째 사람도 내려보냅니다.\n\
     둘 중 늦은 시각을 쓰세요: `max(arrive + 1, done[i - 3])`";

    UnusedStairCounts(pause: i32) in [1, 0] => "unused-stair-counts",
    "A stair that nobody uses still takes time.\n\
     Its length may be counted. An unused stair takes 0 minutes.",
    "아무도 쓰지 않는 계단의 시간도 셈\n\
     내 코드는 아무도 가지 않는 계단에도 시간이 걸립니다.\n\
     그 길이를 더했을 수 있습니다. 쓰지 않는 계단은 0분으로 하세요.";

    PauseAddedAgain => "pause-added-again",
    "From the fourth person on, everybody steps on a minute late.\n\
     The pause may be added twice. Use max(arrive + 1, done[i - 3]).",
    "네 번째 사람부터 1분이 늦음\n\
     내 코드는 네 번째 사람부터 1분 늦게 내려보냅니다.\n\
     1분을 두 번 더했을 수 있습니다: `max(arrive + 1, done[i - 3])`";

    PauseTooLong => "pause-too-long",
    "Everybody is down a minute late. The pause or the last minute may count twice.\n\
     Somebody alone at a stair is down at distance + 1 + K.",
    "1분을 더 셈\n\
     내 코드는 기다리는 1분이나 마지막 1분을 두 번 세는 것처럼 1분이 늦습니다.\n\
     계단에 혼자 온 사람은 거리 + 1 + K분에 다 내려가게 하세요.";

    WholeGroupWaits => "whole-group-waits",
    "The next three step on only when all three before them are down.\n\
     Let one person on for each who finishes.",
    "세 명이 모두 내려가야 다음 사람을 보냄\n\
     내 코드는 앞의 세 명이 모두 내려간 뒤에야 다음 사람들을 내려보냅니다.\n\
     한 명이 다 내려갈 때마다 한 명씩 들여보내세요.";

    @unnamed
}
