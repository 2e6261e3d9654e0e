//! Runs every pair of files in `inputs/<binary>/` through its binary, as a test of its own.

mod common;

use common::{BINARIES, Binary};
use libtest_mimic::{Arguments, Failed, Trial};
use similar::TextDiff;
use std::fs;

fn main() -> std::process::ExitCode {
    let mut trials = Vec::new();
    for binary in BINARIES {
        let names = binary.golden_names();
        if names.is_empty() {
            let message = format!("no cases in {}", binary.folder().display());
            trials.push(Trial::test(binary.name, || Err(message.into())));
        }
        for name in names {
            trials.push(Trial::test(format!("{}::{name}", binary.name), move || {
                check(binary, &name)
            }));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn check(binary: Binary, name: &str) -> Result<(), Failed> {
    let (_, expected) = binary.golden(name);
    let run = binary.run(&[], fs::read(binary.folder().join(format!("{name}.in")))?);
    let expected = format!("{}\n", expected.trim_start_matches('\u{FEFF}').trim_end());
    if run.status == Some(0) && run.stdout == expected {
        return Ok(());
    }
    let diff = TextDiff::from_lines(&expected, &run.stdout);
    let diff = diff.unified_diff().header(&format!("{name}.out"), "actual").to_string();
    Err(format!("{diff}{}", run.stderr).into())
}
