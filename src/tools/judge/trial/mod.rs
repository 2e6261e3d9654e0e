//! Trying a program on inputs: searching for a failure, confirming it, and shrinking it.

mod confirm;
pub mod inputs;
mod search;
mod shrink;
mod tester;
mod verdict;

pub(crate) use confirm::{Confirmation, confirm};
pub(crate) use search::{Agreement, Origin, Search, search};
pub(crate) use shrink::shrink;
pub(crate) use tester::{Stage, Tester, TimeLimit};
pub(crate) use verdict::{Trial, Verdict, answer_lines, first_wrong_line, lines};
