//! Small pieces of messages.

use crate::Error;
use std::path::Path;

/// Something odd about an input that still has an answer. It displays as an error does.
pub(crate) type Warning = Error;

/// The warning for `text`, the first thing after the last case.
pub(crate) fn unread(line: usize, text: &str) -> Warning {
    Error::at(line, format!("ignored {} and all after it", quote(text)))
}

/// `1 camp`, `2 camps`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A short piece of somebody's text, in backticks and safe to print.
pub(crate) fn quote(text: &str) -> String {
    match clip(&text.trim().replace(['\t', '\n'], " "), 32) {
        text if text.is_empty() => "nothing".to_owned(),
        text if text.contains('`') => format!("\"{text}\""),
        text => format!("`{text}`"),
    }
}

/// A path as it was given, safe to print.
pub(crate) fn file_name(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "?")
}

/// At most `limit` characters of `text`, with the invisible ones spelled out.
pub(crate) fn clip(text: &str, limit: usize) -> String {
    let mut clipped = String::new();
    let mut room = limit;
    for character in text.chars() {
        let shown = match character {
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
