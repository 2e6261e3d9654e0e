//! Reads a process's children, memory and CPU time from Linux's /proc. Other systems give nothing.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A process's folder in /proc, on Linux only. A Windows build under Wine sees /proc too, but its
/// process ids are not those of /proc.
fn folder(process: u32) -> Option<PathBuf> {
    cfg!(target_os = "linux").then(|| format!("/proc/{process}").into())
}

/// Reads a file of /proc, which may be invalid UTF-8: Linux cuts a process's name to 15 bytes, even
/// inside a character.
fn read(file: &Path) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(file).ok()?).into_owned())
}

/// The ids of a process and its descendants, such as the program that gdb or a shell script runs.
#[cfg(unix)]
pub(super) fn family(process: u32) -> Vec<u32> {
    let threads = folder(process).and_then(|folder| fs::read_dir(folder.join("task")).ok());
    // Listing the threads of an ended process may yield errors forever, so stop at the first.
    let threads = threads.into_iter().flatten().map_while(Result::ok);
    let children: String =
        threads.flat_map(|thread| read(&thread.path().join("children"))).collect();
    children.split_whitespace().flat_map(str::parse).flat_map(family).chain([process]).collect()
}

/// A process's peak resident memory, in kilobytes.
#[cfg(target_os = "linux")]
pub(super) fn peak(process: u32) -> Option<u64> {
    let status = read(&folder(process)?.join("status"))?;
    status.split_once("\nVmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

/// A process's user plus system CPU time. Linux gives the two in ticks of 10 ms, in the 12th and
/// 13th fields after the name.
pub(super) fn cpu_time(process: u32) -> Option<Duration> {
    let stat = read(&folder(process)?.join("stat"))?;
    let fields = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    Some(Duration::from_millis(10 * fields.flat_map(str::parse::<u64>).sum::<u64>()))
}
