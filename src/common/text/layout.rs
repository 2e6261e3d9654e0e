//! Uses an input's line breaks to tell harmless rewrapping from a missing or extra number.
//!
//! The format puts one record, such as a row of the grid, on each line. A line that holds more or
//! less than one record is *irregular*. An input with such lines is still accepted if it has
//! exactly the right count of numbers.

use crate::Error;

/// After this many consecutive lines with a single number, the input is assumed to have one number
/// per line, and those lines are not blamed for being short.
const ONE_A_LINE: usize = 3;

#[derive(Default)]
pub(super) struct Layout {
    first_irregular_line: Option<usize>,
    /// The error for the first line that seems to have too few or too many numbers, such as a short
    /// grid row. If reading fails later on, that line is the likely cause.
    likely_cause: Option<Error>,
    /// Whether any record (the numbers meant for one line) has continued on the next line.
    has_split_record: bool,
    /// How many numbers the first too-short line lacked: 2 for a grid row with 3 of its 5 cells.
    /// Reset to `None` once a line break falls where the format has one.
    missing: Option<usize>,
    /// How many consecutive lines, up to the latest, held a single number.
    single_number_lines: usize,
}

impl Layout {
    /// Notes that `line` has ended after `count` numbers, `missing` short of completing a record
    /// such as a grid row.
    pub fn line_ends(
        &mut self,
        line: usize,
        count: usize,
        missing: usize,
        miscount_error: impl FnOnce() -> Error,
    ) {
        self.single_number_lines = if count == 1 { self.single_number_lines + 1 } else { 0 };
        if missing == 0 {
            self.missing = None;
        } else {
            self.first_irregular_line.get_or_insert(line);
            self.has_split_record = true;
            self.missing.get_or_insert(missing);
            if self.single_number_lines < ONE_A_LINE {
                self.likely_cause.get_or_insert_with(miscount_error);
            }
        }
        if self.single_number_lines == ONE_A_LINE {
            self.likely_cause
                .take_if(|likely_cause| likely_cause.line() > line.checked_sub(ONE_A_LINE));
        }
    }

    /// Notes that `line` has more numbers than the format puts there, such as a 6th cell of 5.
    pub fn line_goes_on(&mut self, line: usize, miscount_error: Option<Error>) {
        self.first_irregular_line.get_or_insert(line);
        self.likely_cause = self.likely_cause.take().or(miscount_error);
    }

    pub fn first_irregular_line(&self) -> Option<usize> {
        self.first_irregular_line
    }

    pub fn likely_cause(&self) -> Option<Error> {
        self.likely_cause.clone()
    }

    /// Whether every line break so far falls where the format has one, and no line seems to have
    /// too few or too many numbers.
    pub fn is_aligned(&self, is_at_line_end: bool) -> bool {
        let has_whole_records =
            is_at_line_end && !self.has_split_record && self.likely_cause.is_none();
        self.first_irregular_line.is_none() || has_whole_records
    }

    /// Whether the input may be short of numbers, with expected answers that the user copied below
    /// it, one per line, read as the missing ones. `count` is how many numbers the last line gave.
    pub fn may_end_in_answers(&self, count: usize, cases: usize) -> bool {
        // The input ends in this many one-number lines, the current one included. If expected
        // answers were copied below it, that is at most one per case, plus a too-short data line.
        let single_number_lines = self.single_number_lines + 1;
        count == 1
            && self.missing.is_some_and(|missing| missing <= single_number_lines)
            && single_number_lines <= cases + 1
    }
}
