//! The build script: rebuilds when our cases in `inputs/` change, records the hashes of the library's
//! sources, and sets solutions' stack size.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use std::{env, fs, io};

/// The stack size that Codeforces gives.
const STACK_BYTES: u64 = 256 << 20;

fn main() -> io::Result<()> {
    // `include_dir!` embeds these folders of test cases but misses a new file, so Cargo must watch
    // them. Absolute paths force a rebuild when the project moves: tests embed the binaries' paths.
    let inputs = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("inputs");
    for binary in ["codetree_bread", "swea_2383_lunch", "programmers_item_pickup"] {
        println!("cargo::rerun-if-changed={}", inputs.join(binary).display());
    }

    let out = env::var_os("OUT_DIR").unwrap_or_default();
    fs::write(Path::new(&out).join("hashes.txt"), hashes(Path::new("src"))?)?;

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
    Ok(())
}

/// A line `HASH PATH` for each module in `folder` and below it. With these, `samples/library.rs`
/// notices a changed file that Cargo has missed.
fn hashes(folder: &Path) -> io::Result<String> {
    let mut lines = String::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.join("mod.rs").is_file() {
            lines += &hashes(&path)?;
        } else if path.is_file() && path.extension().is_some_and(|extension| extension == "rs") {
            println!("cargo::rerun-if-changed={}", path.display());
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(fs::read(&path)?);
            lines += &format!("{hash} {}\n", path.display());
        }
    }
    Ok(lines)
}
