//! The command line, `--judge`, `cargo samples` and `cargo paste`. No tool knows a particular problem.
//!
//! The tests and the aliases are crates of their own, so the modules that they use are `pub`. Those are
//! no part of the library's interface.

pub mod cargo;
pub mod paste;
pub mod samples;

pub(crate) mod cli;
mod compare;
mod judge;
mod run;
