//! Solvers for three Korean judge problems.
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

pub mod bread;
pub mod lunch;
pub mod pickup;

mod bfs;
mod cli;
mod error;
mod generate;
mod grid;
mod judge;
mod locale;
mod mistake;
mod problem;
mod site;
mod text;

pub use error::Error;
pub use grid::Point;
