//! The arguments, and the help that describes them.

use crate::judge::{Language, Options};
use crate::problem::Problem;
use crate::text::quote;
use itertools::Itertools;
use lexopt::prelude::*;
use lexopt::{Error, Parser};
use std::path::PathBuf;
use std::time::Duration;

pub(super) enum Command {
    Solve { file: Option<PathBuf>, explain: bool },
    Submission(&'static str),
    Random { seed: u64 },
    Stress(Options),
    Help,
    Version,
}

pub(super) fn help<P: Problem>() -> String {
    let (binary, title, link, format) = (P::BINARY, P::TITLE, P::LINK, P::HELP);
    let languages = languages::<P>();
    let Options { cases, seed, timeout, .. } = Options::default();
    let timeout = timeout.as_secs();
    format!(
        "\
{title}
{link}

Usage: {binary} [--explain] [FILE]
       {binary} --submission [LANGUAGE]
       {binary} --random SEED
       {binary} --stress [OPTIONS] -- PROGRAM [ARGS...]

Reads FILE, or stdin, and prints what the judge expects.

  --explain             show how the answer comes about
  --submission          print a solution to paste into the judge, in one of:
                        {languages}
  --random SEED         print an input that the judge could send
  --stress              find a small legal input on which PROGRAM fails
    --cases N           how many inputs to try, golden ones first (default {cases})
    --seed S            the seed of the first random input (default {seed})
    --timeout SECONDS   the time that one run may take (default {timeout})
  -h, --help            print this help
  -V, --version         print the version

{format}

Exit status: 0 for success, 1 for bad input or a failure that --stress found,
2 for a wrong command line or a PROGRAM that cannot be started, 130 for an
interrupt."
    )
}

pub(super) fn parse<P: Problem>(mut parser: Parser) -> Result<Command, Error> {
    let (mut commands, mut values) = (Vec::new(), Vec::new());
    let mut tuned: Option<Options> = None;
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Short('V') | Long("version") => return Ok(Command::Version),
            Long("explain") => commands.push(Command::Solve { file: None, explain: true }),
            Long("submission") => commands.push(Command::Submission(submission::<P>(&mut parser)?)),
            Long("random") => {
                commands.push(Command::Random { seed: whole(&mut parser, "--random", 0)? })
            }
            Long("stress") => commands.push(Command::Stress(Options::default())),
            Long("cases") => {
                tuned.get_or_insert_default().cases = whole(&mut parser, "--cases", 1)?
            }
            Long("seed") => tuned.get_or_insert_default().seed = whole(&mut parser, "--seed", 0)?,
            Long("timeout") => tuned.get_or_insert_default().timeout = seconds(&mut parser)?,
            Value(value) => values.push(value),
            _ => return Err(argument.unexpected()),
        }
    }
    let command = commands.into_iter().at_most_one();
    let command =
        command.map_err(|_| "give only one of --explain, --submission, --random, --stress")?;
    let mut values = values.into_iter();
    let command = match command.unwrap_or(Command::Solve { file: None, explain: false }) {
        Command::Stress(defaults) => {
            let program =
                values.next().ok_or("--stress needs a program: --stress -- python3 mine.py")?;
            return Ok(Command::Stress(Options {
                program,
                args: values.collect(),
                ..tuned.unwrap_or(defaults)
            }));
        }
        _ if tuned.is_some() => return Err("--cases, --seed and --timeout go with --stress".into()),
        Command::Solve { explain, .. } => Command::Solve {
            file: values.next().filter(|path| path != "-").map(PathBuf::from),
            explain,
        },
        command => command,
    };
    values.next().map_or(Ok(command), |value| Err(Error::UnexpectedArgument(value)))
}

fn seconds(parser: &mut Parser) -> Result<Duration, Error> {
    let text = parser.value()?.string()?;
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let refusal =
        || format!("--timeout takes a positive number of seconds, found {}", quote(&text));
    Ok(time.filter(|time| !time.is_zero()).ok_or_else(refusal)?)
}

fn whole(parser: &mut Parser, option: &str, min: u64) -> Result<u64, Error> {
    let text = parser.value()?.string()?;
    let refusal = || format!("{option} takes a whole number from {min} up, found {}", quote(&text));
    Ok(text.parse().ok().filter(|&number| number >= min).ok_or_else(refusal)?)
}

fn submission<P: Problem>(parser: &mut Parser) -> Result<&'static str, Error> {
    let asked = parser.optional_value().or_else(|| {
        parser.try_raw_args()?.next_if(|next| !next.as_encoded_bytes().starts_with(b"-"))
    });
    let Some(asked) = asked else { return Ok(P::SUBMISSIONS[0].1) };
    let asked = asked.to_string_lossy();
    let named = Language::named(&asked);
    let found = P::SUBMISSIONS.iter().find(|(language, _)| Some(*language) == named);
    found.map(|(_, source)| *source).ok_or_else(|| {
        format!("no submission in {}, this problem has: {}", quote(&asked), languages::<P>()).into()
    })
}

fn languages<P: Problem>() -> String {
    P::SUBMISSIONS.iter().map(|(language, _)| language.name()).join(", ")
}
