//! Finds, runs and compares a solution's samples, for `cargo samples`, `cargo test` and `cargo paste`.
//! The rules are in inputs/README.md.

mod build;
mod difference;
mod find;
mod library;
mod locate;
mod pairs;
mod relay;
mod run;
mod stderr;
mod tolerance;
mod words;

pub use crate::tools::run::signals::{catch as catch_signals, is_interrupted};
pub use build::build;
pub use find::{Samples, entries, find};
pub use library::check_library;
pub use locate::{binary_name, locate, locate_binary};
pub use run::run_in_view;

use crate::common::locale::Locale;
use crate::common::text::shell::quote_argument;
use crate::common::text::{decode, file_name, took};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};
use tolerance::Tolerance;

/// The binaries that come with the project. Any other is a user's solution.
pub const OUR_BINARIES: [&str; 3] =
    ["codetree_bread", "swea_2383_lunch", "programmers_item_pickup"];
/// The warning after a result when `tolerance.txt` says `any`, which accepts any answer.
pub const NOT_COMPARED: &str = "The answers were not compared, since tolerance.txt says `any`.";

/// An input and its expected output.
pub struct Sample {
    /// The input's path inside its folder, without a final `.in`.
    pub name: String,
    folder: PathBuf,
    tolerance: Tolerance,
    /// The input and output files, or a message that says which of the two is missing.
    pair: Result<Pair, String>,
}

struct Pair {
    input: PathBuf,
    /// The expected outputs. If there are several, such as `1.out` and `1.ans`, each must match.
    outputs: Vec<PathBuf>,
}

pub struct Checked {
    /// How long the program ran, if it ran.
    pub time: Option<Duration>,
    /// The error says how the sample failed.
    pub result: Result<(), String>,
}

impl Checked {
    /// The time as a suffix such as ` (12 ms)`, or an empty string if the program did not run.
    pub fn time_in_brackets(&self) -> String {
        self.time.map_or(String::new(), |time| format!(" ({})", took(time, Locale::English)))
    }
}

impl Sample {
    /// Whether a wrong answer fails this sample. Under the tolerance `any`, only a crash, an
    /// exceeded limit or an empty output does.
    pub fn is_compared(&self) -> bool {
        !self.tolerance.takes_any
    }

    /// Runs `program` on the input, and compares its output with the expected one.
    pub fn check(&self, program: &Path) -> Checked {
        self.check_within(program, run::TIME_LIMIT)
    }

    /// As [`Sample::check`], but with the time limit `limit` if that is shorter than the usual one.
    pub fn check_within(&self, program: &Path, limit: Duration) -> Checked {
        self.run(program, limit.min(run::TIME_LIMIT))
            .unwrap_or_else(|why| Checked { time: None, result: Err(why) })
    }

    /// Does the work of [`Sample::check`]. An error means that the program was not run at all.
    fn run(&self, program: &Path, limit: Duration) -> Result<Checked, String> {
        let Pair { input, outputs } = self.pair.as_ref()?;
        let expected: Vec<String> =
            outputs.iter().map(|path| read(path)).collect::<Result<_, _>>()?;
        let longest = expected.iter().map(String::len).max().unwrap_or(0);
        let (run, failure) = run::run_captured(program, &read(input)?, longest, limit)?;

        let mut answers = outputs.iter().zip(&expected);
        let failure = failure.or_else(|| {
            answers.find_map(|(file, expected)| self.wrong_answer(file, expected, &run.stdout))
        });
        let with_stderr = |failure: String| failure + &stderr::excerpt(&run, &self.command(input));
        let result = failure.map(with_stderr).map_or(Ok(()), Err);
        Ok(Checked { time: Some(run.time), result })
    }

    fn wrong_answer(&self, file: &Path, expected: &str, actual: &str) -> Option<String> {
        if !self.is_compared() {
            let is_missing = actual.trim().is_empty() && !expected.trim().is_empty();
            return is_missing
                .then(|| format!("It printed nothing, but {} has an answer.", shown(file)));
        }
        let difference = difference::first_difference(expected, actual, self.tolerance)?;
        let passes =
            |wider: Tolerance| difference::first_difference(expected, actual, wider).is_none();
        let advice = self.tolerance.advice(&self.folder, passes).unwrap_or_default();
        Some(format!("The output differs from {}, {difference}{advice}", shown(file)))
    }

    /// The command line that the user can type to rerun only `input`: `cargo samples NAME FILE`.
    fn command(&self, input: &Path) -> String {
        let name = self.folder.file_name().unwrap_or_default().to_string_lossy();
        let file = quote_argument(&shown(input)).unwrap_or("FILE".to_owned());
        format!("cargo samples {name} {file}")
    }
}

/// The project's folder. `CARGO_MANIFEST_DIR` is read at run time if it is set, because the
/// compiled-in value is wrong once the folder is moved.
pub fn root() -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into()).into()
}

/// The folder with the samples of the binary `name`.
pub fn folder(name: &str) -> PathBuf {
    root().join("inputs").join(name)
}

/// The error for a solution that has no samples.
pub fn none_found(name: &str) -> String {
    format!("inputs/{name} has no samples: save each as CASE.in and CASE.out")
}

/// A path for a message: if inside the project, relative to its folder and with forward slashes.
pub fn shown(path: &Path) -> String {
    match path.strip_prefix(root()) {
        Ok(inside) => file_name(inside).replace(std::path::MAIN_SEPARATOR, "/"),
        Err(_) => file_name(path),
    }
}

/// Reads a file as a judge would give it: in UTF-8, with LF line ends.
pub fn read(path: &Path) -> Result<String, String> {
    let bytes = fs::read(path).map_err(|error| format!("cannot read {}: {error}", shown(path)))?;
    Ok(decode(&bytes).into_owned())
}
