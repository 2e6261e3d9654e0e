//! Debugs a C or C++ program: recompiles it with sanitizers, and runs it under gdb if possible.

use super::build_dir::BuildDir;
use super::debugger::{Inspected, Inspection, STEPS, debug};
use super::launch::{Launch, written};
use super::native::{file_for, link};
use super::tools;
use crate::tools::judge::snapshot::{Frame, Moment, Record, Snapshot, Value};
use crate::tools::judge::source::regex;
use crate::tools::run::{Crash, Run};
use itertools::Itertools;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::PathBuf;

const SANITIZERS: &str = "-fsanitize=address,undefined";

/// Sets of flags for run-time checks, best first. The first set that compiles is used.
/// `-ftrivial-auto-var-init` (GCC 12) fills uninitialised variables with a known pattern. MinGW has
/// no sanitizer library, so it gets checks that only trap.
const CHECKS: [&[&str]; 4] = [
    &[SANITIZERS, "-fno-sanitize-recover=all", "-ftrivial-auto-var-init=pattern"],
    &[SANITIZERS, "-fno-sanitize-recover=all"],
    &["-fsanitize=bounds,return", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_DEBUG"],
    &[],
];

pub(super) fn inspect(asked: Inspection<'_>) -> Inspected {
    let dir = asked.dir;
    let checked = Launch { program: build(dir)?, ..asked.launch.clone() };
    // In compiled code a breakpoint on a loop's header is hit only once, so break in the body.
    let with = |launch: &Launch| debug(Inspection { launch, ..asked }, |found| found.body);
    let (run, record) = match under_gdb(dir, &checked).as_ref().and_then(with) {
        // gdb ran until a time or memory limit stopped it. A run without gdb would hit the same
        // limit.
        Some((run, None)) if !run.exit.is_by_itself() => return None,
        Some((_, None)) | None => with(&checked)?,
        Some(found) => found,
    };
    // Do not advise installing gdb on macOS: it cannot debug on Apple silicon, and needs a
    // code-signing certificate on other Macs.
    let lacks_gdb = record.is_none() && !cfg!(target_os = "macos");
    let record = record.unwrap_or_else(|| from_sanitizers(dir, &run));
    let mut seen = Snapshot::new(record, &dir.source, &dir.loops());
    seen.is_from_check = seen.moment == Moment::Crash;
    seen.cause =
        cause(&run).map(|(_, words)| words).or(seen.cause.filter(|signal| signal != "SIGILL"));
    // The debug build fills uninitialised variables with a pattern, so an unset index shows as a
    // huge number that would mislead the learner. Report a buffer overflow, without the number.
    if seen.variables.iter().any(|variable| variable.is_used && variable.value == Value::Unset) {
        let huge_index = regex(".*index.*[0-9]{8}.*");
        seen.cause = seen.cause.map(|cause| huge_index.replace(&cause, "buffer-overflow").into());
    }
    // The call that overflows the stack has not stored its arguments yet, so they hold garbage.
    if seen.is_stack_full() {
        seen.variables.clear();
    }
    Some((run, Snapshot { lacks_gdb, ..seen }))
}

/// Compiles the learner's code for debugging, with the first set of flags in [`CHECKS`] that works.
/// Returns the program's path.
fn build(dir: &BuildDir) -> Option<PathBuf> {
    // Remove `#pragma GCC optimize` and the like: optimisation hides variables from the debugger.
    let optimize =
        regex(r"#[ \t]*pragma[ \t]+GCC[ \t]+optimize.*|__attribute__ *\(\( *optimize.*?\) *\)\)");
    dir.write(&dir.copy, &optimize.replace_all(&written(&dir.path(&dir.copy)), "")).ok()?;
    let watch = file_for(dir, "watch");
    dir.write(&watch, include_str!("native/watch.c")).ok()?;
    let is_built = CHECKS.iter().any(|checks| {
        let mut flags = [checks, &["-g", "-D_GLIBCXX_ASSERTIONS"][..]].concat();
        flags.extend(checks.contains(&SANITIZERS).then_some(&*watch));
        tools::run(link(dir, "checked", &flags)).is_ok_and(|run| run.is_success())
    });
    is_built.then(|| dir.path(&format!("checked{EXE_SUFFIX}")))
}

/// How to start the debug build `checked` under gdb, if gdb is installed. gdb is kept from reading
/// start-up files and from looking up debug information on the network.
fn under_gdb(dir: &BuildDir, checked: &Launch) -> Option<Launch> {
    let beside = which::which_in("gdb", dir.tool.path.parent(), &dir.folder);
    let program = beside.or_else(|_| which::which("gdb")).ok()?;
    dir.write(STEPS.0, STEPS.1).ok()?;
    dir.write("judge_gdb.py", include_str!("debugger/judge_gdb.py")).ok()?;
    dir.write("compiler.txt", &dir.tool.path.to_string_lossy()).ok()?;
    let copy = &dir.copy;
    let script =
        format!("python sys.path[:0] = ['..']; import judge_gdb; judge_gdb.main('{copy}')");
    let args =
        ["-batch", "-nx", "-iex", "set auto-load off", "-ex", "python import sys", "-ex", &script];
    let args = args.iter().map(OsString::from).chain([checked.program.clone().into()]).collect();
    Some(Launch { program, args, ..checked.clone() })
}

/// The first error in stderr from a sanitizer, an assertion or an uncaught exception, with its byte
/// offset.
fn cause(run: &Run) -> Option<(usize, String)> {
    let causes = [
        r"(?:runtime error: |ERROR: AddressSanitizer: |what\(\): +)(.*?)(?: on | in thread|\r?\n)",
        r"(Assertion .*)",
        // The message of GCC's debug containers runs over several lines.
        r"(?ms:^ *[Ee]rror: (.*?)\s+Objects involved)",
    ];
    let found = regex(&causes.join("|")).captures(&run.stderr)?.iter().flatten().nth(1)?;
    Some((found.start(), found.as_str().split_whitespace().join(" ")))
}

/// Finds where the program crashed or hung from its stderr, when gdb is not available. The
/// sanitizers print the stack trace of a crash, and `watch.c` prints stack samples of a hang.
fn from_sanitizers(dir: &BuildDir, run: &Run) -> Record {
    let name = regex::escape(&dir.name());
    let own_line = regex(&format!(r"(?m)^\s*#\d+ (?:\w+ in (\w+))?.*[ /]{name}:(\d+)"));
    let stack = |trace: &str| -> Vec<Frame> {
        let first = trace.trim_start().split("\n\n").find(|part| part.contains("#0 "));
        let frames = own_line.captures_iter(first.unwrap_or_default()).filter_map(|found| {
            let function = found.get(1).map_or("", |name| name.as_str()).to_owned();
            Some(Frame { function, line: found[2].parse().ok()? })
        });
        frames.collect_vec().into_iter().rev().collect()
    };
    let mut samples = run.stderr.split("JUDGE SAMPLE").skip(1).map(stack).collect_vec();
    // A stack sample gives the address just before the running instruction. At the top of a loop
    // such as `while (true)`, that address belongs to the line above the loop, so drop those
    // samples.
    let has_code = |line: &usize| !dir.source.statement_at(*line).trim().is_empty();
    let endless = dir.loops().into_iter().filter(|found| !found.has_condition);
    let above = endless.filter_map(|found| (1..found.first).rfind(has_code)).collect_vec();
    samples.retain(|stack| !stack.last().is_some_and(|frame| above.contains(&frame.line)));
    let (moment, stacks) = match cause(run) {
        Some((start, _)) => (Moment::Crash, vec![stack(&run.stderr[start..])]),
        None if !samples.is_empty() => (Moment::Running, samples),
        None if run.exit.crash() == Some(Crash::Trap) => (Moment::Crash, samples),
        None => (Moment::Return, samples),
    };
    Record { moment, stacks, ..Record::default() }
}
