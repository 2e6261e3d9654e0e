//! The text of a paste: its stand-ins against the real crates, its size, and the compilers that take it.

use crate::common::unruly::roll;
use crate::common::{rounds, run};
use crate::harness::{Outcome, listed};
use itertools::Itertools;
use judge_solutions::paste::{Crates, bundle};
use libtest_mimic::Trial;
use oorandom::Rand32;
use std::process::Command;
use std::{env, fs};
use tempfile::TempDir;

const EVERYTHING: &str = include_str!("../solutions/everything.rs");

pub mod on_real_crates {
    include!("../solutions/everything.rs");
    pub const MAIN: fn() = main;
}

pub fn tests() -> Vec<Trial> {
    listed![
        the_stand_ins_agree_with_the_real_crates,
        it_builds_without_warnings_on_each_edition,
        it_builds_with_rust_1_65,
        it_has_only_what_is_used,
    ]
}

/// Builds `source` with rustc, which must print nothing.
fn build(rustc: &str, source: &str, flags: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.rs"), bundle(source, Crates::StandIns)).unwrap();
    run(Command::new(rustc).arg("main.rs").args(flags).current_dir(&folder), "").ok();
    folder
}

/// One round of input for `everything.rs`, with any kind of space between its tokens.
fn input(rng: &mut Rand32) -> String {
    let [n, first, second, edges, items, count] = [4, 3, 3, 3, 6, 4].map(|most| roll(rng, 0, most));
    let mut digits = |count: usize, most| (0..count).map(|_| roll(rng, 1, most)).join(" ");
    let reading = format!(
        "{n} {} {} {first} {} {second} {} 1 -{} {edges} {} 가 {} 빵! 0 a/b +1 한글x {}",
        digits(n, 1 << 30),
        digits(2 * n + 2, 255),
        digits(first, 9),
        digits(second, 9),
        digits(1, 9),
        digits(3 * edges, 99),
        digits(2, 9),
        digits(3, 999),
    );
    let rest = format!("{items} {} {count} {}", digits(items, 3), digits(4, 2));
    let mut row = || (0..3).map(|_| ['#', '.', '.'][roll(rng, 0, 2)]).join("");
    let tokens = [reading, rest, row(), row(), row()].join(" ");
    let spaces = [" ", " ", "\n", "\r\n", "\t", " \n\n  ", "\u{A0}", "\u{3000}"];
    tokens.split_whitespace().map(|token| format!("{}{token}", spaces[roll(rng, 0, 7)])).join("")
}

fn the_stand_ins_agree_with_the_real_crates() {
    let folder = build("rustc", EVERYTHING, &["--edition=2021"]);
    let both = |input: &str| {
        let real =
            run(Command::new(env::current_exe().unwrap()).args(["play", "everything"]), input);
        (real, run(&mut Command::new(folder.path().join("main")), input))
    };
    let rng = &mut Rand32::new(1);
    for end in ["", "\n", " \n\n"] {
        let (real, pasted) = both(&((0..rounds(1000)).map(|_| input(rng)).join("") + end));
        let (real, pasted) = (real.ok(), pasted.ok());
        assert_eq!(real.lines().count(), 20 * rounds(1000));
        real.lines().zip_eq(pasted.lines()).for_each(|(real, pasted)| assert_eq!(pasted, real));
    }
    // An early end, a word for a number, and 0 for a `Usize1`.
    for bad in ["1 5 1", "x", "0 1 1 0 0 0 1"] {
        let (real, pasted) = both(bad);
        assert_eq!((real.status, pasted.status), (Some(101), Some(101)), "{bad}");
    }
}

fn it_builds_without_warnings_on_each_edition() {
    for edition in ["2018", "2021", "2024"] {
        build("rustc", EVERYTHING, &["--edition", edition, "--emit=metadata"]);
    }
}

fn it_builds_with_rust_1_65() -> Outcome {
    let rustc = env::var("OLD_RUSTC").map_err(|_| "set OLD_RUSTC to rustc 1.65")?;
    for edition in ["2018", "2021"] {
        build(&rustc, EVERYTHING, &["--edition", edition, "--emit=metadata"]);
    }
    Ok(())
}

fn it_has_only_what_is_used() {
    let added =
        |source: &str, crates| bundle(source, crates).strip_prefix(source).unwrap().to_owned();
    let all = added(EVERYTHING, Crates::StandIns);
    assert!(EVERYTHING.len() + all.len() < 25_000 && !all.contains("//"), "{all}");
    assert!(!added(EVERYTHING, Crates::Real).contains("macro_rules"));
    assert_eq!(added("// proconio\nfn main() { /* itertools */ }\n", Crates::StandIns), "");

    for (body, has, lacks) in [
        (
            "proconio::input! { _n: u8 }",
            "macro_rules! input",
            "Chars Point itertools is_stdin_empty",
        ),
        (
            "use itertools::Itertools; (0..1).unique().count();",
            "fn unique",
            "Choices izip proconio",
        ),
        ("judge_solutions::Point::new(0, 0).neighbours();", "const UP", "Bfs Grid proconio"),
        ("proconio::input! { _at: judge_solutions::Point1 }", "enum Point1", "Grid Usize1"),
        ("let _ = (\"//\", judge_solutions::grid::Grid::new(1, 1, 0));", "struct Grid", "fill Bfs"),
    ] {
        let source = format!("fn main() {{ {body} }}\n");
        let text = added(&source, Crates::StandIns);
        assert!(text.contains(has) && !lacks.split(' ').any(|name| text.contains(name)), "{text}");
        build("rustc", &source, &["--edition=2021", "--emit=metadata"]);
    }
}
