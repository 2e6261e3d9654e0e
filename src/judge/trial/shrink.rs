//! Makes a failing input smaller while it stays legal and keeps failing in the same way.

use super::inputs;
use super::tester::{Pace, Stage, Tester};
use super::verdict::Trial;
use crate::generate::without_some;
use crate::problem::Problem;
use itertools::Itertools;
use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

/// How many candidates a job gets at a time.
const BATCH: usize = 4;

/// The smallest failure that a new process confirms, if one is smaller than `first`. After an
/// interrupt, it is not confirmed.
pub(crate) fn shrink<P: Problem>(
    tester: &mut Tester<'_, P>,
    first: &Trial<P>,
) -> io::Result<Option<Trial<P>>> {
    (tester.show)(Stage::Shrinking);
    let is_runaway = first.verdict.is_runaway();
    // A runaway gets less, because the full timeout is passing meanwhile.
    let budget = match is_runaway {
        true => (tester.timeout / 2).max(Duration::from_secs(4)),
        false => tester.timeout.max(Duration::from_secs(50)),
    };
    let Some(smallest) = cut_down(tester, first, Instant::now().checked_add(budget))? else {
        return Ok(None);
    };
    // A program that is merely slow shrinks to an input that takes a little more than our patience.
    let wait = smallest.timeout.saturating_mul(10).max(tester.timeout / 4).min(tester.timeout);
    Ok(match tester.repeat(&smallest, wait)? {
        None => Some(smallest).filter(|_| !is_runaway),
        // A runaway may well crash in the end, when its heap is full.
        Some(again) => Some(again).filter(|it| {
            it.verdict.is_like(first.verdict) || (is_runaway && it.verdict.is_crash())
        }),
    })
}

fn cut_down<P: Problem>(
    tester: &mut Tester<'_, P>,
    first: &Trial<P>,
    deadline: Option<Instant>,
) -> io::Result<Option<Trial<P>>> {
    let is_alike = |trial: &Trial<P>| trial.verdict.is_like(first.verdict);
    let pace = Pace { timeout: &|patience| patience, deadline, is_last: &is_alike };
    let mut tried = HashSet::new();
    let mut smallest: Option<Trial<P>> = None;
    // What came before the last success has mostly passed, so it goes to the back of the line.
    let mut position = 0;
    'smaller: loop {
        let cases = smallest.as_ref().unwrap_or(first).cases.clone();
        let all = || smaller(&cases).enumerate();
        let mut line = all().skip(position).chain(all().take(position));
        loop {
            let is_new =
                |(_, it): &(usize, Vec<P>)| inputs::is_legal(it) && !tried.contains(&P::write(it));
            let (places, batch): (Vec<usize>, Vec<Vec<P>>) =
                line.by_ref().filter(is_new).take(BATCH * tester.jobs).unzip();
            let trials = tester.test_all(&batch, pace.clone())?;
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
