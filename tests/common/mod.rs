//! Shared test helpers: the three binaries, their golden cases and their reference solutions.

#![allow(dead_code, reason = "each test program uses its own part")]

pub mod judges;
pub mod planted;
pub mod textbook;
pub mod unruly;

use itertools::Itertools;
use judge_solutions::{Error, bread, lunch, pickup};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::{env, fs};

#[derive(Clone, Copy)]
pub struct Binary {
    pub name: &'static str,
    pub problem: &'static str,
    pub path: &'static str,
    /// Solves an input with the library's `parse` and `solve`, and formats the output for the
    /// judge.
    pub library: fn(&[u8]) -> Result<String, Error>,
    pub textbook: fn(&str, &str) -> String,
    pub mistakes: fn() -> Vec<&'static str>,
}

pub const BREAD: Binary = Binary {
    name: "codetree_bread",
    problem: "bread",
    path: env!("CARGO_BIN_EXE_codetree_bread"),
    library: |input| Ok(format!("{}\n", bread::solve(&bread::parse(input)?)?.minutes)),
    textbook: textbook::bread,
    mistakes: || bread::mistakes::Mistake::all().iter().map(|kind| kind.name()).unique().collect(),
};

pub const LUNCH: Binary = Binary {
    name: "swea_2383_lunch",
    problem: "lunch",
    path: env!("CARGO_BIN_EXE_swea_2383_lunch"),
    library: |input| {
        let line = |(room, case)| Ok(format!("#{case} {}\n", lunch::solve(room)?.minutes));
        lunch::parse(input)?.iter().zip(1..).map(line).collect()
    },
    textbook: textbook::lunch,
    mistakes: || lunch::mistakes::Mistake::all().iter().map(|kind| kind.name()).unique().collect(),
};

pub const PICKUP: Binary = Binary {
    name: "programmers_item_pickup",
    problem: "pickup",
    path: env!("CARGO_BIN_EXE_programmers_item_pickup"),
    library: |input| {
        let steps = |terrain| Ok(pickup::solve(terrain)?.map_or(-1, |walk| walk.len() as i64 - 1));
        pickup::parse(input)?.iter().map(|terrain| Ok(format!("{}\n", steps(terrain)?))).collect()
    },
    textbook: textbook::pickup,
    mistakes: || pickup::mistakes::Mistake::all().iter().map(|kind| kind.name()).unique().collect(),
};

pub const BINARIES: [Binary; 3] = [BREAD, LUNCH, PICKUP];

/// The number of iterations for a test: `all` in the full run, and a tenth of that in the quick
/// run.
pub fn rounds(all: usize) -> usize {
    if env::args().any(|arg| arg == "--include-ignored" || arg == "--ignored") {
        all
    } else {
        all / 10
    }
}

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Asserts that the run exited with 0 and an empty stderr, and returns its stdout.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""), "{}", self.stdout);
        self.stdout
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // Ignore a failed write, because the program may exit before it has read all of its input.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap().replace("\r\n", "\n");
    Run { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// A command for `program`, if it is installed.
pub fn tool(program: &str) -> Option<Command> {
    let version = Command::new(program).arg("--version").output();
    version.is_ok_and(|output| output.status.success()).then(|| Command::new(program))
}

pub fn cxx() -> Option<Command> {
    let mut compiler = tool(&env::var("CXX").unwrap_or("c++".to_owned()))?;
    compiler.args(env::var("CXXFLAGS").unwrap_or_default().split_whitespace());
    Some(compiler)
}

impl Binary {
    /// A command that starts this binary with `--lang en`, whatever the system's language.
    pub fn command(self) -> Command {
        let mut command = Command::new(self.path);
        // Hide the binary's path: reports quote argv[0], and its words could match a test's search.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::arg0(&mut command, self.name);
        command.args(["--lang", "en"]);
        command
    }

    pub fn run(self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        run(self.command().args(args), input)
    }

    /// What `--random` prints for the first 500 seeds, or 50 in the quick run.
    pub fn sample(self) -> &'static [String] {
        static SAMPLES: [OnceLock<Vec<String>>; 3] = [const { OnceLock::new() }; 3];
        let index = BINARIES.iter().position(|binary| binary.name == self.name).unwrap();
        SAMPLES[index]
            .get_or_init(|| (0..rounds(500) as u64).map(|seed| self.random(seed)).collect())
    }

    pub fn random(self, seed: u64) -> String {
        self.run(&["--random", &seed.to_string()], "").ok()
    }

    pub fn folder(self) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("inputs").join(self.name)
    }

    /// The sorted names of this binary's golden cases: the stems of its `.in` and `.out` files.
    pub fn golden_names(self) -> Vec<String> {
        let paths = fs::read_dir(self.folder()).into_iter().flatten().map(|e| e.unwrap().path());
        let mut names: Vec<String> = paths
            .filter(|path| path.extension().is_some_and(|end| end == "in" || end == "out"))
            .map(|path| path.file_stem().unwrap().to_string_lossy().into_owned())
            .collect();
        names.sort();
        names.dedup();
        names
    }

    /// A golden case's input and output.
    pub fn golden(self, name: &str) -> (String, String) {
        let read = |end| {
            let path = self.folder().join(format!("{name}.{end}"));
            let bytes = fs::read(&path).unwrap_or_else(|e| panic!("{}: {e}", path.display()));
            String::from_utf8_lossy(&bytes).replace("\r\n", "\n")
        };
        (read("in"), read("out"))
    }
}

/// Asserts that `text` is in Korean. English is allowed only in backticks, in flags and paths, and
/// for a list of fixed words such as the verdicts.
#[track_caller]
pub fn assert_korean(text: &str) {
    let allowed = "Wrong answer Crash Time out Endless output Compile error Missing main solution \
        Likely mistake cases case agreed warning echo MiB GiB KB rust cpp java python Java Python \
        PATH Kotlin Codetree ko en mine py small in Main";
    let unquoted = text.split('`').step_by(2).join(" ");
    let words = unquoted
        .split_whitespace()
        .filter(|word| !word.contains(['-', '_', '/', '.', '\\']) || word.ends_with('.'));
    let english = words.flat_map(|word| word.split(|c: char| !c.is_ascii_alphabetic()));
    let odd =
        english.filter(|word| word.len() > 1 && !allowed.split(' ').contains(word)).collect_vec();
    assert!(odd.is_empty() && text.contains(|c| ('가'..='힣').contains(&c)), "{odd:?} in:\n{text}");
}
