//! Reruns the failing input under a debugger, to find the failing line and its variables. They are
//! reported only if the program fails in the same way as without the debugger.

use super::diagnosis::Diagnosis;
use super::program::Program;
use super::snapshot::{Moment, Snapshot};
use super::source::regex;
use super::trial::{Stage, Tester, Trial, Verdict};
use crate::common::problem::Problem;
use crate::tools::run::Task;
use crate::tools::run::signals::is_interrupted;
use std::time::Duration;

/// A hanging program runs for at least `UNTIL_THE_LOOP` and at most `MAX_WAIT` before the debugger
/// looks at it, so that it can reach its endless loop.
const UNTIL_THE_LOOP: Duration = Duration::from_millis(250);
const MAX_WAIT: Duration = Duration::from_secs(10);
/// How long the debugger lets a program run when it is expected to finish or crash.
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
    // Pausing a hung program too early would blame a loop that does end. So wait as long as a
    // normal run may take under the debugger, and blame no loop if that is over `MAX_WAIT`.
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
    // A `for` loop over a range is seldom endless, and may only be slow set-up code. Look again
    // later before blaming it.
    if seen.is_counted_loop && wait < MAX_WAIT / 2 {
        (run, seen) = look(MAX_WAIT / 2)?;
    }
    let is_same_failure = match seen.moment {
        Moment::Return => trial.verdict == Verdict::WrongAnswer && run.stdout == trial.run.stdout,
        // Before Python 3.11, deep recursion can overflow the native stack. The debugger has a
        // larger stack, so it sees that crash as a deep recursion that is still running.
        Moment::Running => {
            (trial.did_not_end() && can_reach_hang)
                || (trial.run.exit.is_bad_access() && seen.is_deep())
        }
        // The sanitizers enlarge each stack frame, so they can overflow a stack that was large
        // enough. Believe the overflow only if the normal run had a bad memory access too.
        Moment::Crash if seen.is_stack_full() => trial.run.exit.is_bad_access(),
        Moment::Crash => seen.is_from_check || is_same_error(&seen, &trial.run.stderr),
    };
    let empty = Snapshot { lacks_gdb: seen.lacks_gdb, ..Snapshot::default() };
    Some(if is_same_failure { seen } else { empty })
}

/// Whether `stderr`, from the normal run, has the same kind of error on the same line as the
/// debugger saw. The line may differ when the stack or the heap runs out, which can happen
/// anywhere.
fn is_same_error(seen: &Snapshot, stderr: &str) -> bool {
    let kind = seen.cause.as_deref().and_then(|cause| cause.split(':').next());
    let Some((kind, place)) = kind.zip(seen.place.as_ref()) else { return false };
    let has_line = regex(&format!(r"(:|line ){}\b", place.line)).is_match(stderr);
    stderr.contains(kind) && (has_line || seen.is_deep() || kind.contains("MemoryError"))
}
