//! All that differs from one language to another.

use super::build_dir::{BuildDir, Built};
use super::debugger::{Inspected, Inspection};
use super::redirect::Redirect;
use super::tools::ToolSpec;
use crate::Error;
use crate::judge::source::Source;
use crate::site::Site;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Runtime {
    /// Machine code, whose memory use here is close to that on a site.
    Native,
    Jvm,
    /// Loading the file runs its top-level code, which may call `solution`.
    Interpreter,
}

pub(super) struct Toolchain {
    pub tool: ToolSpec,
    pub runtime: Runtime,
    /// What our copy of the file is called.
    pub copy: fn(&Site) -> String,
    /// The patterns for a comment or a string.
    pub not_code: &'static [&'static str],
    /// A tiny right program. A tool that cannot build it is broken, or too old for the source.
    pub trivial: fn(&Source) -> String,
    pub build: fn(&mut BuildDir) -> Built,
    /// How to edit a copy so that it opens our files, if the driver cannot do that at run time.
    pub redirect: Option<Redirect>,
    /// Runs the program under a debugger.
    pub inspect: fn(Inspection<'_>) -> Inspected,
    /// Finds the line that makes a buffered writer which is never flushed.
    pub unflushed_line: fn(&BuildDir) -> Option<usize>,
    /// Reads in a failed run's stderr that this machine lacks a package.
    pub missing_package: fn(&BuildDir, &str) -> Option<Error>,
}
