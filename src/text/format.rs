//! What a problem's input format must offer.

use super::decode::input_text;
use super::wording::Warning;
use crate::Error;
use crate::locale::Locale;

/// A problem's input format. `Self` is one case, whose answer is one number.
pub(crate) trait Format: Sized {
    /// The format and an example, for `--help`.
    fn help(locale: Locale) -> String;

    /// Gives `each` the cases of `text` as they are read, so that cases before a bad one get answers.
    fn read(text: &str, each: &mut dyn FnMut(Self)) -> Result<Vec<Warning>, Error>;

    /// An input with these cases, in the plain form.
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
