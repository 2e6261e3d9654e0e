//! The command line for [`judge_solutions::lunch`].

fn main() -> std::process::ExitCode {
    judge_solutions::lunch::main()
}
