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
mod session;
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
use crate::text::file_name;
use attempt::{Attempt, Unbuilt};
use process::Task;
use session::Session;
use signals::is_interrupted;
use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{io, thread};
use tester::Tester;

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
        _ => Ok(Report::without_input(Outcome::Interrupted, "error: interrupted\n".to_owned())),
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
        Err(Unbuilt::Verdict(text)) => return Ok(Report::without_input(Outcome::Failed, text)),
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

impl Report {
    fn without_input(outcome: Outcome, text: String) -> Report {
        Report { outcome, text, input: String::new() }
    }
}
