//! Builds one solution, optimised, and keeps the program until anything that went into it changes.
//!
//! We cache the program ourselves, with a hash of its sources. Cargo misses a source that is replaced
//! by an older file. With MSVC it also has one path for this build and for the unoptimised build of
//! `cargo test`, so each would replace the other.

use super::library::CHANGED_SOURCES;
use super::{root, shown};
use crate::tools::cargo;
use crate::tools::dep_info::DepInfo;
use std::env::{self, consts::EXE_SUFFIX};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::SystemTime;
use std::{fs, io};

/// rustc's list of the files and variables that a program's build has read.
const DEP_INFO: &str = "dep-info.d";
const HASH: &str = "hash.txt";
const WARNINGS: &str = "warnings.txt";

/// The library's file, brought up to date once for all solutions.
static LIBRARY: LazyLock<Result<PathBuf, String>> = LazyLock::new(|| {
    CHANGED_SOURCES.as_ref()?;
    let files = cargo::build(command("build", &["--lib"]), &[])?.files;
    let library = files.into_iter().find(|(name, _)| name == env!("CARGO_CRATE_NAME"));
    Ok(library.ok_or("Cargo built no library")?.1)
});

pub struct Built {
    pub program: PathBuf,
    /// rustc's warnings of results that are not used. Its other warnings are left out.
    pub warnings: String,
}

/// Builds the binary `name`, unless its last build is still good.
pub fn build(name: &str) -> Result<Built, String> {
    let library = LIBRARY.as_ref()?;
    let folder = cache_folder(library).join(name);
    let program = folder.join(format!("{name}{EXE_SUFFIX}"));
    let start = SystemTime::now();
    let hash = || hash_of_inputs(library, &folder, start);
    let saved = |file: &str| fs::read_to_string(folder.join(file)).ok();
    let is_current = program.is_file() && hash().is_some_and(|hash| Some(hash) == saved(HASH));
    if let Some(warnings) = saved(WARNINGS).filter(|_| is_current) {
        return Ok(Built { program, warnings });
    }

    let cannot_write = |error: io::Error| format!("cannot write {}: {error}", shown(&folder));
    fs::create_dir_all(&folder).map_err(cannot_write)?;
    // A new folder changes the `--emit` flag, which forces Cargo to compile again.
    let new = tempfile::tempdir_in(&folder).map_err(cannot_write)?;
    let new_program = new.path().join(program.file_name().unwrap_or_default());
    let warnings = compile(name, &new_program, &new.path().join(DEP_INFO))?;
    let keep = || {
        fs::write(folder.join(HASH), "")?;
        fs::rename(&new_program, &program)?;
        fs::rename(new.path().join(DEP_INFO), folder.join(DEP_INFO))?;
        fs::write(folder.join(WARNINGS), &warnings)?;
        fs::write(folder.join(HASH), hash().unwrap_or_default())
    };
    keep().map_err(cannot_write)?;
    Ok(Built { program, warnings })
}

/// The folder for all optimised programs: beside `library`, unless `--emit` cannot take that path.
fn cache_folder(library: &Path) -> PathBuf {
    // No binary's name has a dot, so `.optimised` cannot clash with one.
    let folder = library.with_file_name(".optimised");
    if for_emit(&folder).contains(',') { root().join("target/.optimised") } else { folder }
}

/// `path` without the project's own path, which may have a comma: rustc splits `--emit` at commas.
fn for_emit(path: &Path) -> String {
    path.strip_prefix(root()).unwrap_or(path).display().to_string()
}

/// Compiles the binary `name` into `program`, optimised as on a judge, but with debug assertions.
/// Returns its warnings. The flags go to `cargo rustc`, because a profile would apply to the library too.
fn compile(name: &str, program: &Path, dep_info: &Path) -> Result<String, String> {
    let emit = format!("--emit=link={},dep-info={}", for_emit(program), for_emit(dep_info));
    let flags = ["-O", "-Cdebug-assertions=on", &emit];
    Ok(cargo::build(command("rustc", &["--bin", name]), &flags)?.unused_results)
}

/// A Cargo command that shares the library's build with `cargo test`, at `opt-level` 0.
/// `--profile test` would make `cargo rustc` build unit tests instead of the program.
fn command(subcommand: &str, target: &[&str]) -> Command {
    let mut command = cargo::command(subcommand, &root());
    command.args(target).args(["--config", "profile.dev.opt-level=0"]);
    command
}

/// Hashes all that went into the program in `folder`: its sources, the environment variables that
/// they name, and the library's date, which a new compiler or setting changes too.
///
/// `None` if a source cannot be read, or was saved after `start`, which may be after rustc read it.
fn hash_of_inputs(library: &Path, folder: &Path, start: SystemTime) -> Option<String> {
    let modified = |file: &Path| fs::metadata(file).and_then(|it| it.modified()).ok();
    let dep_info = DepInfo::read(&folder.join(DEP_INFO)).ok()?;
    let mut hasher = DefaultHasher::new();
    modified(library)?.hash(&mut hasher);
    for file in dep_info.files().map(|file| root().join(file)) {
        fs::read(&file).ok()?.hash(&mut hasher);
        modified(&file).filter(|&saved| saved <= start)?;
    }
    dep_info.variables().for_each(|(name, _)| env::var_os(name).hash(&mut hasher));
    Some(hasher.finish().to_string())
}
