//! Runs every sample in `inputs/NAME/` through the binary `NAME`, as a test of its own.

use judge_solutions::samples::{self, Sample};
use libtest_mimic::{Arguments, Completion, Trial};
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::ExitCode;

/// Cargo builds every binary into this one's folder.
const A_BINARY: &str = env!("CARGO_BIN_EXE_codetree_bread");

fn main() -> ExitCode {
    let entries = samples::entries(&samples::root().join("inputs")).unwrap();
    let trials = entries.iter().flat_map(|path| trials(path));
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

fn trials(path: &Path) -> Vec<Trial> {
    let binary = path.file_name().unwrap().to_string_lossy().into_owned();
    if !path.is_dir() {
        // The file may be a scratch input for one of our binaries, so it is named and fails nothing.
        let skipped = || Ok(Completion::ignored_with("a sample belongs in inputs/NAME/"));
        return Vec::from_iter(
            samples::looks_like_sample(path).then(|| Trial::ignorable_test(binary, skipped)),
        );
    }
    let failure = |message: String| vec![Trial::test(&binary, || Err(message.into()))];
    // The source decides, because a program stays in `target` after its source is deleted.
    if samples::solution(&binary).is_none() {
        return failure(format!("inputs/{binary} has no solution: src/bin/{binary}.rs is missing"));
    }
    let trial = |sample: Sample| {
        let program = Path::new(A_BINARY).with_file_name(format!("{binary}{EXE_SUFFIX}"));
        Trial::test(format!("{binary}::{}", sample.name), move || Ok(sample.check(&program)?))
    };
    match samples::find(path) {
        Ok(none) if none.is_empty() => {
            failure(format!("inputs/{binary} has no samples: save each as CASE.in and CASE.out"))
        }
        Ok(found) => found.into_iter().map(trial).collect(),
        Err(error) => failure(error),
    }
}
