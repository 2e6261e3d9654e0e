//! Arguments, exit statuses and pipes.

use crate::common::{BINARIES, LUNCH, assert_korean};
use std::process::Stdio;

#[test]
fn a_file_argument_reads_as_stdin_does() {
    for binary in BINARIES {
        let (input, output) = binary.golden("largest");
        let path = binary.folder().join("largest.in");
        assert_eq!(binary.run(&[path.to_str().unwrap()], "").ok(), output);
        assert_eq!(binary.run(&["-"], input).ok(), output);
    }
}

#[test]
fn an_unreadable_file_is_named() {
    for path in ["no-such.in", "."] {
        let run = LUNCH.run(&[path], "");
        assert_eq!(run.status, Some(1));
        assert!(run.stderr.starts_with(&format!("error: cannot read {path}: ")), "{run:?}");
    }
}

#[test]
fn the_example_in_the_help_gives_what_it_says() {
    for binary in BINARIES {
        let help = binary.run(&["--help"], "").ok();
        assert!(help.lines().all(|line| line.chars().count() <= 80 || line.starts_with("https")));
        let (_, example) = help.split_once("Example, which gives ").unwrap();
        let (answer, input) = example.split("\n\n").next().unwrap().split_once(":\n").unwrap();
        assert_eq!(binary.run(&[], input).ok().trim_end(), answer);
    }
}

#[test]
fn the_help_in_korean_has_the_same_flags_and_example() {
    use unicode_width::UnicodeWidthStr;
    for binary in BINARIES {
        let [english, korean] =
            [&["--help"][..], &["--help", "--lang=ko"]].map(|args| binary.run(args, "").ok());
        assert!(
            korean.lines().all(|line| line.width() <= 80 || line.starts_with("https")),
            "{korean}"
        );
        let mut flags = english.split_whitespace().filter(|word| word.starts_with("--"));
        assert!(flags.all(|flag| korean.contains(flag.trim_end_matches([':', ')', '.']))));
        let (_, example) = korean.split_once("예제 (답: ").unwrap();
        let (answer, input) = example.split("\n\n").next().unwrap().split_once("):\n").unwrap();
        assert_eq!(binary.run(&[], input).ok().trim_end(), answer);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_language_is_the_systems_unless_one_is_asked_for() {
    for (system, args, word) in [
        ("ko_KR.UTF-8", &["--help"][..], "사용법"),
        ("ko_KR.UTF-8", &["--help", "--lang", "en"], "Usage"),
        ("de_DE.UTF-8", &["--help"], "Usage"),
    ] {
        let mut command = std::process::Command::new(LUNCH.path);
        assert!(
            crate::common::run(command.args(args).env_clear().env("LANG", system), "")
                .ok()
                .contains(word)
        );
    }
}

#[test]
fn a_source_file_points_to_judge() {
    let run =
        LUNCH.run(&[concat!(env!("CARGO_MANIFEST_DIR"), "/src/lunch/submissions/main.py")], "");
    assert!(run.status == Some(1) && run.stderr.contains("swea_2383_lunch --judge "), "{run:?}");
}

#[test]
fn version() {
    for binary in BINARIES {
        let expected = format!("{} {}\n", binary.name, env!("CARGO_PKG_VERSION"));
        assert_eq!(binary.run(&["--version"], "").ok(), expected);
    }
}

#[test]
fn a_wrong_command_line_is_exit_2() {
    for line in [
        "--nope",
        "a.in b.in",
        "--random",
        "--random x",
        "--random -1",
        "--random 1 a.in",
        "--random 1 --explain",
        "--stress",
        "--stress --",
        "--cases 5",
        "--judge",
        "--judge a.py b.py",
        "--judge a.py --stress",
        "--judge a.py --jobs 0",
        "--judge a.py --case 1",
        "--save a.in",
        "--case 0",
        "--lang",
        "--fresh",
        "--stress --cases 0 -- a",
        "--stress --timeout 0 -- a",
        "--stress --timeout nan -- a",
        "--stress --timeout 1e99 -- a",
    ] {
        let run = LUNCH.run(&line.split(' ').collect::<Vec<_>>(), "");
        assert_eq!((run.status, &*run.stdout), (Some(2), ""), "{line}");
        assert!(run.stderr.ends_with("(see `swea_2383_lunch --help`)\n"), "{run:?}");
        let args: Vec<_> = ["--lang", "ko"].into_iter().chain(line.split(' ')).collect();
        assert_korean(&LUNCH.run(&args, "").stderr);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in [vec!["official.in"], vec!["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = LUNCH.command();
        command.args(args).current_dir(LUNCH.folder()).stdout(writer).stderr(Stdio::piped());
        let output = command.output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = LUNCH.command().arg("--help").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"error: cannot write the output: "));
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_is_told_what_to_do() {
    let terminal = std::fs::File::options().read(true).write(true).open("/dev/ptmx").unwrap();
    let mut child = LUNCH.command().stdin(terminal).stderr(Stdio::piped()).spawn().unwrap();
    let (sender, receiver) = std::sync::mpsc::channel();
    let stderr = std::io::BufReader::new(child.stderr.take().unwrap());
    std::thread::spawn(move || sender.send(std::io::BufRead::lines(stderr).next()));
    let line = receiver.recv_timeout(std::time::Duration::from_secs(60));
    child.kill().unwrap();
    child.wait().unwrap();
    let line = line.unwrap().unwrap().unwrap();
    assert!(line.starts_with("Waiting for the judge's input") && line.contains("Ctrl-D"), "{line}");
}
