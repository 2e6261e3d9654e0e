//! Runs every sample in `inputs/NAME/` through the binary `NAME`, as a test of its own.

use judge_solutions::tools::samples::{self, Sample};
use libtest_mimic::{Arguments, Completion, Trial};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Arc, OnceLock, RwLock};

/// Our own binaries, as Cargo has built them for this test.
const BUILT: [(&str, &str); 3] = [
    ("codetree_bread", env!("CARGO_BIN_EXE_codetree_bread")),
    ("swea_2383_lunch", env!("CARGO_BIN_EXE_swea_2383_lunch")),
    ("programmers_item_pickup", env!("CARGO_BIN_EXE_programmers_item_pickup")),
];

fn main() -> ExitCode {
    let mut arguments = Arguments::from_args();
    // A solution's name selects its own samples. As a substring filter, it would match others too.
    let asked = arguments.filter.as_ref().and_then(|it| samples::locate_binary(it.as_ref()).ok());
    arguments.filter.take_if(|_| asked.is_some());
    let trials = asked.map_or_else(all_trials, trials);
    samples::catch_signals();
    libtest_mimic::run(&arguments, trials).exit_code()
}

fn all_trials() -> Vec<Trial> {
    let of_entry = |path: PathBuf| {
        let name = path.file_name().unwrap().to_string_lossy().into_owned();
        match path.is_dir() {
            true => trials(name),
            false => vec![not_run(name, "a sample belongs in inputs/NAME/")],
        }
    };
    let entries = samples::entries(&samples::root().join("inputs")).unwrap();
    entries.into_iter().flat_map(of_entry).collect()
}

fn trials(folder: String) -> Vec<Trial> {
    let failure = |message: String| Trial::test(&folder, || Err(message.into()));
    // Look for the source, because a program stays in `target` after its source is deleted.
    let Some(binary) = samples::binary_name(&folder) else {
        let missing = format!("inputs/{folder} has no solution: src/bin/{folder}.rs is missing");
        return vec![failure(missing)];
    };
    let found = match samples::find(&samples::folder(&binary)) {
        Ok(found) => found,
        Err(error) => return vec![failure(error)],
    };
    let built = Arc::new(OnceLock::new());
    let trial = |sample: Sample| {
        let kind = if sample.is_compared() { "" } else { "answers not compared" };
        let (binary, built) = (binary.clone(), Arc::clone(&built));
        let trial = Trial::test(format!("{binary}::{}", sample.name), move || {
            Ok(check(&sample, built.get_or_init(|| program(&binary)).as_ref()?)?)
        });
        trial.with_kind(kind)
    };
    let none = found.list.is_empty().then(|| failure(samples::none_found(&binary)));
    let others = found.not_run.iter().map(|(file, why)| not_run(format!("{binary}::{file}"), why));
    found.list.into_iter().map(trial).chain(others).chain(none).collect()
}

/// Checks one sample. Ctrl-C ends the whole test run, once every thread has stopped its program.
fn check(sample: &Sample, program: &Path) -> Result<(), String> {
    static RUNNING: RwLock<()> = RwLock::new(());
    let running = RUNNING.read();
    let result = sample.check(program).result;
    drop(running);
    if samples::is_interrupted() {
        let _none_running = RUNNING.write();
        std::process::exit(130);
    }
    result
}

/// An ignored test that names a file which is not a sample, and so fails nothing.
fn not_run(name: String, why: &'static str) -> Trial {
    Trial::ignorable_test(name, move || Ok(Completion::ignored_with(format!("not run: {why}"))))
}

fn program(name: &str) -> Result<PathBuf, String> {
    if let Some((_, path)) = BUILT.iter().find(|(ours, _)| *ours == name) {
        return samples::check_library().map(|()| path.into());
    }
    Ok(samples::build(name)?.program)
}
