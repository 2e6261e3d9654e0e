//! The tests that use the standard test harness, in one program so that they are linked only once.

#[path = "../common/mod.rs"]
mod common;

mod classics;
mod command_line;
mod copied;
mod errors;
mod explanations;
mod helpers;
mod layers;
mod library;
mod mutations;
mod own_solution;
mod random;
mod references;
mod reshaping;
mod samples;
mod saved_files;
