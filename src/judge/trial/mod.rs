//! Trying a program on inputs: comparing, searching for a failure, and shrinking it.

pub mod inputs;
mod search;
mod shrink;
mod tester;
mod verdict;
mod vigil;

pub(crate) use search::{Origin, Search};
pub(crate) use shrink::shrink;
pub(crate) use tester::{Pace, Stage, Tester};
pub(crate) use verdict::{Trial, Verdict, answer_lines, lines};
pub(crate) use vigil::wait_out;
