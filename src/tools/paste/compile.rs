//! Builds a paste as its judge does: with rustc, from that one file and nothing else.

use super::cfg::ONLINE_JUDGE;
use super::refusal::Refusal;
use crate::tools::cargo;
use crate::tools::dep_info::DepInfo;
use crate::tools::run::stack;
use itertools::Itertools;
use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

/// The Cargo.toml of a package that depends on AtCoder's versions of proconio and itertools.
const ATCODER: &str = r#"workspace = {}
package = { name = "atcoder", edition = "2024", rust-version = "1.89" }
lib = { path = "lib.rs" }
dependencies = { itertools = "=0.14.0", proconio = { version = "=0.5.0", features = ["derive"] } }
"#;
/// The file in which rustc lists the files and the environment variables that a build has read.
const DEP_INFO: &str = "dep-info.d";

#[derive(Clone, Copy)]
pub enum Edition {
    Rust2021,
    Rust2024,
}

/// The path of the program that rustc built from the bundled file, or why a judge could not build it.
pub type Compiled = Result<PathBuf, Refusal>;

/// rustc's flags on Codeforces.
pub fn codeforces_flags(edition: Edition) -> Vec<String> {
    let edition = match edition {
        Edition::Rust2021 => "--edition=2021",
        Edition::Rust2024 => "--edition=2024",
    };
    [edition, "--cfg", ONLINE_JUDGE].map(String::from).into()
}

/// Builds AtCoder's versions of proconio and itertools in `folder`, and gives rustc's flags for a
/// submission that uses them. An error is never the fault of the user's code.
pub fn atcoder_flags(folder: &Path) -> Result<Vec<String>, String> {
    let write_package = || {
        fs::create_dir_all(folder)?;
        // Concurrent runs of `cargo paste --atcoder` share the folder, so they take turns.
        let lock = fs::File::create(folder.join("lock"))?;
        lock.lock()?;
        fs::write(folder.join("Cargo.toml"), ATCODER).map(|()| lock)
    };
    let _lock = write_package().map_err(|error| format!("{}: {error}", folder.display()))?;
    // Build for the host: plain rustc cannot link libraries for a user's `build.target`.
    let host = Command::new("rustc").arg("--print=host-tuple").output();
    let host = host.map_err(|error| format!("cannot run `rustc`: {error}"))?.stdout;
    let mut build = cargo::command("build", folder);
    build.args(["--release", "--package=proconio", "--package=itertools", "--target"]);
    build.arg(String::from_utf8_lossy(&host).trim()).arg("--target-dir").arg(folder);

    let mut flags =
        ["--edition=2024", "--cfg=atcoder", "--crate-name=main"].map(String::from).to_vec();
    for (name, file) in cargo::build(build, &[])?.files {
        flags.extend(file.parent().map(|folder| format!("-Ldependency={}", folder.display())));
        if [super::PROCONIO, super::ITERTOOLS].contains(&&*name) {
            flags.push(format!("--extern={name}={}", file.display()));
        }
    }
    Ok(flags.into_iter().unique().collect())
}

/// Builds `file` in `folder`, which must hold no other source. `start` creates a command for the
/// compiler at a path. `run` runs that command, and returns the compiler's errors if it fails.
pub fn compile(
    folder: &Path,
    file: &str,
    judge_flags: &[String],
    rustc: &Path,
    start: impl Fn(&Path) -> Command,
    run: impl Fn(Command) -> io::Result<Option<String>>,
) -> io::Result<Compiled> {
    let program = Path::new(file).with_extension(EXE_EXTENSION);
    let mut rustc = rustc.to_owned();
    let mut hidden: Vec<String> = Vec::new();
    loop {
        let mut command = start(&rustc);
        command.current_dir(folder).arg(file).args(judge_flags).args(stack::RUSTC_FLAGS);
        command.args(["-O", "-Awarnings", "--color=never"]);
        command.arg(format!("--emit=link={},dep-info={DEP_INFO}", program.display()));
        hidden.iter().for_each(|name| _ = command.env_remove(name));
        if let Some(errors) = run(command)? {
            return Ok(Err(Refusal::of_errors(&errors, &fs::read_to_string(folder.join(file))?)));
        }

        let dep_info = DepInfo::read(&folder.join(DEP_INFO))?;
        if dep_info.files().any(|read| read != file) {
            return Ok(Err(Refusal::second_file()));
        }
        // A judge lacks this machine's environment variables, so build again without those that the
        // paste has read. `PATH` stays: a judge has one too, and rustc finds its linker there.
        let is_new = |name: &String| name != "PATH" && !hidden.contains(name);
        let set = dep_info.variables().filter(|&(_, is_set)| is_set);
        let to_hide = set.map(|(name, _)| name.to_owned()).filter(is_new).collect_vec();
        if to_hide.is_empty() {
            return Ok(Ok(folder.join(program)));
        }
        hidden.extend(to_hide);
        // rustup's `rustc` sets variables such as `CARGO_HOME` again, so start the real compiler.
        let sysroot = start(&rustc).current_dir(folder).arg("--print=sysroot").output()?.stdout;
        let bin = Path::new(String::from_utf8_lossy(&sysroot).trim()).join("bin");
        rustc = bin.join("rustc").with_extension(EXE_EXTENSION);
    }
}
