//! `--stress`: does the judge's job on somebody's program, and shrinks the input that it fails on.

mod language;
mod program;
mod report;
mod shrink;

pub(crate) use language::Language;
pub(crate) use report::report;

use crate::generate::Dice;
use crate::problem::Problem;
use itertools::Itertools;
use program::{End, Run};
use shrink::shrink;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

/// Every file in `inputs/`: its binary, its name and its bytes. `build.rs` makes the list.
const GOLDEN: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/golden.rs"));

/// How long shrinking may take. A time-out gets less, because the default timeout passes before
/// and after it, and the report should still come within a minute.
const SHRINK_TIME: Duration = Duration::from_secs(50);
const SHRINK_TIME_AFTER_TIME_OUT: Duration = Duration::from_secs(30);

pub(crate) struct Options {
    pub program: OsString,
    pub args: Vec<OsString>,
    pub cases: u64,
    pub seed: u64,
    pub timeout: Duration,
}

impl Default for Options {
    fn default() -> Options {
        let timeout = Duration::from_secs(10);
        Options { program: OsString::new(), args: Vec::new(), cases: 500, seed: 1, timeout }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    WrongAnswer,
    Crash(ExitStatus),
    TimeOut,
    EndlessOutput,
}

/// An input, and how the program failed on it.
struct Failure<P: Problem> {
    cases: Vec<P>,
    verdict: Verdict,
    expected: String,
    run: Run,
}

/// The first failure, as small as it could be made.
pub(crate) struct Finding<P: Problem> {
    failure: Failure<P>,
    /// Which input failed first.
    origin: String,
    /// Whether nothing more can be taken out of it.
    is_minimal: bool,
}

impl<P: Problem> Finding<P> {
    pub fn input(&self) -> String {
        P::write(&self.failure.cases)
    }
}

/// Fails only if the program cannot be started, or as `Interrupted` after Ctrl-C.
pub(crate) fn stress<P: Problem>(options: &Options) -> io::Result<Option<Finding<P>>> {
    program::catch_interrupts();
    let mut judge = Judge { options, slowest: Duration::ZERO };
    for (number, (name, cases)) in (1..=options.cases).zip(inputs::<P>(options.seed)) {
        judge.progress(&format!("case {number} of {}", options.cases));
        if let Some(failure) = judge.test::<P>(&cases, options.timeout)? {
            let (failure, is_minimal) = judge.minimise(failure)?;
            return Ok(Some(Finding {
                failure,
                origin: format!("case {number} ({name})"),
                is_minimal,
            }));
        }
    }
    Ok(None)
}

/// The golden cases that the judge could send, shortest first, and then random ones without end.
fn inputs<P: Problem>(seed: u64) -> impl Iterator<Item = (String, Vec<P>)> {
    let files = GOLDEN.iter().filter(|(binary, ..)| *binary == P::BINARY);
    let golden = files.flat_map(|(_, name, bytes)| {
        let mut cases = P::parse(bytes).unwrap_or_default();
        cases.retain(P::is_legal);
        cases
            .chunks(P::MAX_CASES)
            .map(|cases| (format!("golden {name}"), cases.to_vec()))
            .collect_vec()
    });
    let random = (0..).map(move |offset| seed.wrapping_add(offset));
    golden
        .unique_by(|(_, cases)| P::write(cases))
        .sorted_by_cached_key(|(_, cases)| P::write(cases).len())
        .chain(random.map(|seed| (format!("--random {seed}"), P::random(&mut Dice::new(seed)))))
}

struct Judge<'a> {
    options: &'a Options,
    /// The longest run that did not time out.
    slowest: Duration,
}

impl Judge<'_> {
    fn test<P: Problem>(
        &mut self,
        cases: &[P],
        timeout: Duration,
    ) -> io::Result<Option<Failure<P>>> {
        let answers = cases
            .iter()
            .zip(1..)
            .map(|(case, number)| case.answer().map(|answer| P::line(number, answer)));
        let expected =
            answers.process_results(|mut lines| lines.join("\n")).map_err(io::Error::other)?;
        let run =
            program::run(&self.options.program, &self.options.args, P::write(cases), timeout)?;
        if !matches!(run.end, End::TimedOut) {
            self.slowest = self.slowest.max(run.time);
        }
        let verdict = match run.end {
            End::TimedOut => Verdict::TimeOut,
            End::Flooded => Verdict::EndlessOutput,
            End::Exited(status) if !status.success() => Verdict::Crash(status),
            End::Exited(_) if lines(&run.stdout) != lines(&expected) => Verdict::WrongAnswer,
            End::Exited(_) => return Ok(None),
        };
        Ok(Some(Failure { cases: cases.to_vec(), verdict, expected, run }))
    }

    /// The smallest input found that fails in the same way, and whether the search ran to its end.
    fn minimise<P: Problem>(&mut self, first: Failure<P>) -> io::Result<(Failure<P>, bool)> {
        // Waiting out the full timeout would leave time for only a few tries. A smaller input that
        // takes several times as long as any run so far is taken to hang.
        let (start, timeout) = (Instant::now(), self.options.timeout);
        let patience = (3 * self.slowest).max(Duration::from_millis(500)).min(timeout);
        let is_time_out = first.verdict == Verdict::TimeOut;
        let budget = if is_time_out { SHRINK_TIME_AFTER_TIME_OUT } else { SHRINK_TIME };
        let mut smallest = None;
        let searched = shrink::<P, Option<io::Error>>(first.cases.clone(), |cases| {
            let left = budget.saturating_sub(start.elapsed());
            if left < patience {
                return Err(None);
            }
            self.progress(&format!(
                "found a failure; shrinking it for at most {} s",
                left.as_secs()
            ));
            let failure = self.test::<P>(cases, patience)?;
            let failure = failure.filter(|failure| failure.verdict == first.verdict);
            Ok(failure.map(|failure| smallest = Some(failure)).is_some())
        });
        let is_minimal = match searched {
            Err(Some(error)) => return Err(error),
            searched => searched.is_ok(),
        };
        let Some(smallest) = smallest else { return Ok((first, is_minimal)) };
        if !is_time_out || patience == timeout {
            return Ok((smallest, is_minimal));
        }
        // It may only have been slow, so it must now fail under the real timeout.
        self.progress("checking the shrunk input under the full timeout");
        Ok(match self.test::<P>(&smallest.cases, timeout)? {
            Some(confirmed) if confirmed.verdict == Verdict::TimeOut => (confirmed, is_minimal),
            _ => (first, false),
        })
    }

    /// Rewrites the current line of a terminal.
    fn progress(&self, text: &str) {
        if io::stderr().is_terminal() {
            let _ = io::stderr().write_all(format!("\r{text:60}\r").as_bytes());
        }
    }
}

impl Drop for Judge<'_> {
    fn drop(&mut self) {
        self.progress("");
    }
}

/// An output's lines, without regard to line ends and trailing whitespace.
fn lines(output: &str) -> Vec<&str> {
    let lines = output.trim_end().lines().flat_map(|line| line.trim_end().split('\r'));
    lines.map(str::trim_end).collect()
}
