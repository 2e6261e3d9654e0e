//! `--stress` against programs that are right, wrong or unruly. This test program plays them
//! itself, when started as `stress play ROLE ...`.

mod common;

use common::judges::{is_legal, records};
use common::textbook::NONE;
use common::{BINARIES, BREAD, Binary, LUNCH, PICKUP, Run};
use itertools::{Itertools, iproduct};
use libtest_mimic::{Arguments, Trial};
use std::io::{self, Write};
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, fs, thread};

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    if let ["play", role @ ..] = &args.iter().map(String::as_str).collect_vec()[..] {
        return play(role);
    }
    let mut trials = Vec::new();
    let mut add = |name: String, test: Box<dyn FnOnce() + Send>| {
        trials.push(Trial::test(name, || {
            test();
            Ok(())
        }));
    };
    for binary in BINARIES {
        add(format!("{}::right", binary.name), Box::new(move || a_right_one_passes(binary)));
        for mistake in binary.mistakes {
            add(
                format!("{}::{mistake}", binary.name),
                Box::new(move || is_caught(binary, mistake)),
            );
        }
    }
    let others: &[(&str, fn())] = &[
        ("a_full_grid_shrinks_until_nothing_can_go", a_full_grid_shrinks_until_nothing_can_go),
        ("left_over_state_keeps_two_cases", left_over_state_keeps_two_cases),
        ("the_seed_names_the_random_input", the_seed_names_the_random_input),
        ("a_crash_shrinks_as_a_crash", a_crash_shrinks_as_a_crash),
        ("a_hang_is_stopped_with_its_children", a_hang_is_stopped_with_its_children),
        ("endless_output_is_stopped", endless_output_is_stopped),
        ("a_program_need_not_read", a_program_need_not_read),
        ("a_missing_program_is_exit_2", a_missing_program_is_exit_2),
        #[cfg(unix)]
        ("an_interrupt_stops_the_program", an_interrupt_stops_the_program),
    ];
    others.iter().for_each(|&(name, test)| add(name.to_owned(), Box::new(test)));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn play(role: &[&str]) -> ExitCode {
    let input = || io::read_to_string(io::stdin()).unwrap();
    match role {
        ["textbook", name, mistake] => {
            let (binary, input) = (BINARIES.iter().find(|b| b.name == *name).unwrap(), input());
            assert!(is_legal(*binary, &input), "illegal input");
            print!("{}\r\n", (binary.textbook)(&input, mistake).replace('\n', " \r\n"));
        }
        ["small-arrays"] => print!("{}", small_arrays(&input())),
        ["fails-on", bad] => match input() {
            input if input == *bad => println!("0"),
            input => print!("{}", (PICKUP.textbook)(&input, NONE)),
        },
        // It is right up to two rooms, wrong on three, and crashes on more.
        ["crash"] => {
            let input = input();
            let rooms = records(&input)[0][0];
            if rooms > 3 {
                eprintln!("{}the last words", "noise\n".repeat(300_000));
                return ExitCode::from(3);
            } else if rooms < 3 {
                print!("{}", (LUNCH.textbook)(&input, NONE));
            }
        }
        ["hang-with-child", file] => {
            let mut child = Command::new(env::current_exe().unwrap());
            child.args(["play", "hold", file]).status().unwrap();
        }
        ["hold", file] => {
            let mut file = fs::File::options().append(true).open(file).unwrap();
            file.lock_shared().unwrap();
            file.write_all(b"held\n").unwrap();
            thread::sleep(Duration::from_secs(120));
        }
        ["flood"] => while io::stdout().write_all(&[b'7'; 4096]).is_ok() {},
        ["deaf"] => println!("0"),
        _ => panic!("no role {role:?}"),
    }
    ExitCode::SUCCESS
}

fn stress_command(binary: Binary, options: &[&str], role: &[&str]) -> Command {
    let mut command = Command::new(binary.path);
    command.arg("--stress").args(options).arg("--").arg(env::current_exe().unwrap());
    command.arg("play").args(role).current_dir(env::temp_dir());
    command
}

fn stress(binary: Binary, options: &[&str], role: &[&str]) -> Run {
    common::run(&mut stress_command(binary, options, role), "")
}

#[track_caller]
fn assert_found(binary: Binary, run: &Run, verdict: &str) {
    assert!(run.status == Some(1) && run.stderr.starts_with(verdict), "{}", run.stderr);
    assert!(is_legal(binary, &run.stdout), "{}", run.stdout);
    assert!(run.stderr.ends_with(&format!("{} --explain < small.in\n", binary.name)));
    assert!(run.stderr.len() < 2000);
}

fn a_right_one_passes(binary: Binary) {
    let run = stress(binary, &["--cases", "80"], &["textbook", binary.name, NONE]);
    assert_eq!((run.status, &*run.stdout, &*run.stderr), (Some(0), "", "80 cases agreed.\n"));
}

fn is_caught(binary: Binary, mistake: &str) {
    let run = stress(binary, &[], &["textbook", binary.name, mistake]);
    assert_found(binary, &run, "Wrong answer on case ");
    assert!(run.stderr.contains("(golden ") && run.stdout.lines().count() <= 11, "{run:?}");
    let (right, wrong) =
        ((binary.textbook)(&run.stdout, NONE), (binary.textbook)(&run.stdout, mistake));
    assert_ne!(right, wrong);
    let indent = |text: &str| text.lines().map(|line| format!("  {}\n", line.trim_end())).join("");
    assert!(run.stderr.contains(&format!(
        "Expected:\n{}Actual:\n{}",
        indent(&right),
        indent(&wrong)
    )));
    if binary.name == PICKUP.name {
        let arguments = run.stderr.lines().find(|line| line.contains("[[")).unwrap();
        let parse = |text: &str| judge_solutions::pickup::parse(text.as_bytes()).unwrap();
        assert_eq!(parse(arguments), parse(&run.stdout));
    }
}

/// A bread solution that goes wrong with more than 6 people on a grid wider than 5.
fn small_arrays(input: &str) -> String {
    let (answer, header) = ((BREAD.textbook)(input, NONE), &records(input)[0]);
    if header[1] > 6 && header[0] > 5 { "0".to_owned() } else { answer }
}

fn a_full_grid_shrinks_until_nothing_can_go() {
    let run = stress(BREAD, &[], &["small-arrays"]);
    assert_found(BREAD, &run, "Wrong answer on case ");
    assert!(run.stderr.contains("(golden largest)") && run.stderr.contains("as far as it goes"));
    let records = records(&run.stdout);
    let (n, grid, stores) =
        (records[0][0], &records[1..=records[0][0]], &records[records[0][0] + 1..]);
    assert_eq!((stores.len(), grid.concat().iter().sum()), (7, 7), "{}", run.stdout);
    // With seven people and seven camps, only an empty row and column could go.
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
    let run = stress(LUNCH, &[], &["textbook", LUNCH.name, "state-resets-between-cases"]);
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

/// Waits for `condition`, which fails the test only if it stays false for far too long.
fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..2000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        condition()
    })
}

fn a_hang_is_stopped_with_its_children() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let run =
        stress(PICKUP, &["--timeout", "0.5"], &["hang-with-child", file.path().to_str().unwrap()]);
    assert_found(PICKUP, &run, "Time-out (over 0.5 s) on case 1 ");
    assert!(fs::read_to_string(&file).unwrap().contains("held"));
    assert!(eventually(|| file.as_file().try_lock().is_ok()), "a child still holds its lock");
}

#[cfg(unix)]
fn an_interrupt_stops_the_program() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut command =
        stress_command(BREAD, &[], &["hang-with-child", file.path().to_str().unwrap()]);
    let mut ours = command.stderr(std::process::Stdio::null()).spawn().unwrap();
    assert!(eventually(|| fs::read_to_string(&file).unwrap().contains("held")));
    Command::new("sh").args(["-c", &format!("kill -INT {}", ours.id())]).status().unwrap();
    assert_eq!(ours.wait().unwrap().code(), Some(130));
    assert!(eventually(|| file.as_file().try_lock().is_ok()), "a child still holds its lock");
}

fn endless_output_is_stopped() {
    assert_found(BREAD, &stress(BREAD, &[], &["flood"]), "Endless output on case 1 ");
}

fn a_program_need_not_read() {
    assert_found(LUNCH, &stress(LUNCH, &[], &["deaf"]), "Wrong answer on case 1 ");
}

fn a_missing_program_is_exit_2() {
    // With a shell in between, this would run.
    let run = BREAD.run(&["--stress", "--", "echo 7"], "");
    assert_eq!((run.status, &*run.stdout), (Some(2), ""));
    assert!(run.stderr.starts_with("error: cannot start `echo 7`: "), "{}", run.stderr);
}
