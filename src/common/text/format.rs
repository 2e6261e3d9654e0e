//! The trait for reading and writing a problem's input.

use super::decode::input_text;
use super::wording::Warning;
use crate::Error;
use crate::common::locale::Locale;

/// A problem's input format. `Self` is one case, whose answer is one number.
pub(crate) trait Format: Sized {
    /// The format and an example, for `--help`.
    fn help(locale: Locale) -> String;

    /// Parses `text`, and calls `each` on every case as soon as it is read, so that the cases
    /// before a malformed one still get answers.
    fn read(text: &str, each: &mut dyn FnMut(Self)) -> Result<Vec<Warning>, Error>;

    /// Writes `cases` as one input, in the plain format of whitespace-separated numbers.
    fn write(cases: &[Self]) -> String;

    /// The case as the arguments of a call, for a judge that calls a function.
    fn arguments(&self) -> Option<String> {
        None
    }

    /// All the cases in a file's bytes.
    fn parse(bytes: &[u8]) -> Result<Vec<Self>, Error> {
        let mut cases = Vec::new();
        Self::read(&input_text(bytes)?, &mut |case| cases.push(case))?;
        Ok(cases)
    }
}
