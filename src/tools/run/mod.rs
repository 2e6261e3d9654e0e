//! Runs a program on one input, in a new process or a *worker* (a reused JVM or Python process),
//! and returns a [`Run`]. Enforces the limits, and handles Ctrl-C and Ctrl-Z.

mod capture;
mod child;
mod limits;
mod memory;
pub mod process;
mod procfs;
pub mod signals;
pub mod stack;
mod task;
mod worker;

pub(crate) use task::{Crash, Exit, Output, Run, Task};
pub(crate) use worker::Worker;
