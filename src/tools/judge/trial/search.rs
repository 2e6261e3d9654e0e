//! Goes through the inputs in order, up to the first that the program seems to fail.

use super::inputs;
use super::tester::{Stage, Tester, TimeLimit};
use super::verdict::Trial;
use crate::Error;
use crate::common::problem::Problem;
use crate::tools::judge::options::{DEFAULT_CASES, DEFAULT_SEED, Options};
use crate::tools::run::signals::is_interrupted;
use itertools::Itertools;
use std::time::Duration;

/// The most inputs per parallel job in one batch of the search.
const BATCH: usize = 16;

pub(crate) enum Search<P> {
    Agreed(Agreement),
    Failed(Trial<P>, Origin),
}

#[derive(Default)]
pub(crate) struct Agreement {
    pub count: u64,
    /// The time of the slowest run, measured in a new process with no other job running.
    pub slowest: Duration,
    pub is_noisy: bool,
}

/// Where a failing input came from, and its position among the inputs tried, from 1.
#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub number: u64,
    /// Whether the input is from `--input`.
    pub is_given: bool,
    /// The seed for `--random`, if the input is a random one.
    pub seed: Option<u64>,
}

/// Looks for an input that the program fails: first those of `--input` (`given`), then the fixed
/// ones in `inputs/`, then random ones.
pub(crate) fn search<P: Problem>(
    tester: &mut Tester<'_, P>,
    given: &[Vec<P>],
    options: &Options,
) -> Result<Search<P>, Error> {
    let fixed = [given, &inputs::golden()].concat();
    let total = options.cases.unwrap_or(DEFAULT_CASES).max(given.len() as u64);
    let first_seed = options.seed.unwrap_or(DEFAULT_SEED);
    let origin = |index: u64| Origin {
        number: index + 1,
        is_given: index < given.len() as u64,
        seed: index.checked_sub(fixed.len() as u64).map(|later| first_seed.wrapping_add(later)),
    };
    let input = |index: u64| {
        origin(index).seed.map_or_else(|| fixed[index as usize].clone(), inputs::random)
    };
    let limit = if tester.guesses_hangs { TimeLimit::LongGuess } else { TimeLimit::Timeout };

    let mut agreed = Agreement::default();
    // The time and the index of the slowest run, and the length and the index of the longest input.
    let mut slowest = (Duration::ZERO, 0);
    let mut longest = (0, 0);
    while agreed.count < total && !is_interrupted() {
        tester.start(Stage::Searching { done: agreed.count, total });
        // Start with small batches of inputs. The cut-off for a suspected hang comes from the run
        // times of earlier batches, so a big jump in input size could stop a correct program.
        let size = (agreed.count as usize).clamp(1, BATCH * tester.jobs);
        let batch = (agreed.count..total).take(size).map(input).collect_vec();
        for trial in tester.test_all(&batch, limit, &Trial::is_failure)? {
            if trial.is_failure() {
                return Ok(Search::Failed(trial, origin(agreed.count)));
            }
            slowest = slowest.max((trial.run.time, agreed.count));
            longest = longest.max((trial.input.len(), agreed.count));
            agreed.is_noisy |= trial.run.is_noisy;
            agreed.count += 1;
        }
    }
    if tester.jobs == 1 && !tester.uses_workers {
        return Ok(Search::Agreed(Agreement { slowest: slowest.0, ..agreed }));
    }
    // Reused processes and parallel jobs distort the times, so time the slowest and the longest
    // input again, each alone in a new process.
    for index in [slowest.1, longest.1].into_iter().dedup() {
        match tester.test(&input(index), tester.timeout)? {
            Some(alone) if alone.is_failure() => return Ok(Search::Failed(alone, origin(index))),
            Some(alone) => agreed.slowest = agreed.slowest.max(alone.run.time),
            None => break,
        }
    }
    Ok(Search::Agreed(agreed))
}
