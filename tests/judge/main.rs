//! End-to-end tests of `--judge`, `--stress` and the submissions. When started as
//! `judge play ROLE ...`, this test binary acts as the program under test.

mod attempts;
mod causes;
#[path = "../common/mod.rs"]
mod common;
mod exams;
mod files;
mod harness;
mod korean;
mod names;
mod options;
mod paste_edits;
mod pastes;
mod readme;
mod roles;
mod searches;
mod set_up;
#[cfg(unix)]
mod signals;
mod snapshots;
mod stress;
mod submissions;
mod times;
mod workers;

use itertools::Itertools;
use libtest_mimic::Arguments;
use std::process::ExitCode;

/// The name endings of the tests that a plain `cargo test` runs. The rest need `--include-ignored`.
const QUICK: &[&str] = &[
    "::text",
    "::samples",
    "::agrees",
    "submissions::languages",
    "pastes::it_does_what_the_real_crates_do",
    "readme::the_calls_in_the_table_build",
    "files::python_sys_is_fine_on_codetree",
    "files::rust_function",
    "names::not-halved",
    "stress::a_right_one_passes",
    "stress::a_missing_program_is_exit_2",
    "korean::a_verdict",
];

fn main() -> ExitCode {
    let args = std::env::args().skip(1).collect_vec();
    if let ["play", role @ ..] = &args.iter().map(String::as_str).collect_vec()[..] {
        return roles::play(role);
    }
    if let Some(status) = roles::play_compiler(&args) {
        return status;
    }
    let groups = [
        submissions::tests(),
        exams::tests(),
        pastes::tests(),
        paste_edits::tests(),
        readme::tests(),
        searches::tests(),
        files::tests(),
        attempts::tests(),
        set_up::tests(),
        names::tests(),
        snapshots::tests(),
        times::tests(),
        workers::tests(),
        stress::tests(),
        options::tests(),
        causes::tests(),
        korean::tests(),
        #[cfg(unix)]
        signals::tests(),
    ];
    let trials = groups.into_iter().flatten().map(|trial| {
        let is_quick = QUICK.iter().any(|end| trial.name().ends_with(end));
        trial.with_ignored_flag(!is_quick)
    });
    // The test that runs alone comes last, so that no thread idles while it waits for its turn.
    let trials = trials.sorted_by_key(|trial| trial.name() == harness::RUNS_ALONE);
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}
