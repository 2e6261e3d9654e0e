//! Tests of measuring a running process's memory, on every system.

use super::kilobytes;

#[test]
fn memory_in_use_is_seen() {
    let filled = std::hint::black_box(vec![1_u8; 64 << 20]);
    assert!(kilobytes(std::process::id()) >= 64 << 10);
    drop(filled);
    assert_eq!(kilobytes(i32::MAX as u32), 0);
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
    let seen =
        (kilobytes(shell.id()) > 0, crate::tools::run::procfs::cpu_time(shell.id()).is_some());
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
