//! The program under test: a source file that we build, or a command that the user gives.

use super::languages::{Attempt, BuildError, RunError};
use super::options::Target;
use super::trial::{Tester, TimeLimit, Trial};
use crate::Error;
use crate::common::locale::say;
use crate::common::problem::Problem;
use crate::common::site::{Language, Site};
use crate::common::text::{file_name, reason};
use crate::tools::run::{Run, Task, process};
use std::io;
use std::process::Command;

pub(super) struct Program<'a> {
    target: &'a Target,
    /// The built source file. `--stress` has none.
    pub attempt: Option<Attempt>,
}

impl<'a> Program<'a> {
    pub fn build(target: &'a Target, site: &'static Site) -> Result<Program<'a>, BuildError> {
        let attempt = match target {
            Target::File(path) => Some(Attempt::build(path, site)?),
            Target::Program(..) => None,
        };
        Ok(Program { target, attempt })
    }

    pub fn run(&self, task: Task<'_>) -> Result<Run, Error> {
        let run = match &self.attempt {
            Some(attempt) => attempt.run(task),
            None => {
                let mut command = Command::new(self.target.path());
                command.args(self.target.args());
                process::run(command, task).map_err(RunError::from)
            }
        };
        run.map_err(|error| match error {
            RunError::CannotStart(error) => self.cannot_start(&error),
            RunError::MissingPackage(error) => error,
        })
    }

    /// Retries the input of `failed` on a build that works around lines that the judge's site would
    /// refuse, such as opening `input.txt`. If the result changes, later runs use that build.
    /// Returns whether the build was switched.
    pub fn try_patch<P: Problem>(
        &self,
        tester: &Tester<'_, P>,
        failed: &Trial<P>,
    ) -> Result<bool, Error> {
        let Some(attempt) = &self.attempt else { return Ok(false) };
        // Use the full timeout, unless the failure was itself a time-out: Java may start slowly.
        let limit = if failed.timed_out() { TimeLimit::LongGuess } else { TimeLimit::Timeout };
        let task = Task::new(&failed.input, tester.limit(limit, &failed.input));
        let task = Task { is_right: &|output| failed.is_right(output), ..task };
        attempt.patch(task, &failed.run).map_err(|error| self.cannot_start(&error))
    }

    fn cannot_start(&self, error: &io::Error) -> Error {
        let name = file_name(self.target.path());
        let is_source = self.attempt.is_none() && Language::of_file(self.target.path()).is_some();
        Error::new(|locale| {
            let error = reason(error, locale);
            let advice = say!(
                locale,
                "; to test a source file, use --judge FILE",
                ". 소스 파일은 --judge 옵션으로 채점하세요"
            );
            let advice = if is_source { &advice } else { "" };
            say!(
                locale,
                "cannot start `{name}`: {error}{advice}",
                "`{name}` 프로그램을 시작할 수 없습니다: {error}{advice}"
            )
        })
    }
}
