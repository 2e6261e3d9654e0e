//! Catches Ctrl-C and other signals to stop. They do not reach a learner's program, which has its own
//! process group. So they set a flag here, and each run that sees the flag kills its program.

use signal_hook::consts::TERM_SIGNALS;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub(crate) fn catch() {
    let signals = TERM_SIGNALS.iter().copied();
    #[cfg(unix)]
    let signals = signals.chain(has_terminal().then_some(signal_hook::consts::SIGHUP));
    for signal in signals {
        // Registering fails only for a signal that cannot be caught.
        let _ = signal_hook::flag::register(signal, Arc::clone(&IS_INTERRUPTED));
    }
}

pub(crate) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// SIGHUP is caught only on a terminal. `nohup` takes the terminal away, and so keeps its effect.
#[cfg(unix)]
fn has_terminal() -> bool {
    use std::io::{IsTerminal, stderr, stdin, stdout};
    stdin().is_terminal() || stdout().is_terminal() || stderr().is_terminal()
}
