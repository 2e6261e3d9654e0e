//! The arguments, and the help that describes them.

use crate::error::quote;
use crate::problem::Problem;
use crate::submission::Submission;
use itertools::Itertools;
use lexopt::prelude::*;
use lexopt::{Error, Parser};
use std::path::PathBuf;

pub(super) enum Command {
    Solve { file: Option<PathBuf>, explain: bool },
    Submission(&'static Submission),
    Random { seed: u64 },
    Help,
    Version,
}

pub(super) fn help<P: Problem>() -> String {
    let (binary, title, link, format) = (P::BINARY, P::TITLE, P::LINK, P::FORMAT);
    let languages = languages::<P>();
    format!(
        "\
{title}
{link}

Usage: {binary} [--explain] [FILE]
       {binary} --submission [LANGUAGE]
       {binary} --random SEED

Reads FILE, or stdin, and prints what the judge expects.

  --explain             show how the answer comes about
  --submission          print a solution to paste into the judge ({languages})
  --random SEED         print an input that the judge could send
  -h, --help            print this help
  -V, --version         print the version

{format}

Exit status: 0 for success, 1 for bad input, 2 for a wrong command line."
    )
}

pub(super) fn parse<P: Problem>(mut parser: Parser) -> Result<Command, Error> {
    let (mut commands, mut file) = (Vec::new(), None);
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Short('V') | Long("version") => return Ok(Command::Version),
            Long("explain") => commands.push(Command::Solve { file: None, explain: true }),
            Long("submission") => commands.push(Command::Submission(submission::<P>(&mut parser)?)),
            Long("random") => {
                commands.push(Command::Random { seed: whole(&mut parser, "--random", 0)? })
            }
            Value(path) if file.is_none() => file = Some(PathBuf::from(path)),
            _ => return Err(argument.unexpected()),
        }
    }
    let command = commands.into_iter().at_most_one();
    let command = command.map_err(|_| "give only one of --explain, --submission and --random")?;
    match command.unwrap_or(Command::Solve { file: None, explain: false }) {
        Command::Solve { explain, .. } => {
            Ok(Command::Solve { file: file.filter(|path| path.as_os_str() != "-"), explain })
        }
        command => file.map_or(Ok(command), |path| Err(Error::UnexpectedArgument(path.into()))),
    }
}

fn whole(parser: &mut Parser, option: &str, min: u64) -> Result<u64, Error> {
    let text = parser.value()?.string()?;
    let refusal = || format!("{option} takes a whole number from {min} up, found {}", quote(&text));
    Ok(text.parse().ok().filter(|&number| number >= min).ok_or_else(refusal)?)
}

fn submission<P: Problem>(parser: &mut Parser) -> Result<&'static Submission, Error> {
    let asked = parser.optional_value().or_else(|| {
        parser.try_raw_args()?.next_if(|next| !next.as_encoded_bytes().starts_with(b"-"))
    });
    let Some(asked) = asked else { return Ok(&P::SUBMISSIONS[0]) };
    let found = P::SUBMISSIONS.iter().find(|it| asked.eq_ignore_ascii_case(it.language));
    found.ok_or_else(|| {
        let asked = quote(&asked.to_string_lossy());
        format!("no submission in {asked}, this problem has: {}", languages::<P>()).into()
    })
}

fn languages<P: Problem>() -> String {
    P::SUBMISSIONS.iter().map(|submission| submission.language).join(", ")
}
