//! A child process. Dropping it kills the process and its whole process group.

use super::capture::Capture;
use super::memory::ProcessTree;
use super::signals::started;
use super::task::{Exit, Output};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, thread};

/// How long to wait for a killed program to exit and close its pipes. The wait is bounded because a
/// descendant that has left the process group can hold a pipe open for ever.
const CLEAN_UP: Duration = Duration::from_secs(1);

pub(super) struct Child {
    group: Box<dyn ChildWrapper>,
    is_stopped: bool,
    pub tree: Arc<ProcessTree>,
    pub stdin: Option<ChildStdin>,
    pub stdout: Capture,
    pub stderr: Capture,
}

impl Child {
    pub fn start(mut command: Command, stdin: Stdio, output: Output) -> io::Result<Child> {
        // These two variables make Node and others colour the answer even in a pipe.
        command.env_remove("FORCE_COLOR").env_remove("CLICOLOR_FORCE");
        // PyPy sizes its GC nursery by the CPU's cache. With a server's large cache, its heap would
        // exceed the memory limit.
        command.env("PYPY_GC_NURSERY", "4MB");
        command.stdin(stdin);
        let max_bytes = match output {
            Output::Captured { max_bytes } => {
                command.stdout(Stdio::piped()).stderr(Stdio::piped());
                max_bytes
            }
            Output::AsSet => 0,
        };
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        // Lock the list of processes before spawning, so that Ctrl-Z cannot miss the new one.
        let mut started = started();
        let mut tree = None;
        // On Windows the process is still suspended inside this closure, so it has no children yet.
        let mut group = command.spawn_with(|command| {
            let mut process = command.spawn()?;
            tree = Some(ProcessTree::of(&process).inspect_err(|_| _ = process.kill())?);
            Ok(process)
        })?;
        started.push(group.id());
        Ok(Child {
            is_stopped: false,
            tree: Arc::new(tree.expect("a started process has a tree")),
            stdin: group.stdin().take(),
            stdout: Capture::start(group.stdout().take(), max_bytes),
            stderr: Capture::start(group.stderr().take(), max_bytes),
            group,
        })
    }

    pub fn id(&self) -> u32 {
        self.group.id()
    }

    pub fn exit(&mut self) -> io::Result<Option<Exit>> {
        Ok(self.group.try_wait()?.map(Exit::from))
    }

    /// Kills the program and its children, and waits briefly for the rest of their output.
    pub fn stop(&mut self) {
        if std::mem::replace(&mut self.is_stopped, true) {
            return;
        }
        // Killing fails if the whole group has already gone, which is fine.
        let _ = self.group.start_kill();
        started().retain(|&process| process != self.id());
        // Poll, because on Windows a blocking wait may never return once `try_wait` has consumed
        // the job object's last event.
        wait_briefly(|| !matches!(self.exit(), Ok(None)));
        wait_briefly(|| self.stdout.is_closed() && self.stderr.is_closed());
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Sleeps between two polls of a run. The pause grows with `elapsed`, so that short runs are timed
/// accurately and long runs are polled less often.
pub(super) fn pause(elapsed: Duration) {
    thread::sleep((elapsed / 8).clamp(Duration::from_micros(50), Duration::from_millis(2)));
}

fn wait_briefly(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() && start.elapsed() < CLEAN_UP {
        pause(start.elapsed());
    }
}
