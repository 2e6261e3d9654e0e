//! What the shared command line and judge need to know about a problem.

use crate::Error;
use crate::generate::Cases;
use crate::judge::{Language, Site};
use crate::text::Format;
use std::hash::Hash;
use std::io::{self, Write};

/// Each problem's `command.rs` implements this for the type of its cases.
pub(crate) trait Problem: Format + Cases + Send + Sync {
    type Mistake: KnownMistake<Case = Self>;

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

/// A way to get a problem wrong. Each problem's `mistakes` module implements this.
pub(crate) trait KnownMistake: Copy + Eq + Hash + Sync {
    type Case;

    /// Every mistake in each of its forms. Of two that fit alike, the earlier is named.
    const ALL: fn() -> Vec<Self>;
    const NAME: fn(Self) -> &'static str;

    /// Two short lines: what the program does, and what it should.
    fn advice(self) -> String;

    /// Whether the two cannot both show in one program. It need hold in one direction only.
    fn excludes(self, _other: Self) -> bool {
        false
    }

    /// Whether a program that this leaves stuck may still print some number.
    fn may_answer_when_stuck(self) -> bool {
        true
    }

    /// Bugs that have no name, and give nearly this mistake's answers. They must be ruled out.
    fn lookalikes(self) -> Vec<Self> {
        Vec::new()
    }

    /// The answers of a program with `mistakes` to one legal input. `None` if they leave it stuck.
    fn predict(cases: &[Self::Case], mistakes: &[Self]) -> Option<Vec<i64>>;

    /// Where a run with only this mistake first leaves the right one, if it does.
    fn parting(self, cases: &[Self::Case]) -> Option<String>;
}
