//! Runs a program under a debugger, which gets its settings from these environment variables:
//!
//! | Variable | Value |
//! |---|---|
//! | `JUDGE_WAIT_MS` | When to stop a program that has not ended |
//! | `JUDGE_PASS_MS` | How long to wait for a loop's next iteration |
//! | `JUDGE_LOOPS` | For each loop: its first and last line, and a line that every iteration runs |
//! | `JUDGE_RETURNS` | The lines with a `return`, if `solution` gave a wrong answer |

use super::build_dir::BuildDir;
use super::launch::{Launch, written};
use crate::tools::judge::snapshot::{Moment, Record, Snapshot};
use crate::tools::judge::source::Loop;
use crate::tools::run::{Run, Task};
use itertools::Itertools;
use std::time::Duration;

/// The name and text of the debugging logic that the Python tracer and the gdb script share.
pub(super) const STEPS: (&str, &str) =
    ("judge_debugger.py", include_str!("debugger/judge_debugger.py"));
/// The debugger waits three times this long for a loop's next iteration. If none comes, the program
/// is assumed to be stuck in an inner loop.
const LOOP_PASS: Duration = Duration::from_millis(100);
/// Extra time on top of the task's timeout, for the debugger's own work.
const OVERHEAD: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub(super) struct Inspection<'a> {
    pub dir: &'a BuildDir,
    pub launch: &'a Launch,
    /// The input to run. The debugger pauses a program that is still running at the task's timeout.
    pub task: Task<'a>,
    /// The failure to expect: a crash, a hang, or a normal end with a wrong answer.
    pub moment: Moment,
}

/// A run under a debugger, with what it saw: the line where the program crashed, hung or returned,
/// and the variables there. `None` if there is nothing to show.
pub(crate) type Inspected = Option<(Run, Snapshot)>;

/// Finds the line where a Python, Java or JavaScript program crashes, hangs or returns, and any
/// variables that its debugger can show there. `asked.launch` must start that debugger.
pub(super) fn inspect(asked: Inspection<'_>) -> Inspected {
    let each_pass = |found: &Loop| if found.has_condition { found.first } else { found.body };
    let (run, record) = debug(asked, each_pass)?;
    Some((run, Snapshot::new(record?, &asked.dir.source, &asked.dir.loops())))
}

/// Runs the debugger, and parses the stacks and variables that it writes to record.txt. `each_pass`
/// picks the line of a loop on which a breakpoint is hit in every iteration.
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
