//! `tolerance.txt`: the outputs that a statement takes besides the sample's own.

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

    /// One line that says how to allow a wrong output. It offers the strictest tolerance that `passes`.
    pub fn advice(self, folder: &Path, passes: impl Fn(Tolerance) -> bool) -> String {
        let (condition, word) = if passes(Tolerance { ignores_case: true, ..self }) {
            ("the statement allows any letter case", "case")
        } else if passes(Tolerance { error: Some(1e-6), ..self }) {
            ("the statement allows an error of 1e-6", "1e-6")
        } else {
            ("several answers are right", "any")
        };
        format!("If {condition}, write `{word}` in {}.", shown(&folder.join("tolerance.txt")))
    }
}

/// Whether the absolute or the relative error is within `most`. Two whole numbers are never close: a
/// count of a billion that is off by one is wrong.
fn are_close(expected: &str, actual: &str, most: f64) -> bool {
    let has_fraction = [expected, actual].iter().any(|word| word.contains(['.', 'e', 'E']));
    let (Ok(expected), Ok(actual)) = (expected.parse::<f64>(), actual.parse::<f64>()) else {
        return false;
    };
    has_fraction && (expected - actual).abs() / expected.abs().max(1.0) <= most
}
