//! Looks for an input much like the failing one on which the program is right. The difference between
//! the two inputs points at the cause, whatever the mistake is.

use super::evidence::{Observation, SMALL, answers};
use crate::judge::trial::{Tester, TimeLimit, Trial, Verdict};
use crate::locale::{Locale, Message, localized, say};
use crate::problem::Problem;
use itertools::Itertools;

/// A transform may make one input right by chance, if it changes the answer or the program is mostly
/// wrong. Then it must also work on other failing inputs: this many at most, and at least.
const MAX_OTHERS: usize = 8;
const MIN_OTHERS: usize = 3;

/// The advice, and the input that was right. `shown` is the failure that the report prints.
pub(super) fn find<P: Problem>(
    tester: &Tester<'_, P>,
    shown: &Trial<P>,
    seen: &[Observation<P>],
) -> Option<Message> {
    // If only the form of the output or the speed is wrong, a right run would mislead.
    let is_form = shown.verdict == Verdict::WrongAnswer
        && answers(shown).is_none_or(|answers| answers == shown.expected);
    if is_form || (shown.verdict == Verdict::Stopped && shown.input.len() > SMALL) {
        return None;
    }
    // A failure that takes more than two cases may be an array that is too small for their number.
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
        // The latest failures come first, because those from shrinking are much alike.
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

/// Runs each case alone in a new process. If all have the right answer, gives `advice` and the last case.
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
