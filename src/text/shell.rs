//! Quoting for the commands that messages suggest, which must work in cmd, PowerShell and sh.

use itertools::Itertools;

/// `text` as one argument, if one way to quote it works in all three shells.
pub(crate) fn quote_argument(text: &str) -> Option<String> {
    if text.chars().all(is_plain) {
        return Some(text.to_owned());
    }
    // PowerShell reads “, ” and „ as double quotes.
    let is_special = |c: char| c.is_control() || "\"$`!%“”„".contains(c);
    let is_safe = !text.contains(is_special) && !text.contains(r"\\") && !text.ends_with('\\');
    is_safe.then(|| format!("\"{text}\""))
}

/// `path` as the program that starts a command. PowerShell takes a leading quote for the start of a
/// string, so only the parts of the path that need quotes get them.
pub(crate) fn quote_program(path: &str) -> Option<String> {
    let parts = path.chars().chunk_by(|&c| is_plain(c));
    parts.into_iter().map(|(_, part)| quote_argument(&String::from_iter(part))).collect()
}

fn is_plain(c: char) -> bool {
    c.is_alphanumeric() || "-_./:".contains(c)
}
