//! Reads the file in which rustc lists the files and the environment variables that a build has used.

use std::path::Path;
use std::{fs, io};

/// The text that `rustc --emit=dep-info` writes.
pub(crate) struct DepInfo(String);

impl DepInfo {
    pub fn read(path: &Path) -> io::Result<DepInfo> {
        Ok(DepInfo(String::from_utf8_lossy(&fs::read(path)?).into_owned()))
    }

    /// The source files. Each has a line `FILE:`, in which a space is written as `\ `.
    pub fn files(&self) -> impl Iterator<Item = String> {
        let lines = self.0.lines().filter(|line| !line.starts_with('#'));
        lines.filter_map(|line| Some(line.strip_suffix(':')?.replace("\\ ", " ")))
    }

    /// Each name given to `env!` or `option_env!`, and whether that variable was set. Each has a line
    /// `# env-dep:NAME=VALUE`, without `=VALUE` if it was not set.
    pub fn variables(&self) -> impl Iterator<Item = (&str, bool)> {
        let variables = self.0.lines().filter_map(|line| line.strip_prefix("# env-dep:"));
        variables.map(|it| it.split_once('=').map_or((it, false), |(name, _)| (name, true)))
    }
}
