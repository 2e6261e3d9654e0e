//! Chooses the line to show from a debugger's record, and marks the variables that the line uses.

use super::record::{Frame, Record};
use super::subscripts::{subscripts, value_of};
use super::{DEEP, Moment, Place, Recursion, Snapshot, Variable};
use crate::tools::judge::source::{Loop, Source, exits, regex};
use itertools::Itertools;

/// A hang with no loop to blame is blamed on recursion if one function has this many stack frames.
const RECURSIVE: usize = 3;
const MAX_EXITS: usize = 2;

impl Snapshot {
    pub fn new(mut record: Record, source: &Source, loops: &[Loop]) -> Snapshot {
        record.stacks.retain(|stack| !stack.is_empty());
        let stack = record.stacks.last().map_or(&[][..], Vec::as_slice);
        let (endless, depth) = match record.loop_line {
            Some(line) => loops.iter().find(|found| found.first == line).zip(Some(stack.len())),
            None => common_loop(loops, &record.stacks),
        }
        .unzip();
        let recursion = recursion(stack, record.moment, endless);
        let endless = endless.filter(|_| recursion.is_none());

        let mut lines = stack.iter().map(|frame| frame.line).collect_vec();
        if let Some((endless, depth)) = endless.zip(depth) {
            lines.truncate(depth - 1);
            lines.push(endless.first);
        } else if let (Some(recursion), Moment::Running) = (&recursion, record.moment) {
            // The debugger interrupts a recursion at an arbitrary line, so show the line of the
            // recursive call.
            let call =
                stack.iter().rev().skip(1).find(|frame| frame.function == recursion.function);
            lines.extend(call.map(|frame| frame.line));
        }
        let line = lines.pop();
        let without_condition = endless.filter(|endless| !endless.has_condition);
        let exits = without_condition.into_iter().flat_map(|endless| exits(source, loops, endless));
        let exits = exits.take(MAX_EXITS).collect_vec();
        let code = line.iter().chain(&exits).map(|&line| source.statement_at(line)).join(" ");
        let code = code.replace("->", ".");
        // In `a[this.n] + n`, a local `n` is only one of two things with that name, so show neither.
        let member = regex(r"\b(?:this|super|[A-Z]\w*)\.(\w+)\s*[^\w\s(]");
        let members = member.captures_iter(&code).map(|found| found[1].to_owned()).collect_vec();
        for state in &mut record.states {
            state.retain(|variable| variable.is_field || !members.contains(&variable.name));
        }
        let code = code.replace("this.", "");

        let place = |line: usize| Place::new(source, line);
        Snapshot {
            moment: record.moment,
            place: line.and_then(place),
            is_loop: endless.is_some(),
            is_counted_loop: endless.is_some_and(|found| found.is_counted),
            exits: exits.into_iter().filter_map(place).collect(),
            callers: lines.into_iter().rev().unique().filter(|&call| Some(call) != line).collect(),
            recursion,
            cause: record.cause,
            subscripts: subscripts(&code, record.states.last().map_or(&[], Vec::as_slice)),
            variables: variables(&record.states, &code),
            ..Snapshot::default()
        }
    }
}

/// Guesses the endless loop from stack samples: a loop that contains every sample. Also returns the
/// depth of the loop's stack frame, from 1.
///
/// Samples cannot tell one long iteration from many short ones, so nested loops all qualify. The
/// innermost wins, but a `for` loop over a range is seldom endless, and is chosen only if there is
/// no other.
fn common_loop<'a>(loops: &'a [Loop], samples: &[Vec<Frame>]) -> Option<(&'a Loop, usize)> {
    let shortest = samples.iter().map(Vec::len).min().filter(|_| samples.len() > 1)?;
    let lines_at = |depth: usize| samples.iter().map(move |stack| stack[depth].line);
    let deepest = (0..shortest).find(|&depth| !lines_at(depth).all_equal());
    let around = (0..deepest.map_or(shortest, |depth| depth + 1)).rev().flat_map(|depth| {
        let has_all = move |found: &&Loop| lines_at(depth).all(|line| found.has(line));
        loops.iter().rev().filter(has_all).map(move |found| (found, depth + 1))
    });
    around.min_by_key(|(found, _)| found.is_counted)
}

/// The function to blame for runaway recursion: the one with the most stack frames. A crash needs
/// [`DEEP`] frames, and so does a hang inside a loop, `in_loop`. [`RECURSIVE`] frames are enough
/// for a hang in no loop, or in the recursive function's own `for` loop over a range.
fn recursion(stack: &[Frame], moment: Moment, in_loop: Option<&Loop>) -> Option<Recursion> {
    let calls = stack.iter().map(|frame| &frame.function).counts();
    let (function, depth) = calls.into_iter().max_by_key(|&(function, depth)| (depth, function))?;
    let is_innermost = stack.last()?.function == *function;
    let has_no_loop_to_blame = in_loop.is_none_or(|found| is_innermost && found.is_counted);
    let least = match moment {
        Moment::Running if has_no_loop_to_blame => RECURSIVE,
        Moment::Running | Moment::Crash => DEEP,
        Moment::Return => return None,
    };
    (depth >= least).then(|| Recursion { function: function.clone(), depth })
}

/// The variables as the debugger last saw them, each marked with whether the source text `code`
/// uses it, and whether its value changed. `states` has one list of variables per pause.
fn variables(states: &[Vec<Variable>], code: &str) -> Vec<Variable> {
    let paths =
        regex(r"[\w.]+").find_iter(code).map(|path| format!("{}.", path.as_str())).collect_vec();
    let mark = |variable: &Variable| {
        let Variable { name, value, .. } = variable;
        let mut earlier = states.iter().filter_map(|state| value_of(name, state));
        Variable {
            is_used: paths.iter().any(|path| path.starts_with(&format!("{name}."))),
            is_changing: earlier.any(|earlier| earlier != value),
            ..variable.clone()
        }
    };
    states.last().into_iter().flatten().map(mark).collect()
}
