//! The description of a language: how to find its tool, and how to build and debug a file.

use super::build_dir::{BuildDir, Built};
use super::debugger::{Inspected, Inspection};
use super::redirect::Redirect;
use super::tools::ToolSpec;
use crate::Error;
use crate::common::site::Site;
use crate::tools::judge::source::Source;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Runtime {
    /// Compiled to machine code.
    Native,
    Jvm,
    /// Interpreted. Loading the file runs its top-level code, which may call `solution`.
    Interpreter,
}

pub(super) struct Toolchain {
    pub tool: ToolSpec,
    pub runtime: Runtime,
    /// The file name for our copy of the source.
    pub copy: fn(&Site) -> String,
    /// Regular expressions for comments and string literals, which searches of the code must skip.
    pub not_code: &'static [&'static str],
    /// A tiny valid program. A tool that cannot compile it is broken, or too old for the source.
    pub trivial: fn(&Source) -> String,
    pub build: fn(&mut BuildDir) -> Built,
    /// How to edit the source so that it opens our files in place of its own, such as `input.txt`.
    /// `None` for Python and JavaScript, where our wrapper script swaps them at run time.
    pub redirect: Option<Redirect>,
    /// Runs the program under a debugger.
    pub inspect: fn(Inspection<'_>) -> Inspected,
    /// Finds the line that creates a buffered writer which is never flushed.
    pub unflushed_line: fn(&BuildDir) -> Option<usize>,
    /// Checks a failed run's stderr for a package that is not installed on this machine.
    pub missing_package: fn(&BuildDir, &str) -> Option<Error>,
}
