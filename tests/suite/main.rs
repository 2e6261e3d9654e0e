//! The tests that need no harness of their own, in one program so that they link once.

#[path = "../common/mod.rs"]
mod common;

mod classics;
mod command_line;
mod errors;
mod explanations;
mod helpers;
mod layers;
mod library;
mod mutations;
mod own_solution;
mod pasted;
mod random;
mod references;
mod samples;
mod saved_files;
