//! Tests the edits that bundling makes to the user's text. Each file builds on the real crates too.

use crate::harness::{Outcome, listed, test};
use crate::pastes::{ITERATING, READING, build, old_rustc, paste, run_built};
use itertools::Itertools;
use libtest_mimic::Trial;
use std::fs;
use std::process::Command;

/// Each case: a name, a file that prints `1 2 3` for the input `3 1 2`, and the numbers of the
/// lines that bundling must change.
const FILES: &[(&str, &str, &[usize])] = &[
    (
        "confusing-text",
        r####"use itertools::Itertools;
/* mod proconio { /* nested */ #[fastout] */
mod itertools_ext { pub const TEXT: &str = r#"" mod itertools { extern crate proconio; // 한글"#; }
fn main() {
    proconio::input! { values: [u8; 3] }
    assert!(itertools_ext::TEXT.ends_with("한글") && '"' != '\'');
    println!("{}", values.iter().sorted().join(" "));
} // no line break at the end"####,
        &[],
    ),
    (
        "extern-crate",
        "#[macro_use]
extern crate proconio;
extern crate itertools as it;
extern crate judge_solutions;
mod reading {
    pub fn values() -> Vec<u8> { input! { values: [u8; 3] } it::sorted(values).collect() }
}
#[fastout] fn main() { println!(\"{}\", it::join(reading::values(), \" \")); }",
        &[1, 2, 3, 4, 7, 8],
    ),
    (
        "the-crate-itself",
        "/* 가나다 */ use itertools::{self, Itertools};
use proconio;
use {judge_solutions, std::io::Write};
fn main() {
    proconio::input! { values: [u8; 3] }
    let _ = judge_solutions::Point::new(0, 0);
    writeln!(std::io::stdout(), \"{}\", itertools::sorted(values).join(\" \")).unwrap();
}",
        &[1, 2, 3],
    ),
    (
        "modules",
        "macro_rules! read { () => { proconio::read_value!([u8; 3]) }; }
mod prelude {
    //! Inner docs come first.
    pub use itertools::{Itertools, izip};
    pub mod inner { pub fn values() -> Vec<u8> { read!() } }
}
use prelude::*;
fn main() { println!(\"{}\", izip!(inner::values()).sorted().join(\" \")); }",
        &[5, 6],
    ),
    (
        "absolute-paths",
        "#!/usr/bin/env run
use ::itertools::Itertools as _;
macro_rules! apply { ($list:expr, $method:ident) => { $list.into_iter().$method() }; }
macro_rules! read { () => { ::proconio::read_value!([u8; 3]) }; }
fn main() { println!(\"{}\", apply!(read!(), sorted).join(\" \")); }",
        &[2, 4],
    ),
    (
        "fastout",
        "use proconio::{
    fastout as buffered,
    input,
};
struct Printer;
impl Printer {
    #[proconio::fastout]
    fn print(values: &[u8]) -> usize { print!(\"{} {} \", values[0], values[1]); 2 }
}
#[cfg_attr(not(test), buffered)]
fn main() {
    #![allow(unused_mut)]
    input! { mut values: [u8; 3] }
    values.sort();
    let next = Printer::print(&values);
    println!(\"{}\", values[next]);
    return;
}",
        &[2, 7, 8, 10, 12, 18],
    ),
    (
        "own-lints-and-macros",
        "#![forbid(unsafe_code, unused)]
#![deny(warnings, rust_2018_idioms, missing_debug_implementations)]
use itertools::Itertools;
macro_rules! write { ($text:expr) => { println!(\"{}\", $text) }; }
fn either(values: Vec<u8>) -> String { values.iter().merge(&[]).sorted().join(\" \") }
fn main() { write!(either(proconio::read_value!([u8; 3]))); }",
        &[1],
    ),
    (
        "keywords-before-paths",
        "use::proconio::input;
use::{itertools::Itertools, std::vec::Vec};
fn sorted(values: &[u8]) -> impl::itertools::Itertools<Item = &u8> { return::itertools::sorted(values); }
fn main() {
    let source = ::proconio::source::line::LineSource::new(std::io::stdin().lock());
    input! { from source, values: [u8; 3] }
    let _: Vec<u8> = std :: iter :: empty().collect_vec();
    println!(\"{}\", sorted(&values).join(\" \"));
}",
        &[1, 2, 3, 5],
    ),
    (
        "own-module-beside-the-crate",
        "mod lib {
    pub mod itertools {
        pub fn sorted(values: Vec<u8>) -> Vec<u8> { itertools::sorted(values).rev().collect() }
    }
}
mod printing {
    use crate::lib as library;
    use library::*;
    pub fn print(values: Vec<u8>) { println!(\"{}\", ::itertools::join(itertools::sorted(values).iter().rev(), \" \")); }
}
use lib::*;
fn main() { printing::print(lib :: itertools :: sorted(itertools::sorted(proconio::read_value!([u8; 3])))); }",
        &[4, 9],
    ),
    (
        "private-module-of-the-same-name",
        "mod lib { #[allow(dead_code)] mod itertools {} pub const GAP: &str = \" \"; }
use lib::*;
fn main() { println!(\"{}\", itertools::join(itertools::sorted(proconio::read_value!([u8; 3])), GAP)); }",
        &[],
    ),
    (
        "re-export-and-trait",
        "mod prelude { pub use itertools::{self, Itertools}; }
use prelude::Itertools;
trait Print { #[proconio::fastout] fn print(line: String) { println!(\"{}\", line); } }
impl Print for () {}
fn main() { <()>::print(prelude::itertools::sorted(proconio::read_value!([u8; 3])).join(\" \")); }",
        &[1, 3],
    ),
    (
        "globs",
        "mod lib { pub struct OnceLock; }
use {lib::*, proconio::*};
fn main() { let _ = OnceLock; input! { mut v: [u8; 3] } v.sort(); println!(\"{} {} {}\", v[0], v[1], v[2]); }",
        &[],
    ),
];

pub fn tests() -> Vec<Trial> {
    let each = FILES.iter().map(|&(name, source, edited)| {
        test(format!("paste_edits::{name}"), move || check(source, edited))
    });
    let others = listed![
        fastout_keeps_its_buffer,
        a_syntax_error_is_left_to_rustc,
        a_module_of_the_users_is_no_crate,
        a_paste_of_a_paste_is_the_same,
        the_users_macros_reach_no_library_code,
        the_library_keeps_its_private_names,
    ];
    each.chain(others).collect()
}

fn check(source: &str, edited: &[usize]) -> Outcome {
    let text = paste(source);
    let pairs = source.lines().zip(text.lines());
    let changed = pairs.positions(|(before, after)| before != after).map(|index| index + 1);
    assert_eq!(changed.collect_vec(), edited, "{text}");
    assert!(text.lines().nth(source.lines().count()).unwrap().starts_with("// Below"), "{text}");

    let run = |rustc: &str, edition: &str| {
        let folder = build(rustc, source, &["--edition", edition]);
        assert_eq!(run_built(&folder, "3 1 2").ok(), "1 2 3\n");
    };
    run("rustc", "2024");
    run(&old_rustc()?, "2018");
    Ok(())
}

/// Stdout and stderr go to one file, so `first` comes after `second` only if stdout is buffered.
fn fastout_keeps_its_buffer() {
    let source = "#[proconio::fastout] fn main() { println!(\"first\"); eprintln!(\"second\"); }";
    let folder = build("rustc", source, &["--edition=2021"]);
    let log = folder.path().join("log");
    let file = fs::File::create(&log).unwrap();
    let mut command = Command::new(folder.path().join("main"));
    assert!(command.stdout(file.try_clone().unwrap()).stderr(file).status().unwrap().success());
    assert_eq!(fs::read_to_string(log).unwrap(), "second\nfirst\n");
}

fn a_syntax_error_is_left_to_rustc() {
    let unfinished = "use proconio::input;\nfn main() { let";
    assert_eq!(paste(unfinished), unfinished);
}

fn a_module_of_the_users_is_no_crate() {
    let source = include_str!("../own/src/bin/own_module.rs");
    assert_eq!(paste(source), source);
    assert_eq!(run_built(&build("rustc", source, &["--edition=2024"]), "").ok(), "Some(-5)\n");
}

fn a_paste_of_a_paste_is_the_same() {
    for (name, source, _) in FILES {
        let once = paste(source);
        assert!(paste(&once) == once, "{name}");
    }
}

/// For each macro that the library code calls, the user defines one of the same name that matches
/// no call. The paste builds only if none of them shadows the library's.
fn the_users_macros_reach_no_library_code() {
    let printing = "fn main() { println!(\"{:?}\", judge_solutions::grid::Grid::new(1, 1, 0)); }";
    let either = "fn main() { itertools::Either::<&[u8], &[u8]>::Left(&[]).into_iter().count(); }";
    let call = regex::Regex::new(r"(\w+)![(\[{]").unwrap();
    for source in [READING, ITERATING, printing, either] {
        let text = paste(source);
        let names = call.captures_iter(&text[source.len()..]).map(|found| found[1].to_owned());
        let names = names.filter(|name| syn::parse_str::<syn::Ident>(name).is_ok()).unique();
        let macros = names.map(|name| format!("macro_rules! {name} {{ (never) => {{}} }}\n"));
        let source = format!("{source}\n{}", macros.format(""));
        build("rustc", &source, &["--edition=2021", "--emit=metadata", "-Aunused"]);
    }
}

/// In the paste's one crate, `pub(crate)` would be visible to the user's code.
fn the_library_keeps_its_private_names() {
    let text = paste(ITERATING);
    assert!(text.contains("pub(in crate::itertools)") && !text.contains("pub(crate)"));
}
