//! Solves Programmers 87694, 아이템 줍기.
//!
//! - `src/pickup/exam.rs` is the method for the exam, as a whole program in a page.
//! - `src/pickup/solver.rs` is the solver that this binary runs, with its editorial.

fn main() -> std::process::ExitCode {
    judge_solutions::pickup::main()
}
