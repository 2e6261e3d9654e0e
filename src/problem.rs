//! What the shared command line and judge need to know about a problem.

use crate::Error;
use crate::generate::Cases;
use crate::judge::{Language, Site};
use crate::text::Format;
use std::io::{self, Write};

/// Each problem's `command.rs` implements this for the type of its cases.
pub(crate) trait Problem: Format + Cases + Send + Sync {
    const BINARY: &str;
    const TITLE: &str;
    const LINK: &str;
    const SITE: &Site;
    /// Whole files, ready to paste. A bare `--submission` prints the first.
    const SUBMISSIONS: &[(Language, &str)];

    /// Solves a case that was read without an error.
    fn answer(&self) -> Result<i64, Error>;

    /// The judge's line for the `number`th case of an input.
    fn line(_number: usize, answer: i64) -> String {
        answer.to_string()
    }

    /// Writes out how the answer to the `number`th case comes about.
    fn explain(&self, number: usize, out: &mut dyn Write) -> io::Result<()>;
}
