//! End-to-end tests of timeouts. The timing rules have unit tests in `unit/waiting.rs`.

use crate::common::planted::edited;
use crate::common::{BREAD, LUNCH, PICKUP, Run, run};
use crate::harness::{Outcome, assert_report, judge, listed, stress, submission, with_its_tool};
use libtest_mimic::Trial;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fs, thread};

pub fn tests() -> Vec<Trial> {
    listed![
        the_timeout_holds_with_and_without_workers,
        the_timeout_holds_under_stress,
        cpp_that_hangs_now_and_then_fails,
        java_that_hangs_now_and_then_fails,
        right_programs_pass_on_a_busy_machine,
        the_default_timeout_stops_a_hang,
        the_default_timeout_leaves_time_for_a_name,
        slowness_on_many_cases_is_not_called_a_missing_reset,
        java_that_reads_a_file_runs_as_on_the_site,
        java_that_starts_slowly_still_gets_its_file,
    ]
}

fn the_timeout_holds_with_and_without_workers() -> Outcome {
    for more in [&[][..], &["--fresh"], &["--jobs", "1"]] {
        let source = include_str!("../attempts/bread/sleeps.py");
        let run = judge(BREAD, "a.py", source, &[&["--timeout", "1"], more].concat())?;
        assert_report(&run, 1, &["Time-out (over 1 s) on case 1."]);
    }
    Ok(())
}

fn the_timeout_holds_under_stress() {
    let run = stress(PICKUP, &["--timeout", "0.1"], &["late", "1"]);
    assert_report(&run, 1, &["Time-out (over 0.1 s) on case 1."]);
}

fn slowness_on_many_cases_is_not_called_a_missing_reset() {
    let run = stress(LUNCH, &["--timeout", "2"], &["slow-on-many-rooms"]);
    assert_report(&run, 1, &["Time-out (over 2 s)"]);
    assert!(!run.stderr.contains("not reset"), "{}", run.stderr);
}

/// A patched Java run must not get the JVM's quick-start options, which hold back the JIT compiler.
/// The program gives no answer if it sees them.
fn java_that_reads_a_file_runs_as_on_the_site() -> Outcome {
    let check = "if (java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments()\
        .toString().contains(\"TieredStop\")) return; long sum";
    let source = include_str!("../attempts/lunch/SlowFromFile.java").replace("long sum", check);
    let run = judge(LUNCH, "Solution.java", source, &["--cases", "1", "--fresh"])?;
    assert_report(&run, 3, &["1 case agreed.", "Solution.java:8: read standard input"]);
    Ok(())
}

/// The sleep simulates a slow JVM start, which a new process has and a run in a worker does not.
fn java_that_starts_slowly_still_gets_its_file() -> Outcome {
    let start = "args) throws Exception { \
        if (!\"worker\".equals(System.getenv(\"JUDGE_MODE\"))) Thread.sleep(2500); \
        System.setIn(new java.io.FileInputStream(\"in.txt\"));";
    let source = edited(&submission(BREAD, "a.java"), &[("args) {", start)]);
    let run = judge(BREAD, "a.java", source, &["--timeout", "20", "--cases", "1"])?;
    assert_report(&run, 3, &["1 case agreed.", "read standard input"]);
    Ok(())
}

/// The program hangs in one run of twenty, so 500 cases are all but certain to catch it.
fn cpp_that_hangs_now_and_then_fails() -> Outcome {
    let source = include_str!("../attempts/bread/hangs-sometimes.cpp");
    let run = judge(BREAD, "a.cpp", source, &["--timeout", "1", "--cases", "500"])?;
    assert_report(&run, 1, &["Time-out (over 1 s) on case "]);
    Ok(())
}

fn java_that_hangs_now_and_then_fails() -> Outcome {
    let hang = "int minute = 0; if (new Random().nextInt(20) == 0) while (n > 0) {}";
    let source = edited(&submission(BREAD, "a.java"), &[("int minute = 0;", hang)]);
    let run = judge(BREAD, "a.java", source, &["--timeout", "2", "--cases", "500"])?;
    assert_report(&run, 1, &["Time-out (over 2 s) on case "]);
    Ok(())
}

/// Judges our bread submission after `edits`, with no option but the number of cases.
fn by_default(file: &str, edits: &[(&str, &str)]) -> Outcome<Run> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), edited(&submission(BREAD, file), edits)).unwrap();
    with_its_tool(run(
        BREAD.command().args(["--cases", "60", "--judge", file]).current_dir(&folder),
        "",
    ))
}

fn right_programs_pass_on_a_busy_machine() -> Outcome {
    let is_done = AtomicBool::new(false);
    let runs = thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !is_done.load(Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let runs = scope.spawn(|| ["a.cpp", "a.java"].map(|file| by_default(file, &[]))).join();
        is_done.store(true, Relaxed);
        runs.unwrap()
    });
    for run in runs {
        assert_report(&run?, 0, &["60 cases agreed.\n"]);
    }
    Ok(())
}

fn the_default_timeout_stops_a_hang() -> Outcome {
    let run = by_default("a.py", &[("minute <= m", "minute < m")])?;
    assert_report(&run, 1, &["Time-out (over 8 s) on case 1.", "loop at a.py:49:"]);
    Ok(())
}

fn the_default_timeout_leaves_time_for_a_name() -> Outcome {
    let run = by_default("a.cpp", &[("if (people[i] == stores[i]) closed", "if (m < 0) closed")])?;
    assert_report(&run, 1, &["Wrong answer on case ", "Likely mistake: store-never-closes\n"]);
    Ok(())
}
