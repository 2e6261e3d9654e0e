//! Programs that make known mistakes get their names, and no others.

use super::run;
use crate::bread::Town;
use crate::generate::Dice;
use crate::judge::diagnosis::diagnose;
use crate::judge::inputs;
use crate::judge::process::Task;
use crate::judge::shrink::shrink;
use crate::judge::tester::{Tester, answer_lines};
use crate::lunch::Room;
use crate::pickup::Terrain;
use crate::problem::{KnownMistake, Problem};
use itertools::Itertools;
use std::time::Duration;

/// The diagnosis of a program that makes `mistakes`, and hangs where they leave it stuck.
fn diagnosis<P: Problem>(mistakes: &[P::Mistake]) -> String {
    let program = |task: Task<'_>| {
        let answers = P::Mistake::predict(&P::parse(task.input.as_bytes()).unwrap(), mistakes);
        Ok(run(answers.map(|answers| answer_lines::<P>(&answers).join("\n"))))
    };
    let timeout = Duration::from_secs(10);
    let mut tester = Tester::new(&program, 1, timeout);
    let all = inputs::golden::<P>().into_iter().chain((1..500).map(inputs::random));
    let mut trials = all.map(|cases| tester.test(&cases, timeout).unwrap().unwrap());
    let Some(first) = trials.find(|trial| trial.is_failure()) else {
        return "never fails".to_owned();
    };
    let shown = shrink(&mut tester, &first, Duration::MAX, "").unwrap().smaller.unwrap_or(first);
    diagnose(&mut tester, &shown, |_| Duration::from_secs(3600), "").unwrap().text
}

fn named(report: &str) -> Vec<&str> {
    report.lines().filter_map(|line| line.strip_prefix("Likely mistake: ")).sorted().collect()
}

fn sets<P: Problem>(size: usize, count: usize) -> Vec<Vec<P::Mistake>> {
    let dice = &mut Dice::new(size as u64);
    let all = P::Mistake::ALL();
    let kinds = all.iter().map(|&it| P::Mistake::NAME(it)).unique().collect_vec();
    let mut pick = || {
        let name = dice.pick(&kinds);
        dice.pick(&all.iter().copied().filter(|&it| P::Mistake::NAME(it) == name).collect_vec())
    };
    let sets = std::iter::repeat_with(|| (0..size).map(|_| pick()).collect_vec());
    sets.filter(|set| crate::judge::diagnosis::are_compatible(set)).take(count).collect()
}

fn names<P: Problem>(mistakes: &[P::Mistake]) -> Vec<&'static str> {
    mistakes.iter().map(|&it| P::Mistake::NAME(it)).sorted().collect()
}

/// Bread has 24 orders for three of its mistakes, so only the first forms of each are run.
fn each_alone<P: Problem>() {
    let all = P::Mistake::ALL();
    for forms in all.chunk_by(|&a, &b| P::Mistake::NAME(a) == P::Mistake::NAME(b)) {
        for &mistake in forms.iter().take(4) {
            let report = diagnosis::<P>(&[mistake]);
            assert_eq!(named(&report), names::<P>(&[mistake]), "{report}");
            assert!(report.contains(mistake.advice().lines().next().unwrap()), "{report}");
            assert!(report.contains("  Here: ") && !report.contains("told apart"), "{report}");
        }
    }
}

/// One mistake can hide another, so that fewer explain it all. No name may be false, though,
/// unless the report says that it cannot be told from the true one.
fn several<P: Problem>(size: usize, count: usize, least_complete: usize) {
    let mut complete = 0;
    for set in sets::<P>(size, count) {
        let (report, made) = (diagnosis::<P>(&set), names::<P>(&set));
        let is_twin =
            report.lines().any(|it| it.contains("told apart") && it.contains(&made.join(" with ")));
        assert!(
            is_twin || named(&report).iter().all(|name| made.contains(name)),
            "{made:?}\n{report}"
        );
        complete += usize::from(named(&report) == made);
    }
    assert!(complete >= least_complete, "only {complete} of {count} were named in full");
}

#[test]
fn each_bread_mistake_alone() {
    each_alone::<Town>();
}

#[test]
fn each_lunch_and_pickup_mistake_alone() {
    each_alone::<Room>();
    each_alone::<Terrain>();
}

#[test]
fn bread_pairs_and_triples() {
    several::<Town>(2, 10, 7);
    several::<Town>(3, 6, 3);
}

#[test]
fn lunch_and_pickup_pairs_and_triples() {
    several::<Room>(2, 8, 7);
    several::<Room>(3, 6, 4);
    several::<Terrain>(2, 6, 6);
    several::<Terrain>(3, 4, 4);
}

fn golden_inputs_catch_all<P: Problem>() {
    let golden = inputs::golden::<P>();
    for mistake in P::Mistake::ALL() {
        let catches = |cases: &Vec<P>| {
            P::Mistake::predict(cases, &[mistake]) != P::Mistake::predict(cases, &[])
        };
        assert!(golden.iter().any(catches), "{}", mistake.advice());
    }
}

#[test]
fn every_form_of_every_mistake_has_a_golden_case() {
    golden_inputs_catch_all::<Town>();
    golden_inputs_catch_all::<Room>();
    golden_inputs_catch_all::<Terrain>();
}
