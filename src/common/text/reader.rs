//! Reads an input as one stream of numbers, as `cin` does. Line breaks serve to locate a missing or
//! extra number.

use super::bounds::Bounds;
use super::layout::Layout;
use super::lines::{EMPTY_CELL, Lines, is_number};
use super::wording::{Warning, counted, quote, unread};
use crate::Error;
use crate::common::locale::{Locale, localized, say};
use std::iter::repeat_n;

/// Gives a record's name for a message, such as "row 2 of the grid".
type What<'a> = &'a dyn Fn(Locale) -> String;

/// Reads an input record by record. A *record* is the numbers that the format puts on one line.
pub(crate) struct Reader<'a> {
    lines: Lines<'a>,
    layout: Layout,
    /// The number and the text of the first skipped line above the data, such as `input:`.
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

    /// Reads a record with one number for each of `all_bounds`. `what` names the record in
    /// messages.
    pub fn record<const N: usize>(
        &mut self,
        what: impl Fn(Locale) -> String,
        all_bounds: [Bounds; N],
    ) -> Result<[i32; N], Error> {
        let mut values = [0; N];
        self.read(&what, "number", all_bounds.into_iter(), |index, value| values[index] = value)?;
        Ok(values)
    }

    /// Reads a grid row of `size` cells, and calls `each` with every cell's column, from 1, and
    /// value.
    pub fn row(
        &mut self,
        what: impl Fn(Locale) -> String,
        size: i32,
        cell: Bounds,
        mut each: impl FnMut(i32, i32),
    ) -> Result<(), Error> {
        let all_bounds = repeat_n(cell, size as usize);
        self.read(&what, "cell", all_bounds, |index, value| each(index as i32 + 1, value))
    }

    /// Whether the line breaks so far fall where the format has them, so that no number can be
    /// missing or extra. An input on a single line has no breaks to check, and is trusted.
    pub fn is_aligned(&mut self) -> bool {
        self.line() == self.first_line || self.layout.is_aligned(self.lines.is_used_up())
    }

    /// Chooses the error to report. An earlier line with too few or too many numbers is the likely
    /// cause of `error`, so that line's error wins if there is one.
    pub fn blame(&self, error: Error) -> Error {
        let error = self.layout.likely_cause().unwrap_or(error);
        if self.lines.has_had_data() { self.noting_title(error) } else { error }
    }

    /// If `error` is about the first line of data, adds a note that a title was skipped above it.
    /// The skipped line may have been meant as data.
    pub fn noting_title(&self, error: Error) -> Error {
        match self.title {
            Some((line, title)) if error.line() == Some(self.first_line) => {
                error.noting(|locale| {
                    let title = quote(title, locale);
                    say!(
                        locale,
                        "line {line}, {title}, was skipped as a title",
                        "제목으로 보고 건너뛴 {line}번째 줄: {title}"
                    )
                })
            }
            _ => error,
        }
    }

    /// Checks the text after the last case, and gives all warnings. `cases` is how many were read.
    pub fn finish(mut self, cases: usize) -> Result<Vec<Warning>, Error> {
        let irregular_line =
            self.layout.first_irregular_line().filter(|_| self.line() > self.first_line);
        let may_end_in_answers = self.layout.may_end_in_answers(self.lines.taken, cases);
        let last_line = self.line();
        let is_same_line = !self.lines.is_used_up();
        let next = (is_same_line || self.lines.advance())
            .then(|| self.lines.token().unwrap_or_default().to_owned());

        let skipped = |(line, title): (usize, &str)| {
            Error::at(line, |locale| {
                let title = quote(title, locale);
                say!(
                    locale,
                    "skipped {title} and all else above the first number",
                    "{title}부터 첫 숫자 앞까지는 건너뛰었습니다"
                )
            })
        };
        let mut warnings = Vec::from_iter(self.title.map(skipped));
        if let Some(line) = irregular_line {
            let doubt = localized!(
                "the line breaks are out of place from line {line} on",
                "{line}번째 줄부터 줄바꿈 위치가 맞지 않습니다"
            );
            if let Some(extra) = next.as_ref().filter(|next| is_number(next)) {
                return Err(self.blame(Error::at(self.line(), |locale| {
                    let (extra, doubt) = (quote(extra, locale), doubt(locale));
                    say!(
                        locale,
                        "expected no more numbers, found {extra}: {doubt}",
                        "입력이 끝나야 하는데 {extra} 값이 더 있습니다. {doubt}"
                    )
                })));
            } else if may_end_in_answers {
                return Err(self.blame(Error::at(last_line, |locale| {
                    let doubt = doubt(locale);
                    say!(
                        locale,
                        "cannot tell if this is input or an answer: {doubt}",
                        "입력인지 정답인지 알 수 없습니다. {doubt}"
                    )
                })));
            }
            warnings.push(Error::at(line, localized!(
                "the line breaks are out of place from here on, but the count of numbers is right",
                "여기부터 줄바꿈 위치가 맞지 않지만, 수의 개수는 맞습니다"
            )));
        }
        let text =
            if is_same_line { next.as_deref() } else { next.as_ref().map(|_| self.lines.text) };
        warnings.extend(text.map(|text| unread(self.line(), text)));
        Ok(warnings)
    }

    fn read(
        &mut self,
        what: What<'_>,
        noun: &str,
        all_bounds: impl ExactSizeIterator<Item = Bounds>,
        mut each: impl FnMut(usize, i32),
    ) -> Result<(), Error> {
        let expected = all_bounds.len();
        let miscount = |line: usize, found: usize| {
            Error::at(line, |locale| {
                let (what, numbers) = (what(locale), counted(found, noun));
                say!(
                    locale,
                    "{what} has {numbers}, expected {expected}",
                    "{what}에는 수가 {expected}개여야 하는데 {found}개입니다"
                )
            })
        };
        for (index, bounds) in all_bounds.enumerate() {
            let token = match self.lines.token() {
                Some(token) => token,
                None => {
                    let line = self.line();
                    let missing = if index == 0 { 0 } else { expected - index };
                    self.layout
                        .line_ends(line, self.lines.taken, missing, || miscount(line, index));
                    if !self.lines.advance() {
                        return Err(self.blame(self.early_end(what)));
                    }
                    self.lines.token().unwrap_or_default()
                }
            };
            let Some(value) = bounds.parse(token) else {
                let token = token.to_owned();
                return Err(self.blame(self.refusal(what, bounds, &token, index)));
            };
            each(index, value);
        }
        if self.lines.taken == expected && !self.lines.is_used_up() {
            // A line with far more numbers than the format puts there is deliberate, such as a
            // whole test case per line, so it is not blamed for having too many.
            let far_more =
                if self.line() == self.first_line { Lines::WHOLE_INPUT } else { 2 * expected + 3 };
            let found = self.lines.leading_numbers(far_more);
            if found > expected {
                let miscount_error = (found < far_more).then(|| miscount(self.line(), found));
                self.layout.line_goes_on(self.line(), miscount_error);
            }
        }
        Ok(())
    }

    #[cold]
    fn refusal(&self, what: What<'_>, bounds: Bounds, token: &str, index: usize) -> Error {
        // A bad token after all the numbers due on a line is probably a remark, as in `3 4 size`,
        // so the error says that the line should have ended.
        let is_remark =
            index == 0 && self.lines.taken > 1 && self.layout.first_irregular_line().is_none();
        Error::at(self.line(), |locale| {
            let (what, found) = (what(locale), quote(token, locale));
            let Bounds { english, korean, .. } = bounds;
            match token {
                EMPTY_CELL => say!(
                    locale,
                    "{what}: expected {english}, found an empty cell",
                    "{what}: {korean} 자리가 비어 있습니다"
                ),
                _ if is_remark => say!(
                    locale,
                    "expected the end of the line, found {found}",
                    "줄이 끝나야 하는데 {found} 부분이 더 있습니다"
                ),
                _ => format!("{what}: {}", bounds.refusal(token, locale)),
            }
        })
    }

    fn early_end(&self, what: What<'_>) -> Error {
        let has_had_data = self.lines.has_had_data();
        let line =
            if has_had_data { self.line() + 1 } else { self.title.map_or(1, |title| title.0) };
        Error::at(line, |locale| {
            let what = what(locale);
            match self.title.map(|(_, text)| quote(text, locale)) {
                _ if has_had_data => say!(
                    locale,
                    "expected {what}, found the end of the input",
                    "{what} 차례인데 입력이 끝났습니다"
                ),
                Some(found) => say!(
                    locale,
                    "expected {what}, found {found}",
                    "{what} 차례인데 입력은 {found}입니다"
                ),
                None => say!(
                    locale,
                    "expected {what}, found no input",
                    "{what} 차례인데 입력이 비어 있습니다"
                ),
            }
        })
    }
}
