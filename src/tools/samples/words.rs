//! Finds the words for input and output in a file's path, such as `in` in `in/1.txt`.

use itertools::Itertools;
use regex::Regex;
use std::cmp::Reverse;
use std::ops::Range;
use std::sync::LazyLock;

/// The words that mark a file as an input or an output. Each comes before its own prefixes, so that
/// `input` is not read as `in` and `put`.
const ROLES: [(&str, Role); 15] = [
    ("inputs", Role::Input),
    ("input", Role::Input),
    ("inp", Role::Input),
    ("in", Role::Input),
    ("입력", Role::Input),
    ("outputs", Role::Output),
    ("output", Role::Output),
    ("outp", Role::Output),
    ("out", Role::Output),
    ("answers", Role::Output),
    ("answer", Role::Output),
    ("ans", Role::Output),
    ("expected", Role::Output),
    ("출력", Role::Output),
    ("정답", Role::Output),
];

/// The words for input or output that count in a path only if no letters follow in the same word.
/// Otherwise `inputsample` would be read as `inputs` and `ample`.
const ONLY_AT_THE_END: [&str; 5] = ["inputs", "inp", "outputs", "outp", "answers"];

/// The extensions of backups, pictures, archives, documents, source files and programs. `identifier`
/// ends the `:Zone.Identifier` files that WSL shows beside a download.
const NOT_SAMPLES: &str = "bak backup bk old orig save swp swo tmp temp identifier lnk \
    png jpg jpeg gif bmp webp svg heic tif tiff zip gz tgz bz xz rar tar 7z \
    pdf doc docx hwp hwpx xls xlsx ppt pptx htm html \
    py pyc ipynb sh bash zsh bat cmd ps rs c cc cpp cxx h hpp java class kt kts js mjs cjs ts go rb pl cs \
    swift lua php jl hs scala awk exe o";

/// Matches one word of a path. It splits `sample_input`, `sampleInput` and `예제입력1` into words.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let word = r"[sS]ample|예제|[A-Z]?[a-z]+|[A-Z]+|[0-9]+|[\w--[0-9A-Za-z_]]+";
    Regex::new(word).expect("the pattern is valid")
});

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Input,
    Output,
}

/// Where a word for input or output is in a path. An earlier variant is stronger evidence of the
/// file's role.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// The end of the name after a dot: `1.in`, `1.in.txt`.
    Extension,
    /// A folder's whole name: `in/1.txt`.
    Folder,
    /// The file's whole name: `1/in.txt`.
    Name,
    /// Anywhere else: `sample_input.txt`, `testinput.txt`.
    Elsewhere,
}

/// How strongly a word such as `in` marks its file as an input or an output. Smaller is stronger.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    place: Place,
    /// Whether the word is `in`, `inp`, `out` or `ans`. A short word is weak evidence, since it may
    /// belong to the case's name, as in `input_zoom_in.txt`.
    is_short: bool,
    /// Whether the word is a part of a longer one, as in `testinput.txt`.
    pub is_part: bool,
    /// Whether the word is a weak sign because it stands among others, as `in` does in
    /// `notes-in-korean.txt`. The strong places are the two ends of the file's name, and the end of
    /// its folder's name (`test_in/1.txt`). Numbers do not count as words here.
    is_in_the_middle: bool,
    start: Reverse<usize>,
}

impl Rank {
    pub fn is_extension(self) -> bool {
        self.place == Place::Extension
    }
}

/// A word in a file's path that marks it as an input or an output, such as `in` or `ans`.
pub(super) struct RoleWord {
    pub role: Role,
    pub bytes: Range<usize>,
    pub rank: Rank,
}

/// A file's path, split into words. The path starts at the solution's sample folder, and uses `/`.
pub(super) struct Words<'a> {
    pub path: &'a str,
    /// The byte range of each word. A final `.txt` is left out.
    pub all: Vec<Range<usize>>,
    /// Whether the path is that of a backup, a picture, a source file or the like.
    pub is_other_file: bool,
    /// The path's words such as `in` and `ans`, strongest evidence first. Empty if `is_other_file`.
    pub with_role: Vec<RoleWord>,
}

impl Words<'_> {
    /// `exists` says whether the folder has a file with a given path, in lower case.
    pub fn of(path: &str, exists: impl Fn(&str) -> bool) -> Words<'_> {
        let lower = without_txt(path);
        let all = WORD.find_iter(&path[..lower.len()]).map(|word| word.range()).collect_vec();
        let is_other_file = is_other_file(path, exists);
        let mut with_role = if is_other_file { Vec::new() } else { role_words(&lower, &all) };
        with_role.sort_by_key(|word| word.rank);
        Words { path, all, is_other_file, with_role }
    }

    /// Whether the path alone clearly marks an input or an output. `2.in` does, but
    /// `notes-in-korean.txt` does not.
    pub fn clear_role(&self) -> Option<Role> {
        let is_plain = |extension: &str| {
            let is_number = extension.starts_with(|c: char| c.is_ascii_digit());
            is_number || extension == "txt" || has_role(extension)
        };
        let has_plain_end = extensions(&self.path.to_ascii_lowercase()).next().is_none_or(is_plain);
        let is_clear =
            |word: &&RoleWord| has_plain_end && !word.rank.is_part && !word.rank.is_in_the_middle;
        self.with_role.iter().find(is_clear).map(|word| word.role)
    }
}

/// Finds the words such as `in` and `ans` in `path`, which is in lower case. `words` has the byte
/// range of every word of `path`.
fn role_words(path: &str, words: &[Range<usize>]) -> Vec<RoleWord> {
    let is_number = |word: &&Range<usize>| path.as_bytes()[word.start].is_ascii_digit();
    let words = words.iter().filter(|word| !is_number(word)).collect_vec();
    let name_start = path.rfind('/').map_or(0, |slash| slash + 1);
    let first_of_name = words.partition_point(|word| word.start < name_start);

    let mut found = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        let is_at_an_end =
            index == first_of_name || index + 1 == first_of_name || index + 1 == words.len();
        for &(text, role) in &ROLES {
            for (offset, _) in path[word.clone()].match_indices(text) {
                let bytes = word.start + offset..word.start + offset + text.len();
                let overlaps = |other: &RoleWord| {
                    other.bytes.start < bytes.end && bytes.start < other.bytes.end
                };
                let may_count = bytes.end == word.end || !ONLY_AT_THE_END.contains(&text);
                if may_count && !found.iter().any(overlaps) {
                    let rank = Rank {
                        place: place(path, &bytes),
                        is_short: text.len() <= "out".len(),
                        is_part: bytes != *word,
                        is_in_the_middle: !is_at_an_end,
                        start: Reverse(bytes.start),
                    };
                    found.push(RoleWord { role, bytes, rank });
                }
            }
        }
    }
    found
}

fn place(path: &str, word: &Range<usize>) -> Place {
    match (path[..word.start].chars().last(), path[word.end..].chars().next()) {
        (Some('.'), None) => Place::Extension,
        (None | Some('/'), None) => Place::Name,
        (None | Some('/'), Some('/')) => Place::Folder,
        _ => Place::Elsewhere,
    }
}

/// Whether the path is that of a backup, a picture, a script or the like. In `sort.py.in`, the `py` is
/// only a part of the case's name. So is the `c` of `input.c`, if `input.a` exists too.
fn is_other_file(path: &str, exists: impl Fn(&str) -> bool) -> bool {
    let is_listed = |extension: &str| {
        let without_number = extension.trim_end_matches(|c: char| c.is_ascii_digit());
        NOT_SAMPLES.split(' ').any(|listed| listed == without_number)
    };
    let lower = path.to_ascii_lowercase();
    let mut last = extensions(&lower).take_while(|&it| it != "txt" && !has_role(it));
    let is_lettered = lower.rsplit_once('.').is_some_and(|(stem, extension)| {
        let first_case = format!("{stem}.a{}", extension.get(1..).unwrap_or_default());
        !extension.starts_with('a') && exists(&first_case)
    });
    path.ends_with(['~', '#']) || (last.any(is_listed) && !is_lettered)
}

/// The parts of a file's name after each dot, the last first.
fn extensions(path: &str) -> impl Iterator<Item = &str> {
    let name = path.rsplit('/').next().unwrap_or_default();
    name.split_once('.').into_iter().flat_map(|(_, extensions)| extensions.rsplit('.'))
}

fn has_role(word: &str) -> bool {
    ROLES.iter().any(|&(text, _)| text == word)
}

/// A file's name in lower case, and without the `.txt` that Notepad adds.
pub(super) fn without_txt(name: &str) -> String {
    name.to_ascii_lowercase().trim_end_matches(".txt").to_owned()
}
