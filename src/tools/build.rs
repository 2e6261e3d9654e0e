//! The build script: rebuilds when our cases in `inputs/` change, and sets solutions' stack size.

use std::env;
use std::path::Path;

/// The stack size that Codeforces gives.
const STACK_BYTES: u64 = 256 << 20;

fn main() {
    // `include_dir!` embeds these folders of test cases but misses a new file, so Cargo must watch
    // them. Absolute paths force a rebuild when the project moves: tests embed the binaries' paths.
    let inputs = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("inputs");
    for binary in ["codetree_bread", "swea_2383_lunch", "programmers_item_pickup"] {
        println!("cargo::rerun-if-changed={}", inputs.join(binary).display());
    }

    // Lets a user's solution write `#[cfg(ONLINE_JUDGE)]` or `#[cfg(atcoder)]` without a warning.
    println!("cargo::rustc-check-cfg=cfg(ONLINE_JUDGE, atcoder)");

    // Windows and macOS fix the stack size at link time. On Linux a process inherits its parent's.
    let target = |part: &str| env::var(format!("CARGO_CFG_TARGET_{part}")).unwrap_or_default();
    let link_arg = match (&*target("OS"), &*target("ENV")) {
        ("windows", "msvc") => format!("/STACK:{STACK_BYTES}"),
        ("windows", _) => format!("-Wl,--stack,{STACK_BYTES}"),
        ("macos", _) => format!("-Wl,-stack_size,{STACK_BYTES:#x}"),
        _ => String::new(),
    };
    if !link_arg.is_empty() {
        println!("cargo::rustc-link-arg-bins={link_arg}");
        // The program behind `cargo paste` is a Cargo `[[example]]`. It parses Rust source, which
        // needs a deep stack too.
        println!("cargo::rustc-link-arg-examples={link_arg}");
        println!("cargo::rustc-env=STACK_LINK_ARG=link-arg={link_arg}");
    }
    println!("cargo::rustc-env=STACK_BYTES={STACK_BYTES}");
}
