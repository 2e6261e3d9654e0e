//! A process or a long-lived worker, with limits and signals: an input in, a [`Run`] out.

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
