//! The time that a learner's program gets: the timeout, a guess at a hang, and a deadline.
//!
//! Only the timeout decides a verdict. The guess and the deadline decide how soon a report comes, and
//! how much it can say.

use std::time::{Duration, Instant};

/// The default timeout is the site's limit plus this, for a machine that is slower than the site's.
pub(crate) const GRACE: Duration = Duration::from_secs(3);
/// The default timeout of `--stress`, which does not know the language.
pub(crate) const STRESS_TIMEOUT: Duration = Duration::from_secs(10);

/// After how long we guess that a run hangs, if `slowest` was the longest run on an input of its size.
/// The guess is four times that, and at least a hundredth of the timeout for each 300 characters.
pub(super) fn guess(timeout: Duration, slowest: Duration, characters: usize) -> Duration {
    let least = (timeout / 100).max(Duration::from_millis(40));
    (4 * slowest).max(least.saturating_mul(1 + characters as u32 / 300))
}

/// A longer limit, for runs where stopping a right program would restart the search, or where Java
/// must start, which can take most of a second.
pub(super) fn long_guess(guess: Duration) -> Duration {
    guess.saturating_mul(4).max(Duration::from_secs(1))
}

/// When shrinking or a diagnosis that starts now must stop. `None` if that is too far off to tell.
pub(super) fn deadline(timeout: Duration) -> Option<Instant> {
    Instant::now().checked_add(timeout.max(Duration::from_secs(10)))
}
