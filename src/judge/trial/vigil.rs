//! Waits out a time limit on one core, while the other cores go on as if it will run out.

use super::tester::{Stage, Tester};
use super::verdict::{Trial, Verdict};
use crate::judge::run::Task;
use crate::problem::Problem;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{io, thread};

/// Runs the input of `suspect`, which has outlasted our patience, in a new process for up to
/// `limit`. Gives that trial, and what `meanwhile` has made if the program does run on.
pub(crate) fn wait_out<P: Problem, T>(
    tester: &mut Tester<'_, P>,
    suspect: &Trial<P>,
    limit: Duration,
    meanwhile: impl FnOnce(&mut Tester<'_, P>) -> io::Result<T>,
) -> io::Result<Option<(Trial<P>, Option<T>)>> {
    let runs_on = |trial: &Trial<P>| {
        trial.verdict.is_runaway()
            || (trial.verdict.is_crash() && trial.run.time / 2 > suspect.timeout)
    };
    if !suspect.run.is_from_worker && suspect.timeout >= limit {
        return Ok(Some((suspect.clone(), Some(meanwhile(tester)?))));
    }
    let program = tester.program;
    let is_abandoned = Arc::clone(&tester.is_abandoned);
    let wait = || {
        let trial = Trial::make(program, &suspect.cases, Task::new("", limit));
        is_abandoned.store(!matches!(&trial, Ok(Some(it)) if runs_on(it)), Relaxed);
        trial
    };
    let (trial, made) = if tester.jobs == 1 {
        (tester.show)(Stage::Waiting(limit));
        (wait(), meanwhile(tester))
    } else {
        tester.jobs -= 1;
        let both = thread::scope(|scope| {
            let waiting = scope.spawn(wait);
            let made = meanwhile(tester);
            (tester.show)(Stage::Waiting(limit));
            (waiting.join().expect("no job panics"), made)
        });
        tester.jobs += 1;
        both
    };
    let is_false_alarm = is_abandoned.swap(false, Relaxed);
    let Some(trial) = trial? else { return Ok(None) };
    if is_false_alarm {
        tester.seen.retain(|it| it.verdict != Verdict::TimeOut);
        tester.compare(suspect, &trial);
        tester.note_time(&trial);
    }
    Ok(Some((trial, Some(made?).filter(|_| !is_false_alarm))))
}
