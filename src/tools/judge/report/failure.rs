//! The part of a report below the failing input: the expected and actual output, the diagnosis,
//! facts about the correct solution, and the line at which the program failed.

use super::causes::causes;
use super::outputs::{errors, failing_case, outputs};
use super::section::section;
use super::snapshot::snapshot;
use crate::common::locale::{Locale, say};
use crate::common::problem::Problem;
use crate::common::site::Language;
use crate::common::text::{message_line, took};
use crate::tools::judge::findings::Failure;
use crate::tools::judge::languages::stack_megabytes;
use crate::tools::judge::snapshot::{Moment, Snapshot};
use crate::tools::judge::trial::{Trial, Verdict};
use crate::tools::run::signals::is_interrupted;

/// The details of a failure, cut to at most `room` lines.
pub(super) fn details<P: Problem>(
    Failure { trial, diagnosis, snapshot: seen, .. }: &Failure<P>,
    file: &str,
    room: usize,
    locale: Locale,
) -> String {
    let mut text = outputs(trial, locale);
    // Ctrl-C may have cut the diagnosis short, so leave it out.
    if !is_interrupted() {
        text += &causes(diagnosis, trial, locale);
    }
    if diagnosis.lacks_cause() {
        text += &right_run(trial, locale);
    }
    text += &ending(trial, seen.as_ref(), Language::of_file(file.as_ref()), locale);
    let left = room.saturating_sub(text.lines().count());
    text.extend(seen.as_ref().map(|seen| snapshot(seen, trial.verdict, file, left, locale)));
    text.split_inclusive('\n').take(room).collect()
}

fn right_run<P: Problem>(trial: &Trial<P>, locale: Locale) -> String {
    let number = failing_case(trial);
    let title = match trial.cases.len() {
        1 => say!(locale, "In the right run:", "정답에서는:"),
        _ => say!(locale, "In the right run of case {number}:", "{number}번 케이스의 정답에서는:"),
    };
    section(&title, &trial.cases[number - 1].facts(locale), 0, 8)
}

/// Explains a crash, and quotes the program's stderr. Leaves out what the report already shows from
/// the debugger's findings, `seen`.
fn ending<P>(
    trial: &Trial<P>,
    seen: Option<&Snapshot>,
    language: Option<Language>,
    locale: Locale,
) -> String {
    let placed = seen.filter(|seen| seen.place.is_some() || seen.is_from_check);
    let stderr = &trial.run.stderr;
    let is_stack_full = trial.run.has_full_stack()
        || placed.is_some_and(|seen| {
            seen.is_stack_full() || (seen.is_deep() && trial.run.exit.is_bad_access())
        });
    let sentence = match placed.map(|seen| seen.moment) {
        _ if trial.verdict != Verdict::Crash => None,
        _ if is_stack_full => Some(match language.and_then(stack_megabytes) {
            Some(size) => {
                say!(
                    locale,
                    "Its stack of {size} MB is full.",
                    "{size} MB 크기의 스택이 가득 찼습니다."
                )
            }
            None => say!(locale, "Its stack is full.", "스택이 가득 찼습니다."),
        }),
        Some(Moment::Running) => {
            let time = took(trial.run.time, locale);
            let error =
                stderr.lines().rfind(|line| line.contains("Exception") || line.contains("Error"));
            let error = error.map_or(String::new(), |line| format!("\n  {}", message_line(line)));
            Some(say!(
                locale,
                "It ran for {time}, and only then crashed.{error}",
                "{time} 동안 끝나지 않다가 그제야 에러가 났습니다.{error}"
            ))
        }
        Some(_) => None,
        None => trial.run.exit.crash().map(|crash| crash.meaning(locale)),
    };
    let own_words = if placed.is_none() { errors(trial, locale) } else { String::new() };
    sentence.map_or(String::new(), |sentence| sentence + "\n") + &own_words
}
