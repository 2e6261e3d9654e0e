//! Makes a failing input smaller while it stays legal and keeps failing in the same way.

use super::tester::{Tester, Trial, Verdict};
use super::{inputs, progress};
use crate::generate::without_some;
use crate::problem::Problem;
use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

/// Why shrinking ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    OutOfCuts,
    OutOfTime,
    Interrupted,
    /// The smallest input did not fail when it was run again, so the first one stands.
    Unconfirmed,
}

pub(super) struct Shrunk<P> {
    /// The smallest failure, if one is smaller than the first.
    pub smaller: Option<Trial<P>>,
    pub ending: Ending,
}

/// How long shrinking may take. A time-out gets less, because full timeouts pass around it.
pub(super) fn budget(verdict: Verdict) -> Duration {
    Duration::from_secs(if verdict == Verdict::TimeOut { 20 } else { 50 })
}

/// `heading` stays on a terminal meanwhile.
pub(super) fn shrink<P: Problem>(
    tester: &mut Tester<'_, P>,
    first: &Trial<P>,
    budget: Duration,
    heading: &str,
) -> io::Result<Shrunk<P>> {
    let start = Instant::now();
    let patience = tester.patience();
    let mut tried = HashSet::new();
    let mut smallest: Option<Trial<P>> = None;
    // What came before the last success has mostly passed, so it goes to the back of the line.
    let mut position = 0;
    let ending = 'search: loop {
        let cases = smallest.as_ref().unwrap_or(first).cases.clone();
        let all = || smaller(&cases).enumerate();
        for (index, candidate) in all().skip(position).chain(all().take(position)) {
            if !inputs::is_legal(&candidate) || !tried.insert(P::write(&candidate)) {
                continue;
            }
            let Some(left) = budget.checked_sub(start.elapsed()) else {
                break 'search Ending::OutOfTime;
            };
            progress::show(&format!("{heading}. Shrinking, up to {} s", left.as_secs()));
            let Some(trial) = tester.test(&candidate, patience)? else {
                break 'search Ending::Interrupted;
            };
            if trial.verdict == first.verdict {
                smallest = Some(trial);
                position = index;
                continue 'search;
            }
        }
        break Ending::OutOfCuts;
    };

    let Some(trial) = smallest else { return Ok(Shrunk { smaller: None, ending }) };
    // It may have been chance, or only slower than our patience.
    progress::show(&format!("{heading}. Running the small input again"));
    Ok(match tester.test(&trial.cases, tester.timeout)? {
        None => Shrunk { smaller: Some(trial), ending: Ending::Interrupted },
        Some(again) if again.verdict == first.verdict => Shrunk { smaller: Some(again), ending },
        Some(_) => Shrunk { smaller: None, ending: Ending::Unconfirmed },
    })
}

fn smaller<P: Problem>(cases: &[P]) -> impl Iterator<Item = Vec<P>> {
    let with_a_smaller_case = cases.iter().enumerate().flat_map(move |(index, case)| {
        let replace = move |case: P| [&cases[..index], &[case], &cases[index + 1..]].concat();
        case.smaller().into_iter().map(replace)
    });
    without_some(cases).chain(with_a_smaller_case)
}
