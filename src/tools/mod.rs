//! The command line, `--judge`, `cargo samples` and `cargo paste`.
//!
//! The tools learn a problem's rules through the `Problem` trait. Beyond that, `build.rs` and
//! `samples` list the three binaries' names, and the drivers that call `solution` know pickup's arguments.
//!
//! The tests and the program in `aliases/` are separate crates, so the modules that they use are
//! `pub`. Those modules are not part of the library's API.

pub mod cargo;
pub mod paste;
pub mod samples;

pub(crate) mod cli;
mod compare;
mod dep_info;
mod judge;
mod run;
