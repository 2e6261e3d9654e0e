//! Quoting for the commands that messages suggest, which must work in cmd, PowerShell and sh.

use itertools::Itertools;
use std::{env, path};

/// Quotes `text` as one argument. `None` if no quoting works in all of cmd, PowerShell and sh.
pub(crate) fn quote_argument(text: &str) -> Option<String> {
    if text.chars().all(is_plain) {
        return Some(text.to_owned());
    }
    // PowerShell reads “, ” and „ as double quotes.
    let is_special = |c: char| c.is_control() || "\"$`!%“”„".contains(c);
    let is_safe = !text.contains(is_special) && !text.contains(r"\\") && !text.ends_with('\\');
    is_safe.then(|| format!("\"{text}\""))
}

/// The command that starts this executable: `binary` if that name is on the `PATH`, or else the
/// path by which it was started.
pub(crate) fn own_command(binary: &str) -> String {
    let off_path = env::args_os().next().filter(|_| which::which(binary).is_err());
    // On Windows, write the executable's path as `C:/dir/run.exe`: only an absolute path with
    // forward slashes works in all of cmd, PowerShell and sh.
    let path = off_path.and_then(|typed| match cfg!(windows) {
        true => Some(path::absolute(typed).ok()?.to_str()?.replace('\\', "/")),
        false => typed.into_string().ok(),
    });
    path.and_then(|path| quote_program(&path)).unwrap_or(binary.to_owned())
}

/// Quotes `path` for use as the first word of a command. PowerShell reads a leading quote as the
/// start of a string, so only the characters that need quotes get them, as in `./my" "dir/run`.
fn quote_program(path: &str) -> Option<String> {
    let parts = path.chars().chunk_by(|&c| is_plain(c));
    parts.into_iter().map(|(_, part)| quote_argument(&String::from_iter(part))).collect()
}

fn is_plain(c: char) -> bool {
    c.is_alphanumeric() || "-_./:".contains(c)
}
