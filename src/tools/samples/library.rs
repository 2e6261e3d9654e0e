//! Guards against a stale build of the library.
//!
//! Cargo compares modification times, so after `mv older.rs src/grid.rs` it keeps the old build.

use super::root;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::Path;
use std::sync::LazyLock;
use std::time::SystemTime;

/// A line `HASH PATH` for each source from which this library was built. The build script writes it.
const HASHES: &str = include_str!(concat!(env!("OUT_DIR"), "/hashes.txt"));

/// The library's changed sources. They are found and touched once, however many binaries are tested.
pub(super) static CHANGED_SOURCES: LazyLock<Result<Vec<&str>, String>> =
    LazyLock::new(touch_changed_sources);

/// Fails if the running program has an outdated library. Cargo's next build then replaces it.
pub fn check_library() -> Result<(), String> {
    match CHANGED_SOURCES.as_ref()?.first() {
        Some(file) => Err(format!("{file} has changed since it was built: run the command again")),
        None => Ok(()),
    }
}

/// Makes Cargo compile each of the library's sources that has changed, and returns their paths.
fn touch_changed_sources() -> Result<Vec<&'static str>, String> {
    let mut changed = Vec::new();
    for (built, file) in HASHES.lines().filter_map(|line| line.split_once(' ')) {
        let path = root().join(file);
        let bytes = fs::read(&path).map_err(|error| format!("cannot read {file}: {error}"))?;
        if BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes).to_string() != built {
            touch(&path).map_err(|error| format!("cannot update {file}: {error}"))?;
            changed.push(file);
        }
    }
    Ok(changed)
}

/// Sets a file's modification time to now.
fn touch(file: &Path) -> io::Result<()> {
    // Only Windows needs write access. Not asking for it lets Unix touch a read-only file too.
    File::options().read(true).write(cfg!(windows)).open(file)?.set_modified(SystemTime::now())
}
