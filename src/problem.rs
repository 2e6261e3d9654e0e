//! What the shared command line and judge need to know about a problem.

use crate::Error;
use crate::generate::Cases;
use crate::locale::Locale;
use crate::mistake::{KnownMistake, Transform};
use crate::site::{Language, Site};
use crate::text::Format;
use include_dir::Dir;
use std::io::{self, Write};

/// Each problem's `command.rs` implements this for the type of its cases.
pub(crate) trait Problem: Format + Cases + Send + Sync + 'static {
    type Mistake: KnownMistake<Case = Self>;

    const BINARY: &str;
    const TITLE: &str;
    const LINK: &str;
    const SITE: &Site;
    /// The problem's folder in `inputs/`, so that an installed binary has the golden cases.
    const GOLDEN: Dir<'static>;
    /// Whole files, ready to paste. A bare `--submission` prints the first.
    const SUBMISSIONS: &[(Language, &str)];
    /// What comes before the case's number, if the judge wants each answer labelled with that.
    const LABEL: Option<&str> = None;
    /// The change to try on a failing case.
    const TRANSFORM: Option<Transform<Self>> = None;

    /// Solves a case that was read without an error.
    fn answer(&self) -> Result<i64, Error>;

    /// The judge's line for the `number`th case of an input.
    fn line(number: usize, answer: i64) -> String {
        match Self::LABEL {
            Some(label) => format!("{label}{number} {answer}"),
            None => answer.to_string(),
        }
    }

    /// The few facts of the right run that a learner can compare their own run with.
    fn facts(&self, locale: Locale) -> Vec<String>;

    /// Writes out how the answer to the `number`th case comes about, and gives that answer.
    fn explain(
        &self,
        number: usize,
        locale: Locale,
        out: &mut dyn Write,
    ) -> io::Result<Result<i64, Error>>;
}
