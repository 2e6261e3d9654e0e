//! What the shared command line needs to know about a problem.

use crate::Error;
use crate::dice::Dice;
use crate::input::{Unread, decode};
use crate::submission::Submission;
use std::io::{self, Write};

/// The judge's line for a case, or why it has none.
pub(crate) type Answer = Result<String, Error>;

pub(crate) trait Problem {
    /// One question, with one line as its answer.
    type Case: Clone;

    const BINARY: &str;
    const TITLE: &str;
    const LINK: &str;
    /// The input format and an example, for `--help`.
    const FORMAT: &str;
    /// The first is the one that the problem's own judge takes.
    const SUBMISSIONS: &[Submission];
    /// How many cases the judge may put in one input.
    const MAX_CASES: usize = 1;

    /// Gives `each` the cases of `text` as they are read, so those before a bad one get answers.
    fn read<E: From<Error>>(
        text: &str,
        each: impl FnMut(Self::Case) -> Result<(), E>,
    ) -> Result<Option<Unread>, E>;

    /// Solves a case that `read` accepts, which is the `number`th of its input.
    fn answer(case: &Self::Case, number: usize) -> Answer;

    /// The same, after writing out how the answer comes about.
    fn explain(case: &Self::Case, number: usize, out: &mut dyn Write) -> io::Result<Answer>;

    /// The cases of one input that the judge could send.
    fn random(dice: &mut Dice) -> Vec<Self::Case>;

    /// Such an input in the plain form.
    fn write(cases: &[Self::Case]) -> String;

    /// Whether a case that `read` or `smaller` gave is in the judge's range and keeps its promises.
    fn is_legal(case: &Self::Case) -> bool;

    /// Cases with something taken out, the boldest cuts first. They need not be legal.
    fn smaller(case: &Self::Case) -> Vec<Self::Case>;

    /// The case as the arguments of a call, for a judge that calls a function.
    fn arguments(_: &Self::Case) -> Option<String> {
        None
    }
}

/// All the cases in a file's bytes.
pub(crate) fn parse<P: Problem>(bytes: &[u8]) -> Result<Vec<P::Case>, Error> {
    let mut cases = Vec::new();
    P::read(&decode(bytes.to_vec())?, |case| -> Result<(), Error> {
        cases.push(case);
        Ok(())
    })?;
    Ok(cases)
}
