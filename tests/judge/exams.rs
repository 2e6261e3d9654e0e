//! Tests each problem's `exam.rs`, both compiled with the real crates and under `--judge`.

use crate::common::{BINARIES, BREAD, Binary, run};
use crate::harness::{Outcome, assert_lacks, assert_report, judge, judge_with, listed, test};
use crate::submissions::plain;
use itertools::Itertools;
use judge_solutions::tools::paste::{Crates, bundle};
use judge_solutions::tools::samples;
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
        a_paste_gets_no_additions,
        a_file_that_needs_others_is_sent_to_stress,
        a_compile_error_is_the_files_own,
        a_file_is_built_and_run_as_its_paste,
        a_crate_without_its_source_is_a_missing_tool
    ];
    for binary in BINARIES {
        trials.push(test(format!("exams::{}::samples", binary.problem), move || samples(binary)));
        trials.push(test(format!("exams::{}::random", binary.problem), move || random(binary)));
        trials.push(test(format!("exams::{}::judged", binary.problem), move || judged(binary)));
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

fn judged(binary: Binary) -> Outcome {
    let source =
        fs::read(samples::root().join("src").join(binary.problem).join("exam.rs")).unwrap();
    let run = judge(binary, "my exam.rs", source, &["--cases", "50"])?;
    assert_report(&run, 0, &["50 cases agreed.\n", "\n  cargo paste \"", "my exam.rs\"\n"]);
    Ok(())
}

/// A file that already holds the helper modules, whether from `cargo paste` or copied by hand, is
/// judged as it is, with no advice to run `cargo paste`.
fn a_paste_gets_no_additions() -> Outcome {
    let by_hand = format!(
        "use judge_solutions::{{bfs::Bfs, grid::Grid}};\n{}
        pub fn unused() -> Bfs {{ Bfs::new(&Grid::new(1, 1, 0)) }}
        extern crate self as judge_solutions;\nmod grid {{\n{}}}\nmod bfs {{\n{}}}",
        include_str!("../../src/bread/submissions/main.rs").replace("//!", "//"),
        include_str!("../../src/grid.rs"),
        include_str!("../../src/bfs.rs"),
    );
    let pasted = bundle(include_str!("../../src/bread/exam.rs"), Crates::InPaste).unwrap();
    for source in [pasted, by_hand] {
        let run = judge(BREAD, "mine.rs", source, &[])?;
        assert_report(&run, 0, &["6 cases agreed.\n"]);
        assert_lacks(&run, &["cargo paste"]);
    }
    Ok(())
}

fn a_file_that_needs_others_is_sent_to_stress() -> Outcome {
    for (source, cause) in [
        ("mod util;\nfn main() {}", "module `util`"),
        ("extern crate rand;\nfn main() {}", "can't find crate for `rand`"),
        ("fn main() { ndarray::arr1(&[1]); }", "`ndarray`"),
    ] {
        let note = "A paste is one file, which can use `std`";
        let parts = ["Compile error", "--> mine.rs:", cause, note, "codetree_bread --stress -- "];
        assert_report(&judge(BREAD, "mine.rs", source, &[])?, 1, &parts);
    }
    let other = samples::root().join("tests/own/src/parts/three.rs");
    let run = judge(BREAD, "mine.rs", format!("include!({other:?});\nfn main() {{}}"), &[])?;
    assert_report(&run, 1, &["Compile error", "A paste is one file"]);
    Ok(())
}

fn a_compile_error_is_the_files_own() -> Outcome {
    let semicolon = "use proconio::input;\nfn main() { input! { a: u8 } let b = a\n b; }";
    let run = judge(BREAD, "mine.rs", semicolon, &[])?;
    assert_report(&run, 1, &["Compile error", "expected `;`"]);
    assert_lacks(&run, &["unresolved", "cannot find", "A paste"]);
    let run = judge(BREAD, "mine.rs", "fn main() { let _: u8 = \"attempt.rs\"; }", &[])?;
    assert!(run.stderr.contains("--> mine.rs:1") && run.stderr.contains("= \"attempt.rs\";"));
    Ok(())
}

/// `--judge` must build Rust as a paste is built: with `ONLINE_JUDGE`, `#[fastout]` and a large
/// stack. The recursion needs 100 MB.
fn a_file_is_built_and_run_as_its_paste() -> Outcome {
    let exam = include_str!("../../src/bread/exam.rs").replace("fn main() {", "fn solve() {");
    let main = "#[cfg(ONLINE_JUDGE)]\n#[proconio::fastout]\nfn main() { dive(100_000); solve() }
        fn dive(depth: u32) {
            let frame = std::hint::black_box([0_u8; 1000]);
            if depth > 0 { dive(depth - 1) }
            std::hint::black_box(&frame);
        }";
    assert_report(&judge(BREAD, "mine.rs", exam + main, &[])?, 0, &["6 cases agreed.\n"]);
    Ok(())
}

fn a_crate_without_its_source_is_a_missing_tool() {
    let empty = tempfile::tempdir().unwrap();
    let exam = include_str!("../../src/bread/exam.rs");
    let without_cache = judge_with(BREAD, "mine.rs", exam, |command| {
        command.env("CARGO_HOME", empty.path()).env("CARGO_NET_OFFLINE", "true");
    });
    let without_cargo = judge_with(BREAD, "mine.rs", exam, |command| {
        command.env("CARGO", empty.path().join("cargo"));
    });
    for run in [without_cache, without_cargo] {
        assert_report(&run, 2, &["error: cannot get the source of proconio and itertools"]);
    }
}
