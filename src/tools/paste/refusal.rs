//! Why a paste does not build: an error in the user's code, or something that no paste can have.

use super::{HELPERS, ITERTOOLS, PROCONIO};
use crate::common::locale::{Locale, Message, message};
use itertools::Itertools;
use regex::Regex;
use std::sync::LazyLock;

/// Matches rustc's errors for a name that is neither a module nor a crate, and captures the name.
static UNKNOWN_CRATE: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"(?:unlinked|undeclared|external|missing|find) crate(?: for| or module)? `(\w+)`")
});
/// Matches rustc's hint to write, say, `crate::proconio`. It means that the crate is in the paste
/// but out of scope, as in a `mod` that a macro generates.
static UNREACHED_CRATE: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"similar path exists(?s:.*)\bcrate::(proconio|itertools|judge_solutions)\b")
});
/// Matches rustc's error when one of proconio's two attribute macros is missing.
static UNKNOWN_ATTRIBUTE: LazyLock<Regex> =
    LazyLock::new(|| regex(r"find (?:attribute )?`(fastout|derive_readable)`"));
static UNSET_VARIABLE: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^error: environment variable `(.*)` not defined"));
static MISSING_FILE: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^error(: couldn't read |\[E0583\])"));
/// Matches rustc's suggested fix for an unknown name, such as `use std::io` for `io`. Such a name
/// is a forgotten import or a typo, so it is not reported as a missing crate.
static SUGGESTION: LazyLock<Regex> =
    LazyLock::new(|| regex("consider importing|similar (name|path)"));

pub struct Refusal {
    /// rustc's error messages. If `cause` is set, only the `--> file:line` line is kept, if there
    /// is one, since rustc's advice would mislead.
    pub errors: String,
    /// Names what the file needs that a paste cannot have, such as a second file. `None` for an
    /// ordinary compile error.
    pub(crate) cause: Option<Message>,
}

impl Refusal {
    /// Classifies the `errors` that rustc gave for the paste `text`.
    pub(super) fn of_errors(errors: &str, text: &str) -> Refusal {
        let mut each = errors.trim().split("\n\n").collect_vec();
        // A file with a syntax error is compiled without its crates, so errors after the first may
        // wrongly say that a crate is missing.
        if syn::parse_file(text).is_err() {
            each.truncate(1);
        }
        let with_cause = each.iter().find_map(|error| Some((error, cause(error, &each)?)));
        let Some((error, cause)) = with_cause else {
            return Refusal { errors: each.join("\n\n"), cause: None };
        };
        let place = error.lines().find(|line| line.trim_start().starts_with("--> "));
        Refusal { errors: place.unwrap_or_default().to_owned(), cause: Some(cause) }
    }

    pub(super) fn second_file() -> Refusal {
        Refusal { errors: String::new(), cause: Some(second_file()) }
    }

    pub(super) fn variable(name: &str) -> Refusal {
        Refusal { errors: String::new(), cause: Some(variable(name)) }
    }

    /// The sentence that names the cause, in English.
    pub fn sentence(&self) -> Option<&str> {
        self.cause.as_ref().map(|cause| cause.get(Locale::English))
    }
}

/// Our own message for a rustc `error` about a second file, an environment variable or a crate that
/// the paste lacks. `all` has every error, so that one message can list every missing crate.
fn cause(error: &str, all: &[&str]) -> Option<Message> {
    if capture(&MISSING_FILE, error).is_some() {
        return Some(second_file());
    }
    if let Some(name) = capture(&UNSET_VARIABLE, error) {
        return Some(variable(name));
    }
    let name = missing_name(error)?;
    if is_pasted(name) {
        return Some(message!(
            "`{name}` cannot be pasted in this form: src/tools/paste/README.md lists such forms.",
            "`{name}` 항목은 이 형태로는 합칠 수 없습니다. `src/tools/paste/README.md` 문서에 그런 형태가 나와 있습니다."
        ));
    }
    let names = all.iter().filter_map(|error| missing_name(error)).filter(|name| !is_pasted(name));
    let names = names.unique().map(|name| format!("`{name}`")).join(", ");
    Some(message!(
        "A paste has only std, proconio, itertools, `grid` and `bfs`, so it cannot have {names}.",
        "제출용 파일에서 쓸 수 없는 것: {names}. 쓸 수 있는 것: `std`, `proconio`, `itertools`, `grid`, `bfs`"
    ))
}

/// The name of the crate or attribute that `error` reports as missing.
fn missing_name(error: &str) -> Option<&str> {
    // Many solutions use the `num` crate. Report it missing, though rustc suggests `std::num`.
    if error.contains("unresolved import `num`") && error.contains("std::num") {
        return Some("num");
    }
    let unknown_crate = capture(&UNKNOWN_CRATE, error).or(capture(&UNREACHED_CRATE, error));
    let has_suggestion = capture(&SUGGESTION, error).is_some();
    let name = unknown_crate.or(capture(&UNKNOWN_ATTRIBUTE, error))?;
    (unknown_crate.is_some_and(is_pasted) || !has_suggestion).then_some(name)
}

fn is_pasted(name: &str) -> bool {
    [HELPERS, PROCONIO, ITERTOOLS, "fastout"].contains(&name)
}

/// The last group of `pattern` that matches in `error`, or the whole match if no group does.
fn capture<'a>(pattern: &Regex, error: &'a str) -> Option<&'a str> {
    let found = pattern.captures(error)?;
    found.iter().flatten().last().map(|group| group.as_str())
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

fn second_file() -> Message {
    message!(
        "A solution is one file, and this one needs another file: copy that code into it.",
        "풀이는 파일 하나여야 하는데 다른 파일을 쓰고 있습니다. 그 코드를 이 파일에 넣으세요."
    )
}

fn variable(name: &str) -> Message {
    message!(
        "A paste cannot need the environment variable `{name}`, since a judge may not have it.",
        "사이트에는 `{name}` 환경 변수가 없을 수 있으므로, 제출용 파일에서 쓸 수 없습니다."
    )
}
