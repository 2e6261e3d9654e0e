//! The time limits of judging: the timeout for one run, a shorter cut-off for a suspected hang (the
//! *guess*), and the deadline for shrinking and for the diagnosis.
//!
//! Only the timeout decides a verdict. The guess and the deadline decide how soon a report comes,
//! and how much it can say.

use std::time::{Duration, Instant};

/// The default timeout is the site's limit plus this, for a machine that is slower than the site's.
pub(crate) const GRACE: Duration = Duration::from_secs(3);
/// The default timeout of `--stress`, which does not know the language.
pub(crate) const STRESS_TIMEOUT: Duration = Duration::from_secs(10);

/// The time after which a run is suspected of hanging: four times `slowest`, the slowest run on an
/// input of similar size. It is at least `max(timeout / 100, 40 ms) * (1 + characters / 300)`,
/// where `characters` is the input's length.
pub(super) fn guess(timeout: Duration, slowest: Duration, characters: usize) -> Duration {
    let least = (timeout / 100).max(Duration::from_millis(40));
    (4 * slowest).max(least.saturating_mul(1 + characters as u32 / 300))
}

/// A longer cut-off for a suspected hang than [`guess`]. It is for the search for a failing input,
/// which must restart if it stops a correct program, and for runs that may have to start Java,
/// which can take most of a second.
pub(super) fn long_guess(guess: Duration) -> Duration {
    guess.saturating_mul(4).max(Duration::from_secs(1))
}

/// The deadline for shrinking or a diagnosis that starts at this moment. `None`, meaning no
/// deadline, if the timeout is so large that `Instant` overflows.
pub(super) fn deadline(timeout: Duration) -> Option<Instant> {
    Instant::now().checked_add(timeout.max(Duration::from_secs(10)))
}
