//! Puts findings into words, in English and in Korean.

mod causes;
mod failure;
mod hint;
pub mod outputs;
mod progress;
mod section;
mod site;
mod snapshot;
mod values;

pub(crate) use progress::progress;

use super::findings::{Findings, Outcome};
use super::options::Target;
use super::trial::{Agreement, Origin, Trial};
use crate::Error;
use crate::common::locale::{Locale, say};
use crate::common::problem::Problem;
use crate::common::text::{counted, file_name};
use itertools::Itertools;
use outputs::{errors, outputs, verdict};
use section::section;
use std::path::Path;

/// The most lines in a report. It may run over if a long failing input is printed with it.
const LINES: usize = 40;
/// The fewest lines allowed for the details of a failure, however long the input is.
const FEW_LINES: usize = 16;

/// Where the reader finds the failing input, which always goes to stdout.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Input {
    /// The report and stdout are both on a terminal, so the input is printed between the report's
    /// heading and its details.
    Between,
    /// Only the report is on the terminal, so the report has a copy of the input.
    Inside,
    /// The report is not on a terminal, and only says that the input is on stdout.
    Elsewhere,
}

pub(crate) struct Report {
    pub head: String,
    pub body: String,
}

pub(crate) fn report<P: Problem>(
    findings: &Findings<P>,
    target: &Target,
    input: Input,
    locale: Locale,
) -> Report {
    let name = target.language().and(target.path().file_name());
    let file = file_name(Path::new(name.unwrap_or_default()));
    let mut notes = findings.illegal.iter().map(|tried| illegal(tried, locale)).join("")
        + &site::refusals(P::SITE, &file, &findings.faults, locale);
    notes.extend(findings.notes.iter().map(|note| format!("{}\n", note.get(locale))));
    if let Some(Err(not_saved)) = &findings.saved {
        notes += &(not_saved.text(locale) + "\n");
    }
    let saved = findings.saved.as_ref().and_then(|saved| saved.as_deref().ok());
    let (head, body) = match &findings.outcome {
        Outcome::Rejected(why) => (why.get(locale).to_owned(), notes),
        &Outcome::Agreed(Agreement { count, slowest, is_noisy }) => {
            let noise = say!(
                locale,
                "warning: a run printed over 1 MiB, and the site rejects very large output\n",
                "warning: 1 MiB 넘게 출력한 적이 있습니다. 출력이 너무 많으면 사이트에서 실패합니다\n"
            );
            let speed = site::speed(P::SITE, slowest, target.language(), locale);
            let head = counted(count as usize, "case") + " agreed.\n";
            (head, speed + if is_noisy { &noise } else { "" } + &notes)
        }
        Outcome::NotRepeated(trial, origin) => {
            let remark = say!(
                locale,
                ", which did not repeat.\nAnother run on the same input was right.\n",
                ".\n같은 입력으로 실행했을 때 맞은 적도 있습니다.\n"
            );
            let head =
                heading(trial, *origin, locale) + &remark + &label(trial, false, input, locale);
            let details = outputs(trial, locale) + &errors(trial, locale);
            (head, details + &notes + &hint::hint(trial, saved, locale))
        }
        Outcome::Failed(failure) => {
            let trial = &failure.trial;
            let label = label(trial, failure.is_shrunk, input, locale);
            let head = heading(trial, failure.origin, locale) + ".\n" + &label;
            let closing = notes + &hint::hint(trial, saved, locale);
            let between = if input == Input::Between { &*trial.input } else { "" };
            let room = LINES.saturating_sub([&head, between, &closing].concat().lines().count());
            (head, failure::details(failure, &file, room.max(FEW_LINES), locale) + &closing)
        }
    };
    Report { head, body }
}

fn heading<P>(
    trial: &Trial<P>,
    Origin { number, is_given, seed }: Origin,
    locale: Locale,
) -> String {
    let verdict = verdict(trial, locale);
    let source = match seed {
        Some(seed) => format!(" (--random {seed})"),
        None => if is_given { " (--input)" } else { "" }.to_owned(),
    };
    say!(locale, "{verdict} on case {number}{source}", "{verdict}: {number}번째 테스트{source}")
}

/// The title above the failing input, or the sentence that says where the input is.
fn label<P>(trial: &Trial<P>, is_shrunk: bool, input: Input, locale: Locale) -> String {
    let note = say!(locale, " (made smaller)", " (작게 줄인 것)");
    let note = if is_shrunk { &note } else { "" };
    let title = say!(locale, "Input{note}:", "반례{note}:");
    match input {
        Input::Between => title + "\n",
        Input::Inside => {
            section(&title, &trial.input.lines().map(str::to_owned).collect_vec(), 0, usize::MAX)
        }
        Input::Elsewhere => {
            say!(
                locale,
                "The input{note} is on stdout.\n",
                "표준 출력으로 반례{note} 하나를 내보냈습니다.\n"
            )
        }
    }
}

/// The note on an input from `--input` that breaks the constraints. A correct program may fail such
/// an input, so the result is shown but does not count.
fn illegal<P: Problem>(tried: &Result<Trial<P>, Error>, locale: Locale) -> String {
    let note = say!(
        locale,
        "The judge could not send the input from --input, so it does not count.",
        "--input 파일의 입력은 문제의 조건을 벗어나서 채점에 넣지 않았습니다."
    );
    match tried {
        Err(error) => format!("{note}\n  {}\n", error.text(locale)),
        Ok(trial) if trial.is_failure() => {
            let verdict = verdict(trial, locale);
            say!(locale, "{note}\nOn it: {verdict}.\n", "{note}\n그 입력의 결과: {verdict}\n")
                + &outputs(trial, locale)
                + &errors(trial, locale)
        }
        Ok(_) => {
            say!(
                locale,
                "{note}\nYour answer to it was right.\n",
                "{note}\n그 입력의 답은 맞았습니다.\n"
            )
        }
    }
}
