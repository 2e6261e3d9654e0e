//! Runs every sample in `inputs/NAME/` through the binary `NAME`, as a test of its own.

use judge_solutions::samples::{self, Sample};
use libtest_mimic::{Arguments, Completion, Trial};
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::{Arc, OnceLock};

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
    let built = Arc::new(OnceLock::new());
    let trial = |sample: Sample| {
        let (binary, built) = (binary.clone(), Arc::clone(&built));
        Trial::test(format!("{binary}::{}", sample.name), move || {
            Ok(sample.check(built.get_or_init(|| program(&binary)).as_ref()?)?)
        })
    };
    match samples::find(path) {
        Ok(none) if none.is_empty() => {
            failure(format!("inputs/{binary} has no samples: save each as CASE.in and CASE.out"))
        }
        Ok(found) => found.into_iter().map(trial).collect(),
        Err(error) => failure(error),
    }
}

/// The binary `name`. A user's solution is built again, optimised as a judge would build it, and with
/// overflow checks. A Cargo profile cannot say that for one binary and not for the library.
fn program(name: &str) -> Result<PathBuf, String> {
    let program = Path::new(A_BINARY).with_file_name(format!("{name}{EXE_SUFFIX}"));
    let folder = program.parent().unwrap();
    // Other profiles optimise already, and a build for another system has no Cargo to call.
    let is_plain_build = folder.ends_with("debug") && option_env!("CROSS_COMPILED").is_none();
    if samples::OUR_BINARIES.contains(&name) || !is_plain_build {
        return Ok(program);
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(samples::root()).args(["rustc", "--quiet", "--bin", name]);
    // This is the test profile, whose library is built. `--profile test` would build unit tests.
    cargo.args(["--config", "profile.dev.opt-level=0"]);
    cargo.arg("--target-dir").arg(folder.parent().unwrap());
    match cargo.args(["--", "-O", "-Cdebug-assertions=on", "-Awarnings"]).output() {
        Ok(built) if built.status.success() => Ok(program),
        Ok(built) => Err(String::from_utf8_lossy(&built.stderr).into_owned()),
        Err(error) => Err(format!("cannot run cargo: {error}")),
    }
}
