//! Tests `--stress` on programs that are right, wrong, or misbehave, as by hanging or flooding
//! stdout.

use crate::common::judges::{is_legal, records};
use crate::common::textbook::NONE;
use crate::common::{self, BINARIES, BREAD, LUNCH, PICKUP, Run};
use crate::harness::{assert_found, eventually, listed, stress};
use itertools::{Itertools, iproduct};
use libtest_mimic::Trial;
use std::fs;

pub fn tests() -> Vec<Trial> {
    listed![
        a_right_one_passes,
        a_full_grid_shrinks_until_nothing_can_go,
        left_over_state_keeps_two_cases,
        the_seed_names_the_random_input,
        a_crash_shrinks_as_a_crash,
        a_hang_is_stopped_with_its_children,
        endless_output_is_stopped,
        memory_is_stopped_at_a_gibibyte,
        a_program_need_not_read,
        a_missing_program_is_exit_2,
        a_wrong_answer_that_does_not_repeat,
        a_slow_first_start_is_no_failure,
        a_crash_at_the_far_edge_shrinks_towards_it,
        outputs_that_differ_look_different,
        output_from_a_child_is_not_lost,
        a_source_file_points_to_judge,
    ]
}

fn a_right_one_passes() {
    for binary in BINARIES {
        let run = stress(binary, &["--cases", "60"], &["textbook", binary.name, NONE]);
        assert_eq!((run.status, &*run.stdout), (Some(0), ""));
        assert!(run.stderr.starts_with("60 cases agreed.\n"), "{run:?}");
    }
}

fn a_full_grid_shrinks_until_nothing_can_go() {
    let run = stress(BREAD, &[], &["small-arrays"]);
    assert_found(BREAD, &run, "Wrong answer on case ");
    let records = records(&run.stdout);
    let (n, grid, stores) =
        (records[0][0], &records[1..=records[0][0]], &records[records[0][0] + 1..]);
    assert_eq!((stores.len(), grid.concat().iter().sum()), (7, 7), "{}", run.stdout);
    // People and camps are at their minimum of seven, so the only way to shrink further is to
    // remove an empty row and column. Check that each such removal makes the input illegal.
    let camps = iproduct!(0..n, 0..n).filter(|&(r, c)| grid[r][c] == 1).collect_vec();
    let stores = stores.iter().map(|store| (store[0] - 1, store[1] - 1)).collect_vec();
    for (row, col) in iproduct!(0..n, 0..n) {
        if n > 6 && camps.iter().chain(&stores).all(|&(r, c)| r != row && c != col) {
            let moved = |&(r, c): &(usize, usize)| {
                (r - usize::from(r > row)) * (n - 1) + c - usize::from(c > col)
            };
            let [camps, stores] =
                [&camps, &stores].map(|cells| cells.iter().map(moved).collect_vec());
            assert!(
                !is_legal(BREAD, &common::unruly::town(n - 1, &camps, &stores)),
                "{}",
                run.stdout
            );
        }
    }
}

fn left_over_state_keeps_two_cases() {
    let run = stress(LUNCH, &[], &["textbook", LUNCH.name, "state-kept"]);
    let rooms = judge_solutions::lunch::parse(run.stdout.as_bytes()).unwrap();
    assert_eq!(rooms.iter().map(|room| (room.size, room.people.len())).collect_vec(), [(4, 1); 2]);
}

fn the_seed_names_the_random_input() {
    let input = PICKUP.random(1003);
    let run = stress(PICKUP, &["--seed", "1000"], &["fails-on", &input]);
    assert_found(PICKUP, &run, "Wrong answer on case ");
    assert!(run.stderr.contains("(--random 1003)") && run.stdout == input, "{run:?}");
}

fn a_crash_shrinks_as_a_crash() {
    let run = stress(LUNCH, &[], &["crash"]);
    assert_found(LUNCH, &run, "Crash (exit ");
    assert!(run.stdout.starts_with("4\n") && run.stdout.lines().count() == 21, "{}", run.stdout);
    assert!(run.stderr.contains("  noise\n  the last words\n"), "{}", run.stderr);
}

fn a_hang_is_stopped_with_its_children() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let run =
        stress(PICKUP, &["--timeout", "2"], &["hang-with-child", file.path().to_str().unwrap()]);
    assert_found(PICKUP, &run, "Time-out (over 2 s) on case 1.");
    assert!(fs::read_to_string(&file).unwrap().contains("held"));
    assert!(eventually(|| file.as_file().try_lock().is_ok()), "a child still holds its lock");
}

fn endless_output_is_stopped() {
    assert_found(BREAD, &stress(BREAD, &[], &["flood"]), "Endless output on case 1.");
}

fn memory_is_stopped_at_a_gibibyte() {
    let run = stress(PICKUP, &["--timeout", "10"], &["leaves-a-child-to", "fills-memory"]);
    assert_found(PICKUP, &run, "Crash (over 1 GiB of memory) on case 1.");
}

fn a_program_need_not_read() {
    assert_found(LUNCH, &stress(LUNCH, &[], &["says", "0"]), "Wrong answer on case 1.");
}

fn a_missing_program_is_exit_2() {
    // `echo 7` would run in a shell, so this also checks that `--stress` uses none.
    let run = BREAD.run(&["--stress", "--", "echo 7"], "");
    assert_eq!((run.status, &*run.stdout), (Some(2), ""));
    assert!(run.stderr.starts_with("error: cannot start `echo 7`: "), "{}", run.stderr);
}

fn once(how: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("has-run");
    stress(PICKUP, &["--cases", "20", "--timeout", "60"], &["once", file.to_str().unwrap(), how])
}

fn a_wrong_answer_that_does_not_repeat() {
    let run = once("wrong");
    assert_found(PICKUP, &run, "Wrong answer on case 1, which did not repeat.\n");
    assert!(
        run.stderr.contains("Another run on the same input was right")
            && !run.stderr.contains("Likely"),
        "{run:?}"
    );
}

fn a_slow_first_start_is_no_failure() {
    let run = once("slow");
    assert!(run.status == Some(0) && run.stderr.starts_with("20 cases agreed.\n"), "{run:?}");
}

fn a_crash_at_the_far_edge_shrinks_towards_it() {
    let run = stress(PICKUP, &[], &["crash-at-y-50"]);
    assert_found(PICKUP, &run, "Crash (exit ");
    assert!(run.stdout.starts_with("1\n1 49 2 50\n"), "{run:?}");
}

fn outputs_that_differ_look_different() {
    for (printed, shown) in
        [("#1\t4", r"#1\t4"), (" #1 4", r#"" #1 4""#), ("#1\u{A0}4", r"#1\u{a0}4")]
    {
        let run = stress(LUNCH, &[], &["says", printed]);
        assert!(run.stderr.contains(&format!("Actual:\n  {shown}\n")), "{}", run.stderr);
    }
}

fn output_from_a_child_is_not_lost() {
    let run = stress(PICKUP, &["--cases", "3"], &["leaves-it-to-a-child"]);
    assert!(run.status == Some(0) && run.stderr.starts_with("3 cases agreed.\n"), "{run:?}");
}

fn a_source_file_points_to_judge() {
    let run = BREAD.run(&["--stress", "--", "Main.java"], "");
    assert!(run.status == Some(2) && run.stderr.contains("use --judge FILE"), "{run:?}");
}
