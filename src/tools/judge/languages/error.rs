//! Why a source file cannot be run.

use crate::Error;
use crate::common::locale::{Locale, Message, say};
use crate::common::site::Site;
use crate::common::text::reason;
use std::io;

pub(crate) enum BuildError {
    /// The file does not compile, or lacks the function that the site calls. The message starts
    /// with the verdict.
    Rejected(Message),
    /// Something is wrong with the machine or the command line, and the file was not judged.
    Setup(Error),
}

/// Why a run gives no verdict: the fault is this machine's, and not the program's.
pub(crate) enum RunError {
    CannotStart(io::Error),
    /// The program imports a package that this machine lacks. The error names it.
    MissingPackage(Error),
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> RunError {
        RunError::CannotStart(error)
    }
}

impl BuildError {
    pub fn setup(message: impl Fn(Locale) -> String) -> BuildError {
        BuildError::Setup(Error::new(message))
    }
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> BuildError {
        BuildError::setup(|locale| {
            let error = reason(&error, locale);
            say!(locale, "your file was not judged: {error}", "채점하지 못했습니다: {error}")
        })
    }
}

/// Advice to use `--stress` for a file that `--judge` cannot build. `command` is an example of how
/// to start such a program, such as `node main.mjs`.
pub(super) fn use_stress(site: &Site, command: &str, locale: Locale) -> String {
    let binary = site.binary;
    let form = say!(
        locale,
        "\nIt needs a `main` that reads the plain form (see --help).",
        "\n기본 형식(--help 참고)을 읽는 `main` 함수가 있어야 합니다."
    );
    let form = if site.calls_function { &form } else { "" };
    say!(
        locale,
        "--stress tests a program that you have built yourself:\n  {binary} --stress -- {command}{form}",
        "직접 빌드한 프로그램은 --stress 옵션으로 채점할 수 있습니다:\n  {binary} --stress -- {command}{form}"
    )
}
