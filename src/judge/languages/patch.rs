//! Builds of a learner's file that show which of its lines the site would refuse.
//!
//! The file runs as it was saved. Only after a failure is it tried *patched*: with our files in place
//! of those that it opens, and without its own tests. If that changes the run, it stays patched.
//!
//! On a site that lets each opening of a file fail, the first runs are made with every opening failing.
//! A line then gets its file, and is listed, only if the run is different without it.

use super::build_dir::BuildDir;
use super::launch::{Launch, opens_file, patched_lines};
use super::redirect::redirect;
use super::toolchain::Toolchain;
use crate::judge::source::{self, Source};
use crate::run::{Run, Task};
use itertools::Itertools;
use std::io;

/// The ways in which C, C++, Java, Python and Rust ask which system they are on.
const ASKS_FOR_SYSTEM: &str = r"WIN(32|64)|__MINGW|__APPLE__|__linux|os\.name|File\.separator|sys\.platform|platform\.system|cfg!?\((windows|unix|target_os)";
/// The words with which Python and JavaScript open a file.
const MAY_OPEN_FILE: &str = r"\b(open|pathlib|logging|fileinput|\w+FileSync|createReadStream)\b";

/// A build that can open no file, as on Codetree. `None` for another site, or a source that opens none.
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

/// A patched build, if it has help that `current` lacks and that changes the run.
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
    // The sites run Linux. If the file asks for the system, a line that ran here may not run there.
    let is_unsure =
        !cfg!(target_os = "linux") && source::regex(ASKS_FOR_SYSTEM).is_match(&dir.source.text);
    dir.faults = if is_unsure { Vec::new() } else { faults };
    Ok(Some(dir))
}

/// A new build whose openings of files can be redirected. `None` if a compiled file has none.
fn redirected(saved: &BuildDir, toolchain: &Toolchain) -> io::Result<Option<BuildDir>> {
    let text = match toolchain.redirect {
        Some(how) => redirect(&saved.source, how),
        None => Some(saved.source.text.clone()),
    };
    let Some(text) = text else { return Ok(None) };
    let mut dir = saved.with(Source::new(&text, toolchain.not_code))?;
    // The edited copy does not build if what looked like opening a file was something else.
    let Ok(launch) = (toolchain.build)(&mut dir) else { return Ok(None) };
    // A report shows the learner's own lines, not the edited ones.
    Ok(Some(BuildDir { launch, source: saved.source.clone(), faults: Vec::new(), ..dir }))
}

/// The lines that need their files: those `granted` before, and each line in `opening` whose missing
/// file makes the run differ from `with_all`, the run in which every line had its file.
fn needed_lines(
    dir: &BuildDir,
    task: Task<'_>,
    with_all: &Run,
    granted: &[usize],
    opening: Vec<usize>,
) -> io::Result<Vec<usize>> {
    let mut lines = granted.iter().copied().chain(opening).sorted().dedup().collect_vec();
    // An earlier opening may guard a later one, so the earlier is tried first.
    for line in lines.clone().into_iter().filter(|line| !granted.contains(line)) {
        let others = lines.iter().copied().filter(|&other| other != line).collect_vec();
        let launch = Launch { lines_with_files: Some(others.clone()), ..dir.launch.clone() };
        if !differ(with_all, &dir.run(&launch, &[], task)?.0) {
            lines = others;
        }
    }
    Ok(lines)
}

/// Whether two runs differ. The output of a run that we stopped is not compared, because it depends
/// on the time. Stderr is compared only after a crash.
fn differ(one: &Run, other: &Run) -> bool {
    // A Rust panic gives the number of its thread, which is new in each run.
    let thread_number = source::regex(r"' \(\d+\) ");
    let [one_error, other_error] =
        [one, other].map(|run| thread_number.replace_all(&run.stderr, ""));
    let has_other_error = !one.is_success() && one_error != other_error;
    one.exit != other.exit
        || (one.exit.is_by_itself() && (one.stdout != other.stdout || has_other_error))
}
