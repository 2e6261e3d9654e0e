//! Tests of what a report says about a failure's cause, from symptoms such as debug output to the
//! first wrong step.

use crate::common::textbook::NONE;
use crate::common::{BREAD, Binary, LUNCH, PICKUP};
use crate::harness::{listed, named, stress};
use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    listed![
        plain_causes_get_plain_words,
        a_mistake_shows_through_debug_lines,
        a_crash_is_diagnosed_too,
        the_first_difference_is_on_the_printed_input,
        the_right_run_has_each_camp_and_route,
    ]
}

fn plain_causes_get_plain_words() {
    let table: [(Binary, &[&str], &str); 8] = [
        (BREAD, &["says", "7"], " of its answers were 7.\n"),
        (BREAD, &["says", ""], "Actual:\n  (nothing)\n"),
        (BREAD, &["debugs", NONE], "The right answer comes among extra lines"),
        (
            BREAD,
            &["replaces", BREAD.name, "\n", "\n1 2\n"],
            "The right answer comes among extra lines",
        ),
        (LUNCH, &["replaces", LUNCH.name, "#1", "#0"], "each line must be exactly as in `#1 "),
        (LUNCH, &["replaces", LUNCH.name, "#", ""], "each line must be exactly as in `#1 "),
        (BREAD, &["adds", "-1"], "were exactly 1 too low"),
        (PICKUP, &["changes-even", "1", "3"], "answers were exactly 3 too high"),
    ];
    for (binary, role, words) in table {
        let run = stress(binary, &[], role);
        assert!(run.stderr.contains(words) && named(&run).is_empty(), "{}", run.stderr);
        // The report's example of the `#1` format must be the same line that it shows under
        // `Expected`.
        if let Some((_, example)) = run.stderr.split_once("as in `") {
            let line = example.split('`').next().unwrap();
            assert!(run.stderr.contains(&format!("Expected:\n  {line}\n")), "{}", run.stderr);
        }
    }
}

fn a_mistake_shows_through_debug_lines() {
    let run = stress(BREAD, &[], &["debugs", "camp-never-closes"]);
    assert!(
        named(&run) == ["camp-never-closes"] && run.stderr.contains("extra lines"),
        "{}",
        run.stderr
    );
}

fn a_crash_is_diagnosed_too() {
    let run = stress(BREAD, &[], &["crashes-when-stuck", "unreachable-camp-is-nearest"]);
    assert!(
        run.stderr.starts_with("Crash") && named(&run) == ["unreachable-camp-is-nearest"],
        "{run:?}"
    );
}

/// In this town, person 1 walks from (3, 1) by (2, 1) to the store at (2, 2). The store closes, so
/// person 2 must detour, which a program with `store-never-closes` does not do.
fn the_first_difference_is_on_the_printed_input() {
    let input = BREAD.folder().join("route-is-planned-again.in");
    let run = stress(
        BREAD,
        &["--input", input.to_str().unwrap()],
        &["textbook", BREAD.name, "store-never-closes"],
    );
    assert_eq!(run.stdout, BREAD.golden("route-is-planned-again").0);
    assert!(
        run.stderr.contains("Here, a program with this mistake first goes wrong:\n    in minute 4, person 2 should step to (1, 3), not (2, 2).\n"),
        "{run:?}"
    );
}

/// The input is the example in bread's editorial, which works out the two expected routes.
fn the_right_run_has_each_camp_and_route() {
    let file = BREAD.folder().join("route-is-planned-again.in");
    let run = stress(BREAD, &["--input", file.to_str().unwrap()], &["wrong-at-minute", "7"]);
    assert_eq!(run.stdout, "3 2\n0 0 0\n0 0 0\n1 0 1\n2 2\n2 1\n");
    let people = "  person 1: camp (3, 1), up 1, right 1, store (2, 2) in minute 3\n  \
        person 2: camp (3, 3), up 2, left 2, down 1, store (2, 1) in minute 7\n";
    assert!(run.stderr.contains(people), "{}", run.stderr);
}
