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

    pub(crate) fn line(&self) -> Option<usize> {
        self.line
    }

    /// The same error, with `note` after it in brackets.
    pub(crate) fn noting(self, note: &str) -> Error {
        Error { message: format!("{} ({note})", self.message), ..self }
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
