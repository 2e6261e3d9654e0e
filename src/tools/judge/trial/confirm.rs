//! Reruns a failing input in a new process, so that the search's shortcuts cannot fail a correct
//! program.
//!
//! The search has three shortcuts: it stops a suspected hang before the timeout, reuses a Java or
//! Python process (a worker), and runs several jobs at once. A shortcut that raises a false alarm
//! is turned off, and the search starts again. So a program is accepted only after a whole search
//! in which no run failed or was stopped.

use super::shrink::shrink;
use super::tester::Tester;
use super::verdict::Trial;
use crate::Error;
use crate::common::problem::Problem;

pub(crate) enum Confirmation<P> {
    /// The failure is real. Holds the failing run, whose input may be shrunk if it timed out.
    Confirmed(Box<Trial<P>>),
    /// The program failed in one new process, and passed the same input in another.
    NotRepeated,
    FalseAlarm,
}

pub(crate) fn confirm<P: Problem>(
    tester: &mut Tester<'_, P>,
    suspect: &Trial<P>,
) -> Result<Confirmation<P>, Error> {
    let confirmed = |trial: Trial<P>| Ok(Confirmation::Confirmed(Box::new(trial)));
    if suspect.timed_out()
        && let Some(small) = shrink(tester, suspect)?
    {
        return confirmed(small);
    }
    let was_guess = suspect.timed_out() && suspect.timeout < tester.timeout;
    let Some(again) = tester.repeat(suspect)? else {
        // Ctrl-C cancelled the confirming rerun. Still report `suspect`, unless it ran in a reused
        // process or was stopped before the full timeout: either can fail a correct program.
        let is_certain = !was_guess && !suspect.run.is_from_worker;
        return if is_certain { confirmed(suspect.clone()) } else { Ok(Confirmation::FalseAlarm) };
    };
    let was_slowed = suspect.timed_out() && again.run.time > tester.timeout / 4;
    if again.fails_like(suspect) {
        return confirmed(again);
    } else if was_guess {
        tester.guesses_hangs = false;
    } else if suspect.run.is_from_worker {
        tester.uses_workers = false;
    } else if was_slowed && tester.jobs > 1 {
        tester.jobs = 1;
    } else if again.is_failure() {
        return confirmed(again);
    } else {
        return Ok(Confirmation::NotRepeated);
    }
    tester.forget();
    Ok(Confirmation::FalseAlarm)
}
