//! The steps from a program that starts to its report.

use super::attempt::Attempt;
use super::search::{self, Failure, Plan, Search};
use super::signals::is_interrupted;
use super::tester::{Tester, Trial, Verdict};
use super::{
    DEFAULT_CASES, DEFAULT_SEED, Options, Outcome, Report, diagnosis, hint, inputs, progress,
    report, shrink,
};
use crate::problem::Problem;
use crate::text::{clip, counted, file_name};
use itertools::Itertools;
use std::{fs, io};

pub(super) struct Session<'a, P> {
    pub tester: Tester<'a, P>,
    pub options: &'a Options,
    pub attempt: Option<&'a Attempt>,
}

impl<P: Problem> Session<'_, P> {
    pub fn run(mut self, given: Vec<P>) -> io::Result<Report> {
        // A lunch file is one input, and pasted pickup cases are one each.
        let per_input = if P::MAX_CASES == 1 { 1 } else { usize::MAX };
        let (legal, illegal): (Vec<Vec<P>>, Vec<Vec<P>>) =
            given.chunks(per_input).map(<[P]>::to_vec).partition(|cases| inputs::is_legal(cases));
        let mut notes = String::new();
        for cases in illegal {
            notes += &self.try_illegal(&cases)?;
        }
        let language = self.attempt.map(|attempt| attempt.language);
        let plan = Plan {
            given: legal,
            cases: self.options.cases.unwrap_or(DEFAULT_CASES),
            seed: self.options.seed.unwrap_or(DEFAULT_SEED),
            limit: P::SITE.limit(language).1,
        };
        let Search { failure, flukes, count, slowest, is_noisy } =
            search::search(&mut self.tester, plan)?;
        let refusals = self.attempt.map(Attempt::refusals).unwrap_or_default();
        notes += &report::refusals::<P>(&refusals);

        if let Some(failure) = failure {
            let (trial, text) = self.investigate(failure)?;
            return Ok(self.failed(&trial, text + &report::flukes(&flukes) + &notes));
        }
        // One slow run can be the machine's fault. Any other failure is the program's.
        if let Some(Failure { trial, origin }) =
            flukes.iter().find(|it| it.trial.verdict != Verdict::TimeOut)
        {
            let text = format!(
                "{} on {origin}, which did not repeat.\nThe input is on stdout, not shrunk: \
                 a second run on it was right.\n",
                report::verdict(trial)
            );
            return Ok(self.failed(trial, text + &report::outputs(trial) + &notes));
        }
        let mut text = format!("{} agreed.\n", counted(count as usize, "case"));
        text += &(report::flukes(&flukes) + &report::speed::<P>(slowest, language));
        if is_noisy {
            text += "warning: a run printed over 1 MiB, and the site rejects very large output\n";
        }
        let outcome = if refusals.is_empty() { Outcome::Accepted } else { Outcome::Refused };
        Ok(Report::without_input(outcome, text + &notes))
    }

    /// A right program may fail on what the judge cannot send, so that earns only a note.
    fn try_illegal(&mut self, cases: &[P]) -> io::Result<String> {
        let note = "The judge could not send the input from --input, so it does not count";
        if let Some(error) = cases.iter().find_map(|case| case.answer().err()) {
            return Ok(format!("{note}: {error}.\n"));
        }
        let trial = self.tester.test(cases, self.tester.timeout)?;
        self.tester.seen.clear();
        Ok(match trial.filter(Trial::is_failure) {
            Some(trial) => {
                format!("{note}. On it: {}.\n{}", report::verdict(&trial), report::outputs(&trial))
            }
            None => format!("{note}. Your answer to it was right.\n"),
        })
    }

    /// Shrinks a failure and looks for its cause. Gives the trial to show, and the words for it.
    fn investigate(
        &mut self,
        Failure { trial: first, origin }: Failure<P>,
    ) -> io::Result<(Trial<P>, String)> {
        let heading = |trial: &Trial<P>| format!("{} on {origin}", report::verdict(trial));
        let budget = shrink::budget(first.verdict);
        let shrunk = shrink::shrink(&mut self.tester, &first, budget, &heading(&first))?;
        let shrinking = report::shrinking(&shrunk);
        let trial = shrunk.smaller.unwrap_or(first);
        let mut text = format!("{}.\n{shrinking}{}", heading(&trial), report::outputs(&trial));

        if is_interrupted() {
            return Ok((trial, text));
        }

        let diagnosis =
            diagnosis::diagnose(&mut self.tester, &trial, diagnosis::budget, &heading(&trial))?;
        text += &diagnosis.text;
        if diagnosis.is_named && !trial.is_crash() {
            return Ok((trial, text));
        }

        // A crash has a line, which says more than a wrong answer that nothing explains.
        let crashes = self.tester.seen.iter().filter(|it| it.is_crash() && !trial.is_crash());
        let crash = crashes.min_by_key(|it| P::write(&it.cases).len());
        if let Some(crash) = crash {
            let input = clip(&P::write(&crash.cases).split_whitespace().join(" "), 600);
            text +=
                &format!("It also crashed, on this input:\n  {input}\n{}", report::errors(crash));
        }
        if let Some(attempt) = self.attempt {
            progress::show(&format!("{}. Looking for the line", heading(&trial)));
            let input = P::write(&crash.unwrap_or(&trial).cases);
            text.extend(attempt.sanitize(&input, 3 * self.tester.patience()));
        }
        Ok((trial, text))
    }

    fn failed(&self, trial: &Trial<P>, mut text: String) -> Report {
        let input = P::write(&trial.cases);
        let mut saved = self.options.save.as_deref();
        if let Some(path) = saved
            && let Err(error) = fs::write(path, &input)
        {
            text += &format!("error: cannot write {}: {error}\n", file_name(path));
            saved = None;
        }
        Report { outcome: Outcome::Failed, text: text + &hint::hint(trial, saved), input }
    }
}
