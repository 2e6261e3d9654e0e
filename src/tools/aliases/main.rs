//! The program behind `cargo samples` and `cargo paste`, which are aliases in `.cargo/config.toml`.

mod paste;
mod samples;

use judge_solutions::tools::paste::Crates;
use judge_solutions::tools::samples::is_interrupted;
use lexopt::Arg::{Long, Short, Value};
use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

const SAMPLES_USAGE: &str = "Usage: cargo samples NAME [FILE]
Builds src/bin/NAME.rs alone, and runs it on the samples in inputs/NAME/.
With FILE, runs it on that input, and shows all that it prints.";
const PASTE_USAGE: &str = "Usage: cargo paste [--atcoder] NAME
Prints src/bin/NAME.rs, or the file at the path NAME, as one file for a judge.
  --atcoder   leave out proconio and itertools, which AtCoder has";
const WRONG_USE: u8 = 2;
const INTERRUPTED: u8 = 130;

type Outcome<T = ExitCode> = Result<T, Box<dyn Error>>;

/// What the command line asks for.
enum Request {
    Help,
    Paste(OsString, Crates),
    RunSamples(OsString),
    RunOnFile(OsString, OsString),
}

fn main() -> ExitCode {
    let mut parser = lexopt::Parser::from_env();
    let is_paste = parser.value().is_ok_and(|alias| alias == "paste");
    let usage = if is_paste { PASTE_USAGE } else { SAMPLES_USAGE };
    let outcome = match request(parser, is_paste) {
        Ok(Request::Help) => print(&format!("{usage}\n")).map(|()| ExitCode::SUCCESS),
        Ok(Request::Paste(name, crates)) => paste::paste(&name, crates),
        Ok(Request::RunSamples(name)) => samples::run_all(&name),
        Ok(Request::RunOnFile(name, file)) => samples::run_one(&name, file.as_ref()),
        Err(error) => {
            remark(&format!("error: {error}\n{usage}"));
            return ExitCode::from(WRONG_USE);
        }
    };
    if is_interrupted() {
        return ExitCode::from(INTERRUPTED);
    }
    outcome.unwrap_or_else(|error| {
        remark(&format!("error: {error}"));
        ExitCode::FAILURE
    })
}

fn request(mut parser: lexopt::Parser, is_paste: bool) -> Result<Request, lexopt::Error> {
    let mut crates = Crates::InPaste;
    let mut name = None;
    let mut file = None;
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Request::Help),
            Long("atcoder") if is_paste => crates = Crates::OnJudge,
            Value(value) if name.is_none() => name = Some(value),
            Value(value) if file.is_none() && !is_paste => file = Some(value),
            _ => return Err(argument.unexpected()),
        }
    }
    let name = name.ok_or("give the name of a solution")?;
    Ok(match file {
        Some(file) => Request::RunOnFile(name, file),
        None if is_paste => Request::Paste(name, crates),
        None => Request::RunSamples(name),
    })
}

/// Writes to stdout. A closed pipe, as after `| head`, is not an error.
fn print(text: &str) -> Outcome<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Writes a line to stderr. `eprintln!` would panic if the reader has left, as after `2>&1 | head`.
fn remark(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
