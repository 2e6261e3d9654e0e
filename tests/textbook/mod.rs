//! Slow references that follow the statements word for word and share no code with the library.
//!
//! Each takes a plain input and gives the judge's output. Each can also make one named mistake,
//! which turns it into a known-wrong solution. A mistake's name is that of the golden case in
//! `inputs/` that must catch it.

pub mod bread;
pub mod lunch;
pub mod pickup;

/// The mistake of a right solution.
pub const NONE: &str = "";

fn numbers(input: &str) -> impl FnMut() -> usize {
    let mut tokens = input.split_whitespace();
    move || tokens.next().expect("another number").parse().expect("a number")
}
