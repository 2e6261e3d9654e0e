//! The command line that the three binaries share.

mod args;

use crate::Error;
use crate::generate::Dice;
use crate::judge::{self as stress, Options};
use crate::problem::Problem;
use crate::text::clip;
use crate::text::{MAX_BYTES, counted, decode, too_large};
use args::Command;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;

/// Why a command ends without success.
enum Stop {
    Input(Error),
    Output(io::Error),
    Usage(String),
    /// `--stress` found a failure, and this is its report.
    Failure(String),
    Interrupted,
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Input(error)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        Stop::Output(error)
    }
}

pub(crate) fn main<P: Problem>() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let result = run::<P>(&mut out);
    let flushed = out.flush().map_err(Stop::Output);
    let (status, message) = match result.and(flushed) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Stop::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Stop::Output(error)) => (1, format!("cannot write the output: {error}")),
        Err(Stop::Input(error)) => (1, error.to_string()),
        Err(Stop::Usage(message)) => (2, message),
        Err(Stop::Interrupted) => (130, "interrupted".to_owned()),
        Err(Stop::Failure(report)) => {
            tell(report);
            return ExitCode::FAILURE;
        }
    };
    tell(format_args!("error: {message}"));
    ExitCode::from(status)
}

fn run<P: Problem>(out: &mut impl Write) -> Result<(), Stop> {
    let command = args::parse::<P>(lexopt::Parser::from_env())
        .map_err(|error| Stop::Usage(format!("{error} (see `{} --help`)", P::BINARY)))?;
    match command {
        Command::Help => writeln!(out, "{}", args::help::<P>())?,
        Command::Version => writeln!(out, "{} {}", P::BINARY, env!("CARGO_PKG_VERSION"))?,
        Command::Random { seed } => write!(out, "{}", P::write(&P::random(&mut Dice::new(seed))))?,
        Command::Submission(source) => write!(out, "{source}")?,
        Command::Stress(options) => stress::<P>(&options, out)?,
        Command::Solve { file, explain } => solve::<P>(&load(file.as_deref())?, explain, out)?,
    }
    Ok(())
}

fn solve<P: Problem>(text: &str, explain: bool, out: &mut impl Write) -> Result<(), Stop> {
    let mut number = 0;
    let mut printed = Ok(());
    let read = P::read(text, &mut |case| {
        number += 1;
        if printed.is_ok() {
            printed = print(&case, number, explain, out);
        }
    });
    printed?;
    out.flush()?;
    read?.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
    Ok(())
}

fn print<P: Problem>(
    case: &P,
    number: usize,
    explain: bool,
    out: &mut impl Write,
) -> Result<(), Stop> {
    if explain {
        if number > 1 {
            writeln!(out)?;
        }
        case.explain(number, out)?;
    }
    Ok(writeln!(out, "{}", P::line(number, case.answer()?))?)
}

fn stress<P: Problem>(options: &Options, out: &mut impl Write) -> Result<(), Stop> {
    match stress::stress::<P>(options) {
        Ok(None) => {
            tell(format_args!("{} agreed.", counted(options.cases as usize, "case")));
            Ok(())
        }
        Ok(Some(finding)) => {
            // The report and the exit status matter even if stdout is closed.
            let written = out.write_all(finding.input().as_bytes()).and_then(|()| out.flush());
            match written {
                Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
                _ => Err(Stop::Failure(stress::report(&finding, options))),
            }
        }
        Err(error) if error.kind() == io::ErrorKind::Interrupted => Err(Stop::Interrupted),
        Err(error) => {
            let program = clip(&options.program.to_string_lossy(), 200);
            Err(Stop::Usage(format!("cannot start `{program}`: {error}")))
        }
    }
}

/// The text of `file`, or of stdin.
fn load(file: Option<&Path>) -> Result<String, Error> {
    let failed = |error: io::Error| {
        let name = file.map_or("stdin".to_owned(), |path| clip(&path.to_string_lossy(), 200));
        Error::new(format!("cannot read {name}: {error}"))
    };
    let source: Box<dyn Read> = if let Some(path) = file {
        let file = File::open(path).map_err(failed)?;
        if file.metadata().map_err(failed)?.len() > MAX_BYTES as u64 {
            return Err(too_large());
        }
        Box::new(file)
    } else {
        if io::stdin().is_terminal() {
            let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            tell(format_args!(
                "Waiting for the judge's input: paste it, then {keys} on a new line."
            ));
        }
        Box::new(io::stdin().lock())
    };
    let mut bytes = Vec::with_capacity(1 << 16);
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
    decode(bytes)
}

/// Prints a line on stderr. Unlike `eprintln!`, it does not panic when nobody listens.
fn tell(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}
