//! The command line that the three binaries share.

mod args;
mod help;
mod usage;

use crate::Error;
use crate::common::generate::Dice;
use crate::common::locale::{Locale, localized, say};
use crate::common::problem::Problem;
use crate::common::site::{Foreign, Language};
use crate::common::text::picture::{COLUMNS, padding};
use crate::common::text::shell::quote_argument;
use crate::common::text::{counted, file_name, input_text, read_bytes, read_named, reason};
use crate::tools::judge;
use crate::tools::judge::options::{Options, Target};
use crate::tools::judge::report::{self, Input};
use crate::tools::run::signals::is_interrupted;
use args::{Command, Detail};
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::LazyLock;

const INTERRUPTED: u8 = 130;

/// Why a command could not do its job.
enum CommandError {
    Input(Error),
    Output(io::Error),
    /// The command line is wrong, or judging could not start, as when a compiler is missing.
    Setup(String),
}

impl From<Error> for CommandError {
    fn from(error: Error) -> CommandError {
        CommandError::Input(error)
    }
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> CommandError {
        CommandError::Output(error)
    }
}

pub(crate) fn main<P: Problem>() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let result = run::<P>(&mut out);
    let flushed = unless_closed(out.flush()).map_err(CommandError::Output);
    let (status, message) = match result.and_then(|status| flushed.map(|()| status)) {
        Ok(status) => return ExitCode::from(status),
        Err(CommandError::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(CommandError::Output(cause)) => {
            let cause = reason(&cause, locale());
            (
                1,
                say!(
                    locale(),
                    "cannot write the output: {cause}",
                    "결과를 출력할 수 없습니다: {cause}"
                ),
            )
        }
        Err(CommandError::Input(cause)) => (1, cause.text(locale())),
        Err(CommandError::Setup(message)) => (2, message),
    };
    tell(format_args!("error: {message}"));
    ExitCode::from(status)
}

/// Ignores a broken pipe, so that piping stdout into `head` changes neither the report nor the exit
/// status.
fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

/// Parses the command line, runs the command, and returns the exit status.
fn run<P: Problem>(out: &mut impl Write) -> Result<u8, CommandError> {
    let command = args::parse::<P>(lexopt::Parser::from_env())
        .map_err(|misuse| CommandError::Setup(misuse.text(P::BINARY, locale())))?;
    match command {
        Command::Help => writeln!(out, "{}", help::help::<P>(locale()))?,
        Command::Version => writeln!(out, "{} {}", P::BINARY, env!("CARGO_PKG_VERSION"))?,
        Command::Random { seed } => write!(out, "{}", P::write(&P::random(&mut Dice::new(seed))))?,
        Command::Submission(source) => write!(out, "{source}")?,
        Command::Judge(target, options) => return judge::<P>(&target, &options, out),
        Command::Solve { file, detail } => {
            let solved = solve::<P>(&input_text(&load(file.as_deref())?)?, detail, out);
            solved.map_err(|error| suggest_judge::<P>(error, file.as_deref()))?;
        }
    }
    Ok(0)
}

/// The language for messages. It is looked up on first use, so that printing a plain answer skips
/// the lookup.
fn locale() -> Locale {
    static LOCALE: LazyLock<Locale> = LazyLock::new(|| args::locale(lexopt::Parser::from_env()));
    *LOCALE
}

/// Turns a bad-input error into advice to use `--judge`, if `file` is source code such as `a.py`.
fn suggest_judge<P: Problem>(error: CommandError, file: Option<&Path>) -> CommandError {
    let is_source =
        |path: &&Path| Language::of_file(path).is_some() || Foreign::of_file(path).is_some();
    match (error, file.filter(is_source).map(file_name)) {
        (CommandError::Input(_), Some(name)) => {
            let binary = P::BINARY;
            let word = quote_argument(&name).unwrap_or("FILE".to_owned());
            CommandError::Input(Error::new(localized!(
                "{name} looks like a program, not an input. To test it:\n  {binary} --judge {word}",
                "{name} 파일은 입력이 아니라 코드 같습니다. 채점하려면:\n  {binary} --judge {word}"
            )))
        }
        (error, _) => error,
    }
}

fn solve<P: Problem>(text: &str, detail: Detail, out: &mut impl Write) -> Result<(), CommandError> {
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
    read?.iter().for_each(|warning| tell(format_args!("warning: {}", warning.text(locale()))));
    match detail {
        Detail::OneCase(number) if number > count as u64 => {
            let cases = counted(count, "case");
            let message = localized!(
                "no case {number}: the input has {cases}",
                "{number}번 케이스는 없습니다. 입력에는 {count}개가 있습니다"
            );
            Err(Error::new(message).into())
        }
        _ => Ok(()),
    }
}

fn print<P: Problem>(
    case: &P,
    number: usize,
    detail: Detail,
    out: &mut impl Write,
) -> Result<(), CommandError> {
    match detail {
        Detail::OneCase(wanted) if wanted != number as u64 => return Ok(()),
        Detail::Explanations if number > 1 => writeln!(out)?,
        _ => {}
    }
    let answer = match detail {
        Detail::Answers => case.answer(),
        _ => case.explain(number, locale(), out)?,
    };
    Ok(writeln!(out, "{}", P::line(number, answer?))?)
}

fn judge<P: Problem>(
    target: &Target,
    options: &Options,
    out: &mut impl Write,
) -> Result<u8, CommandError> {
    let locale = locale();
    let given = options.input.as_deref().map_or(Ok(Vec::new()), given_cases::<P>)?;
    let show = |stage| overwrite_line(&report::progress(stage, locale));
    let found = judge::judge::<P>(target, options, &given, &show);
    overwrite_line("");
    let is_interrupted = is_interrupted();
    if is_interrupted && !found.as_ref().is_ok_and(|findings| findings.input().is_some()) {
        tell(say!(locale, "error: interrupted", "error: 중단했습니다"));
        return Ok(INTERRUPTED);
    }
    let findings = found.map_err(|error| CommandError::Setup(error.text(locale)))?;
    let input = match (io::stderr().is_terminal(), io::stdout().is_terminal()) {
        (true, true) => Input::Between,
        (true, false) => Input::Inside,
        (false, _) => Input::Elsewhere,
    };
    let report::Report { mut head, body } = report::report(&findings, target, input, locale);
    if input == Input::Between {
        tell(std::mem::take(&mut head).trim_end());
    }
    let written =
        out.write_all(findings.input().unwrap_or_default().as_bytes()).and_then(|()| out.flush());
    let _ = io::stderr().write_all((head + &body).as_bytes());
    unless_closed(written)?;
    Ok(if is_interrupted { INTERRUPTED } else { findings.exit_status() })
}

/// Replaces the progress line, if stderr is a terminal.
fn overwrite_line(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{text}{}\r", padding(text, COLUMNS - 1));
    }
}

/// Reads the test cases in the file given with `--input`, and prints any warnings about them.
fn given_cases<P: Problem>(path: &Path) -> Result<Vec<P>, Error> {
    let mut given = Vec::new();
    let in_file =
        |error: &Error, locale: Locale| format!("{}: {}", file_name(path), error.text(locale));
    let read = P::read(&input_text(&load(Some(path))?)?, &mut |case| given.push(case));
    for warning in read.map_err(|error| Error::new(|locale| in_file(&error, locale)))? {
        tell(format_args!("warning: {}", in_file(&warning, locale())));
    }
    Ok(given)
}

/// The bytes of `file`, or of stdin.
fn load(file: Option<&Path>) -> Result<Vec<u8>, Error> {
    if let Some(path) = file {
        return read_named(path);
    }
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        tell(say!(
            locale(),
            "Waiting for the judge's input: enter it, then {keys} on a new line.",
            "입력을 붙여 넣고, 새 줄에서 {keys} 키를 누르세요."
        ));
    }
    read_bytes(io::stdin().lock()).map_err(|error| {
        Error::new(|locale| {
            let cause = reason(&error, locale);
            say!(locale, "cannot read stdin: {cause}", "표준 입력을 읽을 수 없습니다: {cause}")
        })
    })
}

/// Prints a line on stderr. Unlike `eprintln!`, this does not panic if stderr is closed.
fn tell(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}
