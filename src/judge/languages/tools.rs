//! Finds a compiler or an interpreter, and starts it as the site would.

use super::error::{BuildError, use_stress};
use crate::Error;
use crate::judge::run::{Exit, Run, Task, process};
use crate::locale::{Locale, localized, say};
use crate::site::Site;
use crate::text::file_name;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, io};

/// A compiler that takes longer is stuck.
const BUILD_TIME: Duration = Duration::from_secs(300);

/// The command that installs GCC on this system.
const INSTALL_GCC: &str = if cfg!(windows) {
    "winget install BrechtSanders.WinLibs.POSIX.UCRT"
} else if cfg!(target_os = "macos") {
    "xcode-select --install"
} else {
    "sudo apt install g++"
};

/// The user's settings that would change what a program does or prints. All variables that start
/// with `PYTHON` are left out too, except `PYTHONHOME`.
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

/// Settings that keep messages plain, in English and in UTF-8.
const SET: [(&str, &str); 9] = [
    ("LANGUAGE", "en"),
    ("LC_ALL", "C.UTF-8"),
    ("NO_COLOR", "1"),
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    // With a fixed seed, a run repeats even if the order in a set matters.
    ("PYTHONHASHSEED", "0"),
    ("RUST_BACKTRACE", "0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:allow_addr2line=1"),
];

/// How to find a language's tool.
pub(super) struct ToolSpec {
    /// What to install, for a message.
    pub title: &'static str,
    /// The environment variable that chooses the tool.
    pub variable: Option<&'static str>,
    pub programs: &'static [&'static str],
    /// Arguments with which a working tool succeeds. Windows and macOS have stubs that fail.
    pub probe: &'static [&'static str],
}

#[derive(Clone)]
pub(super) struct Tool {
    pub path: PathBuf,
    /// What the tool printed for the probe.
    pub version: String,
}

impl ToolSpec {
    pub fn find(&self, site: &Site) -> Result<Tool, BuildError> {
        let ToolSpec { title, programs, .. } = self;
        let variable = self.variable.unwrap_or_default();
        let chosen = self.variable.and_then(env::var_os).filter(|value| !value.is_empty());
        let mut names: Vec<PathBuf> = programs.iter().map(PathBuf::from).collect();
        match (variable, chosen.map(PathBuf::from)) {
            // Installers often point JAVA_HOME at a Java with no compiler, so PATH is tried too.
            ("JAVA_HOME", Some(home)) => names.insert(0, home.join("bin/javac")),
            (_, Some(path)) => {
                let name = file_name(&path);
                return self.first_working(&[path]).ok_or(BuildError::setup(localized!(
                    "{variable} is set, but `{name}` does not run: point it at {title}, or unset it",
                    "{variable} 환경 변수의 `{name}` 명령이 실행되지 않습니다. {title} 경로로 바꾸거나 변수를 지우세요"
                )));
            }
            ("PYTHON", None) if site.runs_pypy => {
                _ = names.splice(..0, ["pypy3".into(), "pypy".into()])
            }
            (_, None) => {}
        }
        self.first_working(&names)
            .ok_or_else(|| BuildError::setup(|locale| self.missing(site, locale)))
    }

    /// A probe may print the tool's real path, which saves starting a launcher for each run.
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
        let mut text = say!(
            locale,
            "no working {programs} on PATH: {remedy}",
            "PATH에 실행되는 {programs} 명령이 없습니다. {remedy}"
        );
        if self.is_gcc() && (cfg!(windows) || which::which("cl").is_ok()) {
            text += &say!(
                locale,
                "\nVisual Studio's compiler cannot be used.\n",
                "\nVisual Studio의 컴파일러는 쓸 수 없습니다.\n"
            );
            text += &use_stress(site, "x64/Debug/Project1.exe", locale);
        }
        text
    }

    /// What to do about a tool that is missing or broken.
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
        if self.is_gcc() { format!("{text}\n  {INSTALL_GCC}") } else { text }
    }

    fn is_gcc(&self) -> bool {
        matches!(self.title, "gcc" | "g++")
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

/// Runs a tool to its end. A tool that runs out of time or is killed has said nothing of the file, so
/// that is an error, and not a failed run.
pub(super) fn run(command: Command) -> io::Result<Run> {
    let name = file_name(command.get_program().as_ref());
    let run = process::run(command, Task { may_fill_memory: true, ..Task::new("", BUILD_TIME) })?;
    // GCC and clang outlive the part of them that is killed, and then say so.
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
