//! Puts a submission together from whole source files.

use itertools::Itertools;

/// A module's name and its source file.
pub(crate) type Module = (&'static str, &'static str);

pub(crate) const GRID: Module = ("grid", include_str!("grid.rs"));
pub(crate) const BFS: Module = ("bfs", include_str!("bfs.rs"));

pub(crate) struct Submission {
    /// Its name after `--submission`.
    pub language: &'static str,
    /// What to do with it on the site.
    pub advice: &'static str,
    /// The Rust files that the binary is built from. They must keep to std and to Rust 1.65, in
    /// every edition, and have no tests or doctests.
    pub modules: &'static [Module],
    /// The file at the top level: a Rust `main`, or a whole C++ port.
    pub top: &'static str,
}

impl Submission {
    pub fn assemble(&self, title: &str, link: &str) -> String {
        let mut text = format!("// {title}\n// {link}\n// {}\n\n", self.advice);
        if !self.modules.is_empty() {
            text += "#![allow(dead_code)] // The modules offer more than `main` asks for.\n\n";
        }
        for (name, source) in self.modules {
            let indent = |line: &str| format!("    {line}").trim_end().to_owned();
            text += &format!("mod {name} {{\n{}\n}}\n\n", source.lines().map(indent).format("\n"));
        }
        text + self.top
    }
}
