//! Our copy of a learner's source. Edits to it keep every line where it is.

use super::language::Spec;
use crate::text::regex;
use regex::Captures;
use std::ops::Range;

/// The names that a program gets for whatever files it opens.
pub(super) const INPUT_FILE: &str = "input.txt";
pub(super) const OUTPUT_FILE: &str = "output.txt";

pub(super) struct Source {
    pub text: String,
    /// The text with spaces for its comments and for what its strings hold, byte for byte.
    pub code: String,
}

/// A line that the site would not accept.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fault {
    pub line: usize,
    pub advice: String,
}

impl Source {
    pub fn new(text: &str, spec: &Spec) -> Source {
        let text = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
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
        let code = regex(spec.not_code).replace_all(&text, blank).into_owned();
        Source { text, code }
    }

    pub fn has(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.code)
    }

    /// Where the code matches `pattern`.
    pub fn find(&self, pattern: &str) -> Vec<Range<usize>> {
        regex(pattern).find_iter(&self.code).map(|found| found.range()).collect()
    }

    /// A fault on the line where `place` ends.
    pub fn fault(&self, place: &Range<usize>, advice: impl Into<String>) -> Fault {
        let line = 1 + self.code[..place.end].trim_end().matches('\n').count();
        Fault { line, advice: advice.into() }
    }

    /// Everything after `place` moves, so go through several from the last to the first.
    pub fn replace(&mut self, place: Range<usize>, with: &str) {
        let with = with.to_owned() + &"\n".repeat(self.text[place.clone()].matches('\n').count());
        self.text.replace_range(place.clone(), &with);
        self.code.replace_range(place, &with);
    }

    /// Points each call that opens a file at [`INPUT_FILE`] or [`OUTPUT_FILE`], and gives its line.
    pub fn redirect_files(&mut self, spec: &Spec) -> Vec<Fault> {
        if self.has(r"\bdef\s+open\b") {
            return Vec::new();
        }
        let is_stream = regex(r"^\s*(\d|$)|\.std(in|out)\b|FileDescriptor|/dev/stdout");
        let writes = regex(r#"Output|Writer|ofstream|out\.open|,\s*(mode\s*=\s*)?["'][wa]"#);
        // That path is the site's own stdin, though Windows needs it redirected.
        let is_site_ready = self.text.contains("/dev/stdin");
        let mut faults = Vec::new();
        for call in self.find(spec.opens_file).into_iter().rev() {
            let name = call.end..self.first_of(call.end, ",)");
            if is_stream.is_match(&self.text[name.clone()]) {
                continue;
            }
            let (file, advice) =
                if writes.is_match(&self.text[call.start..self.first_of(call.end, ")")]) {
                    (OUTPUT_FILE, "print to standard output, not to a file")
                } else {
                    (INPUT_FILE, "read standard input, not a file")
                };
            faults.push(self.fault(&call, advice));
            self.replace(name, &format!("\"{file}\""));
        }
        if is_site_ready { Vec::new() } else { faults }
    }

    /// The first of `marks` from `start` on that is not inside further brackets.
    fn first_of(&self, start: usize, marks: &str) -> usize {
        let mut depth = 0;
        for (offset, mark) in self.code[start..].char_indices() {
            match mark {
                _ if depth == 0 && marks.contains(mark) => return start + offset,
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' => depth -= 1,
                _ => {}
            }
        }
        start
    }
}
