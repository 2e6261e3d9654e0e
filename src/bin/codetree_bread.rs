//! The command line for [`judge_solutions::bread`].

fn main() -> std::process::ExitCode {
    judge_solutions::bread::main()
}
