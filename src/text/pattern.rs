//! Regular expressions.

use regex::Regex;

/// The classes are spelled out, because the crate's Unicode tables would add to the start of every
/// run, and most runs use no pattern. Anything beyond ASCII is a letter, unless it is a space.
const CLASSES: [(&str, &str); 4] = [
    (r"\w", r"[[:word:][[:^ascii:]--\s]]"),
    (r"\s", r"[[:space:]\u{A0}\u{2000}-\u{200A}\u{202F}\u{3000}]"),
    (r"\d", "[0-9]"),
    (r"\b", r"(?-u:\b)"),
];

/// Compiles one of our own patterns.
pub(crate) fn regex(pattern: &str) -> Regex {
    let expand = |pattern: String, (class, members): (&str, &str)| pattern.replace(class, members);
    Regex::new(&CLASSES.into_iter().fold(pattern.to_owned(), expand)).expect("the pattern is valid")
}
