//! The command-line options of `--judge` and `--stress`.

use super::timing::{GRACE, STRESS_TIMEOUT};
use crate::common::site::{Language, Site};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

pub(crate) const DEFAULT_CASES: u64 = 500;
pub(crate) const DEFAULT_SEED: u64 = 1;

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

pub(crate) enum Target {
    /// `--judge`: a source file.
    File(PathBuf),
    /// `--stress`: a program, and its arguments.
    Program(PathBuf, Vec<OsString>),
}

impl Target {
    pub fn path(&self) -> &Path {
        let (Target::File(path) | Target::Program(path, _)) = self;
        path
    }

    pub fn args(&self) -> &[OsString] {
        if let Target::Program(_, args) = self { args } else { &[] }
    }

    /// The source file's language, from its extension. `None` for `--stress`.
    pub fn language(&self) -> Option<Language> {
        if let Target::File(path) = self { Language::of_file(path) } else { None }
    }

    pub fn default_timeout(&self, site: &Site) -> Duration {
        self.language().map_or(STRESS_TIMEOUT, |language| site.limit(Some(language)).1 + GRACE)
    }

    /// All cores for `--judge`, and one job for `--stress`. The runs of `--stress` share the user's
    /// folder, so two at once might disturb each other.
    pub fn default_jobs(&self) -> usize {
        self.language().map_or(1, |_| cores())
    }
}

#[derive(Default, PartialEq)]
pub(crate) struct Options {
    pub cases: Option<u64>,
    pub seed: Option<u64>,
    pub timeout: Option<Duration>,
    pub jobs: Option<usize>,
    pub save: Option<PathBuf>,
    pub input: Option<PathBuf>,
    /// Whether every input gets a new process.
    pub is_fresh: bool,
}
