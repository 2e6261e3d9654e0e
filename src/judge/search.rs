//! Looks for the first input on which a program fails twice running.

use super::tester::{Pace, Tester, Trial, Verdict};
use super::{inputs, progress, report};
use crate::problem::Problem;
use itertools::Itertools;
use std::io;
use std::time::Duration;

/// How many random inputs a job gets between two looks at the results.
const BATCH: usize = 16;

pub(super) struct Plan<P> {
    /// The legal inputs of `--input`.
    pub given: Vec<Vec<P>>,
    pub cases: u64,
    pub seed: u64,
    /// The site's time limit.
    pub limit: Duration,
}

pub(super) struct Failure<P> {
    pub trial: Trial<P>,
    /// Which input it was, such as `case 31 (--random 17)`.
    pub origin: String,
}

pub(super) struct Search<P> {
    /// The failure that ended the search. After an interrupt, it may not have been run again.
    pub failure: Option<Failure<P>>,
    /// Failures that did not repeat.
    pub flukes: Vec<Failure<P>>,
    /// How many inputs were tried.
    pub count: u64,
    /// The longest right run.
    pub slowest: Duration,
    pub is_noisy: bool,
}

pub(super) fn search<P: Problem>(
    tester: &mut Tester<'_, P>,
    plan: Plan<P>,
) -> io::Result<Search<P>> {
    let given = plan.given.len() as u64;
    let fixed = [plan.given, inputs::golden()].concat();
    let seed = |index: u64| plan.seed.wrapping_add(index - fixed.len() as u64);
    let origin = |index: u64| match index {
        _ if index < given => format!("case {} (--input)", index + 1),
        _ if index < fixed.len() as u64 => format!("case {} (golden input)", index + 1),
        _ => format!("case {} (--random {})", index + 1, seed(index)),
    };
    let (jobs, timeout) = (tester.jobs, tester.timeout);
    let pace = Pace { jobs, timeout, deadline: None, stops_at_failure: true };
    let mut found = Search {
        failure: None,
        flukes: Vec::new(),
        count: 0,
        slowest: Duration::ZERO,
        is_noisy: false,
    };

    while found.count < plan.cases {
        progress::show(&format!("case {} of {}", found.count + 1, plan.cases));
        // The fixed inputs go one at a time, so that a runaway program is met on one core only.
        let batch = match fixed.get(found.count as usize) {
            Some(cases) => vec![cases.clone()],
            None => {
                let indexes = (found.count..plan.cases).take(BATCH * jobs);
                indexes.map(|index| inputs::random(seed(index))).collect_vec()
            }
        };
        let trials = tester.test_all(&batch, pace)?;
        if trials.is_empty() {
            break;
        }
        for trial in trials {
            let origin = origin(found.count);
            found.count += 1;
            found.is_noisy |= trial.run.is_noisy;
            if trial.is_failure() {
                progress::show(&format!(
                    "{} on {origin}. Running it again",
                    report::verdict(&trial)
                ));
                let again = tester.test(&trial.cases, timeout)?;
                if again.as_ref().is_none_or(Trial::is_failure) {
                    // A slow start can put a time-out before the real verdict.
                    let trial =
                        again.filter(|_| trial.verdict == Verdict::TimeOut).unwrap_or(trial);
                    return Ok(Search { failure: Some(Failure { trial, origin }), ..found });
                }
                found.flukes.push(Failure { trial, origin });
            } else if trial.run.time > found.slowest.max(plan.limit) {
                // A slow start or the other jobs may be to blame, so it is timed again on its own.
                let again = tester.test(&trial.cases, timeout)?.map(|again| again.run.time);
                let time = again.unwrap_or(trial.run.time).min(trial.run.time);
                found.slowest = found.slowest.max(time);
            } else {
                found.slowest = found.slowest.max(trial.run.time);
            }
        }
    }
    Ok(found)
}
