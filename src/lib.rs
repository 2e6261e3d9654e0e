//! Solvers for three Korean judge problems, and the grid helpers that they run on.
//!
//! | Module | Problem | Read the idea in |
//! |---|---|---|
//! | [`bread`] | Codetree, 코드트리 빵 | [`bread::solver`] |
//! | [`lunch`] | SW Expert Academy 2383, 점심 식사시간 | [`lunch::solver`] |
//! | [`pickup`] | Programmers 87694, 아이템 줍기 | [`pickup::solver`] |
//!
//! Each module's `solve` gives the route or schedule as well as the number. An invalid problem is
//! an [`Error`], never a panic. Each problem's `mistakes` module simulates the statement literally,
//! with any of the mistakes that people are known to make.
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

mod common;
mod marker;
#[doc(hidden)]
pub mod tools;

pub use common::error::Error;
pub use grid::Point;
pub use marker::Point1;
