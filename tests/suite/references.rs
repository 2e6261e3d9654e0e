//! The solvers against the textbook references.

use crate::common::textbook::NONE;
use crate::common::unruly::{self, roll};
use crate::common::{BINARIES, BREAD, Binary, LUNCH, PICKUP};
use oorandom::Rand32;

/// The answer, or the reference's words for why there is none.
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

fn agree_on_legal_inputs(binary: Binary, seeds: u64) {
    for seed in 0..seeds {
        let answer = agreed(binary, &binary.random(seed));
        assert!(answer.ends_with('\n') && answer != "-1\n", "seed {seed}: {answer}");
    }
}

#[test]
fn bread_on_legal_towns() {
    agree_on_legal_inputs(BREAD, 2000);
}

#[test]
fn lunch_on_legal_rooms() {
    agree_on_legal_inputs(LUNCH, 600);
}

#[test]
fn pickup_on_legal_terrains() {
    agree_on_legal_inputs(PICKUP, 2000);
}

#[test]
fn bread_on_crowded_and_cut_off_towns() {
    let rng = &mut Rand32::new(1);
    let mut cut_off = 0;
    for case in 0..10_000 {
        let n = if case % 100 == 0 { roll(rng, 16, 24) } else { roll(rng, 2, 8) };
        let people = roll(rng, 1, (n * n / 2).min(3 * n));
        let camps = roll(rng, people, (people + 3).min(n * n - people));
        cut_off +=
            usize::from(agreed(BREAD, &unruly::bread(rng, n, people, camps)).contains("cut"));
    }
    assert!((1000..9000).contains(&cut_off), "{cut_off} are cut off");
}

#[test]
fn lunch_on_rooms_past_the_judges_range() {
    let rng = &mut Rand32::new(2);
    for _ in 0..1500 {
        let n = roll(rng, 2, 16);
        let (people, longest) = (roll(rng, 0, 11.min(n * n - 2)), roll(rng, 2, 20));
        agreed(LUNCH, &unruly::lunch(rng, 1, n, people, longest));
    }
}

#[test]
fn pickup_on_any_rectangles() {
    let rng = &mut Rand32::new(3);
    let answers: Vec<String> = (0..10_000)
        .map(|_| {
            let (count, max) = (roll(rng, 1, 8), roll(rng, 1, 14));
            agreed(PICKUP, &unruly::pickup(rng, count, max))
        })
        .collect();
    for kind in ["-1\n", "0\n", "9\n", "the item at "] {
        assert!(answers.iter().filter(|&answer| answer == kind).count() > 50, "few of {kind}");
    }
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
