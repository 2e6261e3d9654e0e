//! What the program has been seen to do, and the way to see more.

use crate::judge::signals::is_interrupted;
use crate::judge::tester::{Pace, Tester, Trial, Verdict, answer_lines, lines};
use crate::problem::Problem;
use itertools::Itertools;
use std::collections::HashSet;
use std::io;
use std::time::Instant;

pub(super) struct Observation<P> {
    pub trial: Trial<P>,
    /// The input's text.
    pub input: String,
    /// The numbers that the output gives as answers, whatever else it has.
    pub answers: Option<Vec<i64>>,
    /// Whether we ran it for the diagnosis. Those from shrinking are too much alike to be support.
    pub is_fresh: bool,
}

impl<P: Problem> Observation<P> {
    fn new(trial: Trial<P>, is_fresh: bool) -> Observation<P> {
        Observation { input: P::write(&trial.cases), answers: answers(&trial), trial, is_fresh }
    }

    pub fn has_right_answers(&self) -> bool {
        self.answers.as_ref() == Some(&self.trial.expected)
    }
}

fn answers<P: Problem>(trial: &Trial<P>) -> Option<Vec<i64>> {
    if !matches!(trial.verdict, Verdict::Right | Verdict::WrongAnswer) {
        return None;
    }
    let lines = lines(&trial.run.stdout);
    let mut rest = lines.iter();
    if answer_lines::<P>(&trial.expected).iter().all(|right| rest.any(|line| line == right)) {
        return Some(trial.expected.clone());
    }
    // Debug lines mostly come first, and labels before the number.
    let labelled = lines.iter().copied().filter(|line| line.starts_with('#')).collect_vec();
    let lines = if labelled.len() == trial.expected.len() { labelled } else { lines };
    let last = lines.get(lines.len().checked_sub(trial.expected.len())?..)?;
    last.iter().map(|line| line.split_whitespace().last()?.parse().ok()).collect()
}

pub(super) struct Evidence<'a, 'b, P> {
    tester: &'a mut Tester<'b, P>,
    show: &'a dyn Fn(usize),
    pub deadline: Instant,
    /// One for each input. Small failures come first, because they refute most suspects cheaply.
    pub observations: Vec<Observation<P>>,
    known: HashSet<String>,
    pub runs: usize,
}

impl<'a, 'b, P: Problem> Evidence<'a, 'b, P> {
    pub fn new(tester: &'a mut Tester<'b, P>, shown: &Trial<P>, show: &'a dyn Fn(usize)) -> Self {
        // The latest trial of an input is the one that counts, since an earlier one was a fluke.
        let trials = [shown].into_iter().chain(tester.seen.iter().rev());
        let all = trials.map(|trial| Observation::new(trial.clone(), false));
        let observations = all.unique_by(|it| it.input.clone()).collect_vec();
        let known = observations.iter().map(|it| it.input.clone()).collect();
        Evidence { tester, show, deadline: Instant::now(), observations, known, runs: 0 }
    }

    pub fn trials(&self) -> &[Trial<P>] {
        &self.tester.seen
    }

    pub fn is_over(&self) -> bool {
        is_interrupted() || Instant::now() > self.deadline
    }

    pub fn has_run(&self, cases: &[P]) -> bool {
        self.known.contains(&P::write(cases))
    }

    /// Runs those of `inputs` that are new, for as long as there is time.
    pub fn run(&mut self, inputs: Vec<Vec<P>>) -> io::Result<()> {
        let new = inputs.into_iter().filter(|cases| !self.has_run(cases));
        let jobs = self.tester.jobs;
        for batch in new.unique_by(|cases| P::write(cases)).collect_vec().chunks(4 * jobs) {
            (self.show)(self.runs + 1);
            let timeout = self.tester.patience();
            let pace =
                Pace { jobs, timeout, deadline: Some(self.deadline), stops_at_failure: false };
            for trial in self.tester.test_all(batch, pace)? {
                let observation = Observation::new(trial, true);
                self.known.insert(observation.input.clone());
                self.observations.push(observation);
                self.runs += 1;
            }
        }
        self.observations.sort_by_cached_key(|it| (it.has_right_answers(), it.input.len()));
        Ok(())
    }

    /// Drops the runs that were stopped before the program was known to be slow.
    pub fn forget_slow_runs(&mut self) {
        let patience = self.tester.patience();
        let was_hasty = |it: &mut Observation<P>| {
            it.trial.verdict == Verdict::TimeOut && 2 * it.trial.timeout < patience
        };
        for forgotten in self.observations.extract_if(.., was_hasty) {
            self.known.remove(&forgotten.input);
        }
    }
}
