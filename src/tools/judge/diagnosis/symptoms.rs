//! Symptoms that need no catalogue of mistakes, such as debug output or answers that are off by
//! one.

use super::evidence::{Observation, is_only_status};
use crate::common::locale::{Message, message};
use crate::common::problem::Problem;
use crate::tools::judge::trial::{Trial, Verdict, answer_lines, lines};
use crate::tools::run::Exit;
use itertools::Itertools;

/// How many of the learner's answers it takes to report a pattern, such as "always 1 too small".
const ENOUGH: usize = 8;

/// A cause that is clear from the one failing run, `shown`: too much memory, or unflushed output.
/// `unflushed` is the source line of a buffered writer that is never flushed.
pub(super) fn decisive<P: Problem>(shown: &Trial<P>, unflushed: Option<usize>) -> Option<Message> {
    if let Exit::OverSiteMemory(most) = shown.run.exit {
        return Some(message!(
            "The output is right, but the site allows only {most} MB. Use smaller arrays.",
            "출력은 맞지만 사이트의 메모리 제한은 {most} MB입니다. 배열을 줄이세요."
        ));
    }
    let line = unflushed.filter(|_| shown.is_cut_short())?;
    Some(message!(
        "Output is missing. Line {line} keeps it in a buffer: call `flush()` at the end.",
        "출력이 빠졌습니다. {line}번째 줄의 버퍼에 남아 있으니 끝에서 `flush()` 하세요."
    ))
}

/// Advice on faults in the output and not the algorithm: a non-zero exit status, no return value,
/// debug lines, or the wrong format.
pub(super) fn of_form<P: Problem>(all: &[Observation<P>], shown: &Trial<P>) -> Vec<Message> {
    if is_only_status(shown) {
        return vec![message!(
            "The output is right, but the exit status is not 0. `main` must return 0.",
            "출력은 맞지만 종료 코드가 0이 아닙니다. `main` 함수에서 0을 반환하세요."
        )];
    }
    let is_nothing = |output: &str| ["", "None", "null", "undefined"].contains(&output.trim());
    let returns_nothing = |seen: &Observation<P>| is_nothing(&seen.trial.run.stdout);
    if shown.verdict != Verdict::WrongAnswer {
        return Vec::new();
    } else if P::SITE.calls_function && all.iter().all(returns_nothing) {
        return vec![message!(
            "`solution` returned nothing. It must return the answer: printing does not count.",
            "`solution` 함수가 값을 반환하지 않았습니다. 답은 출력하지 말고 반환하세요."
        )];
    }
    let right =
        all.iter().filter(|seen| seen.has_right_answers()).map(|seen| &seen.trial).collect_vec();
    let answered = all.iter().filter(|seen| seen.answers.is_some()).count();
    // Debug output can contain the right answer by chance. So blame extra lines or the format only
    // if every run has the right answers, or most runs with an answer have that fault.
    let is_usual = |has_symptom: fn(&Trial<P>) -> bool| {
        let count = right.iter().filter(|trial| trial.is_failure() && has_symptom(trial)).count();
        count > 0 && (right.len() == all.len() || 2 * count > answered)
    };
    let has_extra_lines = is_usual(|trial| lines(&trial.run.stdout).len() > trial.expected.len());
    let has_other_form = is_usual(|trial| {
        let printed = lines(&trial.run.stdout);
        answer_lines::<P>(&trial.expected).iter().any(|line| !printed.contains(&&**line))
    });
    let extra_lines = message!(
        "The right answer comes among extra lines. Remove the debug output.",
        "정답이 다른 줄과 섞여 나옵니다. 디버깅용 출력을 지우세요."
    );
    let line = P::line(1, shown.expected[0]);
    let other_form = message!(
        "The numbers are right, but each line must be exactly as in `{line}`.",
        "숫자는 맞지만 형식이 다릅니다. 각 줄을 정확히 `{line}`처럼 출력하세요."
    );
    has_extra_lines
        .then_some(extra_lines)
        .into_iter()
        .chain(has_other_form.then_some(other_form))
        .collect()
}

/// A pattern in the program's answers: all are the same number, or many are off by the same amount.
pub(super) fn of_numbers<P: Problem>(all: &[Observation<P>]) -> Option<Message> {
    let pairs = all.iter().flat_map(|seen| seen.answers.iter().flatten().zip(&seen.trial.expected));
    let total = pairs.clone().count();
    let has_variety = total >= ENOUGH && pairs.clone().map(|(_, ours)| ours).unique().count() >= 3;
    if let (true, Ok(answer)) =
        (has_variety, pairs.clone().map(|(theirs, _)| theirs).all_equal_value())
    {
        return Some(message!(
            "All {total} of its answers were {answer}.",
            "내 코드의 답 {total}개가 모두 {answer}입니다."
        ));
    }
    // Report a constant error, such as "1 too high", if four in five answers have it. One in five
    // is enough if every wrong answer is off by that same amount.
    let mut errors = pairs.counts_by(|(&theirs, &ours)| i128::from(theirs) - i128::from(ours));
    errors.remove(&0);
    let least = (if errors.len() == 1 { total } else { 4 * total }).div_ceil(5).max(ENOUGH);
    let (error, count) = errors.into_iter().find(|&(_, count)| count >= least)?;
    let (way, korean) = if error > 0 { ("high", "큽니다") } else { ("low", "작습니다") };
    let amount = error.abs();
    Some(message!(
        "{count} of its {total} answers were exactly {amount} too {way}.",
        "내 코드의 답 {total}개 중 {count}개가 정답보다 딱 {amount}만큼 {korean}."
    ))
}
