//! Text in and out: decoding, reading numbers, pictures and wording.

mod decode;
mod layout;
mod limit;
mod lines;
mod pattern;
pub(crate) mod picture;
mod reader;
mod wording;

pub(crate) use decode::{decode, read_bytes, read_file};
pub(crate) use limit::{Limit, check_places};
pub(crate) use lines::digit_runs;
pub(crate) use pattern::regex;
pub(crate) use reader::Reader;
pub(crate) use wording::{Warning, clip, counted, file_name, quote, unread};

use crate::Error;

/// A problem's input format. `Self` is one case: a question with one number as its answer.
pub(crate) trait Format: Sized {
    /// The format and an example, for `--help`.
    const HELP: &str;

    /// Gives `each` the cases of `text` as they are read, so those before a bad one get answers.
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
        Self::read(&decode(bytes)?, &mut |case| cases.push(case))?;
        Ok(cases)
    }
}
