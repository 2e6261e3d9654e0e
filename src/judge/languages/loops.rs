//! Finds the loop that a program stays in, from samples of its stack, in a language with braces.

use super::source::Source;
use itertools::Itertools;

/// The lines of the learner's calls at one moment, from the outermost.
pub(super) type Stack = Vec<usize>;

/// The first line of a loop that has every sample inside it, and the lines that called it.
///
/// A sample cannot tell one long pass from many short ones. A counted loop seldom runs on, so the
/// innermost of the others is taken, if there is one.
pub(super) fn common_loop(source: &Source, samples: &[Stack]) -> Option<(usize, Stack)> {
    let first = samples.first()?;
    let shortest = samples.iter().map(Vec::len).min()?;
    let lines_at = |depth: usize| samples.iter().map(move |stack| stack[depth]);
    let deepest = (0..shortest).find(|&depth| !lines_at(depth).all_equal());
    let loops = loops(source);
    let around = (0..deepest.map_or(shortest, |depth| depth + 1)).rev().flat_map(|depth| {
        let has_all =
            move |it: &&Loop| lines_at(depth).all(|line| (it.first..=it.last).contains(&line));
        loops.iter().rev().filter(has_all).map(move |it| (depth, it))
    });
    let (depth, found) = around.min_by_key(|(_, it)| it.is_counted)?;
    Some((found.first, first[..depth].to_vec()))
}

struct Loop {
    first: usize,
    last: usize,
    is_counted: bool,
}

fn loops(source: &Source) -> Vec<Loop> {
    let counted = source.find(r"\bfor\s*\(([^;]*;[^;]*[<>][^;]*;\s*[^\s)]|[^;]*:)");
    let found = source.find(r"\b(while|for)\s*\(|\bdo\b").into_iter().filter_map(|start| {
        Some(Loop {
            first: source.line_of(start.start),
            last: source.line_of(source.first_of(start.start, ";}")?),
            is_counted: counted.iter().any(|it| it.start == start.start),
        })
    });
    found.collect()
}
