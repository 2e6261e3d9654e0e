//! `--judge` and `--stress`: the judge's job, done on a learner's program. The manual is the README
//! in this folder.

mod attempt;
mod diagnosis;
mod hint;
mod inputs;
mod process;
mod progress;
mod report;
mod search;
mod shrink;
mod signals;
mod site;
mod tester;
#[cfg(test)]
#[path = "../../tests/unit/mod.rs"]
mod tests;

pub(crate) use attempt::Language;
pub(crate) use site::{Ban, Site};

use crate::problem::Problem;
use crate::text::{clip, counted, file_name};
use attempt::{Attempt, Unbuilt};
use itertools::Itertools;
use process::Task;
use search::{Failure, Plan, Search};
use signals::is_interrupted;
use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io, thread};
use tester::{Tester, Trial, Verdict};

pub(crate) const DEFAULT_CASES: u64 = 500;
pub(crate) const DEFAULT_SEED: u64 = 1;
pub(crate) const STRESS_TIMEOUT: Duration = Duration::from_secs(10);
/// How far past the site's limit a source file may run.
pub(crate) const GRACE: Duration = Duration::from_secs(3);

pub(crate) enum Target {
    /// `--judge`: a source file.
    File(PathBuf),
    /// `--stress`: a program, and its arguments.
    Program(OsString, Vec<OsString>),
}

#[derive(Default, PartialEq)]
pub(crate) struct Options {
    pub cases: Option<u64>,
    pub seed: Option<u64>,
    pub timeout: Option<Duration>,
    pub jobs: Option<usize>,
    pub save: Option<PathBuf>,
    pub input: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outcome {
    Accepted,
    Failed,
    /// The logic is right, but the site would not take the file.
    Refused,
    Interrupted,
}

pub(crate) struct Report {
    pub outcome: Outcome,
    pub text: String,
    /// The failing input, if there is one.
    pub input: String,
}

/// `given` has the cases of `--input`. An error says why the program cannot be run at all.
pub(crate) fn judge<P: Problem>(
    target: &Target,
    options: &Options,
    given: Vec<P>,
) -> Result<Report, String> {
    signals::catch();
    let result = match target {
        Target::File(path) => judge_file(path, options, given),
        Target::Program(program, args) => stress(program, args, options, given),
    };
    progress::show("");
    match result {
        Ok(report) if !is_interrupted() => Ok(report),
        Err(message) if !is_interrupted() => Err(message),
        Ok(report) if !report.input.is_empty() => {
            Ok(Report { outcome: Outcome::Interrupted, ..report })
        }
        _ => Ok(without_input(Outcome::Interrupted, "error: interrupted\n".to_owned())),
    }
}

fn stress<P: Problem>(
    program: &OsString,
    args: &[OsString],
    options: &Options,
    given: Vec<P>,
) -> Result<Report, String> {
    let run = |task: Task<'_>| {
        let mut command = Command::new(program);
        command.args(args);
        process::run(command, task)
    };
    let timeout = options.timeout.unwrap_or(STRESS_TIMEOUT);
    let tester = Tester::new(&run, options.jobs.unwrap_or(1), timeout);
    Session { tester, options, attempt: None }.run(given).map_err(|error| {
        let path = Path::new(program);
        let advice = Language::of_file(path).map(|_| "; to test a source file, use --judge FILE");
        format!("cannot start `{}`: {error}{}", file_name(path), advice.unwrap_or(""))
    })
}

fn judge_file<P: Problem>(path: &Path, options: &Options, given: Vec<P>) -> Result<Report, String> {
    progress::show("building");
    let mut attempt = match Attempt::build(path, P::SITE) {
        Ok(attempt) => attempt,
        Err(Unbuilt::Verdict(text)) => return Ok(without_input(Outcome::Failed, text)),
        Err(Unbuilt::Setup(message)) => return Err(message),
    };
    let cannot_run = |error: io::Error| format!("cannot run `{}`: {error}", file_name(path));
    let timeout = options.timeout.unwrap_or(P::SITE.limit(Some(attempt.language)).1 + GRACE);
    attempt.check_file_use(&inputs::golden::<P>()[0], timeout).map_err(cannot_run)?;

    let run = |task: Task<'_>| attempt.run(task);
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let tester = Tester::new(&run, options.jobs.unwrap_or_else(cores), timeout);
    Session { tester, options, attempt: Some(&attempt) }.run(given).map_err(cannot_run)
}

fn without_input(outcome: Outcome, text: String) -> Report {
    Report { outcome, text, input: String::new() }
}

/// The steps from a program that starts to its report.
struct Session<'a, P> {
    tester: Tester<'a, P>,
    options: &'a Options,
    attempt: Option<&'a Attempt>,
}

impl<P: Problem> Session<'_, P> {
    fn run(mut self, given: Vec<P>) -> io::Result<Report> {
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
        Ok(without_input(outcome, text + &notes))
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
            text.extend(
                attempt.sanitize(&P::write(&crash.unwrap_or(&trial).cases), self.tester.timeout),
            );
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
