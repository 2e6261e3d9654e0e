//! Holds one run to its limits of time, output and memory.

use super::child::{Child, pause};
use super::signals::{family, is_interrupted};
use super::task::{Exit, Task};
use std::fs;
use std::time::{Duration, Instant};

/// Four times what any site is known to allow. Only memory in use counts: PyPy and a thread with a
/// large stack reserve far more than they touch.
const MAX_KILOBYTES: u64 = 1 << 20;
/// The time between two checks of the memory. A program cannot take much more in so short a time.
const MEMORY_CHECK: Duration = Duration::from_millis(10);
/// A longer gap between two checks is Ctrl-Z or a closed laptop, and is not the program's time.
const SUSPENSION: Duration = Duration::from_millis(300);

pub(super) struct Limits<'a> {
    task: Task<'a>,
    last_check: Instant,
    /// How long the run has taken, without suspensions.
    pub time: Duration,
    next_memory_check: Duration,
    /// The most memory that the run was seen to use.
    pub kilobytes: u64,
    /// The CPU time that a worker had used before this run.
    cpu_before: Duration,
}

impl<'a> Limits<'a> {
    pub fn start(task: Task<'a>, child: &Child) -> Limits<'a> {
        Limits {
            task,
            last_check: Instant::now(),
            time: Duration::ZERO,
            next_memory_check: MEMORY_CHECK,
            kilobytes: 0,
            cpu_before: cpu_time(child.id()).unwrap_or_default(),
        }
    }

    /// Waits a moment, and tells why the run must be stopped, if it must.
    pub fn wait(&mut self, child: &Child) -> Option<Exit> {
        pause(self.time);
        let now = Instant::now();
        if now - self.last_check < SUSPENSION {
            self.time += now - self.last_check;
        }
        self.last_check = now;
        if self.is_cancelled() {
            Some(Exit::Cancelled)
        } else if child.stdout.is_full() && !self.task.may_flood {
            Some(Exit::Flooded)
        } else if self.is_out_of_memory(child) {
            Some(Exit::OutOfMemory)
        } else {
            self.is_out_of_time(child).then_some(Exit::TimedOut)
        }
    }

    pub fn is_cancelled(&self) -> bool {
        is_interrupted() || (self.task.is_cancelled)()
    }

    fn is_out_of_memory(&mut self, child: &Child) -> bool {
        if self.task.may_fill_memory || self.time < self.next_memory_check {
            return false;
        }
        self.next_memory_check = self.time + MEMORY_CHECK;
        self.kilobytes = self.kilobytes.max(family(child.id()).into_iter().flat_map(peak).sum());
        self.kilobytes > MAX_KILOBYTES
    }

    /// A run that got less than three quarters of its time on a CPU may go on to `busy_timeout`.
    fn is_out_of_time(&self, child: &Child) -> bool {
        let Task { timeout, busy_timeout, .. } = self.task;
        let used_cpu_budget =
            |now: Duration| now.saturating_sub(self.cpu_before) >= timeout / 4 * 3;
        self.time >= busy_timeout
            || (self.time >= timeout && cpu_time(child.id()).is_none_or(used_cpu_budget))
    }
}

/// The most kilobytes that a process has had in use. Only Linux tells.
fn peak(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

/// A process's CPU time. Linux gives it in ticks of 10 ms, in the 12th and 13th fields after the name.
fn cpu_time(process: u32) -> Option<Duration> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let fields = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    Some(Duration::from_millis(10 * fields.flat_map(str::parse::<u64>).sum::<u64>()))
}
