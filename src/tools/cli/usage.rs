//! What can be wrong with a command line, and the words for it.

use crate::common::locale::{Locale, say};
use crate::common::text::quote;

pub(super) enum Misuse {
    Parser(lexopt::Error),
    TwoModes,
    CaseWithoutExplain,
    OptionWithoutJudge,
    NoProgram,
    NoSource,
    SaveOverProgram,
    BadSeconds(String),
    BadNumber { option: &'static str, min: u64, found: String },
    BadLocale(String),
    NoSubmission { asked: String, offered: String },
}

impl From<lexopt::Error> for Misuse {
    fn from(error: lexopt::Error) -> Misuse {
        Misuse::Parser(error)
    }
}

impl Misuse {
    pub fn text(&self, binary: &str, locale: Locale) -> String {
        let modes = "--explain, --submission, --random, --judge, --stress";
        let options = "--cases, --seed, --timeout, --jobs, --fresh, --save, --input";
        let what = match self {
            Misuse::Parser(error @ lexopt::Error::UnexpectedOption(option)) => {
                let option = quote(option, locale);
                say!(locale, "{error}", "{option} 옵션은 없습니다")
            }
            Misuse::Parser(error @ lexopt::Error::MissingValue { option: Some(option) }) => {
                say!(locale, "{error}", "{option} 옵션에 값이 필요합니다")
            }
            Misuse::Parser(error @ lexopt::Error::UnexpectedValue { option, .. }) => {
                say!(locale, "{error}", "{option} 옵션에는 값을 붙이지 않습니다")
            }
            Misuse::Parser(error @ lexopt::Error::UnexpectedArgument(value)) => {
                let value = quote(&value.to_string_lossy(), locale);
                say!(locale, "{error}", "필요 없는 인자가 있습니다: {value}")
            }
            Misuse::Parser(error) => say!(locale, "{error}", "읽을 수 없는 인자가 있습니다"),
            Misuse::TwoModes => {
                say!(locale, "give only one of {modes}", "{modes} 중 하나만 쓰세요")
            }
            Misuse::CaseWithoutExplain => say!(
                locale,
                "--case goes with --explain",
                "--case 옵션은 --explain 옵션과 함께 쓰세요"
            ),
            Misuse::OptionWithoutJudge => say!(
                locale,
                "{options} go with --judge or --stress",
                "{options} 옵션은 --judge 또는 --stress 옵션과 함께 쓰세요"
            ),
            Misuse::NoProgram => say!(
                locale,
                "--stress needs a program: --stress -- python3 mine.py",
                "실행할 프로그램이 필요합니다: --stress -- python3 mine.py"
            ),
            Misuse::NoSource => say!(
                locale,
                "--judge needs a source file: --judge Main.java",
                "소스 파일이 필요합니다: --judge Main.java"
            ),
            Misuse::SaveOverProgram => say!(
                locale,
                "--save would overwrite a program, so nothing was saved; give it a name such as small.in",
                "프로그램을 덮어쓰게 되어 저장하지 않았습니다. --save 옵션에 small.in 같은 이름을 주세요"
            ),
            Misuse::BadSeconds(found) => {
                let found = quote(found, locale);
                say!(
                    locale,
                    "--timeout takes a positive number of seconds, found {found}",
                    "--timeout 값은 양수(초)여야 합니다: {found}"
                )
            }
            Misuse::BadNumber { option, min, found } => {
                let found = quote(found, locale);
                say!(
                    locale,
                    "{option} takes a whole number from {min} up, found {found}",
                    "{option} 값은 {min} 이상의 정수여야 합니다: {found}"
                )
            }
            Misuse::BadLocale(found) => {
                let found = quote(found, locale);
                say!(
                    locale,
                    "--lang takes ko or en, found {found}",
                    "--lang 값은 ko 또는 en이어야 합니다: {found}"
                )
            }
            Misuse::NoSubmission { asked, offered } => {
                let asked = quote(asked, locale);
                say!(
                    locale,
                    "no submission in {asked}, this problem has: {offered}",
                    "{asked} 제출용 코드는 없습니다. 있는 언어: {offered}"
                )
            }
        };
        say!(locale, "{what} (see `{binary} --help`)", "{what} (`{binary} --help` 참고)")
    }
}
