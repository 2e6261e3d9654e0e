//! A learner's source file, built in a temporary folder and ready to run.

mod build;
mod java;
mod language;
mod source;
mod tools;

pub(super) use build::Unbuilt;
pub(crate) use language::Language;

use super::process::{self, End, Run, Task};
use super::report::message_line;
use super::site::Site;
use super::tester::{answer_lines, lines};
use crate::problem::Problem;
use crate::text::{decode, digit_runs, file_name, read_file, regex};
use build::{Launch, Workshop};
use itertools::Itertools;
use source::{Fault, INPUT_FILE, OUTPUT_FILE, Source};
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

/// Where a driver writes what `solution` returned.
const RETURNED_FILE: &str = "returned.txt";
/// Four times what any of the sites is known to allow. It is there to stop a runaway program.
const MEMORY: u64 = 1 << 30;

/// The first makes the use of an unset variable show. GCC has it only from version 12.
const SANITIZERS: [&str; 5] = [
    "-ftrivial-auto-var-init=pattern",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

pub(super) struct Attempt {
    pub language: Language,
    shop: Workshop,
    launch: Launch,
    /// The lines that open a file. They are faults only if they turn out to run.
    file_uses: Vec<Fault>,
}

impl Attempt {
    pub fn build(path: &Path, site: &'static Site) -> Result<Attempt, Unbuilt> {
        let language = Language::of_file(path).ok_or_else(|| {
            Unbuilt::Setup(format!(
                "cannot tell the language of `{}`: name it with one of {}, \
                 or build it yourself and use --stress -- PROGRAM",
                file_name(path),
                Language::extensions()
            ))
        })?;
        let spec = language.spec();
        let unreadable = |error: crate::Error| Unbuilt::Setup(error.to_string());
        let bytes = read_file(path).map_err(unreadable)?;
        let mut source = Source::new(&decode(&bytes).map_err(unreadable)?, spec);

        let mut faults = Vec::new();
        for ban in site.bans.iter().filter(|ban| ban.language == language) {
            faults.extend(source.find(ban.pattern).iter().map(|at| source.fault(at, ban.advice)));
        }
        if let Some(most) = site.max_source_bytes.filter(|&most| bytes.len() > most) {
            faults
                .push(Fault { line: 1, advice: format!("shorten the file to {} KB", most >> 10) });
        }
        let file_uses = source.redirect_files(spec);

        let wants_pypy = site.runs_pypy && language == Language::Python;
        let preferred: &[&str] = if wants_pypy { &["pypy3", "pypy"] } else { &[] };
        let mut shop = Workshop {
            spec,
            site,
            tool: spec.tool.find(preferred).map_err(Unbuilt::Setup)?,
            folder: tempfile::Builder::new().prefix("judge-").tempdir()?,
            name: file_name(Path::new(path.file_name().unwrap_or_default())),
            source,
            faults,
            renamed: Vec::new(),
        };
        let launch = (spec.build)(&mut shop)?;
        Ok(Attempt { language, shop, launch, file_uses })
    }

    /// A line that opens a file may be under `#if DEBUG`, or never reached. It is a fault only if
    /// the program does otherwise without our files, and then is not right.
    pub fn check_file_use<P: Problem>(&mut self, cases: &[P], timeout: Duration) -> io::Result<()> {
        if self.file_uses.is_empty() {
            return Ok(());
        }
        let input = P::write(cases);
        let task = Task::new(&input, timeout);
        let as_on_site = self.start(&self.launch, task, false)?;
        let right = cases.iter().filter_map(|case| case.answer().ok()).collect_vec();
        if as_on_site.is_success() && lines(&as_on_site.stdout) == answer_lines::<P>(&right) {
            return Ok(());
        }
        let seen = |run: Run| (run.end, run.stdout, run.stderr);
        if seen(as_on_site) != seen(self.run(task)?) {
            self.shop.faults.append(&mut self.file_uses);
        }
        Ok(())
    }

    /// Each line to change, as `file:line: advice`.
    pub fn refusals(&self) -> Vec<String> {
        let by_line = self.shop.faults.iter().sorted().dedup_by(|a, b| a.line == b.line);
        let name = &self.shop.name;
        by_line.map(|Fault { line, advice }| format!("{name}:{line}: {advice}")).collect()
    }

    pub fn run(&self, task: Task<'_>) -> io::Result<Run> {
        let memory = (!self.shop.spec.limits_memory).then_some(MEMORY);
        self.start(&self.launch, Task { memory, ..task }, true)
    }

    /// Builds C++ again with the sanitizers, and tells where they stop it on `input`, if they do.
    pub fn sanitize(&self, input: &str, timeout: Duration) -> Option<String> {
        if self.language != Language::Cpp {
            return None;
        }
        let build = |flags: &[&str]| {
            build::link_cpp(&self.shop, "sanitized", flags).ok().filter(|it| it.1.is_success())
        };
        let (launch, _) = build(&SANITIZERS).or_else(|| build(&SANITIZERS[1..]))?;
        let run = self.start(&launch, Task::new(input, timeout), true).ok()?;
        let cause =
            r"(?:runtime error: |AddressSanitizer: |what\(\): +)(.*?)(?: on |\n)|(Assertion .*)";
        let cause =
            regex(cause).captures(&run.stderr.replace("AddressSanitizer:D", "")).map(|found| {
                message_line(found.get(1).or(found.get(2)).map_or("", |text| text.as_str()))
            })?;
        let name = format!("{}:", self.shop.name);
        let after_name = run.stderr.split(&name).skip(1);
        let (_, line) =
            after_name.flat_map(|rest| digit_runs(rest).next()).find(|(at, _)| *at == 0)?;
        let code =
            self.shop.source.text.lines().nth(line.parse::<usize>().ok()?.checked_sub(1)?)?;
        let code = message_line(code.trim());
        Some(format!("The sanitizers stop it at {name}{line}:\n  {code}\n  {cause}\n"))
    }

    /// Runs in a folder of its own. `has_files` puts our input and output files to use there.
    fn start(&self, launch: &Launch, task: Task<'_>, has_files: bool) -> io::Result<Run> {
        let folder = tempfile::tempdir_in(&self.shop.folder)?;
        if has_files {
            fs::write(folder.path().join(INPUT_FILE), task.input)?;
        }
        let first = if task.is_one_of_many { launch.when_crowded } else { &[] };
        let mut command = tools::command(&launch.program, first);
        command.args(&launch.args);
        command
            .current_dir(&folder)
            .env("RUST_BACKTRACE", "0")
            .env("UBSAN_OPTIONS", "print_stacktrace=1");
        command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:hard_rss_limit_mb=2048");
        let mut run = process::run(command, Task { may_flood: launch.is_driven, ..task })?;

        let written = |file: &str| {
            let bytes = read_file(&folder.path().join(file)).ok()?;
            Some(String::from_utf8_lossy(&bytes).into_owned())
        };
        if launch.is_driven {
            run.stdout = written(RETURNED_FILE).unwrap_or_default();
        } else if has_files && run.stdout.is_empty() && matches!(run.end, End::Exited(_)) {
            run.stdout = written(OUTPUT_FILE).unwrap_or_default();
        }
        if !run.stderr.is_empty() {
            run.stderr = self.shop.in_own_names(&run.stderr);
        }
        Ok(run)
    }
}
