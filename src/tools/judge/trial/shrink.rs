//! Shrinks a failing input while it stays within the constraints and keeps failing in the same way.

use super::inputs;
use super::tester::{Stage, Tester, TimeLimit};
use super::verdict::{Trial, Verdict};
use crate::Error;
use crate::common::generate::without_some;
use crate::common::problem::Problem;
use itertools::Itertools;
use std::collections::HashSet;

/// How many shrunk inputs each parallel job gets per batch.
const BATCH: usize = 4;

/// Shrinks the input of `first`. `None` if no smaller input fails in the same way, or if a rerun in
/// a new process does not confirm the smallest one.
pub(crate) fn shrink<P: Problem>(
    tester: &mut Tester<'_, P>,
    first: &Trial<P>,
) -> Result<Option<Trial<P>>, Error> {
    tester.start(Stage::Shrinking);
    let Some(smallest) = smallest_failure(tester, first)? else { return Ok(None) };
    Ok(match tester.repeat(&smallest)? {
        Some(again) => Some(again).filter(|again| again.fails_like(first)),
        // Ctrl-C came before `smallest` was confirmed. Report it anyway, unless its own run hit a
        // limit, such as the cut-off for a suspected hang: the program may only have been slow.
        None => Some(smallest).filter(|trial| trial.verdict != Verdict::Stopped),
    })
}

/// The smallest input found that fails as `first` does. The result is unconfirmed: the run may have
/// been in a reused process, or have been stopped early as a suspected hang.
fn smallest_failure<P: Problem>(
    tester: &mut Tester<'_, P>,
    first: &Trial<P>,
) -> Result<Option<Trial<P>>, Error> {
    let is_alike = |trial: &Trial<P>| trial.fails_like(first);
    let mut tried = HashSet::new();
    let mut smallest: Option<Trial<P>> = None;
    // Where to resume in the list of ways to shrink the input. When one way works, the list is
    // rebuilt for the smaller input, but the ways before this index have mostly been tried.
    let mut position = 0;
    'smaller: loop {
        let cases = smallest.as_ref().unwrap_or(first).cases.clone();
        let all = || smaller(&cases).enumerate();
        let mut queue = all().skip(position).chain(all().take(position));
        loop {
            let is_new = |(_, cases): &(usize, Vec<P>)| {
                inputs::is_legal(cases) && !tried.contains(&P::write(cases))
            };
            let (places, batch): (Vec<usize>, Vec<Vec<P>>) =
                queue.by_ref().filter(is_new).take(BATCH * tester.jobs).unzip();
            let trials = tester.test_all(&batch, TimeLimit::Guess, &is_alike)?;
            tried.extend(trials.iter().map(|trial| trial.input.clone()));
            let is_over = trials.len() < batch.len().max(1);
            if let Some((index, trial)) = trials.into_iter().find_position(is_alike) {
                smallest = Some(trial);
                position = places[index];
                continue 'smaller;
            } else if is_over {
                return Ok(smallest);
            }
        }
    }
}

fn smaller<P: Problem>(cases: &[P]) -> impl Iterator<Item = Vec<P>> {
    let with_a_smaller_case = cases.iter().enumerate().flat_map(move |(index, case)| {
        let replace = move |case: P| [&cases[..index], &[case], &cases[index + 1..]].concat();
        case.smaller().into_iter().map(replace)
    });
    without_some(cases).chain(with_a_smaller_case)
}
