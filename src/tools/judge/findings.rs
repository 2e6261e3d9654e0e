//! The results of judging a program, which `report` puts into words.

use super::diagnosis::Diagnosis;
use super::snapshot::Snapshot;
use super::source::Fault;
use super::trial::{Agreement, Origin, Trial};
use crate::Error;
use crate::common::locale::Message;
use crate::common::problem::Problem;
use std::path::PathBuf;

pub(crate) struct Findings<P: Problem> {
    pub outcome: Outcome<P>,
    /// The source lines that the judge's site would refuse, such as one that opens `input.txt`.
    pub faults: Vec<Fault>,
    /// Notes from building the source file, such as a compiler warning about an unset variable.
    pub notes: Vec<Message>,
    /// The results for inputs from `--input` that break the constraints. They do not affect the
    /// verdict.
    pub illegal: Vec<Result<Trial<P>, Error>>,
    /// The file that `--save` wrote, or why it wrote none.
    pub saved: Option<Result<PathBuf, Error>>,
}

pub(crate) enum Outcome<P: Problem> {
    /// The file did not build.
    Rejected(Message),
    Agreed(Agreement),
    Failed(Box<Failure<P>>),
    /// The program failed in one new process, and passed the same input in another.
    NotRepeated(Trial<P>, Origin),
}

pub(crate) struct Failure<P: Problem> {
    pub origin: Origin,
    /// The failing run that the report shows. It was confirmed in a new process with the full
    /// timeout, unless Ctrl-C cancelled that check.
    pub trial: Trial<P>,
    /// Whether the trial's input is smaller than the one that failed first.
    pub is_shrunk: bool,
    pub diagnosis: Diagnosis<P>,
    pub snapshot: Option<Snapshot>,
}

impl<P: Problem> Findings<P> {
    pub fn of(outcome: Outcome<P>) -> Findings<P> {
        Findings { outcome, faults: vec![], notes: vec![], illegal: vec![], saved: None }
    }

    /// The failing input, if there is one.
    pub fn input(&self) -> Option<&str> {
        match &self.outcome {
            Outcome::Failed(failure) => Some(&failure.trial.input),
            Outcome::NotRepeated(trial, _) => Some(&trial.input),
            Outcome::Rejected(_) | Outcome::Agreed(_) => None,
        }
    }

    pub fn exit_status(&self) -> u8 {
        match self.outcome {
            Outcome::Agreed(_) if self.faults.is_empty() => 0,
            Outcome::Agreed(_) => 3,
            _ => 1,
        }
    }
}
