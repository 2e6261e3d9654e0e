//! The part of a failed run's stderr that is shown: its beginning, and its end with the panic.

use crate::common::text::{clip, counted};
use crate::tools::run::Run;
use itertools::Itertools;

const FIRST_LINES: usize = 50;
const LAST_LINES: usize = 10;
/// The most lines to show from the end of a long stderr, counted from its last panic message.
const PANIC_LINES: usize = 20;
const LINE_CHARACTERS: usize = 200;

/// The excerpt of stderr to append to a failure's message, with a line break before each line. If
/// anything is cut, the excerpt suggests `command` to see it all.
pub(super) fn excerpt(run: &Run, command: &str) -> String {
    let lines = run.stderr.lines().collect_vec();
    if lines.iter().all(|line| line.trim().is_empty()) {
        return String::new();
    }
    let (first, rest) = lines.split_at(FIRST_LINES.min(lines.len()));
    let is_panic = |line: &&str| line.contains("thread '") && line.contains(" panicked at ");
    let panic = rest.iter().rposition(is_panic).unwrap_or(rest.len());
    let (middle, rest) = rest.split_at(panic.min(rest.len().saturating_sub(LAST_LINES)));
    let (last, end) = rest.split_at(PANIC_LINES.min(rest.len()));

    let gap = |count: usize| match count {
        0 => String::new(),
        _ => format!("\n  ... {} left out ...", counted(count, "line")),
    };
    let mut text = format!("\nFrom its stderr:{}", indented(first));
    text += &gap(middle.len() + run.dropped_stderr.lines);
    text += &indented(last);
    text += &gap(end.len());

    let whole_lines: usize = middle.iter().chain(end).map(|line| line.len() + 1).sum();
    let line_ends: usize = first.iter().chain(last).map(|line| split(line).1.len()).sum();
    let left_out = whole_lines + line_ends + run.dropped_stderr.bytes;
    if left_out > 0 {
        text += &format!("\nLeft out: {}. To see all: {command}", counted(left_out, "byte"));
    }
    text
}

fn indented(lines: &[&str]) -> String {
    let show = |line: &&str| {
        let (shown, rest) = split(line);
        let shown = clip(&shown.replace('\t', " "), usize::MAX);
        format!("\n  {shown}{}", if rest.is_empty() { "" } else { "..." })
    };
    lines.iter().map(show).collect()
}

/// Splits a line into its first [`LINE_CHARACTERS`] characters, which are shown, and the rest.
fn split(line: &str) -> (&str, &str) {
    line.split_at(line.char_indices().nth(LINE_CHARACTERS).map_or(line.len(), |(index, _)| index))
}
