//! The arguments, and the help that describes them.

use crate::problem::Problem;
use lexopt::prelude::*;
use std::path::PathBuf;

pub(super) enum Command {
    Solve { file: Option<PathBuf> },
    Random { seed: u64 },
    Help,
    Version,
}

pub(super) fn help<P: Problem>() -> String {
    let (binary, title, link, format) = (P::BINARY, P::TITLE, P::LINK, P::FORMAT);
    format!(
        "\
{title}
{link}

Usage: {binary} [FILE]

Reads FILE, or stdin, and prints what the judge expects.

  --random SEED          print an input that the judge could send
  -h, --help             print this help
  -V, --version          print the version

{format}

Exit status: 0 for success, 1 for bad input, 2 for a wrong command line."
    )
}

pub(super) fn parse(mut parser: lexopt::Parser) -> Result<Command, lexopt::Error> {
    let mut file = None;
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Short('V') | Long("version") => return Ok(Command::Version),
            Long("random") => return Ok(Command::Random { seed: parser.value()?.parse()? }),
            Value(path) if file.is_none() => file = Some(PathBuf::from(path)),
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(Command::Solve { file: file.filter(|path| path.as_os_str() != "-") })
}
