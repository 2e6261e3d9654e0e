//! Ctrl-C and its kin. A learner's program has a process group of its own, which they do not reach,
//! so they only raise a flag here. Whoever is running something then stops it.

use signal_hook::consts::TERM_SIGNALS;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub(crate) fn catch() {
    let signals = TERM_SIGNALS.iter().copied();
    #[cfg(unix)]
    let signals = signals.chain((!is_under_nohup()).then_some(signal_hook::consts::SIGHUP));
    for signal in signals {
        // This fails only for a signal that cannot be caught.
        let _ = signal_hook::flag::register(signal, Arc::clone(&IS_INTERRUPTED));
    }
}

pub(crate) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// Safe Rust cannot ask whether a signal is ignored. A child inherits that, so let one try it out.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    let hang_up = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    hang_up.is_ok_and(|output| output.status.success())
}
