//! Gives a Rust solution the same stack size as Codeforces does. The size is in `build.rs`.

/// The rustc flags that set the stack size on Windows and macOS, where it is fixed at link time.
pub const RUSTC_FLAGS: &[&str] = match option_env!("STACK_LINK_ARG") {
    Some(flag) => &["-C", flag],
    None => &[],
};

/// Sets this process's stack limit, which on Linux the solutions that it starts will inherit.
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
