//! Tests of measuring a running process's memory, on every system.

use super::ProcessTree;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

/// The test starts its own program again, as a child that waits and as a grandchild that holds 64 MiB.
#[test]
fn memory_of_a_programs_child_is_seen() {
    let again = |role: &str| {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command
            .args(["memory_of_a_programs_child_is_seen", "--nocapture"])
            .env("MEMORY_ROLE", role);
        command
    };
    if let Ok(role) = std::env::var("MEMORY_ROLE") {
        let filled = std::hint::black_box(vec![1_u8; if role == "child" { 0 } else { 64 << 20 }]);
        println!("filled {}", filled.len());
        // The child waits for a line, and the grandchild for the end of the input.
        std::io::stdin().read_line(&mut String::new()).unwrap();
        return assert!(role != "child" || again("grandchild").status().unwrap().success());
    }
    let mut child = again("child").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let tree = ProcessTree::of(&child).unwrap();
    child.stdin.as_mut().unwrap().write_all(b"\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().ends_with("filled 67108864")));
    let kilobytes = tree.kilobytes();
    assert!(child.wait().unwrap().success());
    assert!((64 << 10..256 << 10).contains(&kilobytes), "{kilobytes}");
}

#[cfg(not(windows))]
#[test]
fn a_missing_process_has_no_memory() {
    assert_eq!(ProcessTree { root: i32::MAX as u32 }.kilobytes(), 0);
}

/// Linux cuts a process's name to 15 bytes, which here is inside the second Korean letter.
#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_no_utf8_hides_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("boj2178____미로탐색");
    std::os::unix::fs::symlink("/bin/sh", &program).unwrap();
    let mut shell = std::process::Command::new(program);
    let piped = std::process::Stdio::piped;
    let mut shell =
        shell.args(["-c", "echo; read x"]).stdin(piped()).stdout(piped()).spawn().unwrap();
    std::io::Read::read_exact(shell.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    let name = std::fs::read(format!("/proc/{}/comm", shell.id())).unwrap();
    let seen = (
        ProcessTree::of(&shell).unwrap().kilobytes() > 0,
        crate::tools::run::procfs::cpu_time(shell.id()).is_some(),
    );
    shell.wait().unwrap();
    assert!(String::from_utf8(name).is_err());
    assert_eq!(seen, (true, true));
}

/// Under Wine, /proc/1 exists, but describes a Linux process.
#[cfg(not(target_os = "linux"))]
#[test]
fn only_linux_reads_proc() {
    assert_eq!(crate::tools::run::procfs::cpu_time(1), None);
}
