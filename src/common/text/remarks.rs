//! Remarks that people type after the numbers of a line, as in `1 // T`.

use super::wording::Warning;
use crate::Error;
use itertools::Itertools;

type Read<P> = fn(&str, &mut dyn FnMut(P)) -> Result<Vec<Warning>, Error>;

/// Parses `text` with `read`. If that fails, tries again without the `//` and `#` remarks that
/// follow numbers. They stay at first because a heading above the input, such as `1 // example`, is
/// skipped, but a bare `1` would be read as data.
pub(crate) fn read_past_remarks<P>(
    text: &str,
    each: &mut dyn FnMut(P),
    read: Read<P>,
) -> Result<Vec<Warning>, Error> {
    let lines = || text.lines();
    let has_remarks = (text.contains('/') || text.contains('#'))
        && lines().any(|line| numbers_before_remark(line).is_some());
    if !has_remarks || read(text, &mut |_| ()).is_ok() {
        return read(text, each);
    }
    read(&lines().map(|line| numbers_before_remark(line).unwrap_or(line)).join("\n"), each)
}

fn numbers_before_remark(line: &str) -> Option<&str> {
    let end = line.find(|c: char| !c.is_ascii_digit() && !c.is_whitespace() && c != ',')?;
    let (numbers, rest) = line.split_at(end);
    let is_remark = rest.starts_with("//") || rest.starts_with('#');
    (is_remark && !numbers.trim().is_empty()).then_some(numbers)
}
