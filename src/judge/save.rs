//! `--save`, which never costs the learner a file.

use super::findings::Saved;
use crate::problem::Problem;
use crate::text::{decode, read_file};
use std::fs;
use std::path::Path;

pub(super) fn save<P: Problem>(path: &Path, input: &str) -> Saved {
    let has_content = fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() > 0);
    if has_content && !read_file(path).is_ok_and(|bytes| is_only_input::<P>(&bytes)) {
        return Saved::Spared(path.into());
    }
    match fs::write(path, input) {
        Ok(()) => Saved::To(path.into()),
        Err(error) => Saved::Failed(path.into(), error),
    }
}

/// Notes or a program can have an input in them, and read as one. They have words as well.
fn is_only_input<P: Problem>(bytes: &[u8]) -> bool {
    let is_word = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
    decode(bytes).is_ok_and(|text| {
        let is_whole = || P::read(&text, &mut |_| ()).is_ok_and(|warnings| warnings.is_empty());
        text.is_empty() || (!text.contains(is_word) && is_whole())
    })
}
