//! Sorts the files of a solution's folder into samples, the tolerance, and files that are not run.

use super::pairs::{Role, is_paired, pairs, role, without_txt};
use super::tolerance::Tolerance;
use super::{Pair, Sample, shown};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

/// Why a file is among [`Samples::not_run`].
pub const NO_PAIR: &str = "it is not one of a pair such as 1.in and 1.out";

#[derive(Default)]
pub struct Samples {
    /// The samples by name. A file that is clearly half of one is a sample that fails.
    pub list: Vec<Sample>,
    /// The other files, by their paths inside the folder.
    pub not_run: Vec<String>,
}

struct File {
    path: PathBuf,
    /// The path inside the solution's folder.
    name: String,
}

/// The samples in `folder` and below it. A folder that does not exist has none.
pub fn find(folder: &Path) -> Result<Samples, String> {
    if !folder.is_dir() {
        return Ok(Samples::default());
    }
    let mut files = files(folder, "")?;
    let tolerance = match files.iter().position(|file| without_txt(&file.name) == "tolerance") {
        Some(index) => Tolerance::read(&files.remove(index).path)?,
        None => Tolerance::default(),
    };
    let sample = |file: &File, pair: Result<Pair, String>| {
        let name = file.name.strip_suffix(".in").unwrap_or(&file.name).to_owned();
        Sample { name, folder: folder.into(), tolerance, pair }
    };

    let pairs = pairs(&files.iter().map(|file| &*file.name).collect_vec());
    let mut samples = Samples::default();
    for (index, file) in files.iter().enumerate() {
        if let Some(outputs) = pairs.get(&index) {
            let outputs = outputs.iter().map(|&output| files[output].path.clone()).collect();
            samples.list.push(sample(file, Ok(Pair { input: file.path.clone(), outputs })));
        } else if !is_paired(&pairs, index) {
            match missing_half(file) {
                Some(why) => samples.list.push(sample(file, Err(why))),
                None => samples.not_run.push(file.name.clone()),
            }
        }
    }
    samples.list.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(samples)
}

/// Why a file without a partner fails, if its name says that it is an input or an output.
fn missing_half(file: &File) -> Option<String> {
    let fault = match role(&file.name)? {
        Role::Input => "has no expected output",
        Role::Output => "has no input",
    };
    let advice = "Name a sample's files CASE.in and CASE.out, and a note NAME.md.";
    Some(format!("{} {fault}, so it was not run.\n{advice}", shown(&file.path)))
}

/// What a folder holds, but for `.md` notes and the hidden files that editors and macOS leave there.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let all: Vec<fs::DirEntry> = fs::read_dir(folder)
        .and_then(Iterator::collect)
        .map_err(|error| format!("cannot read {}: {error}", shown(folder)))?;
    let is_listed = |entry: &&fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        !name.starts_with('.') && (!name.ends_with(".md") || entry.path().is_dir())
    };
    Ok(all.iter().filter(is_listed).map(fs::DirEntry::path).sorted().collect())
}

/// `prefix` is the path from the solution's folder to `folder`.
fn files(folder: &Path, prefix: &str) -> Result<Vec<File>, String> {
    let mut found = Vec::new();
    for path in entries(folder)? {
        // macOS stores each Hangul syllable as its separate letters, which this joins again.
        let own: String = path.file_name().unwrap_or_default().to_string_lossy().nfc().collect();
        let name = format!("{prefix}{own}");
        if path.is_dir() {
            found.extend(files(&path, &format!("{name}/"))?);
        } else {
            found.push(File { path, name });
        }
    }
    Ok(found)
}
