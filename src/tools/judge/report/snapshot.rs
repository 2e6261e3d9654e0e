//! Puts a debugger's snapshot into words, with the learner's own variable names and line numbers.

use super::section::section;
use super::values::{cells, table};
use crate::common::locale::{Locale, say};
use crate::common::text::message_line;
use crate::tools::judge::snapshot::{Moment, Place, Recursion, Snapshot, Subscript, Variable};
use crate::tools::judge::trial::Verdict;
use crate::tools::run::Crash;
use itertools::Itertools;

const MAX_CALLERS: usize = 3;
/// Parts of the messages with which the sanitizers and the C++ library report an index out of
/// range.
const BAD_INDEX: [&str; 3] = ["-overflow", "-underflow", "< this->size()"];

/// Describes the failing line and its variables. Variables are dropped to fit in `room` lines, but
/// the text above them is never cut.
pub(super) fn snapshot(
    snapshot: &Snapshot,
    verdict: Verdict,
    file: &str,
    room: usize,
    locale: Locale,
) -> String {
    let mut head = place(snapshot, file, locale) + &remarks(snapshot, locale);
    if snapshot.is_from_check && verdict != Verdict::Crash {
        head += &say!(
            locale,
            "That is a bug, but it may not be the one behind this failure.\n",
            "이것도 버그지만, 이 반례에서 틀린 이유는 따로 있을 수 있습니다.\n"
        );
    }
    if snapshot.lacks_gdb {
        head += &say!(
            locale,
            "To see your variables too, install gdb with Python 3, and let it attach.\n",
            "변수도 보려면 Python 3 기능이 있는 gdb 디버거를 설치하고 실행을 허용하세요.\n"
        );
    }
    let variables = variables(snapshot, room.saturating_sub(head.lines().count()), locale);
    head + &variables
}

fn place(snapshot: &Snapshot, file: &str, locale: Locale) -> String {
    let cause = cause(snapshot, locale);
    let Some(Place { line, code }) = &snapshot.place else {
        let title =
            say!(locale, "With more checks, it stops:", "검사를 켜고 실행하면 이렇게 멈춥니다:");
        return section(&title, if snapshot.is_from_check { &cause } else { &[] }, 0, 2);
    };
    let at = format!("{file}:{line}");
    let title = match snapshot.moment {
        Moment::Crash if snapshot.is_from_check => {
            say!(
                locale,
                "With more checks, it stops at {at}:",
                "검사를 켜고 실행하면 {at}에서 멈춥니다:"
            )
        }
        Moment::Crash => say!(locale, "It crashed at {at}:", "{at}에서 에러가 났습니다:"),
        Moment::Running if snapshot.is_loop => {
            say!(
                locale,
                "It kept going round the loop at {at}:",
                "{at}의 반복문을 계속 돌고 있었습니다:"
            )
        }
        Moment::Running => {
            say!(locale, "It was still running at {at}:", "{at}에서 계속 실행 중이었습니다:")
        }
        Moment::Return => {
            say!(locale, "Your values on reaching {at}:", "{at}에 도달했을 때의 내 값:")
        }
    };
    let mut details = [vec![message_line(code)], cause].concat();
    let callers = snapshot.callers.iter().take(MAX_CALLERS).join(", ");
    if !callers.is_empty() && snapshot.recursion.is_none() {
        details.push(say!(locale, "(called from line {callers})", "(호출한 줄: {callers})"));
    }
    let exits =
        snapshot.exits.iter().map(|exit| format!("{}: {}", exit.line, message_line(&exit.code)));
    let way_out =
        say!(locale, "Its way out, by line:", "반복문을 빠져나가는 조건 (줄 번호: 코드):");
    section(&title, &details, 0, usize::MAX)
        + &section(&way_out, &exits.collect_vec(), 0, usize::MAX)
}

/// The error message, and the out-of-range index if it is known. The names of signals and of
/// sanitizer errors are replaced with plain words.
fn cause(snapshot: &Snapshot, locale: Locale) -> Vec<String> {
    let error = match snapshot.cause.as_deref().map(|cause| cause.trim_start_matches("SIG")) {
        _ if snapshot.is_stack_full() => None,
        // Without the sanitizers' library, as on MinGW, a failed check traps and prints no message.
        None => snapshot.is_from_check.then(|| {
            say!(locale, "a bad index, or a missing `return`", "잘못된 인덱스 또는 빠진 `return`")
        }),
        Some("ABRT") => Some(Crash::Abort.meaning(locale)),
        Some("FPE") => Some(Crash::Division.meaning(locale)),
        Some("SEGV" | "BUS" | "unknown-crash") => Some(Crash::BadAccess.meaning(locale)),
        Some(name) if BAD_INDEX.iter().any(|part| name.contains(part)) => {
            Some(say!(locale, "an index is outside its array", "인덱스가 배열 범위를 벗어남"))
        }
        Some(name) if name.contains("-use-after-") => {
            Some(say!(locale, "it uses memory that has been freed", "이미 해제된 메모리에 접근함"))
        }
        Some(words) => Some(message_line(words)),
    };
    error.into_iter().chain(bad_index(snapshot, locale)).collect()
}

/// Names the out-of-range index and the list's length. `None` unless the error may be a bad index
/// and exactly one index on the line is out of range.
fn bad_index(snapshot: &Snapshot, locale: Locale) -> Option<String> {
    let is_on_index = |cause: &&str| cause.contains("Index") || snapshot.is_from_check;
    let cause = snapshot.cause.as_deref().filter(is_on_index)?;
    // Python counts a negative index from the end.
    let first = |length: i64| if cause.starts_with("IndexError") { -length } else { 0 };
    let is_outside = |used: &&Subscript| !(first(used.length)..used.length).contains(&used.index);
    let outside = snapshot.subscripts.iter().filter(is_outside);
    let Subscript { name, path, index, length } =
        outside.unique_by(|bad| (bad.index, bad.length)).exactly_one().ok()?;
    let list = path.iter().fold(name.clone(), |list, index| format!("{list}[{index}]"));
    Some(say!(
        locale,
        "the index is {index}, and the length of `{list}` is {length}",
        "인덱스는 {index}인데, `{list}`의 길이는 {length}입니다"
    ))
}

/// Remarks on a runaway recursion, and on a grid whose rows are all the same list, as after
/// Python's `[[0] * n] * n`.
fn remarks(snapshot: &Snapshot, locale: Locale) -> String {
    let mut text = String::new();
    if let Some(Recursion { function, depth }) = &snapshot.recursion {
        let function = message_line(function);
        text += &say!(
            locale,
            "`{function}` keeps calling itself, at least {depth} calls deep.\n",
            "`{function}` 함수가 자신을 계속 호출합니다 (깊이 {depth} 이상).\n"
        );
    }
    for Variable { name, .. } in snapshot.variables.iter().filter(|grid| grid.shares_rows).take(2) {
        text += &say!(
            locale,
            "The rows of `{name}` are one and the same list, so a change to one changes all.\n",
            "`{name}`의 행은 모두 같은 리스트 하나라서, 한 행을 바꾸면 전부 바뀝니다.\n"
        );
    }
    text
}

/// Lists the variables that the failing line uses or that keep changing. For a hang, also lists the
/// rest, except direction tables such as `dx`. For a wrong return value, also lists the grids.
fn variables(snapshot: &Snapshot, mut room: usize, locale: Locale) -> String {
    let is_grid = |variable: &Variable| cells(&variable.value).is_some();
    let is_shown = |variable: &&Variable| match snapshot.moment {
        _ if variable.is_used || variable.is_changing => true,
        Moment::Running => !variable.value.is_direction_table(),
        Moment::Return => is_grid(variable),
        Moment::Crash => false,
    };
    // Among the variables that the failing line uses, list scalars before lists and objects. Among
    // the others, list scalars last: they are mostly left over from earlier code.
    let rank = |variable: &&Variable| {
        let is_single = variable.value.length().unwrap_or(0) == 0;
        (!variable.is_used, !variable.is_changing, is_single != variable.is_used, is_grid(variable))
    };
    let shown = snapshot.variables.iter().filter(is_shown).sorted_by_key(rank);
    let mut text = String::new();
    for (kind, group) in &shown.chunk_by(|variable| (variable.is_used, variable.is_changing)) {
        let title = match kind {
            (true, true) => {
                say!(
                    locale,
                    "Used there, and still changing:",
                    "그 줄이 쓰는 변수 중 계속 바뀌던 것:"
                )
            }
            (true, false) => say!(locale, "Used there:", "그 줄이 쓰는 변수:"),
            (false, true) => say!(locale, "Still changing:", "계속 바뀌던 변수:"),
            (false, false) => say!(locale, "Also at that moment:", "그때의 다른 변수:"),
        };
        let lines =
            table(&group.collect_vec(), &snapshot.subscripts, room.saturating_sub(1), locale);
        let part = section(&title, &lines, 0, usize::MAX);
        room -= part.lines().count();
        text += &part;
    }
    text
}
