//! Sorts the files of `inputs/NAME/` into samples, `tolerance.txt`, and files that are not run.

use super::pairs::pairs;
use super::tolerance::Tolerance;
use super::words::{Role, Words, without_txt};
use super::{Pair, Sample, shown};
use itertools::Itertools;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

const NO_PAIR: &str = "it is not one of a pair such as 1.in and 1.out";
const OTHER_FILE: &str = "it is named like a backup, picture, archive, document or program";

#[derive(Default)]
pub struct Samples {
    /// The samples in natural order: 1, 2, 10. A file that is clearly half of a pair, such as a
    /// lone `2.in`, is listed as a sample that fails.
    pub list: Vec<Sample>,
    /// The files that belong to no sample, by their paths inside the folder, each with the reason.
    pub not_run: Vec<(String, &'static str)>,
}

struct File {
    path: PathBuf,
    /// The file's path below `inputs/NAME/`, such as `in/1.txt`.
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

    let names: HashSet<String> = files.iter().map(|file| file.name.to_ascii_lowercase()).collect();
    let exists = |name: &str| names.contains(name);
    let paths = files.iter().map(|file| Words::of(&file.name, exists)).collect_vec();
    let mut samples = Samples::default();
    let (pairs, unpaired) = pairs(&paths);
    for (input, outputs) in pairs {
        let outputs = outputs.iter().map(|&output| files[output].path.clone()).collect();
        let pair = Pair { input: files[input].path.clone(), outputs };
        samples.list.push(sample(&files[input], Ok(pair)));
    }
    for index in unpaired {
        let file = &files[index];
        match paths[index].clear_role() {
            Some(role) => samples.list.push(sample(file, Err(missing_half(file, role)))),
            None if paths[index].is_other_file => {
                samples.not_run.push((file.name.clone(), OTHER_FILE))
            }
            None => samples.not_run.push((file.name.clone(), NO_PAIR)),
        }
    }
    samples.list.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
    samples.not_run.sort_by(|(a, _), (b, _)| alphanumeric_sort::compare_str(a, b));
    Ok(samples)
}

/// The failure message for an input without an output, or an output without an input.
fn missing_half(file: &File, role: Role) -> String {
    let fault = match role {
        Role::Input => "has no expected output",
        Role::Output => "has no input",
    };
    let advice = "Name a sample's files CASE.in and CASE.out, and a note NAME.md.";
    format!("{} {fault}, so it was not run.\n{advice}", shown(&file.path))
}

/// A folder's entries, sorted, without `.md` notes and the hidden files of editors and macOS.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let all: Vec<fs::DirEntry> = fs::read_dir(folder)
        .and_then(Iterator::collect)
        .map_err(|error| format!("cannot read {}: {error}", shown(folder)))?;
    let is_listed = |entry: &&fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        !name.starts_with('.') && (!name.ends_with(".md") || entry.path().is_dir())
    };
    Ok(all
        .iter()
        .filter(is_listed)
        .map(fs::DirEntry::path)
        .sorted_by(|a, b| a.as_os_str().cmp(b.as_os_str()))
        .collect())
}

/// Lists the files in `folder` and below it. `prefix` is the path to `folder` from the solution's
/// sample folder.
fn files(folder: &Path, prefix: &str) -> Result<Vec<File>, String> {
    let mut found = Vec::new();
    for path in entries(folder)? {
        // macOS stores Hangul decomposed into letters (NFD). NFC joins them into syllables again.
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
