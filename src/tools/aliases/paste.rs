//! `cargo paste`: prints a solution as one file, once that file has built and passed its samples.

use crate::{Outcome, print, remark};
use itertools::Itertools;
use judge_solutions::tools::cargo;
use judge_solutions::tools::paste::{self, Compiled, Crates, Edition, Refusal, bundle};
use judge_solutions::tools::samples::{self, NOT_COMPARED, Sample, shown};
use regex::{Captures, Regex};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{ffi::OsStr, fs, io, thread};
use tempfile::TempDir;

/// The longest source that Codeforces takes.
const CODEFORCES_BYTES: usize = (64 << 10) - 1;
/// The file name under which the paste is compiled.
const COPY: &str = "main.rs";

pub fn paste(asked: &OsStr, crates: Crates) -> Outcome {
    let (name, path) = samples::locate(asked)?;
    if samples::OUR_BINARIES.contains(&&*name) {
        let command = format!("cargo run --bin {name} -- --submission rust");
        return Err(format!("{name} prints its own paste:\n  {command}").into());
    }
    let folder = cargo::target_directory(&samples::root())?.join("paste");
    let saved = folder.join(format!("{name}.rs"));
    fs::create_dir_all(&folder)?;
    let is_source = saved.exists() && fs::canonicalize(&saved)? == fs::canonicalize(&path)?;
    // Delete the last paste first, so that nobody submits it after this run has failed.
    if saved.exists() && !is_source {
        fs::remove_file(&saved)?;
    }

    // The helpers' text is compiled into this program.
    samples::check_library()?;
    let text = bundle(&samples::read(&path)?, crates)?;
    let found = samples::find(&samples::folder(&name))?;
    let paste = Paste { text: &text, source: shown(&path), samples: &found.list };
    samples::catch_signals();
    let advice = match crates {
        Crates::InPaste => paste.check_for_codeforces()?,
        Crates::OnJudge => paste.check_for_atcoder(&folder.join("atcoder"))?,
    };
    // A sample stopped by Ctrl-C looks like a failure under Rust edition 2021, so report nothing.
    if samples::is_interrupted() {
        return Ok(ExitCode::FAILURE);
    }
    let place = if is_source {
        format!("The paste was not saved, since {} is your source.", shown(&saved))
    } else {
        fs::write(&saved, &text)?;
        format!("The paste is also in {}", shown(&saved))
    };
    print(&text)?;

    for (file, why) in &found.not_run {
        remark(&format!("inputs/{name}/{file} was not run: {why}."));
    }
    if crates == Crates::InPaste && text.len() > CODEFORCES_BYTES {
        let size = text.len().div_ceil(1024);
        remark(&format!("It has {size} KB, which is over the 64 KB that Codeforces takes."));
    }
    remark(&format!("{}{advice} {place}", passed(&name, &found.list)));
    Ok(ExitCode::SUCCESS)
}

struct Paste<'a> {
    text: &'a str,
    /// The path of the user's file, for messages.
    source: String,
    samples: &'a [Sample],
}

impl Paste<'_> {
    /// Builds the paste and runs its samples as Rust edition 2024, which src/bin uses, and as 2021,
    /// the newest on some judges. Returns advice such as " Choose edition 2024 on the judge."
    fn check_for_codeforces(&self) -> Outcome<String> {
        let build = |edition: Edition| self.build(&paste::codeforces_flags(edition));
        let (as_2024, as_2021) = thread::scope(|scope| {
            let as_2021 = scope.spawn(|| build(Edition::Rust2021));
            (build(Edition::Rust2024), as_2021.join().expect("a build does not panic"))
        });
        let ((_folder_2024, as_2024), (_folder_2021, as_2021)) = (as_2024?, as_2021?);
        let remark = match (as_2024, as_2021) {
            (Ok(as_2024), Ok(as_2021)) => self.failure_as_2021(&as_2021, &self.run(&as_2024)?),
            (Ok(as_2024), Err(_)) => {
                self.run(&as_2024)?;
                Some(" As 2021, it does not build.".to_owned())
            }
            (Err(_), Ok(as_2021)) => {
                self.run(&as_2021)?;
                return Ok(" Choose edition 2021 on the judge. As 2024, it does not build.".into());
            }
            (Err(refusal), Err(_)) => return Err(self.refused(&refusal).into()),
        };
        Ok(format!(" Choose edition 2024 on the judge.{}", remark.unwrap_or_default()))
    }

    /// Builds the paste with AtCoder's versions of proconio and itertools, kept in `folder`, and
    /// runs its samples. Returns no advice on which Rust edition to choose: AtCoder has only one.
    fn check_for_atcoder(&self, folder: &Path) -> Outcome<String> {
        let crates = "proconio 0.5.0 and itertools 0.14";
        let flags = paste::atcoder_flags(folder)
            .map_err(|why| format!("Cargo cannot get AtCoder's crates, {crates}\n{why}"))?;
        let (_folder, built) = self.build(&flags)?;
        self.run(&built.map_err(|refusal| self.refused(&refusal))?)?;
        Ok(String::new())
    }

    /// Builds the paste in an empty temporary folder. Dropping the `TempDir` deletes the program.
    fn build(&self, flags: &[String]) -> io::Result<(TempDir, Compiled)> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join(COPY), self.text)?;
        let run = |mut rustc: Command| {
            let cannot_run = |error| io::Error::other(format!("cannot run `rustc`: {error}"));
            let output = rustc.output().map_err(cannot_run)?;
            Ok((!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into()))
        };
        let built = paste::compile(
            folder.path(),
            COPY,
            flags,
            "rustc".as_ref(),
            |rustc| Command::new(rustc),
            run,
        )?;
        Ok((folder, built))
    }

    /// The message for a paste that does not build.
    fn refused(&self, refusal: &Refusal) -> String {
        // rustc saw a copy named `main.rs`. Show the user's path instead, except in quoted source.
        let mention = Regex::new(r"(?m)(^ *(?:-->|:::) |function to `)main\.rs");
        let rename = |found: &Captures<'_>| format!("{}{}", &found[1], self.source);
        let errors = mention.expect("the pattern is valid").replace_all(&refusal.errors, rename);
        let parts = ["the paste does not build", &errors, refusal.sentence().unwrap_or_default()];
        parts.iter().filter(|part| !part.is_empty()).join("\n")
    }

    /// Runs `program` on each sample, and returns the times. The first failure is the error.
    fn run(&self, program: &Path) -> Outcome<Vec<Duration>> {
        let run = |sample: &Sample| {
            let checked = sample.check(program);
            checked.result.map_err(|why| format!("sample {} failed\n{why}", sample.name))?;
            Ok(checked.time.unwrap_or_default())
        };
        self.samples.iter().map(run).collect()
    }

    /// Describes the first sample that fails when `program` is built as Rust edition 2021. That
    /// edition holds some locks longer and can deadlock, so the time limit is about five times the
    /// sample's time as edition 2024.
    fn failure_as_2021(&self, program: &Path, times_as_2024: &[Duration]) -> Option<String> {
        self.samples.iter().zip(times_as_2024).find_map(|(sample, time)| {
            let limit = Duration::from_secs((*time * 5).as_secs() + 1);
            let why = sample.check_within(program, limit).result.err()?;
            let first_line = why.lines().next().unwrap_or_default().trim_end_matches([':', '.']);
            Some(format!(" As 2021, it fails sample {}. {first_line}.", sample.name))
        })
    }
}

/// The sentence that says how many samples the paste of `name` has passed.
fn passed(name: &str, samples: &[Sample]) -> String {
    let passed = match samples.len() {
        0 => format!("It builds, but was not tested: inputs/{name} has no samples."),
        1 => "1 sample passed.".to_owned(),
        count => format!("{count} samples passed."),
    };
    if samples.iter().all(Sample::is_compared) {
        passed
    } else {
        format!("{passed} {NOT_COMPARED}")
    }
}
