//! A learner's source file: finding its tool, building it, running it and looking inside it.
//!
//! A language is one file, with its driver in the folder of the same name.

mod attempt;
mod c;
mod cpp;
mod driver;
mod java;
mod javascript;
mod launch;
mod loops;
mod native;
mod python;
mod redirect;
mod rust;
mod sanitizers;
mod sight;
mod source;
mod tools;
mod unbuilt;
mod workshop;

pub(crate) use attempt::Attempt;
pub(crate) use sight::{Place, Scene, Sight, Variable};
pub(crate) use source::Fault;
pub(crate) use unbuilt::{Rejection, Setup, Unbuilt};
