//! Tests that the diagnosis names the known mistakes that a program makes, and no others.

use super::programs::{TIMEOUT, first_failure, run, with_tester};
use crate::bread::Town;
use crate::common::generate::Dice;
use crate::common::locale::Locale::English;
use crate::common::mistake::{Described, KnownMistake};
use crate::common::problem::Problem;
use crate::common::text::Format;
use crate::lunch::Room;
use crate::pickup::Terrain;
use crate::tools::judge::diagnosis::candidates::are_compatible;
use crate::tools::judge::diagnosis::{Conclusion, Named, diagnose};
use crate::tools::judge::trial::{answer_lines, inputs, shrink};
use crate::tools::run::{Exit, Run, Task};
use itertools::Itertools;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The output of a program that makes `mistakes`. `None`, a hang, if they leave it stuck.
fn output<P: Problem>(cases: &[P], mistakes: &[P::Mistake]) -> Option<String> {
    P::Mistake::predict(cases, mistakes).map(|answers| answer_lines::<P>(&answers).join("\n"))
}

fn diagnosis<P: Problem>(mistakes: &[P::Mistake]) -> Option<Named<P::Mistake>> {
    let program = |cases: Vec<P>, _: Task<'_>| run(output(&cases, mistakes));
    let conclusion = with_tester(1, program, |tester| {
        let (first, _) = first_failure(tester)?;
        let small = shrink(tester, &first).unwrap().unwrap_or(first);
        Some(diagnose(tester, &small, None).conclusion)
    });
    match conclusion? {
        Conclusion::Named(named) => Some(named),
        Conclusion::Unnamed => None,
        Conclusion::OutOfTime => panic!("out of time"),
    }
}

fn sets<P: Problem>(size: usize, count: usize) -> Vec<Vec<P::Mistake>> {
    let dice = &mut Dice::new(size as u64);
    let all = P::Mistake::ALL();
    let kinds = all.iter().map(|&mistake| P::Mistake::NAME(mistake)).unique().collect_vec();
    let mut pick = || {
        let name = dice.pick(&kinds);
        dice.pick(
            &all.iter().copied().filter(|&mistake| P::Mistake::NAME(mistake) == name).collect_vec(),
        )
    };
    let sets = std::iter::repeat_with(|| (0..size).map(|_| pick()).collect_vec());
    sets.filter(|set| are_compatible(set)).take(count).collect()
}

fn names<P: Problem>(mistakes: &[P::Mistake]) -> Vec<&'static str> {
    mistakes.iter().map(|&mistake| P::Mistake::NAME(mistake)).sorted().collect()
}

/// Checks that each mistake is diagnosed when it is the only one. Some have dozens of variants, so
/// only the first four of each are run.
fn each_alone<P: Problem>() {
    let all = P::Mistake::ALL();
    for forms in all.chunk_by(|&a, &b| P::Mistake::NAME(a) == P::Mistake::NAME(b)) {
        for &mistake in forms.iter().take(4) {
            let named =
                diagnosis::<P>(&[mistake]).unwrap_or_else(|| panic!("{mistake:?} has no name"));
            assert_eq!(
                named.mistakes.iter().map(|found| found.advice(English)).join(""),
                mistake.advice(English)
            );
            assert!(
                named.ties.iter().all(|tie| names::<P>(tie) == names::<P>(&[mistake])),
                "{:?}",
                named.ties
            );
        }
    }
}

/// Diagnoses `count` random sets of `size` mistakes. One mistake can hide another, so only
/// `least_complete` sets must be named in full. A wrong name is allowed only if the true set is
/// reported as a tie.
fn several<P: Problem>(size: usize, count: usize, least_complete: usize) {
    let mut complete = 0;
    for set in sets::<P>(size, count) {
        let Some(named) = diagnosis::<P>(&set) else { continue };
        let (found, made) = (names::<P>(&named.mistakes), names::<P>(&set));
        let is_tie = named.ties.iter().any(|tie| names::<P>(tie) == made);
        assert!(is_tie || found.iter().all(|name| made.contains(name)), "{set:?} got {found:?}");
        complete += usize::from(found == made);
    }
    assert!(complete >= least_complete, "only {complete} of {count} were named in full");
}

/// A diagnosis that is cancelled, even on its last run, must end as `OutOfTime` and name no
/// mistake.
#[test]
#[ignore = "slow"]
fn an_unchecked_rival_leaves_it_undecided() {
    let mistakes = [crate::bread::mistakes::Mistake::StoreNeverCloses];
    let conclude = |allowed: usize| {
        let runs = AtomicUsize::new(0);
        let program = |towns: Vec<Town>, _: Task<'_>| match runs.fetch_add(1, Relaxed) < allowed {
            true => run(output(&towns, &mistakes)),
            false => Run { exit: Exit::Cancelled, ..run(None) },
        };
        let town =
            Town::parse(include_bytes!("../../inputs/codetree_bread/reached-store-blocks.in"));
        let conclusion = with_tester(1, program, |tester| {
            let shown = tester.test(&town.unwrap(), TIMEOUT).unwrap().unwrap();
            diagnose(tester, &shown, None).conclusion
        });
        (conclusion, runs.into_inner())
    };
    let (whole, runs) = conclude(usize::MAX);
    assert!(matches!(whole, Conclusion::Named(_)));
    for allowed in [runs / 2, runs - 2, runs - 1] {
        assert!(matches!(conclude(allowed).0, Conclusion::OutOfTime));
    }
}

#[test]
#[ignore = "slow"]
fn each_bread_mistake_alone() {
    each_alone::<Town>();
}

#[test]
#[ignore = "slow"]
fn each_lunch_and_pickup_mistake_alone() {
    each_alone::<Room>();
    each_alone::<Terrain>();
}

#[test]
#[ignore = "slow"]
fn bread_pairs_and_triples() {
    several::<Town>(2, 10, 7);
    several::<Town>(3, 6, 3);
}

#[test]
#[ignore = "slow"]
fn lunch_pairs_and_triples() {
    several::<Room>(2, 8, 7);
    several::<Room>(3, 6, 4);
}

#[test]
#[ignore = "slow"]
fn pickup_pairs_and_triples() {
    several::<Terrain>(2, 6, 6);
    several::<Terrain>(3, 4, 4);
}

fn golden_inputs_catch_all<P: Problem>() {
    let golden = inputs::golden::<P>();
    for mistake in P::Mistake::ALL() {
        let catches = |cases: &Vec<P>| {
            P::Mistake::predict(cases, &[mistake]) != P::Mistake::predict(cases, &[])
        };
        assert!(golden.iter().any(catches), "{mistake:?}");
    }
}

#[test]
fn every_form_of_every_mistake_has_a_golden_case() {
    golden_inputs_catch_all::<Town>();
    golden_inputs_catch_all::<Room>();
    golden_inputs_catch_all::<Terrain>();
}
