//! Handles Ctrl-C and Ctrl-Z. A learner's program has its own process group, so the terminal's
//! signals do not reach it. Ctrl-C sets a flag, and each run that sees the flag kills its program.
//! Ctrl-Z is forwarded.

use signal_hook::consts::TERM_SIGNALS;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The processes that we have started and not yet stopped. Each leads a process group.
pub(super) fn started() -> MutexGuard<'static, Vec<u32>> {
    static STARTED: Mutex<Vec<u32>> = Mutex::new(Vec::new());
    STARTED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Installs the signal handlers. Without them, Ctrl-C would leave the learner's program running.
pub fn catch() {
    let signals = TERM_SIGNALS.iter().copied();
    #[cfg(unix)]
    let signals = signals.chain((!ignores_hangup()).then_some(signal_hook::consts::SIGHUP));
    for signal in signals {
        // Registering fails only for a signal that cannot be caught.
        let _ = signal_hook::flag::register(signal, Arc::clone(&IS_INTERRUPTED));
    }
    #[cfg(unix)]
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTSTP]) {
        std::thread::spawn(move || signals.forever().for_each(|_| suspend()));
    }
}

/// Handles Ctrl-Z: suspends the running programs and then this process, and resumes the programs
/// when this process is resumed.
#[cfg(unix)]
fn suspend() {
    use rustix::process::{Pid, Signal, kill_process_group};
    let started = started();
    // gdb puts its program in a new process group, so try every descendant as a group leader.
    // Signalling one that leads no group fails harmlessly.
    let groups = started.iter().flat_map(|&process| super::procfs::family(process));
    let groups: Vec<Pid> = groups.filter_map(|process| Pid::from_raw(process as i32)).collect();
    groups.iter().for_each(|&group| _ = kill_process_group(group, Signal::STOP));
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
    groups.iter().for_each(|&group| _ = kill_process_group(group, Signal::CONT));
}

/// Whether Ctrl-C or another termination signal has arrived since [`catch`].
pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// Whether this process was started with SIGHUP ignored, as under `nohup`. Catching the signal
/// would undo that. Safe Rust cannot query the setting, but a child inherits it, so this starts a
/// shell and checks whether the shell survives its own SIGHUP.
#[cfg(unix)]
fn ignores_hangup() -> bool {
    let mut probe = std::process::Command::new("/bin/sh");
    probe.args(["-c", "kill -HUP $$"]).output().is_ok_and(|probe| probe.status.success())
}
