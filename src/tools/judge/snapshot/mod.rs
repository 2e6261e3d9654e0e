//! What a debugger has seen of a program, in one form for every language.

mod choice;
mod record;
mod subscripts;
mod value;

pub(crate) use record::{Frame, Record};
pub(crate) use subscripts::Subscript;
pub(crate) use value::{Group, Value};

use super::source::Source;

/// A crash is blamed on recursion if one function has this many stack frames.
const DEEP: usize = 100;

/// When the debugger looked at the program.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Moment {
    Crash,
    /// The program had not ended in time.
    Running,
    /// The program exited normally. If it has a `solution` function, the debugger pauses once on
    /// each `return` line and keeps the last pause, which is likely to return the answer.
    #[default]
    Return,
}

#[derive(Default)]
pub(crate) struct Snapshot {
    pub moment: Moment,
    pub place: Option<Place>,
    /// Whether the line to show, `place`, starts a loop that the program never left.
    pub is_loop: bool,
    pub is_counted_loop: bool,
    /// The `if` lines that lead out of the loop, for a loop with no condition such as `while True`.
    pub exits: Vec<Place>,
    /// The lines of the calls that led to `place`, the nearest first.
    pub callers: Vec<usize>,
    pub recursion: Option<Recursion>,
    /// The error, in the words of the interpreter or the sanitizer.
    pub cause: Option<String>,
    /// The list accesses on the failing line, such as `dist[r][c]`, whose indexes could be
    /// evaluated.
    pub subscripts: Vec<Subscript>,
    /// Whether the crash is from the debug build of C or C++, with its sanitizers and bounds
    /// checks.
    pub is_from_check: bool,
    pub variables: Vec<Variable>,
    /// Whether to advise installing gdb: the variables are missing because gdb is absent or failed.
    pub lacks_gdb: bool,
}

impl Snapshot {
    pub fn is_deep(&self) -> bool {
        self.recursion.as_ref().is_some_and(|recursion| recursion.depth >= DEEP)
    }

    /// Whether the sanitizer has found that the stack is full.
    pub fn is_stack_full(&self) -> bool {
        self.cause.as_deref() == Some("stack-overflow")
    }
}

/// A line of the learner's file.
pub(crate) struct Place {
    pub line: usize,
    pub code: String,
}

impl Place {
    pub fn new(source: &Source, line: usize) -> Option<Place> {
        Some(Place { line, code: source.text.lines().nth(line.checked_sub(1)?)?.trim().to_owned() })
    }
}

pub(crate) struct Recursion {
    pub function: String,
    /// How many of the function's calls were seen on the stack.
    pub depth: usize,
}

#[derive(Clone, Default)]
pub(crate) struct Variable {
    pub name: String,
    pub value: Value,
    /// Whether nearly all rows of a grid are the same list, as after Python's `[[0] * n] * n`.
    pub shares_rows: bool,
    /// Whether this is a Java field, which `this.name` can mean too.
    pub is_field: bool,
    /// Whether the failing line, or one of the loop's exit conditions, uses the variable.
    pub is_used: bool,
    /// Whether the value changed between passes of the loop.
    pub is_changing: bool,
}
