//! Pairs input files with output files, by their paths alone.

use itertools::{Itertools, iproduct};
use regex::{Match, Regex};
use std::collections::BTreeMap;
use std::sync::LazyLock;

const INPUT_WORDS: [&str; 5] = ["in", "inp", "input", "inputs", "입력"];
const OUTPUT_WORDS: [&str; 8] =
    ["out", "output", "outputs", "ans", "answer", "expected", "출력", "정답"];

/// A word of a name, as in `sample_input`, `sampleInput` or `예제입력1`.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let word = r"[sS]ample|예제|[A-Z]?[a-z]+|[A-Z]+|[0-9]+|[\w--[0-9A-Za-z_]]+";
    Regex::new(word).expect("the pattern is valid")
});

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Input,
    Output,
}

/// Each input with its outputs, as indices in the list of paths.
pub(super) type Pairs = BTreeMap<usize, Vec<usize>>;

/// The pairs among `paths`, which have `/` between their parts.
pub(super) fn pairs(paths: &[&str]) -> Pairs {
    let mut pairs = exact_pairs(paths);
    // People are not always exact, as in `Input.txt` and `expected_output.txt`.
    let left = (0..paths.len()).filter(|&file| !is_paired(&pairs, file));
    for group in left.into_group_map_by(|&file| other_words(paths[file])).into_values() {
        let with = |wanted: Role| {
            group.iter().copied().filter(|&file| role(paths[file]) == Some(wanted)).collect_vec()
        };
        if let ([input], outputs @ [_, ..]) = (&with(Role::Input)[..], &with(Role::Output)[..]) {
            pairs.insert(*input, outputs.to_vec());
        }
    }
    pairs
}

pub(super) fn is_paired(pairs: &Pairs, file: usize) -> bool {
    pairs.contains_key(&file) || pairs.values().any(|outputs| outputs.contains(&file))
}

/// The pairs whose paths differ only in words for input and output.
fn exact_pairs(paths: &[&str]) -> Pairs {
    // The two paths of a pair have the same digits, so only files with the same digits are compared.
    let digits = |&file: &usize| paths[file].replace(|c: char| !c.is_ascii_digit(), "");
    let groups = (0..paths.len()).into_group_map_by(digits).into_values().collect_vec();
    let candidates = groups.iter().flat_map(|group| iproduct!(group, group));
    let candidates = candidates.filter_map(|(&input, &output)| {
        let tail = differing_tail(paths[input], paths[output]).filter(|&tail| tail > 0)?;
        Some((tail, input, output))
    });

    // The last word decides: `inside.in` goes with `inside.out`, and not with `outside.in`.
    let mut pairs = Pairs::new();
    for ((_, input), candidates) in &candidates.sorted().chunk_by(|&(tail, input, _)| (tail, input))
    {
        let outputs = candidates.map(|(_, _, output)| output);
        let outputs = outputs.filter(|&output| !is_paired(&pairs, output)).collect_vec();
        if !outputs.is_empty() && !is_paired(&pairs, input) {
            pairs.insert(input, outputs);
        }
    }
    pairs
}

/// How many bytes of `input` are left from its first word that differs in `output`. `None` unless each
/// difference is a word for input against a word for output.
fn differing_tail(input: &str, output: &str) -> Option<usize> {
    let (mut input_rest, mut output_rest) = (input.chars(), output.chars());
    let if_alike = match (input_rest.next(), output_rest.next()) {
        (None, None) => Some(0),
        (left, right) if left == right => differing_tail(input_rest.as_str(), output_rest.as_str()),
        _ => None,
    };
    if_alike.or_else(|| {
        let mut rests = iproduct!(after_any(input, &INPUT_WORDS), after_any(output, &OUTPUT_WORDS));
        rests.any(|(input, output)| differing_tail(input, output).is_some()).then_some(input.len())
    })
}

/// What follows each of `words` that `text` starts with, in any letter case.
fn after_any<'a>(text: &'a str, words: &'a [&str]) -> impl Iterator<Item = &'a str> + Clone {
    words.iter().filter_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some(rest)
    })
}

/// What a path alone says that its file is: by the last or first word of the name, or by its folder.
pub(super) fn role(path: &str) -> Option<Role> {
    let stem = &path[..without_txt(path).len()];
    let name_start = stem.rfind('/').map_or(0, |slash| slash + 1);
    let is_number = |word: &Match<'_>| word.as_str().starts_with(|c: char| c.is_ascii_digit());
    let words = WORD.find_iter(stem).filter(|word| !is_number(word)).collect_vec();
    let (folders, name) = words.split_at(words.partition_point(|word| word.start() < name_start));

    // A source file or a backup, such as `input.py` or `1.in.bak`, has no role.
    let extension = name.last().filter(|word| stem[..word.start()].ends_with('.'));
    if extension.is_some_and(|word| word_role(word).is_none()) && stem == path {
        return None;
    }
    name.last().into_iter().chain(name.first()).chain(folders.last()).find_map(word_role)
}

/// The path's words without those for input and output, lower-cased. The two files of a pair share them.
fn other_words(path: &str) -> Vec<String> {
    let words = WORD.find_iter(&path[..without_txt(path).len()]);
    words
        .filter(|word| word_role(word).is_none())
        .map(|word| word.as_str().to_lowercase())
        .collect()
}

fn word_role(word: &Match<'_>) -> Option<Role> {
    let is_among = |words: &[&str]| words.iter().any(|it| it.eq_ignore_ascii_case(word.as_str()));
    let input = is_among(&INPUT_WORDS).then_some(Role::Input);
    input.or(is_among(&OUTPUT_WORDS).then_some(Role::Output))
}

/// A file's name in lower case, and without the `.txt` that Notepad adds.
pub(super) fn without_txt(name: &str) -> String {
    name.to_ascii_lowercase().trim_end_matches(".txt").to_owned()
}
