//! Tests the diagnosis on bugs planted in C solutions that share no code with the library.

use crate::common::judges::is_legal;
use crate::common::planted::{CONTRASTED, Edits, NAMED, UNNAMED, edited, solution};
use crate::common::textbook::NONE;
use crate::common::{BINARIES, Binary, PICKUP, Run};
use crate::harness::{Outcome, judge, listed, named, test};
use itertools::Itertools;
use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    let known = NAMED.iter().map(|&(binary, name, edits)| {
        test(format!("names::{name}"), move || gets_its_name(binary, name, edits))
    });
    let unknown = UNNAMED.iter().enumerate().map(|(index, &(binary, edits))| {
        test(format!("names::none::{index}"), move || {
            let run = planted(binary, edits)?;
            assert!(named(&run).is_empty(), "{}", run.stderr);
            Ok(())
        })
    });
    let contrasted = CONTRASTED.iter().map(|&(binary, fact, edits)| {
        test(format!("names::contrast::{fact}"), move || gets_its_fact(binary, fact, edits))
    });
    known.chain(unknown).chain(contrasted).chain(listed![every_name_is_planted]).collect()
}

/// Judges the C solution with `edits` applied. Bread's main loop is made to abort after 999
/// minutes, so that the test does not have to wait for a time-out.
fn planted(binary: Binary, edits: Edits) -> Outcome<Run> {
    let source = edited(&solution(binary), edits).replace(" t++;", " if (++t > 999) abort();");
    let run = judge(binary, "mine.c", source, &["--cases", "500"])?;
    assert!(run.status == Some(1) && is_legal(binary, &run.stdout), "{run:?}");
    Ok(run)
}

fn gets_its_name(binary: Binary, name: &str, edits: Edits) -> Outcome {
    let run = planted(binary, edits)?;
    let report = &run.stderr;
    assert_eq!(named(&run), [name], "{report}");
    assert!(
        report.contains("\n  Here, a program with this mistake first goes wrong:\n")
            && report.contains("your answers match those"),
        "{report}"
    );
    assert!(run.stdout.lines().count() <= 15, "{}", run.stdout);
    let right =
        (binary.textbook)(&run.stdout, NONE).lines().map(|line| format!("  {line}\n")).join("");
    assert!(report.contains(&format!("Expected:\n{right}")), "{report}");
    if binary.name == PICKUP.name {
        let arguments = report.lines().find(|line| line.contains("[[")).unwrap();
        let parse = |text: &str| judge_solutions::pickup::parse(text.as_bytes()).unwrap();
        assert_eq!(parse(arguments), parse(&run.stdout));
    }
    Ok(())
}

/// Checks that the report names no mistake but states `fact`, and that the second input which it
/// shows has the answer that it claims.
fn gets_its_fact(binary: Binary, fact: &str, edits: Edits) -> Outcome {
    let run = planted(binary, edits)?;
    assert!(named(&run).is_empty() && run.stderr.contains(fact), "{}", run.stderr);
    let (_, rest) = run.stderr.split_once("It gave the right answer, ").unwrap();
    let (answer, rest) = rest.split_once(", on this input:\n").unwrap();
    let input = rest.lines().take_while(|line| line.starts_with("  ")).join("\n");
    assert_eq!(binary.run(&[], input).ok().split_whitespace().last(), Some(answer));
    Ok(())
}

fn every_name_is_planted() {
    for binary in BINARIES {
        for name in (binary.mistakes)() {
            assert!(NAMED.iter().any(|row| (row.0.name, row.1) == (binary.name, name)), "{name}");
        }
    }
}
