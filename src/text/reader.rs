//! Reads the plain forms as one stream of numbers, as a judge's `cin` does.

use super::layout::Layout;
use super::limit::Limit;
use super::lines::{EMPTY_CELL, Lines, is_number};
use super::wording::{Warning, counted, quote, unread};
use crate::Error;
use std::fmt::Display;
use std::iter::repeat_n;

/// Hands out records: the numbers that the format puts on one line.
pub(crate) struct Reader<'a> {
    lines: Lines<'a>,
    layout: Layout,
    /// The first line above the data, with its number.
    title: Option<(usize, &'a str)>,
    /// The line on which the data starts.
    first_line: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Reader<'a> {
        let mut lines = Lines::new(text);
        let mut title = None;
        while lines.advance() && !lines.is_data() {
            title.get_or_insert((lines.number, lines.text));
        }
        Reader { first_line: lines.number, lines, layout: Layout::default(), title }
    }

    /// The line of the number that was read last.
    pub fn line(&self) -> usize {
        self.lines.number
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

    /// Whether the lines show that no number so far was missing or extra. A single line cannot
    /// show anything, and is trusted.
    pub fn is_in_step(&mut self) -> bool {
        self.line() == self.first_line || self.layout.is_in_step(self.lines.is_used_up())
    }

    /// `error`, unless an earlier line of the wrong length is its likely cause.
    pub fn blame(&self, error: Error) -> Error {
        let error = self.layout.suspect().unwrap_or(error);
        if self.lines.has_had_data() { self.noting_title(error) } else { error }
    }

    /// An error about the first line of data may be due to a line above that was meant as data.
    pub fn noting_title(&self, error: Error) -> Error {
        match self.title {
            Some((line, title)) if error.line() == Some(self.first_line) => {
                error.noting(&format!("line {line}, {}, was skipped as a title", quote(title)))
            }
            _ => error,
        }
    }

    /// Checks what follows the last of so many `cases`.
    pub fn finish(mut self, cases: usize) -> Result<Vec<Warning>, Error> {
        let odd_line = self.layout.first_odd_line().filter(|_| self.line() > self.first_line);
        let may_end_in_answers = self.layout.may_end_in_answers(self.lines.taken, cases);
        let last_line = self.line();
        let is_same_line = !self.lines.is_used_up();
        let next = (is_same_line || self.lines.advance())
            .then(|| self.lines.token().unwrap_or_default().to_owned());

        let skipped = |(line, title): (usize, &str)| {
            Error::at(line, format!("skipped {} and all else above the first number", quote(title)))
        };
        let mut warnings = Vec::from_iter(self.title.map(skipped));
        if let Some(line) = odd_line {
            let doubt = format!("the line breaks are out of place from line {line} on");
            if let Some(extra) = next.as_ref().filter(|next| is_number(next)) {
                let message = format!("expected no more numbers, found {}: {doubt}", quote(extra));
                return Err(self.blame(Error::at(self.line(), message)));
            } else if may_end_in_answers {
                let message = format!("cannot tell if this is input or an answer: {doubt}");
                return Err(self.blame(Error::at(last_line, message)));
            }
            warnings.push(Error::at(
                line,
                "the line breaks are out of place from here on, but the count of numbers is right",
            ));
        }
        let text =
            if is_same_line { next.as_deref() } else { next.as_ref().map(|_| self.lines.text) };
        warnings.extend(text.map(|text| unread(self.line(), text)));
        Ok(warnings)
    }

    fn read(
        &mut self,
        what: &dyn Display,
        noun: &str,
        limits: impl ExactSizeIterator<Item = Limit>,
        mut each: impl FnMut(usize, i32),
    ) -> Result<(), Error> {
        let expected = limits.len();
        let miscount = |line: usize, found: usize| {
            Error::at(line, format!("{what} has {}, expected {expected}", counted(found, noun)))
        };
        for (index, limit) in limits.enumerate() {
            let token = match self.lines.token() {
                Some(token) => token,
                None => {
                    let line = self.line();
                    let owed = if index == 0 { 0 } else { expected - index };
                    self.layout.line_ends(line, self.lines.taken, owed, || miscount(line, index));
                    if !self.lines.advance() {
                        return Err(self.blame(self.early_end(what)));
                    }
                    self.lines.token().unwrap_or_default()
                }
            };
            let Some(value) = limit.parse(token) else {
                let token = token.to_owned();
                return Err(self.blame(self.refusal(what, limit, &token, index)));
            };
            each(index, value);
        }
        if self.lines.taken == expected && !self.lines.is_used_up() {
            // Far more than a record is another layout, such as a case on a line, and no slip.
            let far_more =
                if self.line() == self.first_line { Lines::WHOLE_INPUT } else { 2 * expected + 3 };
            let found = self.lines.leading_numbers(far_more);
            if found > expected {
                let slip = (found < far_more).then(|| miscount(self.line(), found));
                self.layout.line_goes_on(self.line(), slip);
            }
        }
        Ok(())
    }

    #[cold]
    fn refusal(&self, what: &dyn Display, limit: Limit, token: &str, index: usize) -> Error {
        let is_remark =
            index == 0 && self.lines.taken > 1 && self.layout.first_odd_line().is_none();
        let message = match token {
            EMPTY_CELL => format!("{what}: expected {}, found an empty cell", limit.name),
            _ if is_remark => format!("expected the end of the line, found {}", quote(token)),
            _ => format!("{what}: {}", limit.refusal(token)),
        };
        Error::at(self.line(), message)
    }

    fn early_end(&self, what: &dyn Display) -> Error {
        match self.title {
            _ if self.lines.has_had_data() => {
                Error::at(self.line() + 1, format!("expected {what}, found the end of the input"))
            }
            Some((line, text)) => {
                Error::at(line, format!("expected {what}, found {}", quote(text)))
            }
            None => Error::at(1, format!("expected {what}, found no input")),
        }
    }
}
