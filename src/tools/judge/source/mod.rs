//! A learner's source text, for searching and editing. Edits preserve line numbers, so that
//! messages point at the right line of the original file.

mod loops;

pub(crate) use loops::{Loop, exits, loops};

use crate::common::locale::Message;
use regex::{Captures, Regex};
use std::ops::Range;

/// The pattern for a comment or a string in C, and in the languages with its syntax.
pub(crate) const C_LIKE: &str =
    r#"//.*|/\*(?s:.*?)\*/|"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\.[0-9A-Fa-f]*|[^'\\\n])'"#;

#[derive(Clone)]
pub(crate) struct Source {
    pub text: String,
    /// `text` with comments and the contents of strings blanked out, so that patterns match only
    /// code. Byte offsets are the same as in `text`.
    pub code: String,
}

/// A line that the site would not accept, and what to do about it.
#[derive(Clone)]
pub(crate) struct Fault {
    pub line: usize,
    pub advice: Message,
}

/// Compiles a regular expression written in this crate. Panics if it is invalid.
pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

impl Source {
    /// `not_code` has the regular expressions for the language's comments and strings. If several
    /// match at one position, the first in the list wins.
    pub fn new(text: &str, not_code: &[&str]) -> Source {
        let text = format!("{text}\n");
        let blank = |found: &Captures<'_>| -> String {
            let bytes = found[0].as_bytes();
            let is_quote = |index: usize| {
                (index == 0 || index == bytes.len() - 1) && b"\"'`".contains(&bytes[0])
            };
            let kept = |(index, &byte): (usize, &u8)| {
                if byte == b'\n' || is_quote(index) { byte as char } else { ' ' }
            };
            bytes.iter().enumerate().map(kept).collect()
        };
        let code = regex(&not_code.join("|")).replace_all(&text, blank).into_owned();
        Source { text, code }
    }

    pub fn has(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.code)
    }

    /// The byte ranges at which `pattern` matches, outside comments and strings.
    pub fn find(&self, pattern: &str) -> Vec<Range<usize>> {
        regex(pattern).find_iter(&self.code).map(|found| found.range()).collect()
    }

    /// The number of the line that has the byte at `position`.
    pub fn line_of(&self, position: usize) -> usize {
        1 + self.code.as_bytes()[..position].iter().filter(|&&byte| byte == b'\n').count()
    }

    /// The code on `line`, and on the next lines while a round bracket is open.
    pub fn statement_at(&self, line: usize) -> String {
        let mut code = String::new();
        for text in self.code.lines().skip(line.saturating_sub(1)) {
            code += text;
            if code.matches('(').count() <= code.matches(')').count() {
                break;
            }
        }
        code
    }

    /// Marks the line where the byte range `place` ends as one that the judge's site would refuse.
    pub fn fault(&self, place: &Range<usize>, advice: Message) -> Fault {
        Fault { line: self.line_of(self.code[..place.end].trim_end().len()), advice }
    }

    /// Replaces the bytes at `place`, keeping their line breaks. Later byte offsets shift, so apply
    /// several edits from the last to the first.
    pub fn replace(&mut self, place: Range<usize>, with: &str) {
        let with = with.to_owned() + &"\n".repeat(self.text[place.clone()].matches('\n').count());
        self.text.replace_range(place.clone(), &with);
        self.code.replace_range(place, &with);
    }

    /// The position of the first of the characters `marks` from `start` on, outside nested
    /// brackets: `",)"` finds the second comma of `f(a, b), c`. A `}` in `marks` also matches the
    /// end of the first `{ ... }` block.
    pub fn first_of(&self, start: usize, marks: &str) -> Option<usize> {
        let mut depth = 0;
        for (offset, mark) in self.code[start..].char_indices() {
            match mark {
                _ if depth == 0 && marks.contains(mark) => return Some(start + offset),
                '}' if depth == 1 && marks.contains('}') => return Some(start + offset),
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' if depth == 0 => return None,
                ')' | ']' | '}' => depth -= 1,
                _ => {}
            }
        }
        None
    }
}
