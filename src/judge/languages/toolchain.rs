//! What each language's file must offer.

use super::build_dir::{BuildDir, Built};
use super::debugger::{Inspected, Inspection};
use super::redirect::Redirect;
use super::tools::ToolSpec;
use crate::site::Site;

pub(super) struct Toolchain {
    pub tool: ToolSpec,
    /// What our copy of the file is called.
    pub copy: fn(&Site) -> String,
    /// The patterns for a comment or a string.
    pub not_code: &'static [&'static str],
    /// A tiny right program. A tool that cannot build it is broken or too old.
    pub trivial: &'static str,
    pub build: fn(&mut BuildDir) -> Built,
    /// How to edit a copy so that it opens our files, if the driver cannot do that at run time.
    pub redirect: Option<Redirect>,
    /// Runs the program under a debugger.
    pub inspect: fn(Inspection<'_>) -> Inspected,
}
