//! Lays out one section of a report: a title, with indented lines below it.

use itertools::Itertools;

/// A title, and up to `most` indented lines below it. If `lines` has more, they are shown from
/// index `from`, and `...` marks each cut. Without lines, there is no title either.
pub(super) fn section(title: &str, lines: &[String], from: usize, most: usize) -> String {
    if lines.is_empty() {
        return String::new();
    }
    let from = if lines.len() > most { from.min(lines.len() - 1) } else { 0 };
    let all = ((from > 0).then_some("...").into_iter())
        .chain(lines.iter().skip(from).take(most).map(String::as_str))
        .chain((lines.len() - from > most).then_some("..."));
    format!("{title}\n  {}\n", all.format("\n  "))
}
