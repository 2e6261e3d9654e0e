//! The stack that Codeforces gives, for a Rust solution that runs here. `build.rs` has its size.

/// The flags that set the stack on Windows and macOS, where it is fixed when a program is linked.
pub const RUSTC_FLAGS: &[&str] = match option_env!("STACK_LINK_ARG") {
    Some(flag) => &["-C", flag],
    None => &[],
};

/// Sets the stack on Linux, where a program takes its limit from the process that starts it.
pub fn raise_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};
        let wanted: u64 = env!("STACK_BYTES").parse().expect("build.rs gives a number");
        let mut limit = getrlimit(Resource::Stack);
        limit.current = Some(limit.maximum.map_or(wanted, |most| most.min(wanted)));
        // If the system refuses, the solution still runs with the stack that it has.
        let _ = setrlimit(Resource::Stack, limit);
    }
}
