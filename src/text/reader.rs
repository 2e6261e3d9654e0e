//! Reads the plain forms: one record of numbers on each line, or all of them on a single line.

use super::limit::Limit;
use super::wording::{Warning, counted, quote, unread};
use crate::Error;
use proconio::source::{Source, once::OnceSource};
use std::fmt::Display;
use std::io;
use std::iter::{Enumerate, repeat_n};
use std::str::Lines;

/// No first record has this many numbers, and no whole input has fewer.
const SHORTEST_INPUT: usize = 6;

/// Hands out records. Each line gets a proconio source of its own, so a row of the wrong length is
/// reported where it is, and cannot shift the numbers after it.
pub(crate) struct Reader<'a> {
    lines: Enumerate<Lines<'a>>,
    /// The current line: its number, its text, and the tokens that are left on it.
    line: usize,
    text: &'a str,
    tokens: OnceSource<io::Cursor<String>>,
    /// A word that followed the last record on its line.
    stray: Option<(usize, String)>,
    is_one_line: bool,
    is_first: bool,
}

pub(crate) fn is_number(token: &str) -> bool {
    let digits = token.strip_prefix(['-', '+']).unwrap_or(token);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Reader<'a> {
        let mut reader = Reader {
            lines: text.lines().enumerate(),
            line: 1,
            text: "",
            tokens: OnceSource::new(io::Cursor::default()),
            stray: None,
            is_one_line: false,
            is_first: true,
        };
        reader.next_line();
        let numbers = reader.text.split_whitespace().take_while(|token| is_number(token));
        reader.is_one_line = numbers.take(SHORTEST_INPUT).count() == SHORTEST_INPUT;
        reader
    }

    /// The line of the record that was read last.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Reads a record with one number for each limit. Messages call it `what`.
    pub fn record<const N: usize>(
        &mut self,
        what: impl Display,
        limits: [Limit; N],
    ) -> Result<[i32; N], Error> {
        let mut values = [0; N];
        self.read(&what, "number", limits.into_iter(), |index, value| values[index] = value)?;
        Ok(values)
    }

    /// Reads a row of `size` cells, and gives `each` their columns, from 1, and their values.
    pub fn row(
        &mut self,
        what: impl Display,
        size: i32,
        cell: Limit,
        mut each: impl FnMut(i32, i32),
    ) -> Result<(), Error> {
        let limits = repeat_n(cell, size as usize);
        self.read(&what, "cell", limits, |index, value| each(index as i32 + 1, value))
    }

    /// What follows the last record, if anything does.
    pub fn finish(mut self) -> Vec<Warning> {
        if let Some((line, token)) = &self.stray {
            vec![unread(*line, token)]
        } else if let Some(token) = self.tokens.next_token() {
            vec![unread(self.line, token)]
        } else {
            Vec::from_iter(self.next_line().then(|| unread(self.line, self.text)))
        }
    }

    fn read(
        &mut self,
        what: &dyn Display,
        noun: &str,
        limits: impl ExactSizeIterator<Item = Limit>,
        mut each: impl FnMut(usize, i32),
    ) -> Result<(), Error> {
        let expected = limits.len();
        self.start(what)?;
        for (index, limit) in limits.enumerate() {
            let Some(token) = self.tokens.next_token() else {
                return Err(self.miscount(what, noun, index, expected));
            };
            let Some(value) = limit.parse(token) else {
                let message = format!("{what}: {}", limit.refusal(token));
                return Err(self.error(message));
            };
            each(index, value);
        }
        if !self.is_one_line
            && let Some(token) = self.tokens.next_token()
        {
            if is_number(token) || self.is_first {
                let found = self.text.split_whitespace().count();
                return Err(self.miscount(what, noun, found, expected));
            }
            self.stray = Some((self.line, token.to_owned()));
        }
        self.is_first = false;
        Ok(())
    }

    /// Moves to where the next record begins.
    fn start(&mut self, what: &dyn Display) -> Result<(), Error> {
        if let Some((line, token)) = &self.stray {
            return Err(Error::at(
                *line,
                format!("expected the end of the line, found {}", quote(token)),
            ));
        }
        let end = if !self.tokens.is_empty() || (!self.is_one_line && self.next_line()) {
            return Ok(());
        } else if self.is_first {
            "no input"
        } else if self.is_one_line {
            "the end of a line that should hold the whole input"
        } else {
            self.line += 1;
            "the end of the input"
        };
        Err(Error::at(self.line, format!("expected {what}, found {end}")))
    }

    /// Moves to the next line that is not blank, if there is one.
    fn next_line(&mut self) -> bool {
        let Some((index, text)) = self.lines.find(|(_, text)| !text.trim_start().is_empty()) else {
            return false;
        };
        (self.line, self.text) = (index + 1, text);
        // `OnceSource` panics only on a failed read or on broken UTF-8, and a `str` has neither.
        self.tokens = OnceSource::new(io::Cursor::new(text.replace('\u{FFFD}', " ")));
        true
    }

    fn miscount(&self, what: &dyn Display, noun: &str, found: usize, expected: usize) -> Error {
        let is_numeric = self.text.split_whitespace().all(is_number);
        let found = counted(found, if is_numeric { noun } else { "item" });
        self.error(format!("{what} has {found}, expected {expected}"))
    }

    /// A fault in the first line is often a title above the data, so that line is quoted.
    fn error(&self, mut message: String) -> Error {
        if self.is_first && !self.text.split_whitespace().all(is_number) {
            message += &format!(" (if {} is a title, remove it)", quote(self.text));
        }
        Error::at(self.line, message)
    }
}
