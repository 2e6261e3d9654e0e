//! Splits an input into lines, and each line into tokens at spaces, commas and semicolons.

use itertools::Itertools;
use proconio::source::{Source, once::OnceSource};
use std::borrow::Cow;
use std::io::Cursor;
use std::iter::Zip;
use std::ops::RangeFrom;
use std::str;

/// The token that stands for an empty spreadsheet cell, such as the middle one of `1,,2`.
pub(super) const EMPTY_CELL: &str = ",";
const SEPARATORS: [char; 2] = [',', ';'];

pub(super) fn is_number(token: &str) -> bool {
    let digits = token.strip_prefix(['-', '+']).unwrap_or(token);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Each run of digits in `text`, with its byte offset.
pub(crate) fn digit_runs(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text.as_bytes()[end..].iter().position(u8::is_ascii_digit)?;
        end = start + text[start..].bytes().take_while(u8::is_ascii_digit).count();
        Some((start, &text[start..end]))
    })
}

/// An input's lines, and the tokens of the current one. Each line gets its own proconio source, so
/// that an error can name the line of a token.
pub(super) struct Lines<'a> {
    rest: Zip<RangeFrom<usize>, str::Lines<'a>>,
    /// Whether the input has a comma or a semicolon. Without one, no line needs to be searched for
    /// them.
    has_separators: bool,
    /// The number of the current line, from 1.
    pub number: usize,
    pub text: &'a str,
    /// How many of the current line's tokens have been read.
    pub taken: usize,
    tokens: OnceSource<Cursor<Cow<'a, [u8]>>>,
}

impl<'a> Lines<'a> {
    /// The fewest numbers in a complete input of any problem. A first line with this many is taken
    /// to be the whole input, typed on one line.
    pub const WHOLE_INPUT: usize = 6;

    pub fn new(text: &'a str) -> Lines<'a> {
        let [comma, semicolon] = SEPARATORS.map(|separator| separator as u8);
        Lines {
            rest: (1..).zip(text.lines()),
            has_separators: memchr::memchr2(comma, semicolon, text.as_bytes()).is_some(),
            number: 1,
            text: "",
            taken: 0,
            tokens: OnceSource::new(Cursor::default()),
        }
    }

    /// Moves to the next line that is not blank, if there is one.
    #[inline(never)]
    pub fn advance(&mut self) -> bool {
        for (number, text) in &mut self.rest {
            let is_plain = !self.has_separators || !text.contains(SEPARATORS);
            let spaced =
                if is_plain { Cow::Borrowed(text) } else { Cow::Owned(tokens(text).join(" ")) };
            if !spaced.trim_start().is_empty() {
                // `OnceSource` panics only on a failed read or on broken UTF-8, and a `str` has
                // neither.
                self.tokens = OnceSource::new(Cursor::new(match spaced {
                    Cow::Borrowed(text) => text.as_bytes().into(),
                    Cow::Owned(text) => text.into_bytes().into(),
                }));
                self.number = number;
                self.text = text;
                self.taken = 0;
                return true;
            }
        }
        self.tokens = OnceSource::new(Cursor::default());
        false
    }

    pub fn is_used_up(&mut self) -> bool {
        self.tokens.is_empty()
    }

    /// The next token of the current line, or `None` at the line's end.
    #[inline]
    pub fn token(&mut self) -> Option<&str> {
        let token = self.tokens.next_token();
        self.taken += usize::from(token.is_some());
        token
    }

    pub fn has_had_data(&self) -> bool {
        self.taken > 0
    }

    /// How many numbers the line starts with, counted up to `most`.
    pub fn leading_numbers(&self, most: usize) -> usize {
        tokens(self.text).take(most).take_while(|token| is_number(token)).count()
    }

    /// Whether the line is data rather than a title such as `Example 1`: it has only numbers, or
    /// starts with [`Self::WHOLE_INPUT`] of them.
    pub fn is_data(&self) -> bool {
        tokens(self.text)
            .take(Self::WHOLE_INPUT)
            .all(|token| is_number(token) || token == EMPTY_CELL)
    }
}

/// The tokens between a line's spaces, commas and semicolons. A spreadsheet pads short rows with
/// empty cells, so empty cells at the end do not count.
fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let line = line.trim_end_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
    let cells = line.split(SEPARATORS).filter(|_| !line.is_empty());
    cells
        .map(|cell| if cell.trim().is_empty() { EMPTY_CELL } else { cell })
        .flat_map(str::split_whitespace)
}
