//! Solves Codetree's 코드트리 빵.
//!
//! - `src/bread/exam.rs` is the method for the exam, as a whole program in a page.
//! - `src/bread/solver.rs` is the solver that this binary runs, with its editorial.

fn main() -> std::process::ExitCode {
    judge_solutions::bread::main()
}
