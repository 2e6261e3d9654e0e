//! A learner's source file: finding its tool, building it, running it and inspecting it.
//!
//! Each language has a file, and a folder of the same name for the code that runs beside the
//! learner's. C and C++ share `native.rs` and `checked.rs`.

mod attempt;
mod build_dir;
mod c;
mod checked;
mod cpp;
mod debugger;
mod error;
mod java;
mod javascript;
mod launch;
mod native;
mod patch;
mod python;
mod redirect;
mod rust;
mod toolchain;
mod tools;

pub(crate) use attempt::Attempt;
pub(crate) use error::{BuildError, RunError};
pub(crate) use native::stack_megabytes;
