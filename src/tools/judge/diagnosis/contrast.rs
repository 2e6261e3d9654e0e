//! Looks for a variant of the failing input that the program passes, such as the same terrain with
//! x and y swapped. The difference hints at the bug, even one that is not in the catalogue.

use super::evidence::{Observation, SMALL, answers};
use crate::common::locale::{Locale, Message, localized, say};
use crate::common::problem::Problem;
use crate::tools::judge::trial::{Tester, TimeLimit, Trial, Verdict};
use itertools::Itertools;

/// If the program passes once an input is changed (x and y swapped, say), that may be luck. So if
/// the change can alter the answer, or the program fails most inputs, the same change must also
/// make `MIN_OTHERS` to `MAX_OTHERS` other failing inputs pass.
const MAX_OTHERS: usize = 8;
const MIN_OTHERS: usize = 3;

/// Advice on where to look, with a variant of the failing input that the program passes. `shown` is
/// the failure that the report prints.
pub(super) fn find<P: Problem>(
    tester: &Tester<'_, P>,
    shown: &Trial<P>,
    seen: &[Observation<P>],
) -> Option<Message> {
    // Showing a similar input that passes would mislead if only the output format is wrong, or if
    // the program may just be slow on a large input.
    let is_form = shown.verdict == Verdict::WrongAnswer
        && answers(shown).is_none_or(|answers| answers == shown.expected);
    if is_form || (shown.verdict == Verdict::Stopped && shown.input.len() > SMALL) {
        return None;
    }
    // If two test cases fail together but each passes alone, some state is not reset between them.
    // With more cases, the cause could instead be an array too small for the number of cases.
    if let [_, _] = shown.cases[..] {
        let advice = localized!(
            "Each case is right alone, and wrong after another: something is not reset.\n\
             Make every list and variable anew at the start of each case.",
            "케이스를 하나씩 넣으면 모두 맞습니다. 앞 케이스의 값이 남아 있습니다.\n\
             케이스를 시작할 때마다 모든 리스트와 변수를 초기화하세요."
        );
        return if_all_right(tester, &shown.cases, advice);
    }
    let [case] = &shown.cases[..] else { return None };
    let transform = P::TRANSFORM?;
    let text = |case: &P| P::write(std::slice::from_ref(case));
    let changed = |case: &P| {
        Some((transform.apply)(case)).filter(|new| new.is_legal() && text(new) != text(case))
    };
    let right = seen.iter().filter(|observation| observation.has_right_answers()).count();
    let mut cases = Vec::new();
    if !transform.keeps_answer || 2 * right < seen.len() {
        // Take the newest failures first: the older ones come from shrinking, and are much alike.
        let failures = seen.iter().rev().filter(|observation| !observation.has_right_answers());
        let others = failures.map(|other| &other.trial).filter(|other| other.input != shown.input);
        let others = others.filter_map(|other| changed(other.cases.iter().exactly_one().ok()?));
        cases.extend(others.take(MAX_OTHERS));
        if cases.len() < MIN_OTHERS {
            return None;
        }
    }
    cases.push(changed(case)?);
    if_all_right(tester, &cases, transform.advice)
}

/// Runs each of `cases` alone in a new process. If the program answers them all correctly, returns
/// `advice` followed by the last case as an example.
fn if_all_right<P: Problem>(
    tester: &Tester<'_, P>,
    cases: &[P],
    advice: fn(Locale) -> String,
) -> Option<Message> {
    let right_trial = |input: &[P]| {
        let trial =
            tester.test(input, tester.limit(TimeLimit::LongGuess, &P::write(input))).ok()?;
        trial.filter(|trial| answers(trial).as_ref() == Some(&trial.expected))
    };
    let last = cases.chunks(1).map(right_trial).collect::<Option<Vec<_>>>()?.pop()?;
    let input = last.cases[0].arguments().unwrap_or_else(|| last.input.lines().join("; "));
    let answer = last.expected[0];
    Some(Message::new(|locale| {
        advice(locale)
            + &say!(
                locale,
                "\nIt gave the right answer, {answer}, on this input:\n  {input}",
                "\n내 코드도 맞힌 입력 (정답 {answer}):\n  {input}"
            )
    }))
}
