//! Tests of timeouts, and of when a worker's result is trusted.

use super::programs::{TIMEOUT, first_failure, run, with_tester};
use crate::bread::Town;
use crate::common::problem::Problem;
use crate::tools::judge::trial::Trial;
use crate::tools::run::{Run, Task};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

fn answer(towns: &[Town]) -> String {
    towns[0].answer().unwrap().to_string()
}

/// The first failure of `program`, and whether it repeated. Also asserts that no run is given more
/// than the timeout.
fn failure(
    jobs: usize,
    program: impl Fn(Vec<Town>, Task<'_>) -> Run + Sync,
) -> Option<(Trial<Town>, bool)> {
    let checked = |towns, task: Task<'_>| {
        assert!(task.timeout <= task.busy_timeout && task.busy_timeout <= TIMEOUT);
        Run { is_from_worker: task.may_use_worker, ..program(towns, task) }
    };
    with_tester(jobs, checked, first_failure)
}

/// A simulated run that gives the right answer after `time`, or times out if the task allows less.
fn takes(time: Duration, towns: &[Town], task: Task<'_>) -> Run {
    Run { time: time.min(task.timeout), ..run((time < task.timeout).then(|| answer(towns))) }
}

#[test]
#[ignore = "slow"]
fn a_hang_is_shrunk_and_waited_out_once() {
    for jobs in [1, 2] {
        let full_waits = AtomicUsize::new(0);
        let found = failure(jobs, |towns, task| {
            let hangs = towns[0].stores.len() >= 9;
            full_waits.fetch_add(usize::from(hangs && task.timeout == TIMEOUT), Relaxed);
            run((!hangs).then(|| answer(&towns)))
        });
        let (trial, repeats) = found.unwrap();
        assert!(
            repeats && trial.timed_out() && trial.timeout == TIMEOUT && !trial.run.is_from_worker
        );
        assert_eq!((trial.cases[0].stores.len(), full_waits.into_inner()), (9, 1));
    }
}

/// A simulated running time: a twentieth of the timeout for each person after the eighth, so that
/// 28 people time out.
fn slow(towns: &[Town]) -> Duration {
    TIMEOUT / 20 * towns[0].stores.len().saturating_sub(8) as u32
}

#[test]
#[ignore = "slow"]
fn an_input_that_is_only_slow_is_not_reported() {
    let (trial, repeats) = failure(2, |towns, task| takes(slow(&towns), &towns, task)).unwrap();
    assert!(repeats && trial.timed_out() && trial.timeout == TIMEOUT);
    assert!(trial.cases[0].stores.len() >= 28);
}

#[test]
fn a_slow_program_within_the_timeout_is_right() {
    assert!(failure(2, |towns, task| takes(slow(&towns) / 2, &towns, task)).is_none());
}

#[test]
fn a_hang_in_one_run_of_twenty_is_a_failure() {
    let runs = AtomicUsize::new(0);
    let found =
        failure(1, |towns, _| run((runs.fetch_add(1, Relaxed) % 20 != 19).then(|| answer(&towns))));
    let (trial, _) = found.unwrap();
    assert!(trial.timed_out() && trial.timeout == TIMEOUT && !trial.run.is_from_worker);
}

#[test]
fn a_long_pause_in_one_run_of_twenty_is_none() {
    let runs = AtomicUsize::new(0);
    let time =
        || if runs.fetch_add(1, Relaxed) % 20 == 19 { TIMEOUT / 10 * 9 } else { Duration::ZERO };
    assert!(failure(2, |towns, task| takes(time(), &towns, task)).is_none());
}

#[test]
fn a_process_has_the_last_word() {
    for is_worker_right in [false, true] {
        let found = failure(2, |towns, task| {
            run(Some(if task.may_use_worker == is_worker_right {
                answer(&towns)
            } else {
                "0".into()
            }))
        });
        assert_eq!(found.is_some(), is_worker_right);
    }
}
