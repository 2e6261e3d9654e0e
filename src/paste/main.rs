//! `cargo paste`: prints a solution as one file, once that file has built and passed its samples.

use judge_solutions::paste::{Build, Crates, build, bundle};
use judge_solutions::samples::{self, shown};
use std::env::{self, consts::EXE_SUFFIX};
use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{ffi::OsStr, fs};

const USAGE: &str = "Usage: cargo paste [--atcoder] NAME
Prints src/bin/NAME.rs, or the file at the path NAME, as one file for a judge.
  --atcoder   use AtCoder's proconio and itertools, and not our stand-ins";
const ATCODER: &str = r#"workspace = {}
package = { name = "main", edition = "2024", rust-version = "1.89" }
bin = [{ name = "main", path = "main.rs" }]
dependencies = { itertools = "=0.14.0", proconio = { version = "=0.5.0", features = ["derive"] } }
"#;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let (flags, names): (Vec<_>, Vec<_>) =
        env::args_os().skip(1).partition(|arg| arg.to_string_lossy().starts_with('-'));
    let (outcome, status) = match (&flags[..], &names[..]) {
        ([], [name]) => (paste(name, Crates::StandIns), 1),
        ([flag], [name]) if flag == "--atcoder" => (paste(name, Crates::Real), 1),
        ([flag], _) if flag == "--help" || flag == "-h" => (print(&format!("{USAGE}\n")), 1),
        _ => (Err(format!("give one solution, and no flag but --atcoder\n{USAGE}").into()), 2),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::from(status)
}

fn paste(asked: &OsStr, crates: Crates) -> Outcome {
    let (name, path) = locate(asked)?;
    let text = bundle(&samples::read(&path)?, crates);
    // This program is target/debug/examples/paste.
    let target = env::current_exe()?.ancestors().nth(3).ok_or("no target folder")?.to_owned();
    let (folder, saved) = (target.join("paste/build"), target.join(format!("paste/{name}.rs")));
    fs::create_dir_all(&folder)?;
    // Two pastes at once share the build folder, so they take turns.
    let lock = fs::File::create(folder.join("lock"))?;
    lock.lock()?;
    // An older paste must not pass for this one, if this one fails.
    if saved.exists() && fs::canonicalize(&saved)? != fs::canonicalize(&path)? {
        fs::remove_file(&saved)?;
    }

    fs::write(folder.join("main.rs"), &text)?;
    let program = compile(&folder, crates, &shown(&path))?;
    let checked = check_samples(&name, &program)?;
    fs::write(&saved, &text)?;
    print(&text)?;
    eprintln!("{checked} The paste is also in {}", shown(&saved));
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
    let stack = Some(env!("STACK_LINK_ARG")).filter(|arg| !arg.is_empty());
    let errors = |tool: &str, args: &[&str]| -> io::Result<Option<String>> {
        let mut command = Command::new(tool);
        command.args(args).args(stack.map(|arg| format!("-Clink-arg={arg}")));
        let output = command.current_dir(folder).output()?;
        let stderr = String::from_utf8_lossy(&output.stderr).replace("main.rs", name);
        Ok((!output.status.success()).then_some(stderr))
    };
    if crates == Crates::Real {
        fs::write(folder.join("Cargo.toml"), ATCODER)?;
        let args = ["rustc", "--quiet", "--release", "--target-dir=.", "--", "-Awarnings"];
        let Some(errors) = errors("cargo", &args)? else {
            return Ok(folder.join(format!("release/main{EXE_SUFFIX}")));
        };
        return Err(format!("no build on proconio 0.5.0 and itertools 0.14\n{errors}").into());
    }
    match build(|flags| errors("rustc", &[flags, &["main.rs"]].concat()))? {
        Build::Edition2021 => {}
        Build::Edition2024 => eprintln!("It needs edition 2024: choose that on the judge."),
        Build::Failed(errors) => {
            let advice = "If `cargo build` takes the file, it uses more than a paste has (see \
                src/paste/README.md): write that part with std, or try --atcoder for AtCoder.";
            return Err(format!("the paste does not build\n{errors}{advice}").into());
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
