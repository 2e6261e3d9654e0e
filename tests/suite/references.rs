//! Compares the solvers with the naive reference solutions.

use crate::common::textbook::NONE;
use crate::common::unruly::{self, roll};
use crate::common::{BINARIES, BREAD, Binary, LUNCH, PICKUP};
use oorandom::Rand32;

/// Asserts that the solver agrees with the reference on `input`. Returns the reference's answer, or
/// its error message if there is no answer.
fn agreed(binary: Binary, input: &str) -> String {
    let expected = (binary.textbook)(input, NONE);
    match (binary.library)(input.as_bytes()) {
        Ok(answer) => assert_eq!(answer, expected, "\n{input}"),
        Err(error) => {
            assert!(error.to_string().contains(&expected), "{error}\n{expected}\n{input}")
        }
    }
    expected
}

fn on_legal_inputs(binary: Binary, inputs: &[String]) {
    for input in inputs {
        let answer = agreed(binary, input);
        assert!(answer.ends_with('\n') && answer != "-1\n", "{input}: {answer}");
    }
}

fn on_crowded_and_cut_off_towns(rng: &mut Rand32, count: usize) {
    let mut cut_off = 0;
    for case in 0..count {
        let n = if case % 100 == 0 { roll(rng, 16, 24) } else { roll(rng, 2, 8) };
        let people = roll(rng, 1, (n * n / 2).min(3 * n));
        let camps = roll(rng, people, (people + 3).min(n * n - people));
        cut_off +=
            usize::from(agreed(BREAD, &unruly::bread(rng, n, people, camps)).contains("cut"));
    }
    assert!((count / 10..9 * count / 10).contains(&cut_off), "{cut_off} are cut off");
}

fn on_rooms_past_the_judges_range(rng: &mut Rand32, count: usize) {
    for _ in 0..count {
        let n = roll(rng, 2, 16);
        let (people, longest) = (roll(rng, 0, 11.min(n * n - 2)), roll(rng, 2, 20));
        agreed(LUNCH, &unruly::lunch(rng, 1, n, people, longest));
    }
}

fn on_any_rectangles(rng: &mut Rand32, count: usize) {
    let answers: Vec<String> = (0..count)
        .map(|_| {
            let (count, max) = (roll(rng, 1, 8), roll(rng, 1, 14));
            agreed(PICKUP, &unruly::pickup(rng, count, max))
        })
        .collect();
    for kind in ["-1\n", "0\n", "9\n", "the item at "] {
        let found = answers.iter().filter(|&answer| answer == kind).count();
        assert!(found > count / 200, "few of {kind}");
    }
}

fn on_unruly_inputs(seed: u64, count: usize) {
    let rng = &mut Rand32::new(seed);
    on_crowded_and_cut_off_towns(rng, count);
    on_rooms_past_the_judges_range(rng, count * 3 / 20);
    on_any_rectangles(rng, count);
}

#[test]
fn on_a_few_inputs() {
    BINARIES.into_iter().for_each(|binary| on_legal_inputs(binary, binary.sample()));
    on_unruly_inputs(1, 400);
}

#[test]
#[ignore = "slow"]
fn on_many_more() {
    for (binary, seeds) in [(BREAD, 2000), (LUNCH, 600), (PICKUP, 2000)] {
        on_legal_inputs(binary, &Vec::from_iter((500..seeds).map(|seed| binary.random(seed))));
    }
    on_unruly_inputs(2, 12_000);
}

#[test]
fn the_references_give_the_golden_answers() {
    for binary in BINARIES {
        for (input, output) in binary.golden_names().iter().map(|name| binary.golden(name)) {
            if !input.contains(['[', '{']) {
                assert_eq!((binary.textbook)(&input, NONE), output, "{input}");
            }
        }
    }
}
