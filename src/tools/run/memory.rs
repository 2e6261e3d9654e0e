//! How much memory a running program and its children use.

use std::time::Duration;

/// The time between two memory readings, too short for a program to allocate much. Outside Linux a
/// reading lists every process of the system, so readings are less frequent.
pub(super) const INTERVAL: Duration =
    Duration::from_millis(if cfg!(target_os = "linux") { 10 } else { 50 });

/// The sum of the peak resident kilobytes of `process` and its descendants. This reads /proc,
/// because the sysinfo crate would slow the first build.
#[cfg(target_os = "linux")]
pub(super) fn kilobytes(process: u32) -> u64 {
    super::procfs::family(process).into_iter().flat_map(super::procfs::peak).sum()
}

/// The current resident kilobytes of `process` and its descendants.
#[cfg(not(target_os = "linux"))]
pub(super) fn kilobytes(process: u32) -> u64 {
    use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

    let mut system = System::new();
    let memory = ProcessRefreshKind::nothing().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, memory);
    let mut family: Vec<&Process> = system.process(Pid::from_u32(process)).into_iter().collect();
    let mut bytes = 0;
    let mut others: Vec<&Process> = system.processes().values().collect();
    while let Some(parent) = family.pop() {
        bytes += parent.memory();
        // Windows reuses process ids, so a process older than its supposed parent is not a child.
        let is_child = |other: &mut &Process| {
            other.parent() == Some(parent.pid()) && other.start_time() >= parent.start_time()
        };
        family.extend(others.extract_if(.., is_child));
    }
    bytes >> 10
}

#[cfg(test)]
#[path = "../../../tests/unit/memory.rs"]
mod tests;
