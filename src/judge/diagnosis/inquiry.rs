//! Looks for the fewest known mistakes that give the program's answers.
//!
//! 1. Run the program on a first sample of inputs.
//! 2. Take the suspects in turn, the smallest first. One that fits the evidence is the *leader*.
//! 3. Run inputs on which each of the leader's mistakes must show, until it has enough support.
//! 4. Run an input that tells the leader from each *rival* that still fits.
//!
//! The first leader that comes through both is named. Only [`Inquiry::run`] starts the program.

use super::evidence::{Evidence, SMALL};
use super::questions::{Question, Questions, first_inputs};
use super::scores::{Scores, is_refuted_at_a_glance};
use super::suspects::{self, MAX_MISTAKES};
use crate::judge::trial::{Pace, Tester, Trial, Verdict};
use crate::locale::Locale;
use crate::mistake::{Described, KnownMistake};
use crate::problem::Problem;
use itertools::{Itertools, chain};
use std::time::{Duration, Instant};
use std::{io, thread};

/// Each of the leader's mistakes is tried on this many inputs, if so many can be found.
const TELLING: usize = 16;
/// It needs this many points from them: 2 for an exact answer, and 1 for a failure where stuck.
const SUPPORT: usize = 16;
/// The leader must also have predicted this many answers exactly, right or wrong.
const EXACT: usize = 80;
/// How many inputs are run before the leader is looked at again.
const BATCH: usize = 4;
/// The first sample ends early after this many hangs, because each has to be waited out.
const HANGS: usize = 4;
/// The time allowed is the timeout, or this if that is more, and that of so many runs.
const LEAST_TIME: Duration = Duration::from_secs(6);
const RUNS: u32 = 200;

pub(crate) enum Conclusion<M> {
    Named(Named<M>),
    /// No suspect could be confirmed, or the answers are all right.
    Unnamed,
    /// Some suspect or rival was not checked.
    OutOfTime,
}

pub(crate) struct Named<M> {
    pub mistakes: Vec<M>,
    /// Other suspects of that size, which no input that we found tells from it.
    pub twins: Vec<Vec<M>>,
    /// On how many inputs the program gave the very answer that they predict.
    pub matches: usize,
}

/// Why an inquiry ends before its conclusion.
enum Halt {
    OutOfTime,
    Failed(io::Error),
}

pub(super) struct Inquiry<'t, 'a, P: Problem> {
    tester: &'t mut Tester<'a, P>,
    pub evidence: Evidence<P>,
    scores: Scores<P>,
    questions: Option<Questions<P>>,
    deadline: Option<Instant>,
    /// Whether the program is known to hang, so that a time-out needs no second try.
    does_hang: bool,
}

impl<'t, 'a, P: Problem> Inquiry<'t, 'a, P> {
    pub fn open(tester: &'t mut Tester<'a, P>, shown: &Trial<P>) -> Self {
        let does_hang = shown.verdict.is_runaway();
        let mut evidence = Evidence::new();
        // The latest trial of an input is the one that counts, since an earlier one was a fluke.
        let earlier =
            tester.seen.iter().rev().filter(|it| does_hang || it.verdict != Verdict::TimeOut);
        evidence.add(chain([shown], earlier).cloned(), false);

        let ended = tester.seen.iter().filter(|it| !it.verdict.is_runaway());
        let quickest = ended.map(|it| it.run.time).min().unwrap_or_default();
        let for_runs = (RUNS * quickest).min(4 * LEAST_TIME);
        let deadline =
            Instant::now().checked_add(tester.timeout.max(LEAST_TIME).saturating_add(for_runs));
        Inquiry { tester, evidence, scores: Scores::new(), questions: None, deadline, does_hang }
    }

    pub fn conclude(&mut self) -> io::Result<Conclusion<P::Mistake>> {
        match self.find_leader() {
            Ok(named) => Ok(named.map_or(Conclusion::Unnamed, Conclusion::Named)),
            Err(Halt::OutOfTime) => Ok(Conclusion::OutOfTime),
            Err(Halt::Failed(error)) => Err(error),
        }
    }

    fn find_leader(&mut self) -> Result<Option<Named<P::Mistake>>, Halt> {
        self.take_first_sample()?;
        if self.fits(&[])? {
            return Ok(None);
        }
        for size in 1..=MAX_MISTAKES {
            let suspects = self.shortlist(suspects::of_size(size))?;
            for leader in &suspects {
                if self.wins_support(leader)?
                    && let Some(twins) = self.stands_against_rivals(leader, &suspects)?
                {
                    let matches = self.scores.exact(&self.evidence, leader);
                    return Ok(Some(Named { mistakes: leader.clone(), twins, matches }));
                }
            }
        }
        Ok(None)
    }

    fn take_first_sample(&mut self) -> Result<(), Halt> {
        let before = self.tester.seen.len();
        for batch in first_inputs::<P>().chunks(2 * BATCH) {
            self.run(batch.to_vec())?;
            let new = self.tester.seen.iter().skip(before);
            if new.filter(|it| it.verdict.is_runaway()).count() >= HANGS {
                break;
            }
        }
        Ok(())
    }

    /// Step 3. Gives whether the leader still fits, and has enough support.
    fn wins_support(&mut self, leader: &[P::Mistake]) -> Result<bool, Halt> {
        for without in leader.iter().copied().combinations(leader.len() - 1) {
            let question = Question { answered_by: &without, unlike: Some(leader) };
            // Some of them may show nothing, so there is room for more than are needed.
            for _ in 0..2 * TELLING / BATCH {
                if !self.fits(leader)? {
                    return Ok(false);
                }
                let support = self.scores.support(&self.evidence, leader, &without);
                if support.exact + support.stuck >= TELLING || !self.ask(question, BATCH)? {
                    break;
                }
            }
            let support = self.scores.support(&self.evidence, leader, &without);
            if 2 * support.exact + support.stuck < SUPPORT {
                return Ok(false);
            }
        }
        while self.fits(leader)? && self.scores.exact(&self.evidence, leader) < EXACT {
            if !self.ask(Question { answered_by: leader, unlike: None }, 4 * BATCH)? {
                return Ok(false);
            }
        }
        self.fits(leader)
    }

    /// Step 4. The rivals are the other suspects of its size, its near neighbours, and pairs of
    /// mistakes that can pass for one of its own. Gives its twins, or `None` if it falls.
    fn stands_against_rivals(
        &mut self,
        leader: &[P::Mistake],
        suspects: &[Vec<P::Mistake>],
    ) -> Result<Option<Vec<Vec<P::Mistake>>>, Halt> {
        let is_own = |it: &P::Mistake| {
            leader.iter().any(|&own| P::Mistake::NAME(own) == P::Mistake::NAME(*it))
        };
        let mut stand_ins = P::Mistake::neighbours();
        if leader.len() < MAX_MISTAKES {
            stand_ins
                .extend(suspects::of_size(2).into_iter().filter(|pair| !pair.iter().any(is_own)));
        }
        let others = self.shortlist(suspects::exchanged(leader, &stand_ins).collect())?;
        let mut twins = Vec::new();
        for rival in chain(suspects, &others).filter(|rival| !say_the_same(rival, leader)) {
            for (one, other) in [(leader, &rival[..]), (rival, leader)] {
                if self.is_level(rival, leader)? {
                    self.ask(Question { answered_by: one, unlike: Some(other) }, 1)?;
                }
            }
            let is_level = self.is_level(rival, leader)?;
            // One that predicts answers where the leader only says "stuck" explains more.
            if !self.fits(leader)? || (is_level && self.scores.beats(&self.evidence, rival, leader))
            {
                return Ok(None);
            }
            twins.extend((is_level && suspects.contains(rival)).then(|| rival.clone()));
        }
        twins.retain(|twin| self.scores.fits(&self.evidence, twin));
        Ok(Some(twins))
    }

    /// Whether `rival` fits, and has missed no answer that `leader` predicted.
    fn is_level(&mut self, rival: &[P::Mistake], leader: &[P::Mistake]) -> Result<bool, Halt> {
        Ok(self.fits(rival)? && !self.scores.beats(&self.evidence, leader, rival))
    }

    fn fits(&mut self, suspect: &[P::Mistake]) -> Result<bool, Halt> {
        self.check_time()?;
        Ok(self.scores.fits(&self.evidence, suspect))
    }

    /// Those of many suspects that are not refuted at a glance, worked out on all our cores.
    fn shortlist(&self, suspects: Vec<Vec<P::Mistake>>) -> Result<Vec<Vec<P::Mistake>>, Halt> {
        let (evidence, deadline) = (&self.evidence, self.deadline);
        let tester = &*self.tester;
        let sift = |part: &[Vec<P::Mistake>]| {
            let in_time = part.iter().take_while(|_| !tester.is_over(deadline));
            in_time.filter(|it| !is_refuted_at_a_glance(evidence, it)).cloned().collect_vec()
        };
        let parts = suspects.chunks(suspects.len().div_ceil(tester.jobs).max(1));
        let left = thread::scope(|scope| {
            let threads = parts.map(|part| scope.spawn(|| sift(part))).collect_vec();
            threads.into_iter().flat_map(|it| it.join().expect("no job panics")).collect()
        });
        self.check_time().map(|()| left)
    }

    /// Runs up to `count` inputs that answer `question`. Gives whether there were any.
    fn ask(&mut self, question: Question<'_, P::Mistake>, count: usize) -> Result<bool, Halt> {
        let questions = self.questions.get_or_insert_with(Questions::new);
        let inputs = questions.find(&self.evidence, question, count);
        let are_any = !inputs.is_empty();
        self.run(inputs).map(|()| are_any)
    }

    /// Runs those of `inputs` that are new, and adds what the program does to the evidence.
    fn run(&mut self, mut inputs: Vec<Vec<P>>) -> Result<(), Halt> {
        inputs.retain(|cases| !self.evidence.has_run(cases));
        let pace =
            Pace { timeout: &|patience| patience, deadline: self.deadline, is_last: &|_| false };
        let mut trials = self.tester.test_all(&inputs, pace.clone()).map_err(Halt::Failed)?;
        // A hiccup of the machine would refute the true suspect.
        for trial in &mut trials {
            if !self.does_hang && trial.verdict == Verdict::TimeOut && trial.input.len() <= SMALL {
                let longer =
                    Pace { timeout: &|patience| patience.saturating_mul(4), ..pace.clone() };
                let again = self.tester.test_all(std::slice::from_ref(&trial.cases), longer);
                *trial = again.map_err(Halt::Failed)?.pop().ok_or(Halt::OutOfTime)?;
                self.does_hang = trial.verdict.is_runaway();
            }
        }
        self.evidence.add(trials, true);
        self.check_time()
    }

    fn check_time(&self) -> Result<(), Halt> {
        if self.tester.is_over(self.deadline) { Err(Halt::OutOfTime) } else { Ok(()) }
    }
}

/// Whether a report would be the same for both.
fn say_the_same<M: Described>(one: &[M], other: &[M]) -> bool {
    let advice =
        |suspect: &[M]| suspect.iter().map(|it| it.advice(Locale::English)).sorted().collect_vec();
    advice(one) == advice(other)
}
