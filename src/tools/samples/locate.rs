//! Finds the solution that the user means, by its name or by its path.

use super::{entries, root, shown};
use std::ffi::OsStr;
use std::fs;
use std::path::{self, Path, PathBuf};

/// The name and the file of the solution that was `asked` for, as `maze`, `maze.rs` or a path.
pub fn locate(asked: &OsStr) -> Result<(String, PathBuf), String> {
    let typed = asked.to_string_lossy();
    let stem = typed.trim_end_matches(".rs");
    let missing = || format!("there is no file {typed}, and no src/bin/{stem}.rs");
    let as_path = path::absolute(asked).ok().filter(|path| path.is_file());
    // A bare `maze` means src/bin/maze.rs, even if the current folder has a file called `maze`.
    let source = as_path.clone().filter(|_| stem != typed);
    let path = source.or_else(|| source_of(stem)).or(as_path).ok_or_else(missing)?;
    let named = path.parent().filter(|_| path.ends_with("main.rs")).and_then(Path::file_name);
    let name = named.filter(|&folder| folder != "bin").or(path.file_stem()).unwrap_or_default();
    Ok((name.to_string_lossy().into_owned(), path))
}

/// The name of the binary that was `asked` for. Cargo builds only a file that is in src/bin.
pub fn locate_binary(asked: &OsStr) -> Result<String, String> {
    let (name, path) = locate(asked)?;
    let real_path = |path: &Path| fs::canonicalize(path).ok();
    let is_in_bin = source_of(&name).is_some_and(|in_bin| real_path(&in_bin) == real_path(&path));
    let binary = binary_name(&name).filter(|_| is_in_bin);
    binary.ok_or(format!("{} is not in src/bin: save it there", shown(&path)))
}

/// Cargo's spelling of the solution `name`, if src/bin has that solution. Windows and macOS open
/// `A.rs` as `a.rs` too, but Cargo knows only `A`.
pub fn binary_name(name: &str) -> Option<String> {
    source_of(name)?;
    let files = entries(&root().join("src/bin")).ok()?;
    let names = files.iter().filter_map(|file| file.file_name()?.to_str());
    let names = names.map(|file| file.strip_suffix(".rs").unwrap_or(file));
    let alike = names.filter(|binary| binary.to_lowercase() == name.to_lowercase());
    Some(alike.min_by_key(|&binary| binary != name).unwrap_or(name).to_owned())
}

/// The source file of the binary `name`, if src/bin has one.
fn source_of(name: &str) -> Option<PathBuf> {
    let paths = [format!("src/bin/{name}.rs"), format!("src/bin/{name}/main.rs")];
    paths.into_iter().map(|path| root().join(path)).find(|path| path.is_file())
}
