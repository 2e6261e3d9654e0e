//! Small pieces of messages.

use crate::Error;
use crate::common::locale::{Locale, say};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

/// A flaw in an input that still gets an answer. Like an [`Error`], it has a line and a message.
pub(crate) type Warning = Error;

/// The warning that the input goes on after the last case. `text` is the first part that was
/// ignored.
pub(crate) fn unread(line: usize, text: &str) -> Warning {
    Error::at(line, |locale| {
        let text = quote(text, locale);
        say!(locale, "ignored {text} and all after it", "{text}부터는 읽지 않았습니다")
    })
}

/// An I/O error in the reader's language. The system's own message is mostly in English.
pub(crate) fn reason(error: &io::Error, locale: Locale) -> String {
    if let Some(ours) = error.get_ref().and_then(|inner| inner.downcast_ref::<Error>()) {
        return ours.text(locale);
    }
    let korean = match error.kind() {
        ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "권한이 없습니다",
        ErrorKind::IsADirectory => "파일이 아니라 폴더입니다",
        ErrorKind::NotADirectory | ErrorKind::InvalidFilename => "경로가 잘못되었습니다",
        ErrorKind::StorageFull => "디스크가 가득 찼습니다",
        _ => "운영체제가 거부했습니다",
    };
    let code = error.raw_os_error().map_or(String::new(), |code| format!(" (오류 {code})"));
    match locale {
        Locale::English => error.to_string(),
        Locale::Korean => format!("{korean}{code}"),
    }
}

/// A count with its English noun, as in `1 camp` and `2 camps`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A short piece of the user's text, in backticks and safe to print.
pub(crate) fn quote(text: &str, locale: Locale) -> String {
    match clip(&text.trim().replace(['\t', '\n'], " "), 32) {
        text if text.is_empty() => say!(locale, "nothing", "빈 내용"),
        text if text.contains('`') => format!("\"{text}\""),
        text => format!("`{text}`"),
    }
}

/// A path for a message: as the user gave it, but with `?` for control characters.
pub(crate) fn file_name(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "?")
}

/// At most `limit` characters of `text`, with invisible ones written as escapes.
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

/// Formats a measured time, as in `3.2 ms`, `250 ms` or `1.25 s`.
pub(crate) fn took(time: Duration, locale: Locale) -> String {
    let (seconds, milliseconds) = (time.as_secs_f64(), time.as_secs_f64() * 1000.0);
    match seconds {
        ..0.01 => format!("{milliseconds:.1} ms"),
        ..1.0 => format!("{milliseconds:.0} ms"),
        _ => say!(locale, "{seconds:.2} s", "{seconds:.2}초"),
    }
}

/// A time limit in seconds, rounded to milliseconds.
pub(crate) fn seconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1000.0).round() / 1000.0
}

/// A line from a compiler, a stack trace or the learner's file, made short and safe to print.
pub(crate) fn message_line(line: &str) -> String {
    clip(&line.replace('\t', " "), 200)
}
