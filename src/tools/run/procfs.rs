//! What Linux's /proc tells of a running process. Other systems tell nothing here.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A process's folder. A Windows build under Wine sees /proc too, but there its numbers mean other
/// processes.
fn folder(process: u32) -> Option<PathBuf> {
    cfg!(target_os = "linux").then(|| format!("/proc/{process}").into())
}

/// A file of /proc holds bytes: Linux cuts a process's name to 15 of them, even inside a letter.
fn read(file: &Path) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(file).ok()?).into_owned())
}

/// A process and all below it, as under gdb or a shell script.
#[cfg(unix)]
pub(super) fn family(process: u32) -> Vec<u32> {
    let threads = folder(process).and_then(|folder| fs::read_dir(folder.join("task")).ok());
    // The listing of a process that has ended may give errors without end, so stop at the first.
    let threads = threads.into_iter().flatten().map_while(Result::ok);
    let children: String =
        threads.flat_map(|thread| read(&thread.path().join("children"))).collect();
    children.split_whitespace().flat_map(str::parse).flat_map(family).chain([process]).collect()
}

/// The most kilobytes that a process has had in use.
#[cfg(target_os = "linux")]
pub(super) fn peak(process: u32) -> Option<u64> {
    let status = read(&folder(process)?.join("status"))?;
    status.split_once("\nVmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

/// A process's CPU time. Linux gives it in ticks of 10 ms, in the 12th and 13th fields after the name.
pub(super) fn cpu_time(process: u32) -> Option<Duration> {
    let stat = read(&folder(process)?.join("stat"))?;
    let fields = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    Some(Duration::from_millis(10 * fields.flat_map(str::parse::<u64>).sum::<u64>()))
}
