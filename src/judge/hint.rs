//! The command that closes a report. It works as printed in sh and in PowerShell.

use super::report;
use super::tester::Trial;
use crate::problem::Problem;
use itertools::Itertools;
use std::env;
use std::path::Path;

/// The most characters of input that go into the command itself.
const LONGEST_ECHO: usize = 300;

/// `saved` is the file that holds the input, if one does.
pub(super) fn hint<P: Problem>(trial: &Trial<P>, saved: Option<&Path>) -> String {
    let binary = binary::<P>();
    let explain = match trial.cases.len() {
        1 => format!("{binary} --explain"),
        count => format!("{binary} --explain --case {}", count.min(report::agreeing(trial) + 1)),
    };
    let one_line = P::write(&trial.cases).split_whitespace().join(" ");
    let command = match saved.map(Path::to_string_lossy) {
        Some(name) if name.starts_with('-') => format!("{explain} {}", word(&format!("./{name}"))),
        Some(name) => format!("{explain} {}", word(&name)),
        None if one_line.len() <= LONGEST_ECHO => format!("echo \"{one_line}\" | {explain}"),
        None => {
            let arguments = env::args_os().skip(1).map(|it| word(&it.to_string_lossy())).join(" ");
            return format!(
                "To keep the input in a file:\n  {binary} --save small.in {arguments}\n"
            );
        }
    };
    format!("To see how the right answer comes about:\n  {command}\n")
}

/// What to type to start this binary.
fn binary<P: Problem>() -> String {
    let own = env::args_os().next().filter(|_| which::which(P::BINARY).is_err());
    let name = own.map_or(P::BINARY.to_owned(), |path| word(&path.to_string_lossy()));
    // PowerShell takes a quoted first word for a string, unless `&` comes before it.
    if cfg!(windows) && name.starts_with(['"', '\'']) { format!("& {name}") } else { name }
}

/// `text` as one word of a command line.
fn word(text: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:+=".contains(c) || (cfg!(windows) && c == '\\');
    if !text.is_empty() && text.chars().all(is_plain) {
        text.to_owned()
    } else if !text.contains(['"', '$', '`', '!']) && (cfg!(windows) || !text.contains('\\')) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', if cfg!(windows) { "''" } else { "'\\''" }))
    }
}
