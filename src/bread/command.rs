//! The `codetree_bread` binary.

use super::mistakes::Mistake;
use super::solver::{Journal, Town, simulate};
use super::{explain, input};
use crate::Error;
use crate::common::locale::Locale;
use crate::common::problem::Problem;
use crate::common::site::{Language, Site};
use include_dir::{Dir, include_dir};
use std::io::{self, Write};

/// Runs the `codetree_bread` command line, and returns its exit status.
pub fn main() -> std::process::ExitCode {
    crate::tools::cli::main::<Town>()
}

impl Problem for Town {
    type Mistake = Mistake;

    const BINARY: &str = "codetree_bread";
    const TITLE: &str = "Codetree, 코드트리 빵";
    const LINK: &str = "https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/codetree-mon-bread/description";
    const SITE: &Site = &Site {
        name: "Codetree",
        binary: Self::BINARY,
        calls_function: false,
        lets_opening_fail: true,
        java_class: "Main",
        java_release: None,
        cpp_standard: "gnu++17",
        runs_pypy: false,
        seconds: &[(Language::Cpp, 1), (Language::Java, 3), (Language::Python, 5)],
        max_megabytes: None,
        max_source_kilobytes: None,
        bans: &[],
    };
    const GOLDEN: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/inputs/codetree_bread");
    const SUBMISSIONS: &[(Language, &str)] = &[
        (Language::Rust, include_str!("submissions/main.rs")),
        (Language::Cpp, include_str!("submissions/main.cpp")),
        (Language::Java, include_str!("submissions/Main.java")),
        (Language::Python, include_str!("submissions/main.py")),
    ];

    fn answer(&self) -> Result<i64, Error> {
        answer(self, &simulate(self))
    }

    fn facts(&self, locale: Locale) -> Vec<String> {
        explain::facts(&simulate(self), locale)
    }

    fn explain(
        &self,
        _: usize,
        locale: Locale,
        out: &mut dyn Write,
    ) -> io::Result<Result<i64, Error>> {
        let journal = simulate(self);
        explain::explain(self, &journal, locale, out)?;
        Ok(answer(self, &journal))
    }
}

fn answer(town: &Town, journal: &Journal) -> Result<i64, Error> {
    input::check_arrivals(town, journal)?;
    Ok(journal.minutes as i64)
}
