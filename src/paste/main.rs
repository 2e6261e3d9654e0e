//! `cargo paste`: prints a solution as one file, once that file has built and passed its samples.

use judge_solutions::cargo;
use judge_solutions::paste::{self, Build, Crates, bundle};
use judge_solutions::samples::{self, shown};
use std::env::{self, consts::EXE_SUFFIX};
use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{ffi::OsStr, fs};

const USAGE: &str = "Usage: cargo paste [--atcoder] NAME
Prints src/bin/NAME.rs, or the file at the path NAME, as one file for a judge.
  --atcoder   leave out proconio and itertools, which AtCoder has";
/// The longest source that Codeforces takes.
const CODEFORCES_BYTES: usize = (64 << 10) - 1;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let (flags, names): (Vec<_>, Vec<_>) =
        env::args_os().skip(1).partition(|arg| arg.to_string_lossy().starts_with('-'));
    let (outcome, status) = match (&flags[..], &names[..]) {
        ([], [name]) => (paste(name, Crates::InPaste), 1),
        ([flag], [name]) if flag == "--atcoder" => (paste(name, Crates::OnJudge), 1),
        ([flag], _) if flag == "--help" || flag == "-h" => (print(&format!("{USAGE}\n")), 1),
        _ => (Err(format!("give one solution, and no flag but --atcoder\n{USAGE}").into()), 2),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::from(status)
}

fn paste(asked: &OsStr, crates: Crates) -> Outcome {
    let (name, path) = locate(asked)?;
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
    Ok(())
}

/// The solution's name and its file.
fn locate(asked: &OsStr) -> Outcome<(String, PathBuf)> {
    let typed = asked.to_string_lossy();
    let stem = typed.trim_end_matches(".rs");
    let missing = || format!("there is no file {typed}, and no src/bin/{stem}.rs");
    let as_path = Path::new(asked).is_file().then(|| std::path::absolute(asked)).transpose()?;
    // A bare name means src/bin, even beside a program or an input of that name.
    let source = as_path.clone().filter(|_| stem != typed);
    let path = source.or_else(|| samples::solution(stem)).or(as_path).ok_or_else(missing)?;
    let named = path.parent().filter(|_| path.ends_with("main.rs")).and_then(Path::file_name);
    let name = named.filter(|&folder| folder != "bin").or(path.file_stem()).unwrap_or_default();
    let name = name.to_string_lossy().into_owned();
    if samples::OUR_BINARIES.contains(&&*name) {
        let command = format!("cargo run --bin {name} -- --submission rust");
        return Err(format!("{name} prints its own paste:\n  {command}").into());
    }
    Ok((name, path))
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
    let folder = samples::root().join("inputs").join(name);
    let samples = if folder.is_dir() { samples::find(&folder)? } else { Vec::new() };
    for sample in &samples {
        sample.check(program).map_err(|why| format!("sample {} failed\n{why}", sample.name))?;
    }
    Ok(match samples.len() {
        0 => format!("It builds, but was not tested: inputs/{name} has no samples."),
        1 => "1 sample passed.".to_owned(),
        count => format!("{count} samples passed."),
    })
}

fn print(text: &str) -> Outcome {
    Ok(io::stdout().write_all(text.as_bytes())?)
}
