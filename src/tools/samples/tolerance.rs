//! Reads `tolerance.txt`, which says how far an output may differ from the sample's.

use super::{read, shown};
use std::path::Path;

#[derive(Clone, Copy, Default)]
pub(super) struct Tolerance {
    /// The absolute or relative error that a number may have.
    pub error: Option<f64>,
    pub ignores_case: bool,
    /// Whether several answers are right, so that an output cannot be compared.
    pub takes_any: bool,
}

impl Tolerance {
    pub fn read(file: &Path) -> Result<Tolerance, String> {
        let text = read(file)?.to_lowercase();
        // cmd's `echo "1e-6"` keeps the quotes.
        let words = text.split(|c: char| c.is_whitespace() || "\"'`".contains(c));
        let mut words = words.filter(|word| !word.is_empty()).peekable();
        let invalid = || {
            format!("{} must hold `case`, `any`, or a number below 1 such as 1e-6.", shown(file))
        };
        words.peek().ok_or_else(invalid)?;
        let mut tolerance = Tolerance::default();
        for word in words {
            match (word, word.parse::<f64>()) {
                ("case", _) => tolerance.ignores_case = true,
                ("any", _) => tolerance.takes_any = true,
                (_, Ok(error @ 0.0..1.0)) if tolerance.error.is_none() => {
                    tolerance.error = Some(error);
                }
                _ => return Err(invalid()),
            }
        }
        Ok(tolerance)
    }

    /// Whether the word `actual` counts as the word `expected`.
    pub fn accepts(self, expected: &str, actual: &str) -> bool {
        expected == actual
            || (self.ignores_case && expected.eq_ignore_ascii_case(actual))
            || self.error.is_some_and(|error| are_close(expected, actual, error))
    }

    /// A hint, starting with a line break, to add `case` (ignore letter case) or `1e-6` to
    /// `tolerance.txt`, if the wrong output then `passes`. `any` (accept any answer) is never
    /// suggested, since it would pass every mistake.
    pub fn advice(self, folder: &Path, passes: impl Fn(Tolerance) -> bool) -> Option<String> {
        let (allowed, word) = if passes(Tolerance { ignores_case: true, ..self }) {
            ("any letter case", "case")
        } else if passes(Tolerance { error: Some(1e-6), ..self }) {
            ("an error of 1e-6", "1e-6")
        } else {
            return None;
        };
        let file = shown(&folder.join("tolerance.txt"));
        Some(format!("\nIf the statement allows {allowed}, write `{word}` in {file}."))
    }
}

/// Whether the absolute or the relative error is at most `most`. Two integers are never close: a
/// count of a billion that is off by one is wrong. The exception is `-0` against `0`, since a float
/// can print as either.
fn are_close(expected: &str, actual: &str, most: f64) -> bool {
    let words = [expected, actual];
    let is_float = words.iter().any(|&word| word.contains(['.', 'e', 'E']))
        || words.iter().all(|&word| word == "0" || word == "-0");
    let (Ok(expected), Ok(actual)) = (expected.parse::<f64>(), actual.parse::<f64>()) else {
        return false;
    };
    // Allow for rounding: in `f64`, 0.333334 - 0.333333 is a little over 1e-6.
    let rounding = 4.0 * f64::EPSILON;
    is_float && (expected - actual).abs() / expected.abs().max(1.0) <= most + rounding
}
