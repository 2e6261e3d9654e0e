//! `--save`, `--input`, `--jobs`, and the command that closes a report.

use crate::common::textbook::NONE;
use crate::common::{self, BREAD, LUNCH, PICKUP, unruly};
use crate::harness::{assert_found, listed, stress};
use libtest_mimic::Trial;
use std::fs;

pub fn tests() -> Vec<Trial> {
    listed![
        save_writes_only_on_a_failure,
        save_spares_a_program,
        a_given_input_goes_first,
        an_illegal_input_does_not_count,
        an_input_larger_than_the_pipe,
        jobs_do_not_change_the_finding,
        no_more_jobs_run_than_there_are_cores,
        cases_drops_no_given_input,
        #[cfg(unix)]
        the_hint_works_in_sh,
        #[cfg(unix)]
        the_hint_works_in_powershell,
        save_spares_what_would_be_lost,
        the_given_input_is_kept_and_said_to_be_shrunk,
    ]
}

fn save_writes_only_on_a_failure() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("작은 입력.in");
    let options = ["--cases", "5", "--save", file.to_str().unwrap()];
    assert_eq!(stress(BREAD, &options, &["textbook", BREAD.name, NONE]).status, Some(0));
    assert!(!file.exists());
    let run = stress(BREAD, &options, &["says", "0"]);
    assert_found(BREAD, &run, "Wrong answer");
    assert_eq!(fs::read_to_string(&file).unwrap(), run.stdout);

    let run = stress(BREAD, &["--save", folder.path().to_str().unwrap()], &["says", "0"]);
    assert_found(BREAD, &run, "Wrong answer");
    assert!(run.stderr.contains("error: cannot write ") && run.stderr.contains("echo"), "{run:?}");
}

fn save_spares_a_program() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.py");
    fs::write(&file, "print(0)").unwrap();
    let run = stress(BREAD, &["--save", file.to_str().unwrap()], &["says", "0"]);
    assert_eq!((run.status, &*fs::read_to_string(&file).unwrap()), (Some(2), "print(0)"));
}

fn the_given_input_is_kept_and_said_to_be_shrunk() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (path, input) = (file.path().to_str().unwrap(), LUNCH.golden("official").0);
    fs::write(path, &input).unwrap();
    let run = stress(LUNCH, &["--input", path, "--save", path], &["says", "0"]);
    assert_found(LUNCH, &run, "Wrong answer on case 1 (--input).\nThe input (made smaller) is on");
    assert!(run.stderr.contains("Nothing was saved"), "{run:?}");
    assert_eq!(fs::read_to_string(path).unwrap(), input);
}

fn save_spares_what_would_be_lost() {
    let folder = tempfile::tempdir().unwrap();
    let input = PICKUP.golden("official-1").0;
    let smallest = stress(PICKUP, &[], &["says", "0"]).stdout.replace('\n', " \r\n");
    for (name, text, is_saved) in [
        ("empty.in", "", true),
        ("same.in", &smallest, true),
        ("other.in", &input, false),
        ("more.in", "[[1,1,2,2]] 2 2 1 2\n[[1,1,5,7]] 1 1 4 7", false),
        ("notes.md", &format!("# Notes\n{input}"), false),
        ("main.kt", "solution([[1,1,5,7]], 1, 1, 4, 7)", false),
        ("bread.in", &BREAD.golden("official-1").0, false),
    ] {
        let file = folder.path().join(name);
        fs::write(&file, text).unwrap();
        let run = stress(PICKUP, &["--save", file.to_str().unwrap()], &["says", "0"]);
        assert_found(PICKUP, &run, "Wrong answer");
        assert_eq!(
            fs::read_to_string(&file).unwrap(),
            if text.is_empty() { &run.stdout } else { text }
        );
        assert_eq!(run.stderr.contains("Nothing was saved"), !is_saved, "{}", run.stderr);
    }
}

fn with_input(binary: common::Binary, input: &str, role: &[&str]) -> common::Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, input).unwrap();
    stress(binary, &["--cases", "3", "--input", file.path().to_str().unwrap()], role)
}

fn a_given_input_goes_first() {
    let plain = "1\n3 3 9 9\n3 4 9 8\n";
    let run = with_input(PICKUP, "[[3,3,9,9]], 3, 4, 9, 8", &["fails-on", plain]);
    assert_found(PICKUP, &run, "Wrong answer on case 1 (--input).");
    assert_eq!(run.stdout, plain);

    let run = with_input(PICKUP, "1\n3 3 9\n", &["says", "0"]);
    assert!(run.status == Some(1) && run.stderr.contains(": line 2: "), "{run:?}");
}

fn an_illegal_input_does_not_count() {
    let input = "1\n1 1 60 60\n1 1 60 60\n";
    let run = with_input(PICKUP, input, &["fails-on", input]);
    assert_eq!((run.status, &*run.stdout), (Some(0), ""));
    assert!(
        run.stderr.contains("could not send") && run.stderr.contains("Expected:\n  118\n"),
        "{run:?}"
    );
}

fn an_input_larger_than_the_pipe() {
    let input = unruly::lunch(&mut oorandom::Rand32::new(1), 1, 800, 3, 10);
    let run = with_input(LUNCH, &input, &["reads-late"]);
    assert!(run.stderr.ends_with("Your answer to it was right.\n"), "{run:?}");
    let run = with_input(LUNCH, &input, &["says", "0"]);
    assert!(run.stderr.contains("On it: Wrong answer."), "{run:?}");
}

fn cases_drops_no_given_input() {
    let input = "[[1,1,5,7]], 1, 1, 4, 7\n".repeat(3) + "[[3,3,9,9]], 3, 4, 9, 8";
    let run = with_input(PICKUP, &input, &["fails-on", "1\n3 3 9 9\n3 4 9 8\n"]);
    assert_found(PICKUP, &run, "Wrong answer on case 4 (--input).");
}

/// More jobs than cores would starve each other, and a right program would time out. The judge
/// doubles its batches of inputs, so `4 * cores` cases include a batch larger than the core count.
fn no_more_jobs_run_than_there_are_cores() {
    let cores = std::thread::available_parallelism().unwrap().get();
    let folder = tempfile::tempdir().unwrap();
    let role = ["wrong-in-a-crowd", &cores.to_string(), folder.path().to_str().unwrap()];
    let cases = (4 * cores).to_string();
    let run = stress(PICKUP, &["--jobs", "10000", "--cases", &cases], &role);
    crate::harness::assert_report(&run, 0, &[&format!("{cases} cases agreed.\n")]);
}

fn jobs_do_not_change_the_finding() {
    let role = ["wrong-on-four-rectangles-at", "44"];
    let [one, several] = ["1", "5"].map(|jobs| stress(PICKUP, &["--jobs", jobs], &role));
    assert_found(PICKUP, &one, "Wrong answer on case ");
    assert!(one.stderr.contains("(--random "), "{one:?}");
    assert_eq!(
        (one.stderr.lines().next(), &one.stdout),
        (several.stderr.lines().next(), &several.stdout)
    );
}

#[cfg(unix)]
fn the_hint_works_in_sh() {
    assert_hint_works(&["sh", "-c"]);
}

#[cfg(unix)]
fn the_hint_works_in_powershell() -> crate::harness::Outcome {
    which::which("pwsh").map_err(|_| "no pwsh")?;
    assert_hint_works(&["env", "POWERSHELL_TELEMETRY_OPTOUT=1", "pwsh", "-NoProfile", "-Command"]);
    Ok(())
}

/// Runs the command on a report's last line in `shell`. The names of the binary and the saved file
/// are chosen to need quoting.
#[cfg(unix)]
fn assert_hint_works(shell: &[&str]) {
    use std::os::unix::{fs::symlink, process::CommandExt};
    let folder = tempfile::tempdir().unwrap();
    let binary = folder.path().join("내 lunch (it's new)");
    symlink(LUNCH.path, &binary).unwrap();
    let everyday = ["", "small.in", "-작은 입력.in", "it's (1).in"];
    for name in everyday.into_iter().chain(["$HOME `x` 100%.in", "“.in", "”.in", "„.in"]) {
        let save = format!("--save={name}");
        let options: &[&str] = if name.is_empty() { &[] } else { &[&save] };
        let mut command = crate::harness::stress_command(LUNCH, options, &["says", "0"]);
        let run = common::run(command.arg0(&binary).current_dir(&folder), "");
        let mut paste = std::process::Command::new(shell[0]);
        paste.args(&shell[1..]).arg(run.stderr.lines().last().unwrap()).current_dir(&folder);
        let explained = common::run(&mut paste, "").ok();
        assert!(explained.ends_with(&(LUNCH.textbook)(&run.stdout, NONE)), "{explained}");
    }
}
