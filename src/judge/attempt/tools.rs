//! Finds a compiler or an interpreter.

use crate::judge::process::{self, Run, Task};
use crate::text::file_name;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, io};

pub(super) struct Tool {
    /// The environment variable that overrides the search, and the program's path below its value.
    pub variable: Option<(&'static str, &'static str)>,
    pub programs: &'static [&'static str],
    /// Arguments with which a working one succeeds. Windows and macOS have stubs that do not.
    pub probe: &'static [&'static str],
    pub to_install: &'static str,
}

impl Tool {
    /// Its path, or what to do about having none. The `preferred` programs are tried first.
    pub fn find(&self, preferred: &[&str]) -> Result<PathBuf, String> {
        let Tool { programs, to_install, .. } = self;
        if let Some((name, below)) = self.variable
            && let Some(value) = env::var_os(name).filter(|value| !value.is_empty())
        {
            let path: PathBuf = Path::new(&value).iter().chain(Path::new(below)).collect();
            let working = which::which(&path).ok().filter(|path| self.probe(path).is_some());
            return working.ok_or_else(|| {
                let path = file_name(&path);
                format!("{name} is set, but `{path}` does not run: point it at {to_install}, or unset it")
            });
        }
        let names = preferred.iter().chain(*programs);
        let mut found = names.flat_map(|name| which::which_all(name).into_iter().flatten());
        let working = found.find_map(|path| {
            let printed = PathBuf::from(self.probe(&path)?.stdout.trim());
            Some(if printed.is_file() { printed } else { path })
        });
        working.ok_or_else(|| {
            let or_set =
                self.variable.map_or(String::new(), |(name, _)| format!(", or set {name}"));
            format!("no working {} on PATH: install {to_install}{or_set}", programs.join(" or "))
        })
    }

    fn probe(&self, path: &Path) -> Option<Run> {
        run(command(path, self.probe)).ok().filter(Run::is_success)
    }
}

/// A command whose messages are in English and UTF-8, whatever the system's language.
pub(super) fn command(program: &Path, args: &[impl AsRef<OsStr>]) -> Command {
    let mut command = Command::new(program);
    command.args(args);
    command.env("PYTHONUTF8", "1").env("PYTHONIOENCODING", "utf-8").env("LANGUAGE", "en");
    command
}

/// Runs a tool to its end.
pub(super) fn run(command: Command) -> io::Result<Run> {
    process::run(command, Task::new("", Duration::from_secs(300)))
}
