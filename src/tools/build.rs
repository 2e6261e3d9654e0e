//! The build script: it watches the golden cases, and sets the stack that samples run with.

use std::env;
use std::path::Path;

/// The stack that Codeforces gives.
const STACK_BYTES: u64 = 256 << 20;

fn main() {
    // `include_dir!` does not notice a new golden case, so Cargo is told to. The paths are absolute,
    // so that a moved project is built again: the tests hold the paths of the binaries.
    let inputs = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("inputs");
    for binary in ["codetree_bread", "swea_2383_lunch", "programmers_item_pickup"] {
        println!("cargo::rerun-if-changed={}", inputs.join(binary).display());
    }

    // A user's solution may test for the names that the judges define, without a warning.
    println!("cargo::rustc-check-cfg=cfg(ONLINE_JUDGE, atcoder)");

    // Windows and macOS fix the stack when a program is linked. Linux takes it from the parent.
    let target = |part: &str| env::var(format!("CARGO_CFG_TARGET_{part}")).unwrap_or_default();
    let link_arg = match (&*target("OS"), &*target("ENV")) {
        ("windows", "msvc") => format!("/STACK:{STACK_BYTES}"),
        ("windows", _) => format!("-Wl,--stack,{STACK_BYTES}"),
        ("macos", _) => format!("-Wl,-stack_size,{STACK_BYTES:#x}"),
        _ => String::new(),
    };
    if !link_arg.is_empty() {
        println!("cargo::rustc-link-arg-bins={link_arg}");
        // The aliases are built as an example, and their Rust parser needs a deep stack too.
        println!("cargo::rustc-link-arg-examples={link_arg}");
        println!("cargo::rustc-env=STACK_LINK_ARG=link-arg={link_arg}");
    }
    println!("cargo::rustc-env=STACK_BYTES={STACK_BYTES}");
}
