//! Builds one solution with Cargo, and guards against a stale program.

use super::locate::source_of;
use super::{root, shown};
use crate::tools::cargo;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Builds the binary `name`, and returns the program's path. `target_dir` overrides Cargo's own.
///
/// Cargo compares modification times, so after `mv older.rs maze.rs` it keeps the old program. A
/// hash of the sources is therefore saved beside the program, and compared after each build.
pub fn build(name: &str, target_dir: Option<&Path>) -> Result<PathBuf, String> {
    let (program, was_fresh) = build_optimised(name, target_dir)?;
    let hash = hash_of_sources(&program).to_string();
    let saved_hash = program.with_extension("hash");
    if was_fresh && !fs::read_to_string(&saved_hash).is_ok_and(|saved| saved == hash) {
        let source = source_of(name).unwrap_or_default();
        touch(&source).map_err(|error| format!("cannot update {}: {error}", shown(&source)))?;
        build_optimised(name, target_dir)?;
    }
    fs::write(&saved_hash, hash).map_err(|error| format!("{}: {error}", shown(&saved_hash)))?;
    Ok(program)
}

/// Builds only the binary `name`, optimised as on a judge, but with debug assertions. The flags go
/// to `cargo rustc`, because a profile would apply to the library too. Returns the program's path,
/// and whether Cargo kept an earlier build.
fn build_optimised(name: &str, target_dir: Option<&Path>) -> Result<(PathBuf, bool), String> {
    let mut build = cargo::command("rustc", &root());
    // Build our library at `opt-level` 0, as `cargo test` does, so that the two commands share that
    // build. `--profile test` would build unit tests instead of the program.
    build.args(["--bin", name, "--config", "profile.dev.opt-level=0"]);
    if let Some(folder) = target_dir {
        build.arg("--target-dir").arg(folder);
    }
    let built = cargo::build(build, &["-O", "-Cdebug-assertions=on", "-Awarnings"])?;
    let program = built.into_iter().find_map(|it| Some((it.program?, it.was_fresh)));
    program.ok_or("Cargo built no program".to_owned())
}

/// Hashes the sources of `program`. Cargo lists them in a `.d` file beside the program, as
/// `PROGRAM: FILE FILE`, and writes a space inside a path as `\ `.
fn hash_of_sources(program: &Path) -> u64 {
    let list = fs::read_to_string(program.with_extension("d")).unwrap_or_default();
    let mut hasher = DefaultHasher::new();
    for file in list.trim_end().replace("\\ ", "\0").split(' ').skip(1) {
        fs::read(root().join(file.replace('\0', " "))).ok().hash(&mut hasher);
    }
    hasher.finish()
}

/// Updates a file's modification time, which makes Cargo compile the file again.
fn touch(file: &Path) -> io::Result<()> {
    // Only Windows needs write access. Not asking for it lets Unix touch a read-only file too.
    File::options().read(true).write(cfg!(windows)).open(file)?.set_modified(SystemTime::now())
}
