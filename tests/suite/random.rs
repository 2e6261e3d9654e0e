//! Tests that the inputs from `--random` are legal, repeatable and varied.

use crate::common::judges::{is_legal, records, rectangles};
use crate::common::textbook::NONE;
use crate::common::{BINARIES, BREAD, LUNCH, PICKUP, rounds, unruly};
use itertools::{Itertools, iproduct};

#[test]
fn every_input_keeps_the_judges_promises() {
    for binary in BINARIES {
        let inputs = binary.sample();
        inputs.iter().for_each(|input| assert!(is_legal(binary, input), "{input}"));
        assert!(inputs.iter().unique().count() > rounds(450));
        assert_eq!(binary.random(7), inputs[7]);
        assert!(is_legal(binary, &binary.random(u64::MAX)));
    }
}

#[test]
#[ignore = "needs the whole sample"]
fn the_smallest_and_the_largest_sizes_come_up() {
    for (binary, starts) in
        [(BREAD, ["2 1\n", "15 30\n"]), (LUNCH, ["1\n4\n", "50\n"]), (PICKUP, ["1\n", "4\n"])]
    {
        let inputs = binary.sample();
        for start in starts {
            assert!(inputs.iter().any(|input| input.starts_with(start)), "{start}");
        }
    }
}

#[test]
#[ignore = "needs the whole sample"]
fn chance_alone_catches_every_known_mistake() {
    for binary in BINARIES {
        let inputs = binary.sample();
        // These mistakes change the answer on only about one town in 2,000, so golden cases cover
        // them.
        let rare = ["step-to-parent", "distance-capped", "camp-closes-late"];
        for mistake in (binary.mistakes)().into_iter().filter(|name| !rare.contains(name)) {
            let catches = |input: &String| {
                (binary.textbook)(input, mistake) != (binary.textbook)(input, NONE)
            };
            assert!(inputs.iter().any(catches), "{mistake}");
        }
    }
}

#[test]
#[ignore = "needs the whole sample"]
fn terrains_have_holes() {
    let has_hole = |input: &&String| {
        let all = rectangles(&records(input));
        let corner = all.iter().min().unwrap();
        iproduct!(&all, &all).any(|(a, b)| {
            let input = unruly::terrain(&all, [corner[0], corner[1], a[2], b[3]]);
            (PICKUP.library)(input.as_bytes()).is_ok_and(|answer| answer == "-1\n")
        })
    };
    assert!(PICKUP.sample().iter().filter(has_hole).count() > 25);
}

/// What `--random` prints for a seed must not change between releases. The constants are FNV-1a
/// hashes of the output at commit 00bf7ef.
#[test]
#[ignore = "needs the whole sample"]
fn seeds_print_what_was_released() {
    for (binary, released) in
        [(BREAD, 0xf0000ae561b9f62d), (LUNCH, 0x9fb6f8f02b4f0a20), (PICKUP, 0x1bcc9b3e7960e858)]
    {
        let text = binary.sample().concat() + &binary.random(u64::MAX);
        let hash = text.bytes().fold(0xcbf29ce484222325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100000001b3)
        });
        assert_eq!(hash, released, "{}", binary.name);
    }
}
