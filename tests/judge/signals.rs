//! Tests how the judge handles Ctrl-C, Ctrl-\, Ctrl-Z and a closed terminal.

use crate::common::judges::records;
use crate::common::{BREAD, PICKUP};
use crate::harness::{eventually, listed, stress_command};
use libtest_mimic::Trial;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

pub fn tests() -> Vec<Trial> {
    listed![
        a_signal_leaves_nothing_running,
        an_interrupt_keeps_the_smallest_failure,
        a_suspension_is_not_the_programs_time,
        nohup_is_respected,
        #[cfg(target_os = "linux")]
        ctrl_z_suspends_the_program_too,
    ]
}

/// Starts `command`, and waits until the program under stress has written to `file`.
fn start(command: &mut Command, file: &Path) -> Child {
    let ours = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    assert!(eventually(|| fs::read_to_string(file).is_ok_and(|text| text.contains("held"))));
    ours.unwrap()
}

fn send(signal: &str, to: &Child) {
    let mut shell = Command::new("sh");
    assert!(shell.args(["-c", &format!("kill -{signal} {}", to.id())]).status().unwrap().success());
}

fn finish(ours: Child) -> (Option<i32>, String, String) {
    let output = ours.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[track_caller]
fn assert_agreed(ours: Child) {
    let (status, _, report) = finish(ours);
    assert!(status == Some(0) && report.starts_with("1 case agreed.\n"), "{report}");
}

fn a_signal_leaves_nothing_running() {
    // Under `nohup`, the judge inherits an ignored SIGHUP, so that signal cannot be tested.
    let hangup = Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap();
    for signal in ["INT", "QUIT", "TERM"].into_iter().chain((!hangup.success()).then_some("HUP")) {
        let file = tempfile::NamedTempFile::new().unwrap();
        let role = ["hang-with-child", file.path().to_str().unwrap()];
        let ours = start(&mut stress_command(BREAD, &[], &role), file.path());
        send(signal, &ours);
        assert_eq!(finish(ours), (Some(130), String::new(), "error: interrupted\n".to_owned()));
        assert!(eventually(|| file.as_file().try_lock().is_ok()), "a child still holds its lock");
    }
}

fn an_interrupt_keeps_the_smallest_failure() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let largest = BREAD.folder().join("largest.in");
    let role = ["wrong-then-hold", file.path().to_str().unwrap()];
    let mut command = stress_command(BREAD, &["--input", largest.to_str().unwrap()], &role);
    let ours = start(&mut command, file.path());
    send("INT", &ours);
    let (status, input, report) = finish(ours);
    assert!(
        status == Some(130) && report.starts_with("Wrong answer on case 1 (--input)."),
        "{report}"
    );
    assert!((8..30).contains(&records(&input)[0][1]), "{input}");
}

fn a_suspension_is_not_the_programs_time() {
    let folder = tempfile::tempdir().unwrap();
    let gate = folder.path().join("gate");
    let role = ["gated", gate.to_str().unwrap()];
    let ours =
        start(&mut stress_command(PICKUP, &["--cases", "1", "--timeout", "2"], &role), &gate);
    send("STOP", &ours);
    thread::sleep(Duration::from_millis(2500));
    send("CONT", &ours);
    thread::sleep(Duration::from_millis(50));
    fs::remove_file(&gate).unwrap();
    assert_agreed(ours);
}

#[cfg(target_os = "linux")]
fn ctrl_z_suspends_the_program_too() {
    let folder = tempfile::tempdir().unwrap();
    let gate = folder.path().join("gate");
    let role = ["gated", gate.to_str().unwrap()];
    let ours = start(&mut stress_command(PICKUP, &["--cases", "1"], &role), &gate);
    let threads = fs::read_dir(format!("/proc/{}/task", ours.id())).unwrap().flatten();
    let program: String =
        threads.flat_map(|thread| fs::read_to_string(thread.path().join("children"))).collect();
    let is_stopped = |process: &str| {
        fs::read_to_string(format!("/proc/{process}/status")).unwrap().contains("T (stopped)")
    };
    send("TSTP", &ours);
    assert!(eventually(|| is_stopped(&ours.id().to_string())));
    assert!(eventually(|| is_stopped(program.trim())));
    send("CONT", &ours);
    fs::remove_file(&gate).unwrap();
    assert_agreed(ours);
}

fn nohup_is_respected() {
    let folder = tempfile::tempdir().unwrap();
    let gate = folder.path().join("gate");
    let plain = stress_command(PICKUP, &["--cases", "1"], &["gated", gate.to_str().unwrap()]);
    let ours = start(Command::new("nohup").arg(plain.get_program()).args(plain.get_args()), &gate);
    send("HUP", &ours);
    fs::remove_file(&gate).unwrap();
    assert_agreed(ours);
}
