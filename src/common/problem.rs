//! What the shared command line and judge need to know about a problem.

use crate::Error;
use crate::common::generate::Cases;
use crate::common::locale::Locale;
use crate::common::mistake::{KnownMistake, Transform};
use crate::common::site::{Language, Site};
use crate::common::text::Format;
use include_dir::Dir;
use std::io::{self, Write};

/// One judge problem: its site, solver and known mistakes. `Self` is one test case. Each problem
/// implements this trait in its `command.rs`.
pub(crate) trait Problem: Format + Cases + Send + Sync + 'static {
    type Mistake: KnownMistake<Case = Self>;

    const BINARY: &str;
    const TITLE: &str;
    const LINK: &str;
    const SITE: &Site;
    /// The problem's saved test cases (`.in` and `.out` files in `inputs/`), embedded so that an
    /// installed binary has them.
    const GOLDEN: Dir<'static>;
    /// Complete solutions to paste into the judge, by language. A bare `--submission` prints the
    /// first.
    const SUBMISSIONS: &[(Language, &str)];
    /// The prefix of the case number in each output line, such as the `#` of `#1 9`. `None` if the
    /// judge wants bare answers.
    const LABEL: Option<&str> = None;
    /// A change that the diagnosis tries on a failing case, such as swapping x and y. If the
    /// program passes the changed case, that hints at the bug.
    const TRANSFORM: Option<Transform<Self>> = None;

    /// Solves a case that was read without an error.
    fn answer(&self) -> Result<i64, Error>;

    /// The output line that the judge expects for the `number`th case of an input.
    fn line(number: usize, answer: i64) -> String {
        match Self::LABEL {
            Some(label) => format!("{label}{number} {answer}"),
            None => answer.to_string(),
        }
    }

    /// A few lines on the correct solution of this case, such as each person's camp and route, for
    /// a learner to compare with their own run.
    fn facts(&self, locale: Locale) -> Vec<String>;

    /// Writes the `--explain` text for this case, the `number`th of its input, and returns the
    /// answer.
    fn explain(
        &self,
        number: usize,
        locale: Locale,
        out: &mut dyn Write,
    ) -> io::Result<Result<i64, Error>>;
}
