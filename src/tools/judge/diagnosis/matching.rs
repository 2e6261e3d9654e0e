//! Looks for the smallest set of known mistakes that reproduces the program's answers.
//!
//! 1. Run the program on a first sample of inputs.
//! 2. Go through the candidates (sets of mistakes), the smallest first. A candidate that fits the
//!    answers so far becomes the suspect, called `best`.
//! 3. For each mistake in `best`, run inputs whose answer that mistake changes, until the mistake
//!    has enough support.
//! 4. For each other candidate that still fits (a `rival`), run an input on which the rival and
//!    `best` disagree.
//!
//! The report names the first `best` that passes steps 3 and 4. Only [`Matching::run`] starts the
//! program.

use super::candidates::{self, MAX_MISTAKES};
use super::evidence::{Evidence, SMALL};
use super::probes::{Condition, Probes, first_inputs};
use crate::common::mistake::{Described, KnownMistake};
use crate::common::problem::Problem;
use crate::tools::judge::trial::{Tester, TimeLimit, Trial, Verdict};
use itertools::{Itertools, chain};
use std::thread;

/// For each suspected mistake, how many inputs to seek on which that mistake changes the answer.
const TELLING: usize = 16;
/// The points that a suspected mistake needs before the report names it. Of the inputs whose answer
/// the mistake changes, each scores 2 if the program gave the predicted answer, or 1 if the
/// prediction is no answer (a hang, say) and the program failed.
const SUPPORT: usize = 16;
/// Before the report names a set of mistakes, a simulation with those mistakes must give the
/// program's exact answer, right or wrong, on this many inputs.
const EXACT: usize = 80;
/// How many inputs are run between two checks that the suspected mistakes still fit.
const BATCH: usize = 4;
/// The first sample of inputs ends early after this many hangs, because each hang uses up a whole
/// time limit.
const HANGS: usize = 4;

pub(crate) enum Conclusion<M> {
    Named(Named<M>),
    /// No set of known mistakes was confirmed as the cause, or the program's answers are all right.
    Unnamed,
    /// The diagnosis was cut short before it had checked every set of known mistakes.
    OutOfTime,
}

pub(crate) struct Named<M> {
    pub mistakes: Vec<M>,
    /// Other sets of as many mistakes that explain the program's answers just as well.
    pub ties: Vec<Vec<M>>,
    /// On how many inputs the program gave exactly the answer that the mistakes predict.
    pub matches: usize,
}

/// The search for known mistakes was cut short, by the deadline or by a run that did not start.
struct OutOfTime;

pub(super) struct Matching<'t, 'a, P: Problem> {
    tester: &'t mut Tester<'a, P>,
    pub evidence: Evidence<P>,
    probes: Option<Probes<P>>,
    /// Whether the program has been seen to hang. If so, a time-out is believed without a retry.
    does_hang: bool,
}

impl<'t, 'a, P: Problem> Matching<'t, 'a, P> {
    pub fn open(tester: &'t mut Tester<'a, P>, shown: &Trial<P>) -> Self {
        let does_hang = shown.verdict == Verdict::Stopped;
        let mut evidence = Evidence::new();
        // If an input was run twice, trust the later run: the earlier result may have been a fluke.
        // `Evidence::add` keeps the first that it gets, so add the newest first.
        let earlier = tester.seen.iter().rev().filter(|trial| does_hang || !trial.timed_out());
        evidence.add(chain([shown], earlier).cloned(), false);
        Matching { tester, evidence, probes: None, does_hang }
    }

    pub fn conclude(&mut self) -> Conclusion<P::Mistake> {
        self.find_best().unwrap_or(Conclusion::OutOfTime)
    }

    fn find_best(&mut self) -> Result<Conclusion<P::Mistake>, OutOfTime> {
        let mut hangs = 0;
        for batch in first_inputs::<P>().chunks(2 * BATCH) {
            hangs += if hangs < HANGS { self.run(batch.to_vec())? } else { 0 };
        }
        if self.fits(&[])? {
            return Ok(Conclusion::Unnamed);
        }
        for size in 1..=MAX_MISTAKES {
            let candidates = self.shortlist(candidates::of_size(size))?;
            for best in &candidates {
                if self.wins_support(best)?
                    && let Some(ties) = self.stands_against_rivals(best, &candidates)?
                {
                    let matches = self.evidence.exact(best);
                    return Ok(Conclusion::Named(Named { mistakes: best.clone(), ties, matches }));
                }
            }
        }
        Ok(Conclusion::Unnamed)
    }

    /// Tests each of the suspected mistakes `best` on inputs whose answer it changes. Returns
    /// whether `best` still explains the program's answers, with enough evidence to be named: see
    /// [`SUPPORT`] and [`EXACT`].
    fn wins_support(&mut self, best: &[P::Mistake]) -> Result<bool, OutOfTime> {
        for without in best.iter().copied().combinations(best.len() - 1) {
            let condition = Condition { answered_by: &without, unlike: Some(best) };
            // Not every run counts as evidence for the suspected mistake, so allow up to twice the
            // `TELLING` inputs that are wanted.
            for _ in 0..2 * TELLING / BATCH {
                if !self.fits(best)? {
                    return Ok(false);
                }
                let support = self.evidence.support(best, &without);
                if support.exact + support.stuck >= TELLING || !self.ask(condition, BATCH)? {
                    break;
                }
            }
            let support = self.evidence.support(best, &without);
            if 2 * support.exact + support.stuck < SUPPORT {
                return Ok(false);
            }
        }
        while self.fits(best)? && self.evidence.exact(best) < EXACT {
            if !self.ask(Condition { answered_by: best, unlike: None }, 4 * BATCH)? {
                return Ok(false);
            }
        }
        self.fits(best)
    }

    /// Tests the suspected mistakes `best` against rival sets of mistakes. Returns the rivals that
    /// tie with `best`, or `None` if `best` is ruled out or a rival explains more answers.
    ///
    /// The rivals are the other `candidates`, and `best` with one mistake replaced: either by a
    /// similar bug from [`KnownMistake::neighbours`], or by a pair of other mistakes.
    fn stands_against_rivals(
        &mut self,
        best: &[P::Mistake],
        candidates: &[Vec<P::Mistake>],
    ) -> Result<Option<Vec<Vec<P::Mistake>>>, OutOfTime> {
        let is_own = |mistake: &P::Mistake| {
            best.iter().any(|&own| P::Mistake::NAME(own) == P::Mistake::NAME(*mistake))
        };
        let mut stand_ins = P::Mistake::neighbours();
        if best.len() < MAX_MISTAKES {
            stand_ins
                .extend(candidates::of_size(2).into_iter().filter(|pair| !pair.iter().any(is_own)));
        }
        let others = self.shortlist(candidates::exchanged(best, &stand_ins).collect())?;
        let mut ties = Vec::new();
        for rival in chain(candidates, &others).filter(|rival| !are_alike(rival, best)) {
            for (one, other) in [(best, &rival[..]), (rival, best)] {
                if self.is_level(rival, best)? {
                    self.ask(Condition { answered_by: one, unlike: Some(other) }, 1)?;
                }
            }
            let is_level = self.is_level(rival, best)?;
            // A rival set of mistakes wins if it also explains the program's answer on an input
            // where the suspected set, `best`, leaves no answer (a hang, say).
            if !self.fits(best)? || (is_level && self.evidence.beats(rival, best)) {
                return Ok(None);
            }
            ties.extend((is_level && candidates.contains(rival)).then(|| rival.clone()));
        }
        ties.retain(|tie| self.evidence.fits(tie));
        Ok(Some(ties))
    }

    /// Whether the mistakes `rival` explain the program at least as well as the mistakes `best`: no
    /// run rules `rival` out, and it reproduces every answer that `best` reproduces.
    fn is_level(&mut self, rival: &[P::Mistake], best: &[P::Mistake]) -> Result<bool, OutOfTime> {
        Ok(self.fits(rival)? && !self.evidence.beats(best, rival))
    }

    fn fits(&mut self, candidate: &[P::Mistake]) -> Result<bool, OutOfTime> {
        self.check_time()?;
        Ok(self.evidence.fits(candidate))
    }

    /// Drops each set of mistakes that would give an answer that the program did not give. The sets
    /// are checked in parallel.
    fn shortlist(
        &self,
        candidates: Vec<Vec<P::Mistake>>,
    ) -> Result<Vec<Vec<P::Mistake>>, OutOfTime> {
        let sift = |part: &[Vec<P::Mistake>]| {
            let in_time = part.iter().take_while(|_| !self.tester.is_past_deadline());
            in_time.filter(|candidate| !self.evidence.refutes(candidate)).cloned().collect_vec()
        };
        let parts = candidates.chunks(candidates.len().div_ceil(self.tester.jobs).max(1));
        let left = thread::scope(|scope| {
            let threads = parts.map(|part| scope.spawn(|| sift(part))).collect_vec();
            threads.into_iter().flat_map(|job| job.join().expect("no job panics")).collect()
        });
        self.check_time().map(|()| left)
    }

    /// Runs the program on up to `count` new inputs that meet `condition`. Returns whether any such
    /// input was found.
    fn ask(
        &mut self,
        condition: Condition<'_, P::Mistake>,
        count: usize,
    ) -> Result<bool, OutOfTime> {
        let probes = self.probes.get_or_insert_with(Probes::new);
        let inputs = probes.find(&self.evidence, condition, count);
        let are_any = !inputs.is_empty();
        self.run(inputs).map(|_| are_any)
    }

    /// Runs the program on those of `inputs` that it has not run yet, and adds the results to the
    /// evidence. Returns how many runs hung.
    fn run(&mut self, mut inputs: Vec<Vec<P>>) -> Result<usize, OutOfTime> {
        inputs.retain(|cases| !self.evidence.has_run(cases));
        let mut test = |inputs: &[Vec<P>], limit: TimeLimit| {
            let trials = self.tester.test_all(inputs, limit, &|_| false).ok();
            trials.filter(|trials| trials.len() == inputs.len()).ok_or(OutOfTime)
        };
        let mut trials = test(&inputs, TimeLimit::Guess)?;
        // A time-out caused by a busy machine would rule out the program's real mistakes. So until
        // a hang has been confirmed, retry each time-out on a small input with a longer limit.
        for trial in &mut trials {
            if !self.does_hang && trial.timed_out() && trial.input.len() <= SMALL {
                *trial = test(std::slice::from_ref(&trial.cases), TimeLimit::LongGuess)?.remove(0);
                self.does_hang = trial.verdict == Verdict::Stopped;
            }
        }
        let hangs = trials.iter().filter(|trial| trial.verdict == Verdict::Stopped).count();
        self.evidence.add(trials, true);
        Ok(hangs)
    }

    fn check_time(&self) -> Result<(), OutOfTime> {
        if self.tester.is_past_deadline() { Err(OutOfTime) } else { Ok(()) }
    }
}

/// Whether two sets hold the same mistakes, ignoring parameters that do not change the fix: see
/// [`KnownMistake::is_like`].
fn are_alike<M: KnownMistake>(one: &[M], other: &[M]) -> bool {
    one.len() == other.len() && one.iter().all(|&a| other.iter().any(|&b| a.is_like(b)))
}
