//! When shrinking ends, and what it claims.

use super::run;
use crate::bread::{self, Town};
use crate::judge::process::Task;
use crate::judge::report;
use crate::judge::shrink::{Ending, Shrunk, shrink};
use crate::judge::tester::Tester;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(10);

/// Shrinks the largest golden town for a program that hangs when `hangs` says so.
fn shrunk(budget: Duration, hangs: fn(&Town, Duration) -> bool) -> Shrunk<Town> {
    let program = |task: Task<'_>| {
        let town = bread::parse(task.input.as_bytes()).unwrap();
        let answer = bread::solve(&town).unwrap().minutes.to_string();
        Ok(run((!hangs(&town, task.timeout)).then_some(answer)))
    };
    let mut tester = Tester::new(&program, 1, TIMEOUT);
    let town = bread::parse(include_bytes!("../../inputs/codetree_bread/largest.in")).unwrap();
    let first = tester.test(&[town], TIMEOUT).unwrap().unwrap();
    shrink(&mut tester, &first, budget, "").unwrap()
}

#[test]
fn it_stops_at_its_deadline() {
    let shrunk = shrunk(Duration::ZERO, |_, _| true);
    assert_eq!(
        report::shrinking(&shrunk),
        "The input is on stdout, not shrunk: time ran out first.\n"
    );
}

#[test]
fn a_hang_is_confirmed_under_the_full_timeout() {
    let shrunk = shrunk(Duration::MAX, |town, _| town.stores.len() >= 3);
    let smaller = shrunk.smaller.unwrap();
    assert_eq!((smaller.cases[0].stores.len(), smaller.timeout), (3, TIMEOUT));
    assert_eq!(shrunk.ending, Ending::OutOfCuts);
}

#[test]
fn an_input_that_is_only_slow_is_not_reported() {
    let shrunk =
        shrunk(Duration::MAX, |town, timeout| town.stores.len() == 30 || timeout < TIMEOUT);
    assert!(shrunk.smaller.is_none() && shrunk.ending == Ending::Unconfirmed);
}
