//! Pairs input files with output files, by their paths alone.
//!
//! Take a word for input out of one path, and a word for output out of another. If the same *case
//! name* is left, the files are a pair: `in/3.txt` and `out/3.txt` both leave `/3.txt`. A path with
//! several such words, like `in/zoom_out.txt`, has several *readings*: one for each choice of words
//! to take out. The reading with the best [`Rank`] that finds a partner wins.

use super::words::{Rank, Role, RoleWord, Words};
use itertools::Itertools;
use std::collections::HashMap;

/// How many words such as `in` and `out` are tried in one file's path. Every subset is tried.
const MAX_WORDS: usize = 6;

/// A file's path without its words such as `in` or `out`. `in/3.txt` and `out/3.txt` both leave
/// `/3.txt`, and so are a pair.
#[derive(PartialEq, Eq, Hash)]
struct CaseName {
    /// Whether the name also ignores letter case, punctuation and a final `.txt`, so that
    /// `Big.in.txt` pairs with `big.out`.
    is_loose: bool,
    text: String,
}

/// One way to take a file as half of a pair: `in/zoom_out.txt` is an input if `in` is removed, and
/// an output if `out` is.
struct Reading {
    file: usize,
    case: CaseName,
    /// How surely the file is an input (or output), judged by the strongest such word in its path
    /// that was removed: `in` is stronger in `1.in` than in `zoom_in.txt`.
    rank: Rank,
    words_taken: usize,
}

/// Each input with its outputs, and then the files that are in no pair, all as indices in `paths`.
/// It takes O(n log n) for n paths.
pub(super) fn pairs(paths: &[Words<'_>]) -> (Vec<(usize, Vec<usize>)>, Vec<usize>) {
    let read_as = |role: Role| {
        let each = paths.iter().enumerate().flat_map(|(file, path)| readings(file, path, role));
        each.collect_vec()
    };
    let (mut inputs, outputs) = (read_as(Role::Input), read_as(Role::Output));
    inputs.sort_by_key(|it| (it.rank, it.case.is_loose, it.words_taken));
    let (inputs_of, outputs_of) = (by_case(&inputs), by_case(&outputs));

    let mut is_paired = vec![false; paths.len()];
    let mut pairs = Vec::new();
    // Two passes: if two inputs match the same output, both are skipped. One of them may get that
    // output in the second pass, if the other has since paired with another file.
    for input in inputs.iter().chain(&inputs) {
        if is_paired[input.file] {
            continue;
        }
        let is_free = |other: &&Reading| !is_paired[other.file] && other.file != input.file;
        // `1.in` and `1.inp` could both own `1.out`, so neither gets it. A file that needs more words
        // removed to match, such as `1_in.in`, is no rival.
        let mut rivals = inputs_of[&input.case].iter().copied().filter(is_free);
        if rivals.any(|rival| rival.words_taken <= input.words_taken) {
            continue;
        }
        let outputs = outputs_of.get(&input.case).into_iter().flatten().copied().filter(is_free);
        let closest = outputs.min_set_by_key(|output| output.words_taken);
        let partners = closest.iter().map(|output| output.file).dedup().collect_vec();
        if !partners.is_empty() {
            partners.iter().chain([&input.file]).for_each(|&file| is_paired[file] = true);
            pairs.push((input.file, partners));
        }
    }
    (pairs, is_paired.iter().positions(|&is_paired| !is_paired).collect())
}

fn by_case(readings: &[Reading]) -> HashMap<&CaseName, Vec<&Reading>> {
    readings.iter().into_group_map_by(|reading| &reading.case)
}

/// The names under which `path` can pair as an input or an output, as `role` says. Each comes from
/// removing some words such as `in`: `1.in` gives `1.\0` ([`exact_name`]) and `1` ([`loose_name`]).
fn readings(file: usize, path: &Words<'_>, role: Role) -> Vec<Reading> {
    // A `.in` file can be an output only if the rest of the two paths matches exactly, as
    // `out/1.in` does with `in/1.in`. Likewise for a `.out` file as an input.
    let surest = path.with_role.first();
    let may_be_loose = surest.is_some_and(|word| word.role == role || !word.rank.is_extension());
    let mut readings = Vec::new();
    for taken in path.with_role.iter().take(MAX_WORDS).powerset() {
        let Some(word) = taken.iter().find(|word| word.role == role) else { continue };
        let reading = |case| Reading { file, case, rank: word.rank, words_taken: taken.len() };
        if taken.iter().all(|word| word.role == role) {
            readings.push(reading(exact_name(path, &taken)));
        }
        // A loose match may drop words for both input and output: `input1.out` and `input1.txt`
        // both leave `1`, and so are a pair.
        if may_be_loose && taken.iter().all(|word| !word.rank.is_part) {
            readings.push(reading(loose_name(path, &taken)));
        }
    }
    readings
}

/// The path with each of `taken` replaced by NUL, which no file name has: `1.in` gives `1.\0`.
fn exact_name(path: &Words<'_>, taken: &[&RoleWord]) -> CaseName {
    let mut text = path.path.to_owned();
    for word in taken.iter().sorted_by_key(|word| word.bytes.start).rev() {
        text.replace_range(word.bytes.clone(), "\0");
    }
    CaseName { is_loose: false, text }
}

/// The path's words other than `taken`, in lower case: `Big.in.txt` without `in` gives `big`.
fn loose_name(path: &Words<'_>, taken: &[&RoleWord]) -> CaseName {
    let others = path.all.iter().filter(|&word| taken.iter().all(|it| it.bytes != *word));
    let text = others.map(|word| &path.path[word.clone()]).join(" ").to_lowercase();
    CaseName { is_loose: true, text }
}
