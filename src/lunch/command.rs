//! The `swea_2383_lunch` binary.

use super::explain;
use super::solver::{Room, schedule};
use crate::Error;
use crate::judge::Language;
use crate::problem::Problem;
use std::io::{self, Write};

/// The whole of the `swea_2383_lunch` binary.
pub fn main() -> std::process::ExitCode {
    crate::cli::main::<Room>()
}

impl Problem for Room {
    const BINARY: &str = "swea_2383_lunch";
    const TITLE: &str = "SW Expert Academy 2383, 점심 식사시간";
    const LINK: &str = "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5-BEE6AK0DFAVl";
    const SUBMISSIONS: &[(Language, &str)] = &[
        (Language::Cpp, include_str!("submissions/main.cpp")),
        (Language::Java, include_str!("submissions/Solution.java")),
        (Language::Python, include_str!("submissions/main.py")),
        (Language::Rust, include_str!("submissions/main.rs")),
    ];

    fn answer(&self) -> Result<i64, Error> {
        Ok(schedule(self).minutes.into())
    }

    fn line(number: usize, answer: i64) -> String {
        format!("#{number} {answer}")
    }

    fn explain(&self, number: usize, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Case {number}")?;
        explain::explain(self, &schedule(self), out)
    }
}
