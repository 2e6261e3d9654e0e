//! Compares a program's output with the expected one, for the samples and for `--judge`.

/// An output's lines. As on a judge, whitespace at the end of a line or of the output does not count.
pub(crate) fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_end().lines().map(str::trim_end)
}

/// The index of the first line of `actual` that is wrong, missing or extra. `agree` compares an
/// expected line with an actual one.
pub(crate) fn first_wrong_line(
    expected: &[impl AsRef<str>],
    actual: &[&str],
    agree: impl Fn(&str, &str) -> bool,
) -> Option<usize> {
    let is_right = |index: usize| {
        let both = expected.get(index).zip(actual.get(index));
        both.is_some_and(|(expected, actual)| agree(expected.as_ref(), actual))
    };
    (0..expected.len().max(actual.len())).find(|&index| !is_right(index))
}
