//! The paragraphs of a report.

use super::attempt::Language;
use super::search::Failure;
use super::shrink::{Ending, Shrunk};
use super::tester::{Trial, Verdict, answer_lines, lines};
use crate::problem::Problem;
use crate::text::{clip, counted};
use itertools::Itertools;
use std::time::Duration;

/// How many lines of each output are shown.
const SHOWN: usize = 12;

/// The first words of these are released.
pub(super) fn verdict<P>(trial: &Trial<P>) -> String {
    match trial.verdict {
        Verdict::Right => "Right".to_owned(),
        Verdict::WrongAnswer => "Wrong answer".to_owned(),
        Verdict::Crash(status) => format!("Crash ({status})"),
        Verdict::TimeOut => format!("Time-out (over {} s)", seconds(trial.timeout)),
        Verdict::EndlessOutput => "Endless output".to_owned(),
    }
}

pub(super) fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

pub(super) fn shrinking<P>(shrunk: &Shrunk<P>) -> String {
    let how = match (shrunk.smaller.is_some(), shrunk.ending) {
        (_, Ending::Unconfirmed) => {
            "not shrunk: a smaller one seemed to fail, but a full run differed"
        }
        (true, Ending::OutOfCuts) => "shrunk until none of our cuts kept the failure",
        (true, Ending::OutOfTime) => "shrunk as far as time allowed",
        (true, Ending::Interrupted) => "the smallest found before the interrupt",
        (false, Ending::OutOfCuts) => "not shrunk: none of our cuts kept the failure",
        (false, Ending::OutOfTime) => "not shrunk: time ran out first",
        (false, Ending::Interrupted) => "not shrunk: the interrupt came first",
    };
    format!("The input is on stdout, {how}.\n")
}

/// What was expected, and what came.
pub(super) fn outputs<P: Problem>(trial: &Trial<P>) -> String {
    let expected = answer_lines::<P>(&trial.expected);
    let actual = lines(&trial.run.stdout).into_iter().map(visible).collect_vec();
    let from = agreeing(trial).saturating_sub(SHOWN / 2);
    let mut text = section("Expected:", &expected, from) + &section("Actual:", &actual, from);

    text += &errors(trial);
    if let Some(arguments) = trial.cases.first().and_then(P::arguments) {
        text += &format!("As arguments, for the site's test form:\n  {arguments}\n");
    }
    text
}

/// The part of the program's stderr that says most.
pub(super) fn errors<P>(trial: &Trial<P>) -> String {
    let errors = lines(&trial.run.stderr).into_iter().map(message_line).collect_vec();
    if errors.is_empty() {
        return String::new();
    }
    // Java and Node put what matters at the top of a trace, and the others at the end.
    let is_head = |line: &String| {
        line.starts_with("Exception in thread")
            || line.split_once("Error: ").is_some_and(|(kind, _)| !kind.contains(' '))
    };
    let last_page = errors.len().saturating_sub(SHOWN);
    let from = errors.iter().rposition(is_head).unwrap_or(last_page).min(last_page);
    section("From its stderr:", &errors, from)
}

/// How many lines are right before the first that is not.
pub(super) fn agreeing<P: Problem>(trial: &Trial<P>) -> usize {
    let pairs = answer_lines::<P>(&trial.expected).into_iter().zip(lines(&trial.run.stdout));
    pairs.take_while(|(ours, theirs)| ours == theirs).count()
}

/// A line of output, such that it cannot be taken for another one.
fn visible(line: &str) -> String {
    let is_hard_to_see = line.is_empty() || line.starts_with(' ') || line.contains("  ");
    if is_hard_to_see { format!("\"{}\"", clip(line, 200)) } else { clip(line, 200) }
}

/// A line from a compiler or a stack trace.
pub(super) fn message_line(line: &str) -> String {
    clip(&line.replace('\t', " "), 300)
}

fn section(title: &str, lines: &[String], from: usize) -> String {
    let all = (lines.is_empty().then_some("(nothing)").into_iter())
        .chain((from > 0).then_some("..."))
        .chain(lines.iter().skip(from).take(SHOWN).map(String::as_str))
        .chain((lines.len() > from + SHOWN).then_some("..."));
    format!("{title}\n  {}\n", all.format("\n  "))
}

pub(super) fn flukes<P>(flukes: &[Failure<P>]) -> String {
    let Some(Failure { trial, origin }) = flukes.first() else { return String::new() };
    let others = match flukes.len() - 1 {
        0 => String::new(),
        count => format!(" Nor did {}.", counted(count, "other failure")),
    };
    format!("{} on {origin} did not repeat.{others}\n", verdict(trial))
}

/// The slowest run beside the site's limit. `language` is known only for a source file.
pub(super) fn speed<P: Problem>(slowest: Duration, language: Option<Language>) -> String {
    let site = P::SITE.name;
    let (limited, limit) = P::SITE.limit(language);
    let allowance = |title: &str, seconds: u64| format!("{seconds} s for {title}");
    let allowed = match language.map(|language| language.spec().title) {
        None if slowest <= limit => return String::new(),
        None => {
            let all = P::SITE.seconds.iter();
            all.map(|&(language, seconds)| allowance(language.spec().title, seconds)).join(", ")
        }
        Some(own) if own == limited.spec().title => allowance(own, limit.as_secs()),
        Some(own) => {
            format!("{}, and may not take {own}", allowance(limited.spec().title, limit.as_secs()))
        }
    };
    let mut text =
        format!("The slowest run took {:.2} s. {site} allows {allowed}.\n", slowest.as_secs_f64());
    if slowest > limit && language.is_some() {
        text +=
            "warning: that is over the limit, unless the site's machine is faster than this one\n";
    }
    text
}

/// The lines that the site would not accept.
pub(super) fn refusals<P: Problem>(refusals: &[String]) -> String {
    if refusals.is_empty() {
        return String::new();
    }
    format!("{} would refuse the file as it stands:\n  {}\n", P::SITE.name, refusals.join("\n  "))
}
