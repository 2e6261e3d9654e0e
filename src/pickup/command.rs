//! The `programmers_item_pickup` binary.

use super::explain;
use super::mistakes::{Mistake, TRANSFORM};
use super::solver::{Boundary, Position, Terrain, walk};
use crate::Error;
use crate::common::locale::Locale;
use crate::common::mistake::Transform;
use crate::common::problem::Problem;
use crate::common::site::{Language, Site};
use include_dir::{Dir, include_dir};
use std::io::{self, Write};

/// Runs the `programmers_item_pickup` command line, and returns its exit status.
pub fn main() -> std::process::ExitCode {
    crate::tools::cli::main::<Terrain>()
}

impl Problem for Terrain {
    type Mistake = Mistake;

    const BINARY: &str = "programmers_item_pickup";
    const TITLE: &str = "Programmers 87694, 아이템 줍기";
    const LINK: &str = "https://school.programmers.co.kr/learn/courses/30/lessons/87694";
    const SITE: &Site = &Site {
        name: "Programmers",
        binary: Self::BINARY,
        calls_function: true,
        lets_opening_fail: false,
        java_class: "Solution",
        java_release: Some("14"),
        cpp_standard: "gnu++17",
        runs_pypy: false,
        seconds: &[
            (Language::Cpp, 10),
            (Language::C, 10),
            (Language::Java, 10),
            (Language::Python, 10),
            (Language::JavaScript, 10),
        ],
        max_megabytes: None,
        max_source_kilobytes: None,
        bans: &[],
    };
    const GOLDEN: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/inputs/programmers_item_pickup");
    const SUBMISSIONS: &[(Language, &str)] = &[
        (Language::Cpp, include_str!("submissions/solution.cpp")),
        (Language::Java, include_str!("submissions/Solution.java")),
        (Language::Python, include_str!("submissions/solution.py")),
        (Language::JavaScript, include_str!("submissions/solution.js")),
        (Language::Rust, include_str!("submissions/main.rs")),
    ];
    const TRANSFORM: Option<Transform<Terrain>> = Some(TRANSFORM);

    fn answer(&self) -> Result<i64, Error> {
        Ok(steps(walk(self, &Boundary::new(&self.rectangles)).as_deref()))
    }

    fn facts(&self, locale: Locale) -> Vec<String> {
        let boundary = Boundary::new(&self.rectangles);
        let route = walk(self, &boundary).map(|walk| explain::route(&boundary, &walk, locale));
        route.unwrap_or_default().lines().map(|line| line.trim().to_owned()).collect()
    }

    fn explain(
        &self,
        _: usize,
        locale: Locale,
        out: &mut dyn Write,
    ) -> io::Result<Result<i64, Error>> {
        let boundary = Boundary::new(&self.rectangles);
        let walk = walk(self, &boundary);
        explain::explain(self, &boundary, walk.as_deref(), locale, out)?;
        Ok(Ok(steps(walk.as_deref())))
    }
}

fn steps(walk: Option<&[Position]>) -> i64 {
    walk.map_or(-1, |walk| walk.len() as i64 - 1)
}
