//! How much memory a running program and its children use.
//!
//! The system's own limits cannot replace these readings. They also count memory that is reserved
//! but never touched, and a program that reaches one just crashes, with no sign of why.

use std::io;
use std::process::Child;
use std::time::Duration;

/// The time between two memory readings, too short for a program to allocate much. On macOS a
/// reading lists every process of the system, so readings are less frequent.
pub(super) const INTERVAL: Duration =
    Duration::from_millis(if cfg!(any(target_os = "linux", windows)) { 10 } else { 50 });

/// A program and its descendants, whose memory is counted together.
pub(super) struct ProcessTree {
    #[cfg(not(windows))]
    root: u32,
    /// A job object that lists the processes. process-wrap has one too, but keeps it private.
    #[cfg(windows)]
    job: win32job::Job,
}

impl ProcessTree {
    #[cfg(not(windows))]
    pub fn of(program: &Child) -> io::Result<ProcessTree> {
        Ok(ProcessTree { root: program.id() })
    }

    /// The tree of `program`. Children that `program` has already started are left out.
    #[cfg(windows)]
    pub fn of(program: &Child) -> io::Result<ProcessTree> {
        use std::os::windows::io::AsRawHandle;

        let job = win32job::Job::create()?;
        job.assign_process(program.as_raw_handle() as isize)?;
        Ok(ProcessTree { job })
    }

    /// The sum of the processes' peak resident kilobytes. This reads /proc, because the sysinfo
    /// crate would slow the first build.
    #[cfg(target_os = "linux")]
    pub fn kilobytes(&self) -> u64 {
        super::procfs::family(self.root).into_iter().flat_map(super::procfs::peak).sum()
    }

    /// The sum of the processes' peak resident kilobytes.
    #[cfg(windows)]
    pub fn kilobytes(&self) -> u64 {
        use winsafe::{HPROCESS, co::PROCESS};

        let peak = |id: usize| {
            let access = PROCESS::QUERY_LIMITED_INFORMATION | PROCESS::VM_READ;
            let process = HPROCESS::OpenProcess(access, false, id as u32).ok()?;
            Some(process.GetProcessMemoryInfo().ok()?.PeakWorkingSetSize as u64 >> 10)
        };
        self.job.query_process_id_list().unwrap_or_default().into_iter().filter_map(peak).sum()
    }

    /// The sum of the processes' current resident kilobytes.
    #[cfg(not(any(target_os = "linux", windows)))]
    pub fn kilobytes(&self) -> u64 {
        use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

        let mut system = System::new();
        let memory = ProcessRefreshKind::nothing().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, memory);
        let mut family = Vec::from_iter(system.process(Pid::from_u32(self.root)));
        let mut bytes = 0;
        let mut others: Vec<&Process> = system.processes().values().collect();
        while let Some(parent) = family.pop() {
            bytes += parent.memory();
            family.extend(others.extract_if(.., |other| other.parent() == Some(parent.pid())));
        }
        bytes >> 10
    }
}

#[cfg(test)]
#[path = "../../../tests/unit/memory.rs"]
mod tests;
