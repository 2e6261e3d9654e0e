//! A learner's source file: finding its compiler or interpreter, building, running and debugging.
//!
//! Each language has a module, and a folder of the same name for its driver, our wrapper around the
//! learner's code. C and C++ share `native.rs` (compiling) and `checked.rs` (debugging).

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
