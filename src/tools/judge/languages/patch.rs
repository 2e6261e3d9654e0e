//! Patched builds, which find the lines of a learner's file that the site would refuse.
//!
//! The file first runs as it was saved. After a failure it is retried *patched*: the files that it
//! opens are redirected to ours, and its own tests are skipped. If the run then differs, the
//! patched build is used from there on.
//!
//! Codetree accepts code that tries to open a file, but the attempt fails. For such a site, every
//! `open` fails from the first run on. A line is given its file, and is reported, only if the run
//! differs without that file.

use super::build_dir::BuildDir;
use super::launch::{Launch, opens_file, patched_lines};
use super::redirect::redirect;
use super::toolchain::Toolchain;
use crate::tools::judge::source::{self, Source};
use crate::tools::run::{Run, Task};
use itertools::Itertools;
use std::io;

/// Matches tests for the operating system in C, C++, Java, Python and Rust, such as `_WIN32`.
const ASKS_FOR_SYSTEM: &str = r"WIN(32|64)|__MINGW|__APPLE__|__linux|os\.name|File\.separator|sys\.platform|platform\.system|cfg!?\((windows|unix|target_os)";
/// Matches the names with which Python or JavaScript code may open a file.
const MAY_OPEN_FILE: &str = r"\b(open|pathlib|logging|fileinput|\w+FileSync|createReadStream)\b";

/// A build in which opening a file always fails, as on Codetree. `None` for another site, or if the
/// source opens no file.
pub(super) fn without_files(
    saved: &BuildDir,
    toolchain: &Toolchain,
) -> io::Result<Option<BuildDir>> {
    let may_open = toolchain.redirect.is_some() || saved.source.has(MAY_OPEN_FILE);
    if !(saved.site.lets_opening_fail && may_open) {
        return Ok(None);
    }
    let Some(mut dir) = redirected(saved, toolchain)? else { return Ok(None) };
    dir.launch.lines_with_files = Some(Vec::new());
    Ok(Some(dir))
}

/// Makes a build that swaps files such as `input.txt` for ours, and skips the learner's own tests.
/// Returns it only if it adds a workaround that the build in use, `current`, lacks, and the two
/// builds behave differently on `task`.
pub(super) fn if_it_helps(
    saved: &BuildDir,
    toolchain: &Toolchain,
    current: &BuildDir,
    task: Task<'_>,
) -> io::Result<Option<BuildDir>> {
    let Some(mut dir) = redirected(saved, toolchain)? else { return Ok(None) };
    dir.launch.patched = Some(saved.home().into());
    let (with_patch, folder) = dir.run(&dir.launch, &[], task)?;
    let Some(mut faults) = patched_lines(folder.path()) else { return Ok(None) };
    if !differ(&with_patch, &current.run(&current.launch, &[], task)?.0) {
        return Ok(None);
    }
    if dir.site.lets_opening_fail {
        let granted = current.launch.lines_with_files.as_deref().unwrap_or_default();
        let opening = faults.iter().filter(|fault| opens_file(fault)).map(|fault| fault.line);
        let lines = needed_lines(&dir, task, &with_patch, granted, opening.collect())?;
        if current.launch.patched.is_some() && lines == granted {
            return Ok(None);
        }
        faults.retain(|fault| !opens_file(fault) || lines.contains(&fault.line));
        faults.extend(current.faults.iter().filter(|fault| opens_file(fault)).cloned());
        dir.launch.lines_with_files = Some(lines);
    }
    // The sites run Linux. If this machine does not, and the file tests for the operating system,
    // as with `#ifdef _WIN32`, a line that ran here may never run on the site, so none is reported.
    let is_unsure =
        !cfg!(target_os = "linux") && source::regex(ASKS_FOR_SYSTEM).is_match(&dir.source.text);
    dir.faults = if is_unsure { Vec::new() } else { faults };
    Ok(Some(dir))
}

/// A new build in which a file such as `input.txt` can be swapped for one of ours when opened.
/// `None` if a source in a compiled language opens no file, or does not compile once edited.
fn redirected(saved: &BuildDir, toolchain: &Toolchain) -> io::Result<Option<BuildDir>> {
    let text = match toolchain.redirect {
        Some(how) => redirect(&saved.source, how),
        None => Some(saved.source.text.clone()),
    };
    let Some(text) = text else { return Ok(None) };
    let mut dir = saved.with(Source::new(&text, toolchain.not_code))?;
    // Our edit may break the build, if it mistook an unrelated call for one that opens a file.
    let Ok(launch) = (toolchain.build)(&mut dir) else { return Ok(None) };
    // A report shows the learner's own lines, not the edited ones.
    Ok(Some(BuildDir { launch, source: saved.source.clone(), faults: Vec::new(), ..dir }))
}

/// The source lines whose `open` the program depends on. Those in `granted` are known already. A
/// line in `opening` is added if making its `open` fail changes the result from `with_all`, the run
/// in which every `open` succeeded.
fn needed_lines(
    dir: &BuildDir,
    task: Task<'_>,
    with_all: &Run,
    granted: &[usize],
    opening: Vec<usize>,
) -> io::Result<Vec<usize>> {
    let mut lines = granted.iter().copied().chain(opening).sorted().dedup().collect_vec();
    // Go in line order, because a later `open` may run only if an earlier one succeeds.
    for line in lines.clone().into_iter().filter(|line| !granted.contains(line)) {
        let others = lines.iter().copied().filter(|&other| other != line).collect_vec();
        let launch = Launch { lines_with_files: Some(others.clone()), ..dir.launch.clone() };
        if !differ(with_all, &dir.run(&launch, &[], task)?.0) {
            lines = others;
        }
    }
    Ok(lines)
}

/// Whether two runs differ in exit or output. The output of a run that we killed is ignored,
/// because it depends on timing. Stderr is compared only after a crash.
fn differ(one: &Run, other: &Run) -> bool {
    // A Rust panic message includes the thread's id, which changes from run to run.
    let thread_number = source::regex(r"' \(\d+\) ");
    let [one_error, other_error] =
        [one, other].map(|run| thread_number.replace_all(&run.stderr, ""));
    let has_other_error = !one.is_success() && one_error != other_error;
    one.exit != other.exit
        || (one.exit.is_by_itself() && (one.stdout != other.stdout || has_other_error))
}
