//! Takes comments and unused items out of our own files. It goes by names and by rustfmt's layout,
//! so it may keep too much, which does no harm.

use itertools::Itertools;
use regex::Regex;
use std::collections::HashSet;
use std::sync::LazyLock;

/// A string or a `'"'` (group 1), or else a comment.
static COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"("(?:\\(?s:.)|[^"\\])*"|'\\?"')|//.*|/\*(?s:.*?)\*/"#).expect("a valid pattern")
});

/// The first line of an item. The one group that matches is its name, or the type of an `impl`.
static ITEM: LazyLock<Regex> = LazyLock::new(|| {
    let named = r"(?:pub )?(?:const fn|fn|const|macro_rules!|mod|struct|enum|trait|type) (\w+)";
    let others = r"impl(?:<.*>)?(?: .* for)? ([A-Z]\w+)|pub\S* use [\w:]*?(\w+);|marker!\((\w+)";
    Regex::new(&format!("^ *(?:{named}|{others})")).expect("a valid pattern")
});

pub(super) fn without_comments(source: &str) -> String {
    COMMENT.replace_all(source, "$1").into_owned()
}

pub(super) fn names_in(code: &str) -> HashSet<&str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').collect()
}

/// `file` without comments, blank lines, and the items that are not among `names`.
pub(super) fn without_unused(file: &str, names: &HashSet<&str>) -> String {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let code = without_comments(file);
    let mut lines = code.lines().map(str::trim_end).filter(|line| !line.is_empty());
    let mut kept = Vec::new();
    let mut item = Vec::new();
    while let Some(first) = lines.next() {
        item.push(first);
        if first.trim_start().starts_with("#[") {
            continue;
        }
        let name = ITEM.captures(first).and_then(|found| found.iter().flatten().last());
        let is_used = name.is_none_or(|name| names.contains(name.as_str()));
        // A trait's methods are called without their names, as `add` is, so they all stay.
        let is_trait_impl = first.trim_start().starts_with("impl") && first.contains(" for ");
        let is_last = |line: &str| indent(line) == indent(first) && line.ends_with(['}', ';']);
        if (!is_used || is_trait_impl) && !is_last(first) {
            item.extend(lines.by_ref().take_while_inclusive(|line| !is_last(line)));
        }
        kept.extend(item.drain(..).filter(|_| is_used));
    }
    kept.iter().flat_map(|line| [line, "\n"]).collect()
}
