//! Range checks for the numbers of an input, with their error messages.

use super::wording::quote;
use crate::common::locale::{Locale, say};
use crate::{Error, Point};
use std::fmt::Display;

/// The range of one number of the input, and what errors call that number in English and in Korean.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub english: &'static str,
    pub korean: &'static str,
    pub min: i32,
    pub max: i32,
}

impl Bounds {
    pub const fn new(english: &'static str, korean: &'static str, min: i32, max: i32) -> Bounds {
        Bounds { english, korean, min, max }
    }

    /// The bounds of the row and the column of a cell, on a grid that counts from 1.
    pub fn place(size: i32) -> [Bounds; 2] {
        [Bounds::new("a row", "행 번호", 1, size), Bounds::new("a column", "열 번호", 1, size)]
    }

    /// The number in `token`, if it is within the bounds.
    #[inline]
    pub fn parse(self, token: &str) -> Option<i32> {
        token.parse().ok().filter(|&value| self.allows(value))
    }

    /// The number in `token`, or an error that gives the bounds.
    pub fn read(self, token: &str) -> Result<i32, Error> {
        self.parse(token).ok_or_else(|| Error::new(|locale| self.refusal(token, locale)))
    }

    fn allows(self, value: impl TryInto<i32>) -> bool {
        value.try_into().is_ok_and(|value| (self.min..=self.max).contains(&value))
    }

    /// Checks the range of a value that comes from a caller of the library, and not from input
    /// text.
    pub fn check(self, value: impl TryInto<i32> + Display + Copy) -> Result<(), Error> {
        if self.allows(value) {
            Ok(())
        } else {
            Err(Error::new(|locale| self.refusal(&value.to_string(), locale)))
        }
    }

    pub fn refusal(self, found: &str, locale: Locale) -> String {
        let Bounds { english, korean, min, max } = self;
        let found = quote(found, locale);
        say!(
            locale,
            "expected {english} from {min} to {max}, found {found}",
            "{korean}의 범위는 {min}~{max}인데, 입력은 {found}입니다"
        )
    }
}

/// Checks that all of `places` are on the grid.
pub(crate) fn check_places(
    size: i32,
    mut places: impl Iterator<Item = Point>,
) -> Result<(), Error> {
    let [rows, cols] = Bounds::place(size);
    places.try_for_each(|at| rows.check(at.row).and(cols.check(at.col)))
}
