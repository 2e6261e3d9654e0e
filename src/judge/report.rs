//! Tells a learner how their program failed.

use super::{Failure, Finding, Options, Verdict, lines};
use crate::problem::Problem;
use crate::text::clip;
use itertools::Itertools;

/// How many lines of each output are shown.
const SHOWN: usize = 12;

pub(crate) fn report<P: Problem>(finding: &Finding<P>, options: &Options) -> String {
    let Finding { failure: Failure { cases, verdict, expected, run }, origin, is_minimal } =
        finding;
    let verdict = match verdict {
        Verdict::WrongAnswer => "Wrong answer".to_owned(),
        Verdict::Crash(status) => format!("Crash ({status})"),
        Verdict::TimeOut => format!("Time-out (over {} s)", options.timeout.as_secs_f64()),
        Verdict::EndlessOutput => "Endless output".to_owned(),
    };
    let size =
        if *is_minimal { "shrunk as far as it goes" } else { "shrunk as far as time allowed" };
    let mut text = format!("{verdict} on {origin}.\nThe input is on stdout, {size}.\n");

    let (expected, actual, errors) = (lines(expected), lines(&run.stdout), lines(&run.stderr));
    let agreeing = expected.iter().zip(&actual).take_while(|(ours, theirs)| ours == theirs).count();
    let from = agreeing.saturating_sub(SHOWN / 2);
    text += &section("Expected:", &expected, from);
    text += &section("Actual:", &actual, from);
    if !errors.is_empty() {
        text += &section("The end of its stderr:", &errors, errors.len().saturating_sub(SHOWN));
    }
    if let Some(arguments) = cases.first().and_then(P::arguments) {
        text += &format!("As arguments, for the site's test form:\n  {arguments}\n");
    }
    text + &format!("With the input saved as small.in, try:\n  {} --explain < small.in", P::BINARY)
}

fn section(title: &str, lines: &[&str], from: usize) -> String {
    let shown = lines.iter().skip(from).take(SHOWN).map(|line| clip(line, 200));
    let all = (lines.is_empty().then(|| "(nothing)".to_owned()).into_iter())
        .chain((from > 0).then(|| "...".to_owned()))
        .chain(shown)
        .chain((lines.len() > from + SHOWN).then(|| "...".to_owned()));
    format!("{title}\n  {}\n", all.format("\n  "))
}
