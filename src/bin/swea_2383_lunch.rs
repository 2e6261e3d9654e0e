//! Solves SW Expert Academy 2383, 점심 식사시간.
//!
//! - `src/lunch/exam.rs` is the method for the exam, as a whole program in a page.
//! - `src/lunch/solver.rs` is the solver that this binary runs, with its editorial.

fn main() -> std::process::ExitCode {
    judge_solutions::lunch::main()
}
