//! The input and limits of one run ([`Task`]), and its result ([`Run`]).

use super::capture::Dropped;
use crate::common::locale::{Locale, say};
use signal_hook::consts::{SIGABRT, SIGFPE, SIGILL, SIGSEGV};
use std::process::ExitStatus;
use std::time::Duration;

/// The words with which Java, Node and Rust report a stack overflow.
const FULL_STACK: [&str; 3] = ["StackOverflowError", "Maximum call stack", "overflowed its stack"];

#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub input: &'a str,
    pub output: Output,
    pub timeout: Duration,
    /// The extended time limit for a run that gets little CPU time, as on a busy machine. Only the
    /// judge's early cut-off for a suspected hang is extended, and never past `--timeout`.
    pub busy_timeout: Duration,
    pub is_cancelled: &'a dyn Fn() -> bool,
    /// Whether the program's output is waiting for a slow reader, such as `less`. That wait does
    /// not count towards the time limit.
    pub is_blocked: &'a dyn Fn() -> bool,
    /// Whether an output is the right answer to `input`.
    pub is_right: &'a dyn Fn(&str) -> bool,
    /// Whether the program may print without limit, because its output does not count.
    pub may_flood: bool,
    /// Whether the program may take any amount of memory, as a compiler may.
    pub may_fill_memory: bool,
    /// The judge site's memory limit. It is checked only after a right answer, which then becomes
    /// [`Exit::OverSiteMemory`]. Stopping a run at this limit would report an endless loop that
    /// allocates as a memory error.
    pub max_megabytes: u64,
    /// Whether a reused JVM or Python process may do the run, which saves the start-up time.
    pub may_use_worker: bool,
}

impl<'a> Task<'a> {
    pub fn new(input: &'a str, timeout: Duration) -> Task<'a> {
        Task {
            input,
            // 1 MiB is ample: a right answer to one of our problems is a few hundred bytes at most.
            output: Output::Captured { max_bytes: 1 << 20 },
            timeout,
            busy_timeout: timeout,
            is_cancelled: &|| false,
            is_blocked: &|| false,
            is_right: &|_| true,
            may_flood: false,
            may_fill_memory: false,
            max_megabytes: u64::MAX,
            may_use_worker: false,
        }
    }
}

/// Where a program's stdout and stderr go.
#[derive(Clone, Copy)]
pub(crate) enum Output {
    /// Both streams go into the [`Run`]. More than `max_bytes` on stdout is [`Exit::Flooded`].
    Captured { max_bytes: usize },
    /// Both streams go wherever the caller has set them on the `Command`.
    AsSet,
}

/// How a run ended: by itself, with a code or a signal, or because we stopped it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Exit {
    Code(i32),
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(i32),
    TimedOut,
    Flooded,
    OutOfMemory,
    /// The output was right, but the run took more than the site's limit of this many MB.
    OverSiteMemory(u64),
    Cancelled,
}

impl Exit {
    /// Windows' exit code for a stack overflow.
    pub const STACK_OVERFLOW: Exit = Exit::Code(0xC000_00FD_u32 as i32);

    pub fn is_by_itself(self) -> bool {
        matches!(self, Exit::Code(_) | Exit::Signal(_))
    }

    /// Whether this is one of Windows' codes for a crash, which people know in hexadecimal.
    pub fn is_windows_crash(self) -> bool {
        matches!(self, Exit::Code(code) if (code as u32) >> 28 == 0xC)
    }

    /// What the signal or Windows' exit code means, if it is that of a crash.
    pub fn crash(self) -> Option<Crash> {
        let (signal, code) = match self {
            Exit::Signal(signal) => (signal, 0),
            Exit::Code(code) => (0, code as u32),
            _ => return None,
        };
        Some(match (signal, code) {
            (SIGSEGV, _) | (_, 0xC000_0005) => Crash::BadAccess,
            (SIGFPE, _) | (_, 0xC000_0094) => Crash::Division,
            (SIGILL, _) | (_, 0xC000_001D) => Crash::Trap,
            (SIGABRT, _) | (_, 0xC000_0374 | 0xC000_0409) => Crash::Abort,
            #[cfg(unix)]
            (signal_hook::consts::SIGBUS, _) => Crash::BadAccess,
            #[cfg(unix)]
            (signal_hook::consts::SIGTRAP, _) => Crash::Trap,
            _ => return None,
        })
    }

    /// Whether the program crashed on a bad memory access, which may be a stack overflow.
    pub fn is_bad_access(self) -> bool {
        self == Exit::STACK_OVERFLOW || self.crash() == Some(Crash::BadAccess)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Crash {
    BadAccess,
    Division,
    Trap,
    Abort,
}

impl Crash {
    /// A sentence on what the program did, with the usual causes.
    pub fn meaning(self, locale: Locale) -> String {
        match self {
            Crash::BadAccess => say!(
                locale,
                "It used memory that is not its own, as with a bad index or a full stack.",
                "인덱스가 범위를 벗어나거나 스택이 가득 찼을 때처럼, 잘못된 메모리에 접근했습니다."
            ),
            Crash::Division => say!(locale, "It divided by zero.", "0으로 나누었습니다."),
            Crash::Trap => say!(
                locale,
                "It ran code that cannot run, as when a function has no `return`.",
                "함수에 `return`이 없을 때처럼, 실행할 수 없는 코드에 닿았습니다."
            ),
            Crash::Abort => say!(
                locale,
                "A check stopped it, as after an exception or a write outside an array.",
                "예외가 났거나 배열 밖에 값을 써서 강제로 종료되었습니다."
            ),
        }
    }
}

impl From<ExitStatus> for Exit {
    fn from(status: ExitStatus) -> Exit {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Exit::Signal(signal);
        }
        Exit::Code(status.code().unwrap_or(1))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub exit: Exit,
    pub time: Duration,
    pub stdout: String,
    /// What the program wrote to stderr. Empty for a run in a reused JVM or Python process.
    pub stderr: String,
    pub dropped_stderr: Dropped,
    /// Whether stdout exceeded the `max_bytes` of [`Output::Captured`].
    pub is_noisy: bool,
    pub is_from_worker: bool,
}

impl Run {
    pub fn is_success(&self) -> bool {
        self.exit == Exit::Code(0)
    }

    /// Whether the exit code or the stderr of a crash says that the stack overflowed.
    pub fn has_full_stack(&self) -> bool {
        self.exit == Exit::STACK_OVERFLOW || FULL_STACK.iter().any(|it| self.stderr.contains(it))
    }
}
