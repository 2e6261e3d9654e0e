//! Solvers for three Korean judge problems, and the grid helpers that they run on.
//!
//! | Module | Problem | Read the idea in |
//! |---|---|---|
//! | [`bread`] | Codetree, 코드트리 빵 | [`bread::solver`] |
//! | [`lunch`] | SW Expert Academy 2383, 점심 식사시간 | [`lunch::solver`] |
//! | [`pickup`] | Programmers 87694, 아이템 줍기 | [`pickup::solver`] |
//!
//! Each module's `solve` gives the route or schedule as well as the number. An invalid problem is
//! an [`Error`], never a panic. Its `mistakes` module plays the statement literally, with any of
//! the mistakes that people are known to make.
//!
//! For a solution of your own there are [`grid`] and [`bfs`], and proconio's `input!` reads a
//! [`Point`] or a [`Point1`].

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod bfs;
pub mod bread;
pub mod grid;
pub mod lunch;
pub mod pickup;

// The tests and the aliases are crates of their own, so what they share with the library is `pub`.
// It is no part of the library's interface.
#[doc(hidden)]
pub mod cargo;
#[doc(hidden)]
pub mod paste;
#[doc(hidden)]
pub mod samples;

mod cli;
mod direction;
mod error;
mod generate;
mod judge;
mod locale;
mod marker;
mod mistake;
mod problem;
mod run;
mod site;
mod text;

pub use error::Error;
pub use grid::Point;
pub use marker::Point1;
