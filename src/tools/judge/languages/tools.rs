//! Finds a compiler or an interpreter, and starts it as the site would.

use super::error::BuildError;
use crate::Error;
use crate::common::locale::{Locale, localized, say};
use crate::common::site::Site;
use crate::common::text::file_name;
use crate::tools::run::{Exit, Run, Task, process};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, io};

/// The time limit for a compiler or other tool. One that takes longer is assumed to be stuck.
const BUILD_TIME: Duration = Duration::from_secs(300);

/// Environment variables that are removed, because they would change what a program does or prints.
/// So is every variable that starts with `PYTHON`, except `PYTHONHOME`.
const UNSET: [&str; 8] = [
    "_JAVA_OPTIONS",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "CLASSPATH",
    "NODE_OPTIONS",
    "LSAN_OPTIONS",
    "DEBUGINFOD_URLS",
];

/// Environment variables that make runs repeatable, with uncoloured English messages in UTF-8.
const SET: [(&str, &str); 9] = [
    ("LANGUAGE", "en"),
    ("LC_ALL", "C.UTF-8"),
    ("NO_COLOR", "1"),
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    // A fixed hash seed makes a run repeatable even if it depends on a set's iteration order.
    ("PYTHONHASHSEED", "0"),
    ("RUST_BACKTRACE", "0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:allow_addr2line=1"),
];

/// How to find a language's tool.
pub(super) struct ToolSpec {
    /// The tool's name in the advice to install it, such as `JDK 8+`.
    pub title: &'static str,
    /// The environment variable with which the user can choose the tool, such as `CXX`.
    pub variable: Option<&'static str>,
    /// The tool's path inside the folder that `variable` names, such as `bin/javac`. `None` if
    /// `variable` names the tool itself.
    pub in_folder: Option<&'static str>,
    pub programs: &'static [&'static str],
    /// The programs to try before `programs`, to match the site: `pypy3` if the site runs PyPy.
    pub preferred: fn(&Site) -> &'static [&'static str],
    /// Arguments that test whether the tool works, such as `--version`. Being on PATH is not
    /// enough, because Windows and macOS ship stubs that only fail.
    pub probe: &'static [&'static str],
    /// Text to append to the advice to install the tool, such as an `apt install` command.
    pub install_hint: &'static str,
    /// Extra advice for when no working compiler or interpreter is found, such as that Visual
    /// Studio's compiler cannot be used.
    pub if_missing: fn(&Site, Locale) -> String,
}

#[derive(Clone)]
pub(super) struct Tool {
    pub path: PathBuf,
    /// The tool's stdout when run with [`ToolSpec::probe`].
    pub version: String,
}

impl ToolSpec {
    pub const fn new(title: &'static str, programs: &'static [&'static str]) -> ToolSpec {
        ToolSpec {
            title,
            variable: None,
            in_folder: None,
            programs,
            preferred: |_| &[],
            probe: &["--version"],
            install_hint: "",
            if_missing: |_, _| String::new(),
        }
    }

    pub fn find(&self, site: &Site) -> Result<Tool, BuildError> {
        let (title, variable) = (self.title, self.variable.unwrap_or_default());
        let chosen = self.variable.and_then(env::var_os).filter(|value| !value.is_empty());
        let programs = (self.preferred)(site).iter().chain(self.programs);
        let mut names: Vec<PathBuf> = programs.map(PathBuf::from).collect();
        match (chosen.map(PathBuf::from), self.in_folder) {
            // Installers often point `JAVA_HOME` at a runtime with no compiler, so try PATH too.
            (Some(folder), Some(tool)) => names.insert(0, folder.join(tool)),
            (Some(path), None) => {
                let name = file_name(&path);
                return self.first_working(&[path]).ok_or(BuildError::setup(localized!(
                    "{variable} is set, but `{name}` does not run: point it at {title}, or unset it",
                    "{variable} 환경 변수의 `{name}` 명령이 실행되지 않습니다. {title} 경로로 바꾸거나 변수를 지우세요"
                )));
            }
            (None, _) => {}
        }
        let missing = || BuildError::setup(|locale| self.missing(site, locale));
        self.first_working(&names).ok_or_else(missing)
    }

    /// The first of `names` that runs successfully with the arguments in `probe`. If it prints a
    /// file's path, as Python does, that file is used, to save starting a launcher such as `py`.
    fn first_working(&self, names: &[PathBuf]) -> Option<Tool> {
        names.iter().flat_map(which::which_all).flatten().find_map(|path| {
            let version = run(command(&path, self.probe)).ok().filter(Run::is_success)?.stdout;
            let printed = PathBuf::from(version.trim());
            Some(Tool { path: if printed.is_file() { printed } else { path }, version })
        })
    }

    fn missing(&self, site: &Site, locale: Locale) -> String {
        let programs = self.programs.join(&say!(locale, " or ", " 또는 "));
        let remedy = self.remedy(locale);
        say!(
            locale,
            "no working {programs} on PATH: {remedy}",
            "PATH에 실행되는 {programs} 명령이 없습니다. {remedy}"
        ) + &(self.if_missing)(site, locale)
    }

    /// The advice for a user whose tool is missing or broken.
    pub fn remedy(&self, locale: Locale) -> String {
        let title = self.title;
        let mut text = say!(
            locale,
            "install {title} and open a new terminal",
            "{title} 설치 후 터미널을 새로 여세요"
        );
        if let Some(name) = self.variable {
            text += &say!(locale, ", or set {name}", ". {name} 환경 변수로 정할 수도 있습니다");
        }
        text + self.install_hint
    }
}

pub(super) fn command(program: &Path, args: &[impl AsRef<OsStr>]) -> Command {
    let mut command = Command::new(program);
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if UNSET.contains(&&*text) || (text.starts_with("PYTHON") && text != "PYTHONHOME") {
            command.env_remove(name);
        }
    }
    command.args(args).envs(SET);
    command
}

/// Runs a compiler or other tool to completion. If it times out or is killed, the result is an
/// `Err` and not a failed run, so that the learner's file does not get a `Compile error`.
pub(super) fn run(command: Command) -> io::Result<Run> {
    let name = file_name(command.get_program().as_ref());
    let run = process::run(command, Task { may_fill_memory: true, ..Task::new("", BUILD_TIME) })?;
    // When a subprocess of GCC or clang is killed, the compiler only says so on stderr, and exits.
    let was_killed =
        run.stderr.contains("signal terminated program") || run.stderr.contains("due to signal");
    if was_killed || !matches!(run.exit, Exit::Code(_)) {
        return Err(io::Error::other(Error::new(localized!(
            "`{name}` ran out of time or was killed",
            "`{name}` 명령이 제시간에 끝나지 않았거나 강제로 종료되었습니다"
        ))));
    }
    Ok(run)
}
