//! A trial's verdict, its expected and actual output, and its stderr.

use super::section::section;
use crate::common::locale::{Locale, say};
use crate::common::problem::Problem;
use crate::common::text::{clip, message_line, seconds};
use crate::tools::judge::trial::{Trial, Verdict, answer_lines, first_wrong_line, lines};
use crate::tools::run::Exit;
use itertools::Itertools;

/// How many lines of each output are shown.
const SHOWN: usize = 6;
const SHOWN_ERRORS: usize = 12;
/// How Java and Python, C++ and Node say that the heap is full.
const FULL_HEAP: [&str; 3] = ["MemoryError", "std::bad_alloc", "heap out of memory"];

/// The verdict of a failed trial, such as `Crash (signal: 11)`. Scripts match the first words, so
/// those must not change, and stay in English in every locale.
pub(super) fn verdict<P>(trial: &Trial<P>, locale: Locale) -> String {
    let limit = seconds(trial.timeout);
    let crash = match trial.run.exit {
        _ if trial.verdict == Verdict::WrongAnswer => return "Wrong answer".to_owned(),
        Exit::TimedOut | Exit::Cancelled => {
            return say!(locale, "Time-out (over {limit} s)", "Time-out ({limit}초 초과)");
        }
        Exit::Flooded => return "Endless output".to_owned(),
        Exit::OutOfMemory => say!(locale, "over 1 GiB of memory", "메모리 1 GiB 초과"),
        Exit::OverSiteMemory(most) => {
            say!(locale, "over {most} MB of memory", "메모리 {most} MB 초과")
        }
        _ if FULL_HEAP.iter().any(|words| trial.run.stderr.contains(words)) => {
            say!(locale, "out of memory", "메모리 부족")
        }
        Exit::Code(0) => say!(locale, "in a thread", "스레드에서 예외 발생"),
        Exit::Code(code) if trial.run.exit.is_windows_crash() => {
            say!(locale, "exit code: {code:#X}", "종료 코드 {code:#X}")
        }
        Exit::Code(code) if cfg!(windows) => say!(locale, "exit code: {code}", "종료 코드 {code}"),
        Exit::Code(code) => say!(locale, "exit status: {code}", "종료 코드 {code}"),
        Exit::Signal(number) => say!(locale, "signal: {number}", "시그널 {number}"),
    };
    format!("Crash ({crash})")
}

/// The expected and the actual output, around the first line that differs. For a site that calls a
/// function, also the input as that function's arguments.
pub(super) fn outputs<P: Problem>(trial: &Trial<P>, locale: Locale) -> String {
    let expected = answer_lines::<P>(&trial.expected);
    let mut actual = lines(&trial.run.stdout).into_iter().map(visible).collect_vec();
    let from = agreeing(trial).saturating_sub(SHOWN / 2);
    let mut text = section(&say!(locale, "Expected:", "정답:"), &expected, from, SHOWN);
    if actual.is_empty() && trial.verdict == Verdict::WrongAnswer {
        actual.push(say!(locale, "(nothing)", "(없음)"));
    }
    text += &section(&say!(locale, "Actual:", "내 출력:"), &actual, from, SHOWN);
    let title = say!(
        locale,
        "As arguments, for the site's test form:",
        "사이트의 테스트 케이스에 넣을 인자:"
    );
    text + &section(&title, &Vec::from_iter(trial.cases.first().and_then(P::arguments)), 0, 1)
}

/// The part of the program's stderr that has the error.
pub(super) fn errors<P>(trial: &Trial<P>, locale: Locale) -> String {
    let errors = lines(&trial.run.stderr).into_iter().map(message_line).collect_vec();
    // Java and Node put what matters at the top of a trace, and the others at the end.
    let is_head = |line: &String| {
        line.starts_with("Exception in thread")
            || line.split_once("Error: ").is_some_and(|(kind, _)| !kind.contains(' '))
    };
    let last_page = errors.len().saturating_sub(SHOWN_ERRORS);
    let from = errors.iter().rposition(is_head).unwrap_or(last_page).min(last_page);
    section(&say!(locale, "From its stderr:", "표준 에러 출력:"), &errors, from, SHOWN_ERRORS)
}

/// The number, from 1, of the first test case with a wrong output line. The last case, if no line
/// is wrong.
pub(super) fn failing_case<P: Problem>(trial: &Trial<P>) -> usize {
    trial.cases.len().min(agreeing(trial) + 1)
}

/// How many lines of output match the expected ones before the first difference.
fn agreeing<P: Problem>(trial: &Trial<P>) -> usize {
    first_wrong_line::<P>(&trial.run.stdout, &trial.expected).unwrap_or(trial.expected.len())
}

/// A line of output, in quotes if its spaces would be hard to see.
fn visible(line: &str) -> String {
    let is_hard_to_see = line.is_empty() || line.starts_with(' ') || line.contains("  ");
    if is_hard_to_see { format!("\"{}\"", clip(line, 200)) } else { clip(line, 200) }
}
