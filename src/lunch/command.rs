//! The `swea_2383_lunch` binary.

use super::explain;
use super::mistakes::{Mistake, TRANSFORM};
use super::solver::{Room, schedule};
use crate::Error;
use crate::common::locale::{Locale, localized, say};
use crate::common::mistake::Transform;
use crate::common::problem::Problem;
use crate::common::site::{Ban, Language, Site};
use include_dir::{Dir, include_dir};
use std::io::{self, Write};

/// Runs the `swea_2383_lunch` command line, and returns its exit status.
pub fn main() -> std::process::ExitCode {
    crate::tools::cli::main::<Room>()
}

const BANS: &[Ban] = &[
    Ban {
        languages: &[Language::Java],
        pattern: r"\bpackage\s",
        advice: localized!("remove the `package` line", "`package` 줄을 지우세요"),
    },
    Ban {
        languages: &[Language::Java],
        pattern: r"\bProcessBuilder\b|getRuntime\(\)\s*\.exec\b",
        advice: localized!("remove the system call", "시스템 호출을 지우세요"),
    },
    Ban {
        languages: &[Language::Cpp, Language::C],
        pattern: r#"\bsystem\s*\(\s*""#,
        advice: localized!("remove the system call", "시스템 호출을 지우세요"),
    },
    Ban {
        languages: &[Language::Python],
        pattern: r"(?m)(^|[;:])[ \t]*(from +|import +([\w .]+, *)*)(sys|os)\b",
        advice: localized!(
            "do without `import sys` and `import os`; `input()` reads a line",
            "`import sys`, `import os` 없이 `input()`으로 읽으세요"
        ),
    },
    Ban {
        languages: &[Language::Python],
        pattern: r"(?m)(^|[^.\w \t]|\b(with|in|return))[ \t]*(open|eval)\s*\(",
        advice: localized!(
            "do without `open` and `eval`; `input()` reads a line",
            "`open`, `eval` 없이 `input()`으로 읽으세요"
        ),
    },
];

impl Problem for Room {
    type Mistake = Mistake;

    const BINARY: &str = "swea_2383_lunch";
    const TITLE: &str = "SW Expert Academy 2383, 점심 식사시간";
    const LINK: &str = "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5-BEE6AK0DFAVl";
    const SITE: &Site = &Site {
        name: "SW Expert Academy",
        binary: Self::BINARY,
        calls_function: false,
        lets_opening_fail: false,
        java_class: "Solution",
        java_release: Some("8"),
        cpp_standard: "gnu++14",
        runs_pypy: true,
        seconds: &[
            (Language::Cpp, 3),
            (Language::C, 3),
            (Language::Java, 3),
            (Language::Python, 15),
        ],
        max_megabytes: Some(256),
        max_source_kilobytes: Some(100),
        bans: BANS,
    };
    const GOLDEN: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/inputs/swea_2383_lunch");
    const SUBMISSIONS: &[(Language, &str)] = &[
        (Language::Cpp, include_str!("submissions/main.cpp")),
        (Language::Java, include_str!("submissions/Solution.java")),
        (Language::Python, include_str!("submissions/main.py")),
        (Language::Rust, include_str!("submissions/main.rs")),
    ];
    const LABEL: Option<&str> = Some("#");
    const TRANSFORM: Option<Transform<Room>> = Some(TRANSFORM);

    fn answer(&self) -> Result<i64, Error> {
        Ok(schedule(self).minutes.into())
    }

    fn facts(&self, locale: Locale) -> Vec<String> {
        explain::facts(self, &schedule(self), locale)
    }

    fn explain(
        &self,
        number: usize,
        locale: Locale,
        out: &mut dyn Write,
    ) -> io::Result<Result<i64, Error>> {
        let schedule = schedule(self);
        writeln!(out, "{}", say!(locale, "Case {number}", "{number}번 케이스"))?;
        explain::explain(self, &schedule, locale, out)?;
        Ok(Ok(schedule.minutes.into()))
    }
}
