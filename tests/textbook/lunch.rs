//! All 2^P assignments, each played minute by minute.

pub const MISTAKES: &[&str] = &[
    "minute-before-stepping-on",
    "stair-holds-three",
    "waiter-steps-on-at-once",
    "third-group-waits",
    "nearest-stair-is-not-best",
    "one-stair-may-stay-empty",
    "state-resets-between-cases",
];

pub fn solve(input: &str, mistake: &str) -> String {
    let mut next = super::numbers(input);
    let mut output = String::new();
    let mut best = usize::MAX;
    for case in 1..=next() {
        let n = next();
        let (mut people, mut stairs) = (Vec::new(), Vec::new());
        for (r, c) in itertools::iproduct!(0..n, 0..n) {
            match next() {
                0 => {}
                1 => people.push((r, c)),
                length => stairs.push((r, c, length)),
            }
        }
        if mistake != "state-resets-between-cases" {
            best = usize::MAX;
        }
        let walk = |person: usize, stair: usize| {
            let ((r, c), (row, col, _)) = (people[person], stairs[stair]);
            usize::abs_diff(r, row) + usize::abs_diff(c, col)
        };
        let all = (1 << people.len()) - 1;
        for choice in 0..=all {
            let stair_of = |person: usize| choice >> person & 1;
            let is_nearest = |p: usize| walk(p, stair_of(p)) <= walk(p, 1 - stair_of(p));
            let is_skipped = match mistake {
                "nearest-stair-is-not-best" => !(0..people.len()).all(is_nearest),
                "one-stair-may-stay-empty" => all > 1 && (choice == 0 || choice == all),
                _ => false,
            };
            if !is_skipped {
                let time = |stair: usize| {
                    let users = (0..people.len()).filter(|&person| stair_of(person) == stair);
                    descend(users.map(|p| walk(p, stair)).collect(), stairs[stair].2, mistake)
                };
                best = best.min(time(0).max(time(1)));
            }
        }
        output += &format!("#{case} {best}\n");
    }
    output
}

/// The minute in which the last of the people who reach a stair at `arrivals` is down.
fn descend(mut arrivals: Vec<usize>, length: usize, mistake: &str) -> usize {
    let pause = usize::from(mistake != "minute-before-stepping-on");
    let mut steps_left: Vec<usize> = Vec::new();
    let (mut minute, mut entered) = (0, 0);
    arrivals.sort_unstable_by(|a, b| b.cmp(a));
    while !arrivals.is_empty() || !steps_left.is_empty() {
        minute += 1;
        let before = steps_left.len();
        steps_left.iter_mut().for_each(|steps| *steps -= 1);
        steps_left.retain(|&steps| steps > 0);
        let finished = before - steps_left.len();
        while arrivals.last().is_some_and(|arrival| arrival + pause <= minute) {
            let has_room = match mistake {
                "stair-holds-three" => steps_left.len() < 4,
                "waiter-steps-on-at-once" => steps_left.len() + finished < 3,
                "third-group-waits" => steps_left.len() < 3 || entered >= 6,
                _ => steps_left.len() < 3,
            };
            if !has_room {
                break;
            }
            arrivals.pop();
            steps_left.push(length);
            entered += 1;
        }
    }
    minute
}
