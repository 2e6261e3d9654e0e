//! The library's one error type.

use std::fmt;

/// Why an input or a problem has no answer. It displays as one line that a person can act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    line: Option<usize>,
    message: String,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Error {
        Error::at(None, message)
    }

    /// An error about a line of the input, if there is an input.
    pub(crate) fn at(line: impl Into<Option<usize>>, message: impl Into<String>) -> Error {
        Error { line: line.into(), message: message.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// A short piece of somebody's text, in backticks and safe to print.
pub(crate) fn quote(text: &str) -> String {
    format!("`{}`", clip(text.trim(), 32))
}

/// At most `limit` characters of `text`, with the invisible ones spelled out.
pub(crate) fn clip(text: &str, limit: usize) -> String {
    let mut clipped = String::new();
    let mut room = limit;
    for character in text.chars() {
        let shown = match character {
            '\t' => " ".to_owned(),
            '"' | '\'' | '\\' => character.to_string(),
            _ => character.escape_debug().to_string(),
        };
        let Some(left) = room.checked_sub(shown.chars().count()) else {
            return clipped + "...";
        };
        room = left;
        clipped += &shown;
    }
    clipped
}
