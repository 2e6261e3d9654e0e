//! `cargo paste`: prints a solution as one file, once that file has built and passed its samples.

use crate::{Outcome, locate, print};
use judge_solutions::cargo;
use judge_solutions::paste::{self, Build, Crates, bundle};
use judge_solutions::samples::{self, NO_PAIR, NOT_COMPARED, Sample, shown};
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{ffi::OsStr, fs};

/// The longest source that Codeforces takes.
const CODEFORCES_BYTES: usize = (64 << 10) - 1;

pub fn paste(asked: &OsStr, crates: Crates) -> Outcome {
    let (name, path) = locate(asked)?;
    if samples::OUR_BINARIES.contains(&&*name) {
        let command = format!("cargo run --bin {name} -- --submission rust");
        return Err(format!("{name} prints its own paste:\n  {command}").into());
    }
    let target = cargo::target_directory(&samples::root())?;
    let (folder, saved) = (target.join("paste/build"), target.join(format!("paste/{name}.rs")));
    fs::create_dir_all(&folder)?;
    // Two pastes at once share the build folder, so they take turns.
    let lock = fs::File::create(folder.join("lock"))?;
    lock.lock()?;
    // Delete the last paste first, so that nobody submits it after this run has failed.
    if saved.exists() && fs::canonicalize(&saved)? != fs::canonicalize(&path)? {
        fs::remove_file(&saved)?;
    }

    let text = bundle(&samples::read(&path)?, crates)?;
    fs::write(folder.join("main.rs"), &text)?;
    let program = compile(&folder, crates, &shown(&path))?;
    let checked = check_samples(&name, &program)?;
    fs::write(&saved, &text)?;
    print(&text)?;
    eprintln!("{checked} The paste is also in {}", shown(&saved));
    if crates == Crates::InPaste && text.len() > CODEFORCES_BYTES {
        let size = text.len().div_ceil(1024);
        eprintln!("It has {size} KB, which is over the 64 KB that Codeforces takes.");
    }
    Ok(ExitCode::SUCCESS)
}

/// Builds main.rs in `folder`, and gives the program. Errors call the file `name`.
fn compile(folder: &Path, crates: Crates, name: &str) -> Outcome<PathBuf> {
    let failure = |how: &str, errors: &str| {
        let errors = errors.trim_end().replace("main.rs", name);
        format!("the paste does not build {how}\n{errors}")
    };
    if crates == Crates::OnJudge {
        let how = "with `--cfg atcoder`, on proconio 0.5.0 and itertools 0.14";
        return Ok(paste::compile_for_atcoder(folder).map_err(|errors| failure(how, &errors))?);
    }
    let rustc = |flags: &[&str]| {
        let output =
            Command::new("rustc").args(flags).arg("main.rs").current_dir(folder).output()?;
        Ok((!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into_owned()))
    };
    match paste::compile(rustc).map_err(|error| format!("cannot run `rustc`: {error}"))? {
        Build::Edition2021 => {}
        Build::Edition2024 => eprintln!("It needs edition 2024: choose that on the judge."),
        Build::Failed(errors) => {
            let failure = failure("with `--cfg ONLINE_JUDGE`, as on Codeforces", &errors);
            let unknown = paste::unknown_crates(&errors).map(|sentence| format!("\n{sentence}"));
            return Err((failure + &unknown.unwrap_or_default()).into());
        }
    }
    Ok(folder.join(format!("main{EXE_SUFFIX}")))
}

/// Runs the samples of `name`, and gives a sentence that says how many there were.
fn check_samples(name: &str, program: &Path) -> Outcome<String> {
    let found = samples::find(&samples::folder(name))?;
    for file in &found.not_run {
        eprintln!("inputs/{name}/{file} was not run: {NO_PAIR}.");
    }
    samples::catch_signals();
    for sample in &found.list {
        let result = sample.check(program).result;
        result.map_err(|why| format!("sample {} failed\n{why}", sample.name))?;
    }
    let passed = match found.list.len() {
        0 => format!("It builds, but was not tested: inputs/{name} has no samples."),
        1 => "1 sample passed.".to_owned(),
        count => format!("{count} samples passed."),
    };
    let is_compared = found.list.iter().all(Sample::is_compared);
    Ok(if is_compared { passed } else { format!("{passed} {NOT_COMPARED}") })
}
