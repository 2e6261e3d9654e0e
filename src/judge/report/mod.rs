//! Findings into words, in English and in Korean.

mod build_error;
mod causes;
mod failure;
mod hint;
pub mod outputs;
mod progress;
mod site;
mod snapshot;
mod values;

pub(crate) use build_error::{setup, unreadable};
pub(crate) use hint::word;
pub(crate) use progress::progress;

use super::findings::{Counterexample, Ending, Failure, Findings, Saved};
use super::trial::{Origin, Trial};
use crate::Error;
use crate::locale::{Locale, say};
use crate::problem::Problem;
use crate::text::{counted, file_name, reason};
use itertools::Itertools;
use outputs::{errors, outputs, section, verdict};

/// A report fits in this many lines. Only a long input on the terminal can make it longer, because
/// what follows that always gets some.
const LINES: usize = 40;
const FEW_LINES: usize = 16;

/// Where the reader finds the failing input. It goes to stdout in any case.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Input {
    /// Stdout is the reader's terminal, so it is written between the head and the body.
    Between,
    /// Only the report is on the terminal, so it has a copy.
    Inside,
    Elsewhere,
}

pub(crate) struct Report {
    pub head: String,
    pub body: String,
}

pub(crate) fn report<P: Problem>(findings: &Findings<P>, input: Input, locale: Locale) -> Report {
    let (file, language) = findings.file.clone().unzip();
    let file = file.unwrap_or_default();
    let notes = findings.illegal.iter().map(|it| illegal(it, locale)).join("")
        + &site::refusals(P::SITE, &file, &findings.faults, locale);
    let (head, body) = match &findings.ending {
        Ending::Rejected(why) => (build_error::rejection::<P>(why, &file, locale), notes),
        &Ending::Agreed { count, slowest, is_noisy } => {
            let head = counted(count as usize, "case") + " agreed.\n";
            let noise = say!(
                locale,
                "warning: a run printed over 1 MiB, and the site rejects very large output\n",
                "warning: 1 MiB 넘게 출력한 적이 있습니다. 출력이 너무 많으면 사이트에서 실패합니다\n"
            );
            let speed = site::speed(P::SITE, slowest, language, locale);
            (head, speed + if is_noisy { &noise } else { "" } + &notes)
        }
        Ending::Failed(failure) => {
            let shown = &failure.main.trial;
            let head = heading(failure, locale) + &label(&failure.main, input, locale);
            let closing = notes + &closing(shown, findings.saved.as_ref(), locale);
            let between = if input == Input::Between { &*shown.input } else { "" };
            let room = LINES.saturating_sub([&head, between, &closing].concat().lines().count());
            (
                head,
                failure::details(
                    failure,
                    &file,
                    room.max(FEW_LINES),
                    findings.is_interrupted,
                    locale,
                ) + &closing,
            )
        }
    };
    Report { head, body }
}

fn heading<P: Problem>(failure: &Failure<P>, locale: Locale) -> String {
    let verdict = verdict(&failure.main.trial, locale);
    let Origin { number, is_given, seed } = failure.origin;
    let source = match seed {
        Some(seed) => format!(" (--random {seed})"),
        None => if is_given { " (--input)" } else { "" }.to_owned(),
    };
    match failure.diagnosis {
        Some(_) => say!(
            locale,
            "{verdict} on case {number}{source}.\n",
            "{verdict}: {number}번째 테스트{source}.\n"
        ),
        None => say!(
            locale,
            "{verdict} on case {number}{source}, which did not repeat.\nA second run was right. Look for an unset variable, or anything random.\n",
            "{verdict}: {number}번째 테스트{source}.\n다시 실행하니 맞았습니다. 초기화하지 않은 변수나 난수가 있는지 확인하세요.\n"
        ),
    }
}

fn label<P>(example: &Counterexample<P>, input: Input, locale: Locale) -> String {
    let note = say!(locale, " (made smaller)", " (작게 줄인 것)");
    let note = if example.is_shrunk { &note } else { "" };
    let title = say!(locale, "Input{note}:", "반례{note}:");
    match input {
        Input::Between => title + "\n",
        Input::Inside => section(
            &title,
            &example.trial.input.lines().map(str::to_owned).collect_vec(),
            0,
            usize::MAX,
        ),
        Input::Elsewhere => say!(
            locale,
            "The input{note} is on stdout.\n",
            "표준 출력으로 반례{note} 하나를 내보냈습니다.\n"
        ),
    }
}

fn closing<P: Problem>(shown: &Trial<P>, saved: Option<&Saved>, locale: Locale) -> String {
    let (note, path) = match saved {
        None => (String::new(), None),
        Some(Saved::To(path)) => (String::new(), Some(path.as_path())),
        Some(Saved::Spared(path)) => {
            let name = file_name(path);
            let note = say!(
                locale,
                "Nothing was saved: what {name} holds would be lost. Give --save another name.\n",
                "{name} 파일의 내용이 지워지므로 저장하지 않았습니다. 다른 이름으로 저장하세요.\n"
            );
            (note, None)
        }
        Some(Saved::Failed(path, error)) => {
            let error = reason(error, locale);
            let name = file_name(path);
            (
                say!(
                    locale,
                    "error: cannot write {name}: {error}\n",
                    "error: {name} 파일에 쓸 수 없습니다: {error}\n"
                ),
                None,
            )
        }
    };
    note + &hint::hint(shown, path, locale)
}

fn illegal<P: Problem>(tried: &Result<Trial<P>, Error>, locale: Locale) -> String {
    let note = say!(
        locale,
        "The judge could not send the input from --input, so it does not count.",
        "--input 파일의 입력은 문제의 조건을 벗어나서 채점에 넣지 않았습니다."
    );
    match tried {
        Err(error) => format!("{note}\n  {}\n", error.words(locale)),
        Ok(trial) if trial.is_failure() => {
            let verdict = verdict(trial, locale);
            say!(locale, "{note}\nOn it: {verdict}.\n", "{note}\n그 입력의 결과: {verdict}\n")
                + &outputs(trial, locale)
                + &errors(trial, locale)
        }
        Ok(_) => say!(
            locale,
            "{note}\nYour answer to it was right.\n",
            "{note}\n그 입력의 답은 맞았습니다.\n"
        ),
    }
}
