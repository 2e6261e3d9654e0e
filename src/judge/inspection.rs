//! Runs a failure once more under a debugger, and keeps what is seen only if it is the same failure.

use super::diagnosis::Diagnosis;
use super::program::Program;
use super::snapshot::{Moment, Snapshot};
use super::source::regex;
use super::trial::{Stage, Tester, Trial, Verdict};
use crate::problem::Problem;
use crate::run::Task;
use crate::run::signals::is_interrupted;
use std::time::Duration;

/// The least and the most time that a hang gets to reach the loop that it stays in.
const UNTIL_THE_LOOP: Duration = Duration::from_millis(250);
const MAX_WAIT: Duration = Duration::from_secs(10);
/// The time under the debugger for a program that ends.
const UNTIL_THE_END: Duration = Duration::from_millis(1500);

pub(super) fn inspect<P: Problem>(
    program: &Program<'_>,
    tester: &Tester<'_, P>,
    trial: &Trial<P>,
    diagnosis: &Diagnosis<P>,
) -> Option<Snapshot> {
    if is_interrupted() || diagnosis.is_complete {
        return None;
    }
    (tester.show)(Stage::Inspecting);
    let attempt = program.attempt.as_ref()?;
    // A debugger that looks too early blames a loop that ends, so a hang that is too far off gets none.
    let until_hang = tester.slowest(&trial.input) * attempt.debug_slowdown();
    let can_reach_hang = until_hang <= MAX_WAIT;
    let (moment, wait) = match trial.verdict {
        Verdict::Right | Verdict::WrongAnswer => (Moment::Return, UNTIL_THE_END),
        Verdict::Crash => (Moment::Crash, UNTIL_THE_END),
        Verdict::Stopped => (Moment::Running, UNTIL_THE_LOOP),
    };
    let wait = if can_reach_hang && trial.did_not_end() { wait.max(until_hang) } else { wait };
    let look = |wait: Duration| attempt.inspect(Task::new(&trial.input, wait), moment);
    let (mut run, mut seen) = look(wait)?;
    // A counted loop is seldom endless, and may only be a slow start, so it gets a later look.
    if seen.is_counted_loop && wait < MAX_WAIT / 2 {
        (run, seen) = look(MAX_WAIT / 2)?;
    }
    let is_same_failure = match seen.moment {
        Moment::Return => trial.verdict == Verdict::WrongAnswer && run.stdout == trial.run.stdout,
        // Before 3.11, Python's stack overflows at a depth that the debugger's stack has room for.
        Moment::Running => {
            (trial.did_not_end() && can_reach_hang)
                || (trial.run.exit.is_bad_access() && seen.is_deep())
        }
        // The checks make each call larger, so they can fill a stack that was large enough.
        Moment::Crash if seen.is_stack_full() => trial.run.exit.is_bad_access(),
        Moment::Crash => seen.is_from_check || is_same_error(&seen, &trial.run.stderr),
    };
    let empty = Snapshot { lacks_gdb: seen.lacks_gdb, ..Snapshot::default() };
    Some(if is_same_failure { seen } else { empty })
}

/// Whether `stderr` tells of an error of the same kind on the same line. The line on which the stack
/// or the heap runs out is chance, so it need not be the same.
fn is_same_error(seen: &Snapshot, stderr: &str) -> bool {
    let kind = seen.cause.as_deref().and_then(|cause| cause.split(':').next());
    let Some((kind, place)) = kind.zip(seen.place.as_ref()) else { return false };
    let has_line = regex(&format!(r"(:|line ){}\b", place.line)).is_match(stderr);
    stderr.contains(kind) && (has_line || seen.is_deep() || kind.contains("MemoryError"))
}
