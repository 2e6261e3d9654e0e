//! The steps from a program that starts to what is found of it.

use super::findings::{Ending, Exhibit, Failure, Findings};
use super::languages::Attempt;
use super::options::{DEFAULT_CASES, DEFAULT_SEED, Options};
use super::run::Task;
use super::study::study;
use super::trial::{Origin, Search, Tester, Trial, Verdict, inputs, wait_out};
use crate::Error;
use crate::problem::Problem;
use std::io;
use std::time::Duration;

struct Session<'a, P: Problem> {
    tester: Tester<'a, P>,
    attempt: Option<&'a Attempt>,
    search: Search<P>,
    /// The first failure that did not repeat.
    fluke: Option<Failure<P>>,
}

/// `given` has the cases of `--input`.
pub(super) fn run<'a, P: Problem>(
    tester: Tester<'a, P>,
    attempt: Option<&'a Attempt>,
    options: &Options,
    given: &[P],
) -> io::Result<Findings<P>> {
    // A file of many cases is one input, and pasted cases of a judge that sends one are one each.
    let per_input = if P::MAX_CASES == 1 { 1 } else { usize::MAX };
    let (legal, illegal): (Vec<Vec<P>>, Vec<Vec<P>>) =
        given.chunks(per_input).map(<[P]>::to_vec).partition(|cases| inputs::is_legal(cases));
    let search = Search::new(
        legal,
        options.cases.unwrap_or(DEFAULT_CASES),
        options.seed.unwrap_or(DEFAULT_SEED),
    );
    let mut session = Session { tester, attempt, search, fluke: None };

    let mut findings = Findings::of(session.end()?);
    findings.faults = attempt.map(Attempt::faults).unwrap_or_default();
    for cases in illegal {
        findings.illegal.extend(session.try_illegal(&cases)?);
    }
    Ok(findings)
}

impl<P: Problem> Session<'_, P> {
    fn end(&mut self) -> io::Result<Ending<P>> {
        while let Some((suspect, origin)) = self.search.next_failure(&mut self.tester)? {
            if self.is_eased_by(&suspect)? {
                self.tester.forget();
                self.search.restart();
            } else if let Some(failure) = self.confirm(suspect, origin)? {
                return Ok(Ending::Failed(Box::new(failure)));
            }
        }
        match self.fluke.take() {
            Some(fluke) => Ok(Ending::Failed(Box::new(fluke))),
            None => self.time_the_heaviest(),
        }
    }

    /// Whether the failure is due to something that the site would refuse, and we can help it past.
    fn is_eased_by(&self, failed: &Trial<P>) -> io::Result<bool> {
        let wait = failed.timeout.max(self.tester.timeout / 4);
        let task =
            Task { is_right: &|output| failed.is_right(output), ..Task::new(&failed.input, wait) };
        self.attempt.map_or(Ok(false), |attempt| attempt.ease(task, &failed.run))
    }

    /// Runs a failure again in a new process, and studies it if it stands.
    fn confirm(&mut self, suspect: Trial<P>, origin: Origin) -> io::Result<Option<Failure<P>>> {
        let (attempt, limit) = (self.attempt, self.tester.timeout);
        let again = if suspect.verdict == Verdict::TimeOut {
            let meanwhile =
                |tester: &mut Tester<'_, P>| study(tester, attempt, suspect.clone(), origin);
            match wait_out(&mut self.tester, &suspect, limit, meanwhile)? {
                Some((first, Some(failure))) => {
                    return Ok(Some(Failure {
                        main: Exhibit { first, ..failure.main },
                        ..failure
                    }));
                }
                waited => waited.map(|(again, _)| again),
            }
        } else {
            // After an interrupt, what a process has done once is still worth showing.
            self.tester
                .repeat(&suspect, limit)?
                .or(Some(suspect.clone()).filter(|it| !it.run.is_from_worker))
        };
        match again {
            Some(again) if again.is_failure() => {
                study(&mut self.tester, attempt, again, origin).map(Some)
            }
            Some(again) => {
                if suspect.verdict != Verdict::TimeOut && !suspect.run.is_from_worker {
                    let main = Exhibit { first: suspect, smaller: None, sight: None };
                    self.fluke.get_or_insert(Failure {
                        origin,
                        main,
                        diagnosis: None,
                        other: None,
                    });
                }
                self.search.settle(again);
                Ok(None)
            }
            None => Ok(None),
        }
    }

    /// A worker's times say little of the site's, and the other jobs may have slowed a run down. So
    /// the heaviest inputs are run again, each in a new process with nothing beside it.
    fn time_the_heaviest(&mut self) -> io::Result<Ending<P>> {
        let limit = P::SITE.limit(self.attempt.map(|it| it.language)).1;
        let mut slowest = Duration::ZERO;
        for (trial, origin) in self.search.heaviest() {
            let is_in_doubt = trial.run.is_from_worker || trial.run.time > limit;
            let again =
                if is_in_doubt { self.tester.repeat(&trial, self.tester.timeout)? } else { None };
            let time = match again {
                Some(again) if !trial.run.is_from_worker => again.run.time.min(trial.run.time),
                Some(again) if again.verdict == Verdict::TimeOut => {
                    let failure = study(&mut self.tester, self.attempt, again, origin)?;
                    return Ok(Ending::Failed(Box::new(failure)));
                }
                Some(again) if again.is_failure() => {
                    self.search.restart();
                    return self.end();
                }
                Some(again) => again.run.time,
                None => trial.run.time,
            };
            slowest = slowest.max(time);
        }
        Ok(Ending::Agreed { count: self.search.count, slowest, is_noisy: self.search.is_noisy })
    }

    /// A right program may fail on what the judge cannot send, so that earns only a note.
    fn try_illegal(&self, cases: &[P]) -> io::Result<Option<Result<Trial<P>, Error>>> {
        match cases.iter().find_map(|case| case.answer().err()) {
            Some(error) => Ok(Some(Err(error))),
            None => Ok(self.tester.test(cases, self.tester.timeout)?.map(Ok)),
        }
    }
}
