//! The command line for [`judge_solutions::pickup`].

fn main() -> std::process::ExitCode {
    judge_solutions::pickup::main()
}
