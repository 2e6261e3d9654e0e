//! The command line that the three binaries share.

mod args;
mod help;

use crate::Error;
use crate::generate::Dice;
use crate::judge::{self, Options, Outcome, Target};
use crate::problem::Problem;
use crate::text::{counted, decode, file_name, read_bytes, read_file};
use args::{Command, Detail};
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

/// Why a command ends without success.
enum Stop {
    Input(Error),
    Output(io::Error),
    Usage(String),
    /// A learner's program was judged, and the report is printed.
    Judged(Outcome),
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
    let error = |status: u8, message: &dyn Display| {
        tell(format_args!("error: {message}"));
        status
    };
    ExitCode::from(match result.and(flushed) {
        Ok(()) | Err(Stop::Judged(Outcome::Accepted)) => 0,
        Err(Stop::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => 0,
        Err(Stop::Output(cause)) => error(1, &format!("cannot write the output: {cause}")),
        Err(Stop::Input(cause)) => error(1, &cause),
        Err(Stop::Usage(message)) => error(2, &message),
        Err(Stop::Judged(Outcome::Failed)) => 1,
        Err(Stop::Judged(Outcome::Refused)) => 3,
        Err(Stop::Judged(Outcome::Interrupted)) => 130,
    })
}

fn run<P: Problem>(out: &mut impl Write) -> Result<(), Stop> {
    let command = args::parse::<P>(lexopt::Parser::from_env())
        .map_err(|error| Stop::Usage(format!("{error} (see `{} --help`)", P::BINARY)))?;
    match command {
        Command::Help => writeln!(out, "{}", help::help::<P>())?,
        Command::Version => writeln!(out, "{} {}", P::BINARY, env!("CARGO_PKG_VERSION"))?,
        Command::Random { seed } => write!(out, "{}", P::write(&P::random(&mut Dice::new(seed))))?,
        Command::Submission(source) => write!(out, "{source}")?,
        Command::Judge(target, options) => judge::<P>(&target, &options, out)?,
        Command::Solve { file, detail } => {
            solve::<P>(&decode(&load(file.as_deref())?)?, detail, out)?
        }
    }
    Ok(())
}

fn solve<P: Problem>(text: &str, detail: Detail, out: &mut impl Write) -> Result<(), Stop> {
    let mut count = 0;
    let mut printed = Ok(());
    let read = P::read(text, &mut |case| {
        count += 1;
        if printed.is_ok() {
            printed = print(&case, count, detail, out);
        }
    });
    printed?;
    out.flush()?;
    read?.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
    match detail {
        Detail::OneCase(number) if number > count as u64 => {
            Err(Error::new(format!("no case {number}: the input has {}", counted(count, "case")))
                .into())
        }
        _ => Ok(()),
    }
}

fn print<P: Problem>(
    case: &P,
    number: usize,
    detail: Detail,
    out: &mut impl Write,
) -> Result<(), Stop> {
    match detail {
        Detail::OneCase(wanted) if wanted != number as u64 => return Ok(()),
        Detail::Explanations if number > 1 => writeln!(out)?,
        _ => {}
    }
    if detail != Detail::Answers {
        case.explain(number, out)?;
    }
    Ok(writeln!(out, "{}", P::line(number, case.answer()?))?)
}

fn judge<P: Problem>(target: &Target, options: &Options, out: &mut impl Write) -> Result<(), Stop> {
    let mut given = Vec::new();
    if let Some(path) = &options.input {
        let in_file = |error: &Error| format!("{}: {error}", file_name(path));
        let read = P::read(&decode(&read_file(path)?)?, &mut |case| given.push(case));
        for warning in read.map_err(|error| Error::new(in_file(&error)))? {
            tell(format_args!("warning: {}", in_file(&warning)));
        }
    }
    let report = judge::judge::<P>(target, options, given).map_err(Stop::Usage)?;
    // The report and the exit status matter even if stdout is closed.
    let written = out.write_all(report.input.as_bytes()).and_then(|()| out.flush());
    tell(report.text.trim_end());
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Err(Stop::Judged(report.outcome)),
    }
}

/// The bytes of `file`, or of stdin.
fn load(file: Option<&Path>) -> Result<Vec<u8>, Error> {
    if let Some(path) = file {
        return read_file(path);
    }
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell(format_args!("Waiting for the judge's input: paste it, then {keys} on a new line."));
    }
    read_bytes(io::stdin().lock())
        .map_err(|error| Error::new(format!("cannot read stdin: {error}")))
}

/// Prints a line on stderr. Unlike `eprintln!`, it does not panic when nobody listens.
fn tell(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}
