//! The command that closes a report. It works as printed in sh and in PowerShell.

use super::outputs::agreeing;
use crate::judge::trial::Trial;
use crate::locale::{Locale, say};
use crate::problem::Problem;
use itertools::Itertools;
use std::env;
use std::path::Path;

/// The most characters of input that go into the command itself.
const LONGEST_ECHO: usize = 300;

/// `saved` is the file that holds the input, if one does.
pub(super) fn hint<P: Problem>(trial: &Trial<P>, saved: Option<&Path>, locale: Locale) -> String {
    let binary = binary::<P>();
    let mut explain = format!("{binary} --explain");
    if trial.cases.len() > 1 {
        explain += &format!(" --case {}", trial.cases.len().min(agreeing(trial) + 1));
    }
    if locale != Locale::of_system() {
        explain += &format!(" --lang {}", locale.tag());
    }
    let one_line = trial.input.split_whitespace().join(" ");
    let command = match saved.map(Path::to_string_lossy) {
        Some(name) if name.starts_with('-') => format!("{explain} {}", word(&format!("./{name}"))),
        Some(name) => format!("{explain} {}", word(&name)),
        None if one_line.len() <= LONGEST_ECHO => format!("echo \"{one_line}\" | {explain}"),
        None => {
            let arguments = arguments_but_save().iter().map(|it| word(it)).join(" ");
            let title = say!(locale, "To keep the input in a file:", "반례를 파일로 저장하려면:");
            return format!("{title}\n  {binary} --save small.in {arguments}\n");
        }
    };
    let title =
        say!(locale, "To see how the right answer comes about:", "정답이 나오는 과정을 보려면:");
    format!("{title}\n  {command}\n")
}

/// This run's arguments, without a `--save` that has come to nothing.
fn arguments_but_save() -> Vec<String> {
    let mut all = env::args_os().skip(1).map(|it| it.to_string_lossy().into_owned()).collect_vec();
    let mut ours = all.iter().take_while(|it| *it != "--");
    if let Some(at) = ours.position(|it| it == "--save" || it.starts_with("--save=")) {
        all.drain(at..=at + usize::from(all[at] == "--save"));
    }
    all
}

/// What to type to start this binary.
fn binary<P: Problem>() -> String {
    let own = env::args_os().next().filter(|_| which::which(P::BINARY).is_err());
    let name = own.map_or(P::BINARY.to_owned(), |path| word(&path.to_string_lossy()));
    // PowerShell takes a quoted first word for a string, unless `&` comes before it.
    if cfg!(windows) && name.starts_with(['"', '\'']) { format!("& {name}") } else { name }
}

/// `text` as one word of a command line.
pub(crate) fn word(text: &str) -> String {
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
