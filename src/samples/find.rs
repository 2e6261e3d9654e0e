//! Pairs the files of a folder into samples, by their names.

use super::{Pair, Sample, shown};
use itertools::Itertools;
use regex::{Match, Regex};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

const INPUT_WORDS: &str = "in inp input inputs 입력";
const OUTPUT_WORDS: &str = "out output outputs ans answer expected 출력 정답";
/// The words that may stand beside the number in a name such as `sample1.txt`.
const SAMPLE_WORDS: &str = "sample example test case 예제";

/// A word of a name, as in `sample_input`, `sampleInput` or `예제입력1`.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let word = r"[sS]ample|예제|[A-Z]?[a-z]+|[A-Z]+|[0-9]+|[\w--[0-9A-Za-z_]]+";
    Regex::new(word).expect("the pattern is valid")
});

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    Output,
}

/// A file that looks like one half of a sample.
struct File {
    path: PathBuf,
    /// The path inside the solution's folder.
    name: String,
    /// `None` for a name that is only a number, such as `2.txt`.
    role: Option<Role>,
    /// The name with `*` for the word that gives the role.
    pattern: String,
    /// The words of the name that tell its case from others, in lower case.
    case: Vec<String>,
}

/// The samples in `folder` and below it. A file without a partner becomes a sample that fails.
pub fn find(folder: &Path) -> Result<Vec<Sample>, String> {
    let files = files(folder, "")?;
    let with_role = files.iter().filter(|file| file.role.is_some()).map(|file| file.case.clone());
    let cases = with_role.collect_vec();
    let mut samples = Vec::new();
    let mut add = |file: &File, pair: Result<Pair, String>| {
        let name = file.name.strip_suffix(".in").unwrap_or(&file.name).to_owned();
        samples.push(Sample { name, folder: folder.into(), pair });
    };
    // Exact names pair first, so that `1.in` and `input1.txt` can be two samples.
    let left = pair_by(files, |file| file.pattern.clone(), &mut add);
    for file in pair_by(left, |file| file.case.join(" "), &mut add) {
        let fault = match file.role {
            Some(Role::Input) => "has no expected output",
            Some(Role::Output) => "has no input",
            // `1.txt` beside `1.in` is a note on that sample.
            None if cases.contains(&file.case) => continue,
            None => "may be an input or an output",
        };
        let advice = "Name a sample's files CASE.in and CASE.out, and a note NAME.md.";
        add(&file, Err(format!("{} {fault}.\n{advice}", shown(&file.path))));
    }
    samples.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(samples)
}

/// Whether the file at `path` would be taken for half of a sample.
pub fn looks_like_sample(path: &Path) -> bool {
    File::new(path.into(), "").is_some()
}

/// What a folder holds, but for hidden files, which editors and macOS leave there.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let all: Vec<fs::DirEntry> = fs::read_dir(folder)
        .and_then(Iterator::collect)
        .map_err(|error| format!("cannot read {}: {error}", shown(folder)))?;
    let visible = all.iter().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    Ok(visible.map(fs::DirEntry::path).sorted().collect())
}

/// A file's name in lower case, and without the `.txt` that Notepad adds.
pub(super) fn plain_name(name: &str) -> String {
    name.to_ascii_lowercase().trim_end_matches(".txt").to_owned()
}

/// `prefix` is the path from the solution's folder to `folder`.
fn files(folder: &Path, prefix: &str) -> Result<Vec<File>, String> {
    let mut found = Vec::new();
    for path in entries(folder)? {
        if path.is_dir() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            found.extend(files(&path, &format!("{prefix}{name}/"))?);
        } else {
            found.extend(File::new(path, prefix));
        }
    }
    Ok(found)
}

/// Gives `add` each input that alone shares its `key` with some outputs. Returns the other files.
fn pair_by(
    files: Vec<File>,
    key: fn(&File) -> String,
    add: &mut impl FnMut(&File, Result<Pair, String>),
) -> Vec<File> {
    let mut left = Vec::new();
    for group in files.into_iter().into_group_map_by(key).into_values() {
        let with = |role: Role| group.iter().filter(move |file| file.role == Some(role));
        let outputs = with(Role::Output).map(|file| file.path.clone()).collect_vec();
        match with(Role::Input).exactly_one().ok().filter(|_| !outputs.is_empty()) {
            Some(input) => add(input, Ok(Pair { input: input.path.clone(), outputs })),
            None => left.extend(group),
        }
    }
    left
}

fn is_one_of(words: &str, word: &Match<'_>) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word.as_str()))
}

fn role(word: &Match<'_>) -> Option<Role> {
    let is_input = is_one_of(INPUT_WORDS, word).then_some(Role::Input);
    is_input.or(is_one_of(OUTPUT_WORDS, word).then_some(Role::Output))
}

impl File {
    /// `None` for a note, or any other file that is no part of a sample.
    fn new(path: PathBuf, prefix: &str) -> Option<File> {
        let name = format!("{prefix}{}", path.file_name()?.to_string_lossy());
        let stem = &name[..plain_name(&name).len()];
        let is_number = |word: &Match<'_>| word.as_str().starts_with(|c: char| c.is_ascii_digit());
        let words = WORD.find_iter(stem).collect_vec();
        let (numbers, texts): (Vec<Match<'_>>, Vec<Match<'_>>) =
            words.iter().copied().partition(is_number);
        let (folders, own) = texts.split_at(texts.partition_point(|at| at.start() < prefix.len()));

        // `input.py` and `1.in.bak` have the extension of something else.
        let extension = own.last().filter(|word| stem[..word.start()].ends_with('.'));
        if extension.is_some_and(|word| role(word).is_none()) && stem.len() == name.len() {
            return None;
        }
        // A word in the middle of a name gives no role, as in `notes-in-korean.txt`.
        let mut places = own.last().into_iter().chain(own.first()).chain(folders.last());
        let marker = places.find(|word| role(word).is_some());
        let is_numbered = numbers.last().is_some_and(|number| number.start() >= prefix.len())
            && own.iter().all(|word| is_one_of(SAMPLE_WORDS, word));
        let pattern = match marker {
            Some(word) => format!("{}*{}", &name[..word.start()], &name[word.end()..]),
            None => is_numbered.then(|| name.clone())?,
        };
        let case = words.iter().filter(|word| role(word).is_none());
        let case = case.map(|word| word.as_str().to_lowercase()).collect();
        let role = marker.and_then(role);
        Some(File { path, name, role, pattern, case })
    }
}
