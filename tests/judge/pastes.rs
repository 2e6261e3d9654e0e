//! Tests that a paste behaves as on the real crates, builds on the judges' compilers, and is small.

use crate::common::unruly::roll;
use crate::common::{Run, rounds, run};
use crate::harness::{Outcome, listed};
use itertools::Itertools;
use judge_solutions::tools::paste::{Crates, Library, Solution, bundle};
use judge_solutions::tools::{cargo, samples};
use libtest_mimic::Trial;
use oorandom::Rand32;
use std::process::Command;
use std::{env, fs};
use tempfile::TempDir;

pub const READING: &str = include_str!("../solutions/reading_and_searching.rs");
pub const ITERATING: &str = include_str!("../solutions/all_of_itertools.rs");

const TURNING: &str = include_str!("../solutions/turning_and_regions.rs");

mod turning {
    include!("../solutions/turning_and_regions.rs");
    pub const MAIN: fn() = main;
}

mod reading {
    include!("../solutions/reading_and_searching.rs");
    pub const MAIN: fn() = main;
}

mod iterating {
    include!("../solutions/all_of_itertools.rs");
    pub const MAIN: fn() = main;
}

/// Runs one of the three solutions on the real crates.
pub fn play(solution: &str) {
    match solution {
        "reading" => reading::MAIN(),
        "turning" => turning::MAIN(),
        _ => iterating::MAIN(),
    }
}

pub fn tests() -> Vec<Trial> {
    listed![
        it_does_what_the_real_crates_do,
        it_runs_without_warnings_on_the_other_editions,
        it_runs_without_warnings_on_rust_1_65,
        every_method_of_itertools_is_tried,
        each_method_of_itertools_builds_alone,
        it_has_only_what_is_used,
        it_names_each_crate_and_its_licence,
    ]
}

pub fn paste(source: &str) -> String {
    bundle(source, Crates::InPaste).unwrap()
}

/// Builds the paste of `source` with rustc, which must print nothing.
pub fn build(rustc: &str, source: &str, flags: &[&str]) -> TempDir {
    build_text(rustc, &paste(source), flags)
}

fn build_text(rustc: &str, text: &str, flags: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.rs"), text).unwrap();
    let built = run(Command::new(rustc).arg("main.rs").args(flags).current_dir(&folder), "");
    assert!(built.status == Some(0) && built.stderr.is_empty(), "{}", built.stderr);
    folder
}

pub fn run_built(folder: &TempDir, input: &str) -> Run {
    run(&mut Command::new(folder.path().join("main")), input)
}

/// One round of input for `READING`, with any kind of space between its tokens.
fn input(rng: &mut Rand32) -> String {
    let [n, first, second, edges, count] = [4, 3, 3, 3, 4].map(|most| roll(rng, 0, most));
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
    let rest = format!("{count} {}", digits(4, 2));
    let mut row = || (0..3).map(|_| ['#', '.', '.'][roll(rng, 0, 2)]).join("");
    let tokens = [reading, rest, row(), row(), row()].join(" ");
    let spaces = [" ", " ", "\n", "\r\n", "\t", " \n\n  ", "\u{A0}", "\u{3000}"];
    tokens.split_whitespace().map(|token| format!("{}{token}", spaces[roll(rng, 0, 7)])).join("")
}

fn compare_with_the_real_crates(rustc: &str, edition: &str) {
    let rng = &mut Rand32::new(1);
    let input = (0..rounds(200)).map(|_| input(rng)).join("");
    for (name, source, lines) in [
        ("reading", READING, 9 * rounds(200)),
        ("iterating", ITERATING, 150),
        ("turning", TURNING, 36),
    ] {
        let mut real = Command::new(env::current_exe().unwrap());
        let real = run(real.args(["play", "on-real-crates", name]), &input).ok();
        let pasted = run_built(&build(rustc, source, &["--edition", edition]), &input).ok();
        assert!(real.lines().count() >= lines);
        real.lines().zip_eq(pasted.lines()).for_each(|(real, pasted)| assert_eq!(pasted, real));
    }
}

fn it_does_what_the_real_crates_do() {
    compare_with_the_real_crates("rustc", "2021");
}

fn it_runs_without_warnings_on_the_other_editions() {
    for edition in ["2018", "2024"] {
        compare_with_the_real_crates("rustc", edition);
    }
}

pub fn old_rustc() -> Outcome<String> {
    env::var("OLD_RUSTC").map_err(|_| "set OLD_RUSTC to rustc 1.65".to_owned())
}

fn it_runs_without_warnings_on_rust_1_65() -> Outcome {
    for edition in ["2018", "2021"] {
        compare_with_the_real_crates(&old_rustc()?, edition);
    }
    Ok(())
}

/// A new version of itertools fails here until its new methods are in `ITERATING`.
fn every_method_of_itertools_is_tried() {
    let packages = cargo::packages(&samples::root(), &["--filter-platform", &host()]).unwrap();
    let itertools = packages.iter().rfind(|package| package.name == "itertools").unwrap();
    let items = syn::parse_file(&itertools.read("src/lib.rs").unwrap()).unwrap().items;
    let parts = items.into_iter().flat_map(|item| match item {
        syn::Item::Trait(it) if it.ident == "Itertools" => it.items,
        _ => Vec::new(),
    });
    let methods = parts.filter_map(|part| match part {
        syn::TraitItem::Fn(method) => Some(method.sig.ident.to_string()),
        _ => None,
    });
    let (tried, missing): (Vec<_>, Vec<_>) = methods.partition(|name| {
        regex::Regex::new(&format!(r"(\.|Itertools::){name}(\(|::<)")).unwrap().is_match(ITERATING)
    });
    assert!(tried.len() > 100 && missing.is_empty(), "{missing:?}");
}

fn host() -> String {
    run(Command::new("rustc").arg("--print=host-tuple"), "").ok().trim().to_owned()
}

/// Bundles each call on its own. In one file, another call could keep an item that was wrongly
/// pruned for this one.
fn each_method_of_itertools_builds_alone() {
    let whole = syn::parse_file(ITERATING).unwrap();
    let library = Library::load(&Solution::new(ITERATING, &whole), Crates::InPaste).unwrap();
    let (start, body) = ITERATING.split_once("fn main() {\n").unwrap();
    for statement in body.trim_end().trim_end_matches('}').split_terminator(";\n") {
        let source = format!("#![allow(unused)]\n{start}fn main() {{ {statement} }}");
        let file = syn::parse_file(&source).unwrap();
        let text = library.paste(&Solution::new(&source, &file)).unwrap();
        build_text("rustc", &text, &["--edition=2021", "--emit=metadata"]);
    }
}

fn it_has_only_what_is_used() {
    let exams = [include_str!("../../src/bread/exam.rs"), include_str!("../../src/pickup/exam.rs")];
    for source in [READING, TURNING, include_str!("../own/src/bin/lab.rs")].iter().chain(&exams) {
        assert!(paste(source).len() < 32_000, "{source}");
    }
    let for_atcoder = bundle(READING, Crates::OnJudge).unwrap();
    assert!(for_atcoder.contains("struct Bfs") && !for_atcoder.contains("macro_rules"));
    let no_crates = "// proconio\nfn main() { /* itertools */ }\n";
    assert_eq!(paste(no_crates), no_crates);

    for (body, has, lacks) in [
        ("proconio::input! { _n: u8 }", "struct LineSource", "Chars Point itertools Usize1"),
        (
            "use itertools::Itertools; (0..1).unique().count();",
            "struct Unique",
            "Either izip proconio",
        ),
        ("use itertools::*; (0..1).join(\"\"); drop(Vec::<u8>::new());", "fn join", "struct enum"),
        ("judge_solutions::Point::new(0, 0).neighbours();", "const UP", "Bfs Grid proconio"),
        ("use judge_solutions::grid::*; print!(\"{LEFT:?}\");", "const LEFT", "DOWN"),
        ("proconio::input! { _at: judge_solutions::Point1 }", "enum Point1", "Grid Chars"),
        ("let _ = (\"//\", judge_solutions::grid::Grid::new(1, 1, 0));", "struct Grid", "fill Bfs"),
    ] {
        let source = format!("fn main() {{ {body} }}\n");
        let text = paste(&source);
        let added = text.strip_prefix(&source).unwrap();
        assert!(
            added.contains(has) && !lacks.split(' ').any(|name| added.contains(name)),
            "{text}"
        );
        build("rustc", &source, &["--edition=2021", "--emit=metadata"]);
    }
}

fn it_names_each_crate_and_its_licence() {
    let lock = include_str!("../../Cargo.lock");
    let text = paste("use itertools::Either; use proconio::input; fn main() {}");
    for name in ["proconio", "itertools", "either"] {
        let line = text.lines().find_map(|line| line.strip_prefix(&format!("// {name} "))).unwrap();
        let (version, _) = line.split_once(": Copyright").unwrap();
        assert!(lock.contains(&format!("name = \"{name}\"\nversion = \"{version}\"")), "{line}");
    }
    assert!(
        text.contains("// Permission is hereby granted") && text.contains("IN THE SOFTWARE.\n")
    );
    assert!(!paste("use judge_solutions::Point; fn main() {}").contains("//"));
}
