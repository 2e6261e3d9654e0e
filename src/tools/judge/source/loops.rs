//! Finds the loops in a source file, because debuggers know only lines and functions. The regular
//! expressions can be fooled, so the loops only choose what a report shows, and never decide a
//! verdict.

use super::{Source, regex};
use crate::common::site::Language;
use itertools::Itertools;
use std::ops::Range;

/// A loop, by its line numbers.
#[derive(PartialEq)]
pub(crate) struct Loop {
    pub first: usize,
    /// The line of the first statement in the loop's body.
    pub body: usize,
    pub last: usize,
    /// Whether the loop goes through a range or a list. Such a loop is seldom endless.
    pub is_counted: bool,
    /// False for `while True`, `for (;;)` and `do`.
    pub has_condition: bool,
}

impl Loop {
    pub fn has(&self, line: usize) -> bool {
        (self.first..=self.last).contains(&line)
    }
}

/// The loops in the order of their first lines, so an outer loop comes before those inside it.
pub(crate) fn loops(source: &Source, language: Language) -> Vec<Loop> {
    let code = &source.code;
    let is_python = language == Language::Python;
    let counted = regex(r"^\s*for\b([^;]*$|[^;]*;[^;]*[<>])");
    let endless = regex(r"^\s*(do|while[\s(]*(True|true|1)[\s):]*|for[^;]*;\s*;.*)$");
    let loop_at = |keyword: Range<usize>| {
        let body = match code[keyword.clone()].trim() {
            "do" => keyword.end,
            _ if is_python => source.first_of(keyword.end, ":")? + 1,
            _ => source.first_of(keyword.end + code[keyword.end..].find('(')? + 1, ")")? + 1,
        };
        let head = &code[keyword.start..body];
        let end = match is_python {
            true => end_of_indented_block(code, indent(head), body)?,
            false => source.first_of(body, ";}")?,
        };
        let statement = body + code[body..].find(|c: char| !c.is_whitespace() && c != '{')?;
        Some(Loop {
            first: source.line_of(keyword.start),
            body: source.line_of(statement),
            last: source.line_of(end),
            is_counted: counted.is_match(head),
            has_condition: !endless.is_match(head),
        })
    };
    let keyword = if is_python { r"(?m)^[ \t]*(while|for)\b" } else { r"\b(while|for|do)\b" };
    source.find(keyword).into_iter().filter_map(loop_at).collect()
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn end_of_indented_block(code: &str, head_indent: usize, body: usize) -> Option<usize> {
    let line_end = body + code[body..].find('\n')?;
    let is_inside = |line: &&str| line.trim().is_empty() || indent(line) > head_indent;
    let inside = code[line_end + 1..].split_inclusive('\n').take_while(is_inside);
    Some(code[..line_end + inside.map(str::len).sum::<usize>()].trim_end().len())
}

/// The lines of the `if`s that guard a jump out of the loop `endless`, such as a `break` or a
/// `return`. `all` has every loop in the file.
pub(crate) fn exits(source: &Source, all: &[Loop], endless: &Loop) -> Vec<usize> {
    let lines = source.code.lines().collect_vec();
    let labelled_line = |label: &str| {
        Some(source.line_of(source.find(&format!(r"[;{{}})]\s*{label}\s*:\s*")).first()?.end))
    };
    let is_condition = regex(r"\b(if|elif)\b");
    let condition = |jump: Range<usize>| {
        let line = source.line_of(jump.start);
        let leaves = match source.code[jump].split_whitespace().collect_vec()[..] {
            _ if !endless.has(line) => false,
            ["break"] => all.iter().rfind(|inner| inner.has(line)) == Some(endless),
            [word, label] => labelled_line(label)
                .is_some_and(|to| !endless.has(to) || (word == "break" && to == endless.first)),
            _ => true,
        };
        let is_around =
            |&above: &usize| above == line || indent(lines[above - 1]) < indent(lines[line - 1]);
        let mut around = (endless.first..=line).rev().filter(is_around);
        around.find(|&above| leaves && is_condition.is_match(lines[above - 1]))
    };
    let jumps = source.find(r"\b((break|continue|goto) +\w+|break|return|exit)\b");
    jumps.into_iter().filter_map(condition).dedup().collect()
}
