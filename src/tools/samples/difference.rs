//! Shows where an output first differs from a sample's.

use super::tolerance::Tolerance;
use crate::common::text::{clip, counted};
use crate::tools::compare::{first_wrong_line, lines};
use itertools::Itertools;

/// How many characters of a line are shown on each side of the difference.
const CONTEXT: usize = 30;

/// The line and the column at which `actual` first differs from `expected`, with the text there.
pub(super) fn first_difference(
    expected: &str,
    actual: &str,
    tolerance: Tolerance,
) -> Option<String> {
    let [expected, actual] = [expected, actual].map(|output| lines(output).collect_vec());
    let difference = |expected: &str, actual: &str| differing_word(expected, actual, tolerance);
    let index = first_wrong_line(&expected, &actual, |a, b| difference(a, b).is_none())?;
    let both = expected.get(index).zip(actual.get(index));
    let columns = both.and_then(|(a, b)| difference(a, b)).unwrap_or([0, 0]);
    let number = index + 1;
    let show = |lines: &[&str], column: usize| match lines.get(index) {
        Some(line) => excerpt(line, column),
        None => "(no more lines)".to_owned(),
    };
    let (right, wrong) = (show(&expected, columns[0]), show(&actual, columns[1]));
    let column = columns[1] + 1;
    let mut text =
        format!("at line {number}, column {column}:\n  expected: {right}\n  actual:   {wrong}");
    if expected.len() != actual.len() {
        text += &format!("\nIt has {}, not {}.", counted(actual.len(), "line"), expected.len());
    }
    Some(text)
}

/// The 0-based column at which two lines first differ, as `[in expected, in actual]`. `None` if
/// they agree. The two columns may differ, since a tolerance can accept `0.5` for `0.50`.
fn differing_word(expected: &str, actual: &str, tolerance: Tolerance) -> Option<[usize; 2]> {
    let mut columns = [0, 0];
    for words in expected.split(' ').zip_longest(actual.split(' ')) {
        // One line has ended, so the difference is at the space after the last common word.
        let Some((right, given)) = words.both() else { return Some(columns.map(|at| at - 1)) };
        if !tolerance.accepts(right, given) {
            let common = right.chars().zip(given.chars()).take_while(|(a, b)| a == b).count();
            return Some(columns.map(|column| column + common));
        }
        columns[0] += right.chars().count() + 1;
        columns[1] += given.chars().count() + 1;
    }
    None
}

/// The part of `line` around the character at `column`.
fn excerpt(line: &str, column: usize) -> String {
    match line.char_indices().nth(column.saturating_sub(CONTEXT)) {
        None => "(an empty line)".to_owned(),
        Some((0, _)) => clip(line, 2 * CONTEXT),
        Some((start, _)) => format!("...{}", clip(&line[start..], 2 * CONTEXT)),
    }
}
