//! Enforces one run's limits on time, output and memory.

use super::child::{Child, pause};
use super::memory;
use super::procfs::cpu_time;
use super::signals::is_interrupted;
use super::task::{Exit, Task};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The memory at which a run is stopped, 1 GiB: four times the only limit that we know of on the
/// three judge sites. Only resident memory counts, since PyPy and a thread with a large stack
/// reserve far more than they touch.
const MAX_KILOBYTES: u64 = 1 << 20;
/// A gap this long between two polls of a running program means Ctrl-Z or a sleeping laptop, and
/// does not count as the program's time.
const SUSPENSION: Duration = Duration::from_millis(300);

pub(super) struct Limits<'a> {
    task: Task<'a>,
    last_check: Instant,
    /// How long the run has taken, less time suspended (Ctrl-Z) or waiting for a pager like `less`.
    pub time: Duration,
    next_memory_check: Instant,
    /// The memory reading that is under way. It has its own thread, so that a slow reading cannot
    /// delay seeing the program's exit, and so add to `time`.
    reading: Option<JoinHandle<u64>>,
    /// The most memory that the run was seen to use.
    kilobytes: u64,
    /// The process's CPU time before this run. A reused JVM or Python has run other inputs.
    cpu_before: Duration,
}

impl<'a> Limits<'a> {
    pub fn start(task: Task<'a>, child: &Child) -> Limits<'a> {
        Limits {
            task,
            last_check: Instant::now(),
            time: Duration::ZERO,
            next_memory_check: Instant::now() + memory::INTERVAL,
            reading: None,
            kilobytes: 0,
            cpu_before: cpu_time(child.id()).unwrap_or_default(),
        }
    }

    /// Sleeps briefly, then checks the limits. Returns the reason to stop the run, if there is one.
    pub fn wait(&mut self, child: &Child) -> Option<Exit> {
        pause(self.time);
        let now = Instant::now();
        if now - self.last_check < SUSPENSION && !(self.task.is_blocked)() {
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

    pub fn megabytes(&self) -> u64 {
        self.kilobytes.div_ceil(1024)
    }

    pub fn is_cancelled(&self) -> bool {
        is_interrupted() || (self.task.is_cancelled)()
    }

    fn is_out_of_memory(&mut self, child: &Child) -> bool {
        if let Some(reading) = self.reading.take_if(|reading| reading.is_finished()) {
            self.kilobytes = self.kilobytes.max(reading.join().expect("a reading does not panic"));
            self.next_memory_check = self.last_check + memory::INTERVAL;
        }
        let is_due = self.reading.is_none() && self.last_check >= self.next_memory_check;
        if is_due && !self.task.may_fill_memory {
            let tree = Arc::clone(&child.tree);
            self.reading = Some(thread::spawn(move || tree.kilobytes()));
        }
        self.kilobytes > MAX_KILOBYTES
    }

    /// Whether the run has timed out. Past `timeout`, a run may go on to `busy_timeout` while its
    /// CPU time is under three quarters of `timeout`, since a busy machine may have starved it.
    fn is_out_of_time(&self, child: &Child) -> bool {
        let Task { timeout, busy_timeout, .. } = self.task;
        let used_cpu_budget =
            |now: Duration| now.saturating_sub(self.cpu_before) >= timeout / 4 * 3;
        self.time >= busy_timeout
            || (self.time >= timeout && cpu_time(child.id()).is_none_or(used_cpu_budget))
    }
}
