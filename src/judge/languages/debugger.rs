//! Runs a program under a debugger. Every debugger gets its settings in these environment variables:
//!
//! | Variable | Value |
//! |---|---|
//! | `JUDGE_WAIT_MS` | When to stop a program that has not ended |
//! | `JUDGE_PASS_MS` | How long to wait for a loop to come round |
//! | `JUDGE_LOOPS` | For each loop: its first and last line, and a line that every pass runs |
//! | `JUDGE_RETURNS` | The lines with a `return`, if `solution` gave a wrong answer |

use super::build_dir::BuildDir;
use super::launch::{Launch, written};
use crate::judge::snapshot::{Moment, Record, Snapshot};
use crate::judge::source::Loop;
use crate::run::{Run, Task};
use itertools::Itertools;
use std::time::Duration;

/// The steps of an inspection, which Python's debugger and gdb share.
pub(super) const STEPS: (&str, &str) =
    ("judge_debugger.py", include_str!("debugger/judge_debugger.py"));
/// A loop that does not come round in this time is taken to be held up by a loop inside it.
const LOOP_PASS: Duration = Duration::from_millis(100);
/// The time that a debugger gets for its own work.
const OVERHEAD: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub(super) struct Inspection<'a> {
    pub dir: &'a BuildDir,
    pub launch: &'a Launch,
    /// The timeout is when the debugger stops a program that has not ended.
    pub task: Task<'a>,
    /// When the debugger should expect to look at the program.
    pub moment: Moment,
}

/// The run under a debugger and what was seen of it, unless there is nothing to see.
pub(crate) type Inspected = Option<(Run, Snapshot)>;

/// Inspects a Python, Java or JavaScript program, whose launch starts its debugger.
pub(super) fn inspect(asked: Inspection<'_>) -> Inspected {
    let each_pass = |found: &Loop| if found.has_condition { found.first } else { found.body };
    let (run, record) = debug(asked, each_pass)?;
    Some((run, Snapshot::new(record?, &asked.dir.source, &asked.dir.loops())))
}

/// `each_pass` gives a line of a loop at which a breakpoint is met in every pass.
pub(super) fn debug(
    asked: Inspection<'_>,
    each_pass: fn(&Loop) -> usize,
) -> Option<(Run, Option<Record>)> {
    let Inspection { dir, launch, task, moment } = asked;
    let loops =
        dir.loops().iter().flat_map(|found| [found.first, found.last, each_pass(found)]).join(" ");
    let wants_returns = moment == Moment::Return && launch.calls_function;
    let returns = dir.source.find(r"\breturn\b").into_iter().filter(|_| wants_returns);
    let settings = [
        ("JUDGE_MODE", "inspect".to_owned()),
        ("JUDGE_WAIT_MS", task.timeout.as_millis().to_string()),
        ("JUDGE_PASS_MS", LOOP_PASS.as_millis().to_string()),
        ("JUDGE_LOOPS", loops),
        ("JUDGE_RETURNS", returns.map(|word| dir.source.line_of(word.start)).join(" ")),
    ];
    let task =
        Task { may_flood: true, ..Task::new(task.input, task.timeout.saturating_add(OVERHEAD)) };
    let (run, folder) = dir.run(launch, &settings, task).ok()?;
    Some((run, Record::parse(&dir.in_own_names(&written(&folder.path().join("record.txt"))))))
}
