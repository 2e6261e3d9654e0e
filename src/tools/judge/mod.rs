//! `--judge` and `--stress`: testing a learner's program, and finding out why it fails. The manual
//! is the README in this folder.

mod diagnosis;
mod findings;
mod inspection;
mod languages;
pub(crate) mod options;
mod program;
pub(crate) mod report;
mod save;
mod snapshot;
mod source;
#[cfg(test)]
#[path = "../../../tests/unit/mod.rs"]
mod tests;
pub(crate) mod timing;
mod trial;

use crate::Error;
use crate::common::problem::Problem;
use crate::tools::run::{Task, signals};
use findings::{Failure, Findings, Outcome};
use languages::{Attempt, BuildError};
use options::{Options, Target};
use program::Program;
use trial::{Confirmation, Search, Stage, Tester, confirm, inputs, search, shrink};

/// Runs every step of `--judge` and `--stress`, and returns the findings for [`report`]. `given`
/// has the cases of `--input`. An `Err` means that the program could not be judged, never that it
/// failed.
pub(crate) fn judge<P: Problem>(
    target: &Target,
    options: &Options,
    given: &[P],
    show: &(dyn Fn(Stage) + Sync),
) -> Result<Findings<P>, Error> {
    signals::catch();
    show(Stage::Building);
    let program = match Program::build(target, P::SITE) {
        Ok(program) => program,
        Err(BuildError::Rejected(why)) => return Ok(Findings::of(Outcome::Rejected(why))),
        Err(BuildError::Setup(error)) => return Err(error),
    };
    let run = |task: Task<'_>| program.run(task);
    let mut tester = Tester::new(&run, target, options, show);
    let (legal, illegal) = inputs::split_by_legality(given);

    let mut findings = Findings::of(loop {
        let (suspect, origin) = match search(&mut tester, &legal, options)? {
            Search::Agreed(agreement) => break Outcome::Agreed(agreement),
            Search::Failed(trial, origin) => (trial, origin),
        };
        if program.try_patch(&tester, &suspect)? {
            tester.forget();
            continue;
        }
        let mut trial = match confirm(&mut tester, &suspect)? {
            Confirmation::Confirmed(trial) => *trial,
            Confirmation::NotRepeated => break Outcome::NotRepeated(suspect, origin),
            Confirmation::FalseAlarm => continue,
        };
        // An input that timed out is already shrunk: `confirm` shrinks it before the rerun, so that
        // the user waits for the full timeout only once.
        if !suspect.timed_out() {
            trial = shrink(&mut tester, &trial)?.unwrap_or(trial);
        }
        let unflushed = program.attempt.as_ref().and_then(Attempt::unflushed_line);
        let diagnosis = diagnosis::diagnose(&mut tester, &trial, unflushed);
        let snapshot = inspection::inspect(&program, &tester, &trial, &diagnosis);
        let is_shrunk = trial.input != suspect.input;
        break Outcome::Failed(Box::new(Failure { origin, trial, is_shrunk, diagnosis, snapshot }));
    });

    findings.faults = program.attempt.iter().flat_map(Attempt::faults).collect();
    let lacks_cause = match &findings.outcome {
        Outcome::Failed(failure) => failure.diagnosis.lacks_cause(),
        outcome => matches!(outcome, Outcome::NotRepeated(..)),
    };
    findings.notes = program.attempt.iter().flat_map(|file| file.notes(lacks_cause)).collect();
    for cases in illegal {
        // An input that breaks the constraints may have no answer. Keep that error as a note in the
        // report, and go on.
        findings.illegal.extend(tester.test(&cases, tester.timeout).transpose());
    }
    let to_save = options.save.as_deref().zip(findings.input());
    findings.saved = to_save.map(|(path, input)| save::save(path, input));
    Ok(findings)
}
