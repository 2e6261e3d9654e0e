//! The library's one error type.

use crate::common::locale::{Locale, Message, say};
use std::fmt;

/// Why an input or a problem has no answer. It displays as one line that a person can act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    line: Option<usize>,
    message: Message,
}

impl Error {
    pub(crate) fn new(message: impl Fn(Locale) -> String) -> Error {
        Error { line: None, message: Message::new(message) }
    }

    /// An error about `line` of the input. `line` is `None` for a value that did not come from
    /// text.
    pub(crate) fn at(line: impl Into<Option<usize>>, message: impl Fn(Locale) -> String) -> Error {
        Error::new(message).on_line(line)
    }

    pub(crate) fn on_line(self, line: impl Into<Option<usize>>) -> Error {
        Error { line: line.into(), ..self }
    }

    pub(crate) fn line(&self) -> Option<usize> {
        self.line
    }

    /// The same error, with `note` after it in brackets.
    pub(crate) fn noting(self, note: impl Fn(Locale) -> String) -> Error {
        Error::at(self.line, |locale| format!("{} ({})", self.message.get(locale), note(locale)))
    }

    /// The message in `locale`, after `line N:` if the error has a line.
    pub(crate) fn text(&self, locale: Locale) -> String {
        let message = self.message.get(locale);
        match self.line {
            Some(line) => say!(locale, "line {line}: {message}", "{line}번째 줄: {message}"),
            None => message.to_owned(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Locale::English))
    }
}

impl std::error::Error for Error {}
