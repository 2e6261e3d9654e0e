//! What can be said of a failure without a model of the mistake.

use super::evidence::Observation;
use crate::judge::report::seconds;
use crate::judge::tester::{Verdict, lines};
use crate::problem::Problem;
use crate::text::counted;
use itertools::Itertools;

/// How many inputs must show a pattern before it is called one.
const ENOUGH: usize = 8;

/// For a program that no known mistake fits. `sample` has inputs that were chosen at random.
pub(super) fn describe<P: Problem>(
    all: &[Observation<P>],
    sample: &[Vec<P>],
    is_decided: bool,
) -> String {
    if let Some(cause) = ignores_input(all) {
        return cause;
    }
    let mut text = of_form(all);
    if all.iter().all(Observation::has_right_answers) {
        return text;
    }
    text += match is_decided {
        true => "It is none of the known mistakes, or not only those. What was seen:\n",
        false => "None of the known mistakes could be confirmed. What was seen:\n",
    };
    let facts = [share(all, sample), offset(all), threshold(all)];
    text + &facts.into_iter().flatten().map(|fact| format!("  {fact}\n")).join("")
}

fn ignores_input<P: Problem>(all: &[Observation<P>]) -> Option<String> {
    let has_ended =
        |it: &Observation<P>| matches!(it.trial.verdict, Verdict::Right | Verdict::WrongAnswer);
    let different = all.iter().map(|it| &it.trial.expected).unique().count();
    if all.len() < ENOUGH || different < 3 || !all.iter().all(has_ended) {
        return None;
    }
    let output = all.iter().map(|it| lines(&it.trial.run.stdout)).all_equal_value().ok()?;
    let inputs = counted(all.len(), "input");
    Some(match (output.is_empty(), P::SITE.calls_function) {
        (true, _) => format!("There was no output on any of {inputs}.\n"),
        (false, false) => format!("It gave the same output on all {inputs}: does it read stdin?\n"),
        (false, true) => {
            format!("It gave the same output on all {inputs}: does it use its input?\n")
        }
    })
}

/// What is wrong with the outputs whose numbers are right.
pub(super) fn of_form<P: Problem>(all: &[Observation<P>]) -> String {
    let misformed = all.iter().filter(|it| it.has_right_answers() && it.trial.is_failure());
    let line_count = |it: &Observation<P>| lines(&it.trial.run.stdout).len();
    let (long, other): (Vec<_>, Vec<_>) =
        misformed.partition(|it| line_count(it) > it.trial.expected.len());
    let right = all.iter().filter(|it| it.has_right_answers()).count();
    let answered = all.iter().filter(|it| it.answers.is_some()).count();

    let mut text = String::new();
    // Among many lines of numbers, the right one turns up by chance now and then.
    if !long.is_empty() && (right == all.len() || 2 * long.len() > answered) {
        let inputs = counted(long.len(), "input");
        text += &format!(
            "On {inputs}, the right answer came among extra lines. Remove the debug output.\n"
        );
    }
    if !other.is_empty() {
        let inputs = counted(other.len(), "input");
        let example = P::line(1, 9);
        text += &match example.starts_with('#') {
            true => format!(
                "On {inputs}, the numbers were right, but the `#case` labels were missing, misnumbered or misspaced. The first line should look like `{example}`.\n"
            ),
            false => format!("On {inputs}, the right answer had other text on its line.\n"),
        };
    }
    text
}

fn share<P: Problem>(all: &[Observation<P>], sample: &[Vec<P>]) -> Option<String> {
    let texts = sample.iter().map(|cases| P::write(cases)).collect_vec();
    let sampled = all.iter().filter(|it| texts.contains(&it.input)).collect_vec();
    let failed = sampled.iter().filter(|it| !it.has_right_answers()).map(|it| &it.trial);
    let stopped = failed.clone().filter(|trial| trial.verdict == Verdict::TimeOut);
    let patience = seconds(stopped.map(|trial| trial.timeout).min().unwrap_or_default());
    let kinds = failed.clone().counts_by(|trial| match trial.verdict {
        Verdict::Crash(_) => "crashed".to_owned(),
        Verdict::TimeOut => format!("stopped after {patience} s"),
        Verdict::EndlessOutput => "endless".to_owned(),
        Verdict::WrongAnswer | Verdict::Right => "wrong".to_owned(),
    });
    let parts =
        kinds.into_iter().sorted().map(|(kind, count)| format!("{count} {kind}")).join(", ");
    let parts = if parts.is_empty() { parts } else { format!(" ({parts})") };
    let inputs = counted(sampled.len(), "random input");
    (!sampled.is_empty()).then(|| format!("It failed on {} of {inputs}{parts}.", failed.count()))
}

fn offset<P: Problem>(all: &[Observation<P>]) -> Option<String> {
    let pairs = all.iter().flat_map(|it| it.answers.iter().flatten().zip(&it.trial.expected));
    let errors = pairs.map(|(&theirs, &ours)| i128::from(theirs) - i128::from(ours)).collect_vec();
    let wrong = errors.iter().filter(|&&error| error != 0).collect_vec();
    let is_high = wrong.iter().map(|&&error| error > 0).all_equal_value().ok();
    let side = if is_high.filter(|_| wrong.len() >= ENOUGH)? { "high" } else { "low" };
    let count = wrong.len();
    Some(match wrong.iter().all_equal_value() {
        Ok(error) if count == errors.len() => {
            format!(
                "It is always off by the same amount: all {count} answers were {} too {side}.",
                error.abs()
            )
        }
        Ok(error) => format!("All {count} wrong answers were {} too {side}.", error.abs()),
        Err(_) => format!("All {count} wrong answers were too {side}."),
    })
}

/// The measure of size below which most of the right answers lie, and none of the failures.
fn threshold<P: Problem>(all: &[Observation<P>]) -> Option<String> {
    let sizes = |it: &Observation<P>| {
        let answer = it.trial.expected.iter().copied().max().unwrap_or(0);
        let of_cases =
            it.trial.cases.iter().flat_map(P::sizes).map(|(name, size)| (name, size as i64));
        let more = [("the answer", answer), ("the number of cases", it.trial.cases.len() as i64)];
        of_cases.chain(more).into_grouping_map().max()
    };
    let (right, failed): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.has_right_answers());
    if failed.len() < ENOUGH / 2 {
        return None;
    }
    let least = failed.into_iter().flat_map(sizes).into_grouping_map().min();
    let below = right.iter().flat_map(|it| sizes(it)).filter(|(name, size)| *size < least[name]);
    let (name, count) =
        below.counts_by(|(name, _)| name).into_iter().max_by_key(|&(name, count)| (count, name))?;
    (count >= ENOUGH && 3 * count >= right.len()).then(|| {
        format!("It failed only when {name} was {} or more, and was right on all {count} inputs below that.", least[name])
    })
}
