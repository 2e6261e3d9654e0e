//! Parses the command line.

use super::usage::Misuse;
use crate::common::locale::Locale;
use crate::common::problem::Problem;
use crate::common::site::Language;
use crate::tools::judge::options::{Options, Target, cores};
use itertools::Itertools;
use lexopt::Parser;
use lexopt::prelude::*;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(super) enum Command {
    Solve { file: Option<PathBuf>, detail: Detail },
    Submission(&'static str),
    Random { seed: u64 },
    Judge(Target, Options),
    Help,
    Version,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    Answers,
    Explanations,
    /// `--case N`: explain only the Nth test case of the input.
    OneCase(u64),
}

/// What a flag such as `--explain` or `--judge` asks for. A command line may choose only one mode.
enum Mode {
    Explain,
    Submission(&'static str),
    Random(u64),
    Judge,
    Stress,
}

/// The language for messages: that of `--lang`, or else the system's. This is a separate pass over
/// the arguments, because `--help` or an error can end [`parse`] before it reaches `--lang`.
pub(super) fn locale(mut parser: Parser) -> Locale {
    let mut asked = None;
    while let Some(argument) = parser.next().transpose() {
        if argument.is_ok_and(|flag| flag == Long("lang")) {
            asked = lang(&mut parser).ok().or(asked);
        }
    }
    asked.unwrap_or_else(Locale::of_system)
}

pub(super) fn parse<P: Problem>(mut parser: Parser) -> Result<Command, Misuse> {
    let mut modes = Vec::new();
    let mut values = Vec::new();
    let mut options = Options::default();
    let mut case = None;
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Short('V') | Long("version") => return Ok(Command::Version),
            Long("explain") => modes.push(Mode::Explain),
            Long("submission") => modes.push(Mode::Submission(submission::<P>(&mut parser)?)),
            Long("random") => modes.push(Mode::Random(whole(&mut parser, "--random", 0)?)),
            Long("stress") => modes.push(Mode::Stress),
            Long("judge") => {
                modes.push(Mode::Judge);
                values.extend(parser.optional_value());
            }
            Long("case") => case = Some(whole(&mut parser, "--case", 1)?),
            Long("cases") => options.cases = Some(whole(&mut parser, "--cases", 1)?),
            Long("seed") => options.seed = Some(whole(&mut parser, "--seed", 0)?),
            Long("timeout") => options.timeout = Some(seconds(&mut parser)?),
            Long("jobs") => {
                // Jobs that share a core slow each other down, and a right program might time out.
                options.jobs = Some(whole(&mut parser, "--jobs", 1)?.min(cores() as u64) as usize)
            }
            Long("lang") => _ = lang(&mut parser)?,
            Long("fresh") => options.is_fresh = true,
            Long("save") => options.save = Some(parser.value()?.into()),
            Long("input") => options.input = Some(parser.value()?.into()),
            Value(value) => values.push(value),
            _ => return Err(argument.unexpected().into()),
        }
    }
    let mode = modes.into_iter().at_most_one().map_err(|_| Misuse::TwoModes)?;
    if case.is_some() && !matches!(mode, None | Some(Mode::Explain)) {
        return Err(Misuse::CaseWithoutExplain);
    }
    if matches!(mode, Some(Mode::Judge | Mode::Stress)) {
        check_save(&options, &values)?;
    } else if options != Options::default() {
        return Err(Misuse::OptionWithoutJudge);
    }

    let mut values = values.into_iter();
    let command = match mode {
        Some(Mode::Stress) => {
            let program = values.next().ok_or(Misuse::NoProgram)?;
            Command::Judge(Target::Program(program.into(), values.by_ref().collect()), options)
        }
        Some(Mode::Judge) => {
            let file = values.next().ok_or(Misuse::NoSource)?;
            Command::Judge(Target::File(file.into()), options)
        }
        Some(Mode::Submission(source)) => Command::Submission(source),
        Some(Mode::Random(seed)) => Command::Random { seed },
        Some(Mode::Explain) | None => {
            let all = if mode.is_some() { Detail::Explanations } else { Detail::Answers };
            let file = values.next().filter(|path| path != "-").map(PathBuf::from);
            Command::Solve { file, detail: case.map_or(all, Detail::OneCase) }
        }
    };
    values.next().map_or(Ok(command), |value| Err(lexopt::Error::UnexpectedArgument(value).into()))
}

/// Refuses a `--save` that would overwrite a program. `--save mine.py` is a typo for
/// `--judge mine.py`.
fn check_save(options: &Options, program: &[OsString]) -> Result<(), Misuse> {
    let Some(save) = &options.save else { return Ok(()) };
    let Ok(existing) = fs::canonicalize(save) else { return Ok(()) };
    let is_same =
        |word: &OsString| fs::canonicalize(Path::new(word)).is_ok_and(|path| path == existing);
    if Language::of_file(save).is_some() || program.iter().any(is_same) {
        return Err(Misuse::SaveOverProgram);
    }
    Ok(())
}

fn seconds(parser: &mut Parser) -> Result<Duration, Misuse> {
    let text = parser.value()?.string()?;
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or(Misuse::BadSeconds(text))
}

fn whole(parser: &mut Parser, option: &'static str, min: u64) -> Result<u64, Misuse> {
    let found = parser.value()?.string()?;
    found.parse().ok().filter(|&number| number >= min).ok_or(Misuse::BadNumber {
        option,
        min,
        found,
    })
}

fn lang(parser: &mut Parser) -> Result<Locale, Misuse> {
    let tag = parser.value()?.string()?;
    Locale::named(&tag).ok_or(Misuse::BadLocale(tag))
}

fn submission<P: Problem>(parser: &mut Parser) -> Result<&'static str, Misuse> {
    let asked = parser.optional_value().or_else(|| {
        parser.try_raw_args()?.next_if(|next| !next.as_encoded_bytes().starts_with(b"-"))
    });
    let Some(asked) = asked else { return Ok(P::SUBMISSIONS[0].1) };
    let asked = asked.to_string_lossy();
    let named = Language::named(&asked);
    let found = P::SUBMISSIONS.iter().find(|(language, _)| Some(*language) == named);
    let missing = || Misuse::NoSubmission { asked: asked.into_owned(), offered: languages::<P>() };
    found.map(|(_, source)| *source).ok_or_else(missing)
}

pub(super) fn languages<P: Problem>() -> String {
    P::SUBMISSIONS.iter().map(|(language, _)| language.name()).join(", ")
}
