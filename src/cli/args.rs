//! The arguments, and the help that describes them.

use crate::error::quote;
use crate::problem::Problem;
use crate::submission::Submission;
use itertools::Itertools;
use lexopt::prelude::*;
use std::path::PathBuf;

pub(super) enum Command {
    Solve { file: Option<PathBuf> },
    Random { seed: u64 },
    Submission(&'static Submission),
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

Usage: {binary} [FILE]

Reads FILE, or stdin, and prints what the judge expects.

  --random SEED          print an input that the judge could send
  --submission [LANG]    print a solution to paste into the judge: {languages}
  -h, --help             print this help
  -V, --version          print the version

{format}

Exit status: 0 for success, 1 for bad input, 2 for a wrong command line."
    )
}

pub(super) fn parse<P: Problem>(mut parser: lexopt::Parser) -> Result<Command, lexopt::Error> {
    let mut file = None;
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Short('V') | Long("version") => return Ok(Command::Version),
            Long("random") => return Ok(Command::Random { seed: parser.value()?.parse()? }),
            Long("submission") => return Ok(Command::Submission(submission::<P>(&mut parser)?)),
            Value(path) if file.is_none() => file = Some(PathBuf::from(path)),
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(Command::Solve { file: file.filter(|path| path.as_os_str() != "-") })
}

fn submission<P: Problem>(
    parser: &mut lexopt::Parser,
) -> Result<&'static Submission, lexopt::Error> {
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
