//! The editorials' exam programs, and a paste that is made of a solution and the helpers.

use crate::common::planted::edited;
use crate::common::{BINARIES, BREAD, Binary, run};
use crate::harness::{Outcome, assert_report, judge, listed, test};
use crate::submissions::plain;
use itertools::Itertools;
use libtest_mimic::Trial;
use std::process::Command;
use std::{env, fs};

macro_rules! exams {
    ($($problem:ident),*) => {
        $(mod $problem {
            include!(concat!("../../src/", stringify!($problem), "/exam.rs"));
            pub const MAIN: fn() = main;
        })*

        /// Runs a problem's exam program on this process's stdin.
        pub fn play(problem: &str) {
            match problem {
                $(stringify!($problem) => $problem::MAIN(),)*
                _ => panic!("no problem {problem}"),
            }
        }
    };
}
exams!(bread, lunch, pickup);

pub fn tests() -> Vec<Trial> {
    let mut trials = listed![
        a_paste_with_the_helpers_is_accepted,
        the_helpers_build_with_the_judges_rust,
        a_file_that_needs_others_is_sent_to_stress,
    ];
    for binary in BINARIES {
        trials.push(test(format!("exams::{}::samples", binary.problem), move || samples(binary)));
        trials.push(test(format!("exams::{}::random", binary.problem), move || random(binary)));
    }
    trials
}

fn answer(binary: Binary, input: &str) -> String {
    run(Command::new(env::current_exe().unwrap()).args(["play", "exam", binary.problem]), input)
        .ok()
}

fn samples(binary: Binary) -> Outcome {
    let names = binary.golden_names().into_iter().filter(|name| name.starts_with("official"));
    let checked = names.map(|name| {
        let answers = plain(binary, &name).iter().map(|input| answer(binary, input)).join("");
        assert_eq!(answers, binary.golden(&name).1, "{name}");
    });
    assert!(checked.count() > 0);
    assert!(include_str!("../../README.md").contains(&format!("(src/{}/exam.rs)", binary.problem)));
    Ok(())
}

fn random(binary: Binary) -> Outcome {
    for input in binary.sample() {
        assert_eq!(answer(binary, input), (binary.library)(input.as_bytes()).unwrap(), "{input}");
    }
    Ok(())
}

/// Bread's exam program without proconio and itertools, and below it what the README says to add.
fn paste() -> String {
    let reading = "let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let mut words = text.split_whitespace();
        let mut next = || words.next().unwrap().parse::<usize>().unwrap();
        let (n, m) = (next(), next());
        let rows: Vec<Vec<u8>> = (0..n).map(|_| (0..n).map(|_| next() as u8).collect()).collect();
        let stores: Vec<_> = (0..m).map(|_| Point::new(next() as i32 - 1, next() as i32 - 1)).collect();";
    let solution = edited(
        include_str!("../../src/bread/exam.rs"),
        &[
            ("use itertools::{Itertools, izip};", ""),
            ("use proconio::input;", ""),
            ("{Point, Point1}", "grid::Point"),
            ("input! { n: usize, m: usize, rows: [[u8; n]; n], stores: [Point1; m] }", reading),
            ("collect_vec()", "collect::<Vec<_>>()"),
            ("izip!(&mut people, ", "people.iter_mut().zip("),
            ("izip!(&people, ", "people.iter().zip("),
        ],
    );
    let mut blocks = include_str!("../../README.md").split("```");
    let recipe = blocks.find(|block| block.contains("extern crate self")).unwrap();
    let helpers = [
        ("/* all of src/grid.rs */", concat!("\n", include_str!("../../src/grid.rs"))),
        ("/* all of src/bfs.rs */", concat!("\n", include_str!("../../src/bfs.rs"))),
    ];
    solution + &edited(recipe.trim_start_matches("rust"), &helpers)
}

fn a_paste_with_the_helpers_is_accepted() -> Outcome {
    let run = judge(BREAD, "paste.rs", paste(), &["--cases", "100"])?;
    assert_report(&run, 0, &["100 cases agreed.\n"]);
    Ok(())
}

fn the_helpers_build_with_the_judges_rust() -> Outcome {
    let rustc = env::var("OLD_RUSTC").map_err(|_| "set OLD_RUSTC to rustc 1.65")?;
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.rs"), paste()).unwrap();
    let (input, output) = BREAD.golden("official-1");
    for edition in ["2015", "2018", "2021"] {
        let mut compiler = Command::new(&rustc);
        compiler.args(["main.rs", "-Adead_code", "--edition", edition]).current_dir(&folder);
        run(&mut compiler, "").ok();
        assert_eq!(run(&mut Command::new(folder.path().join("main")), &input).ok(), output);
    }
    Ok(())
}

fn a_file_that_needs_others_is_sent_to_stress() -> Outcome {
    for source in [
        include_str!("../../src/bread/exam.rs"),
        "mod util;\nfn main() {}",
        "extern crate rand;\nfn main() {}",
        "fn main() { proconio::input! { n: usize } }",
    ] {
        let parts = ["Compile error", "codetree_bread --stress -- "];
        assert_report(&judge(BREAD, "mine.rs", source, &[])?, 1, &parts);
    }
    Ok(())
}
