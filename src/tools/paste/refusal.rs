//! Why a paste does not build: rustc's errors, and a reminder of what a paste can have.

use crate::common::locale::{Locale, Message, message};
use regex::Regex;

/// Matches rustc's errors for an import, a crate, a module or a file that it cannot find.
const UNKNOWN_NAME: &str =
    r"(?m)^error(\[(E0432|E0463|E0583)\]|\[E0433\].*\bcrate\b|: couldn't read )";

pub struct Refusal {
    /// rustc's error messages. Empty if rustc built the paste, but with a second file.
    pub errors: String,
    /// A reminder of a paste's limits, shown after `errors`. It does not claim to be their cause.
    pub(crate) note: Option<Message>,
}

impl Refusal {
    /// The refusal for the `errors` that rustc gave for the paste `text`.
    pub(super) fn of_errors(errors: &str, text: &str) -> Refusal {
        let mut errors = errors.trim();
        // A file with a syntax error is compiled without its crates, so errors after the first may
        // wrongly say that a crate is missing.
        if syn::parse_file(text).is_err() {
            errors = errors.split("\n\n").next().unwrap_or(errors);
        }
        let unknown_name = Regex::new(UNKNOWN_NAME).expect("the pattern is valid");
        let note = unknown_name.is_match(errors).then_some(message!(
            "A paste is one file, which can use `std`, `proconio`, `itertools` and \
             `judge_solutions::{{grid, bfs, Point, Point1}}`.\nThe rules are in src/tools/paste/README.md.",
            "제출용 파일은 하나이고, 쓸 수 있는 것은 다음과 같습니다: `std`, `proconio`, `itertools`, \
             `judge_solutions::{{grid, bfs, Point, Point1}}`\n규칙은 `src/tools/paste/README.md` 문서에 있습니다."
        ));
        let of_variable = errors.contains("error: environment variable `").then_some(message!(
            "A paste is built without your environment variables, since a judge does not have them.",
            "사이트에는 내 컴퓨터의 환경 변수가 없으므로, 제출용 파일도 환경 변수 없이 빌드합니다."
        ));
        Refusal { errors: errors.to_owned(), note: note.or(of_variable) }
    }

    pub(super) fn second_file() -> Refusal {
        let note = message!(
            "A paste is one file, and this one needs another file: copy that code into it.",
            "제출용 파일은 하나여야 하는데 다른 파일을 쓰고 있습니다. 그 코드를 이 파일에 넣으세요."
        );
        Refusal { errors: String::new(), note: Some(note) }
    }

    /// The sentence to show after the errors, in English.
    pub fn sentence(&self) -> Option<&str> {
        self.note.as_ref().map(|note| note.get(Locale::English))
    }
}
