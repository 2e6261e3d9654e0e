//! /proc is read on Linux alone.

use super::{cpu_time, peak};

/// Under Wine, /proc/1 exists, and is no Windows process.
#[test]
fn only_linux_tells_of_a_process() {
    let is_linux = cfg!(target_os = "linux");
    let process = if is_linux { std::process::id() } else { 1 };
    assert_eq!([peak(process).is_some(), cpu_time(process).is_some()], [is_linux; 2]);
}
