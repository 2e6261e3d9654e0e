//! Reports in Korean, and on a terminal.

use crate::common::{BREAD, assert_korean};
use crate::harness::{Outcome, assert_report, judge, listed, stress};
use libtest_mimic::Trial;

const KOREAN: &[&str] = &["--lang", "ko"];

pub fn tests() -> Vec<Trial> {
    listed![
        a_verdict,
        a_mistake_keeps_its_name,
        a_place_and_a_set_up_error,
        #[cfg(target_os = "linux")]
        a_terminal_shows_the_input_once,
    ]
}

fn a_verdict() {
    let run = stress(BREAD, &["--lang", "ko", "--cases", "3"], &["textbook", BREAD.name, ""]);
    assert_report(&run, 0, &["3 cases agreed.\n"]);
}

fn a_mistake_keeps_its_name() {
    let role = ["textbook", BREAD.name, "store-never-closes"];
    let [korean, english] = [KOREAN, &[]].map(|options| stress(BREAD, options, &role));
    assert_report(
        &korean,
        1,
        &[
            "Wrong answer: ",
            "\n  내 코드는 ",
            "\nLikely mistake: store-never-closes (도착한 편의점",
        ],
    );
    assert_korean(&korean.stderr);
    assert_eq!(korean.stdout, english.stdout);
}

fn a_place_and_a_set_up_error() -> Outcome {
    for (file, source, status, start) in [
        ("a.py", "칸 = [[0] * 2] * 2\n칸[2]", 1, "Crash (종료 코드 1)"),
        ("a.py", "if", 1, "Compile error: a.py"),
        ("a.kt", "", 2, "error: "),
    ] {
        let run = judge(BREAD, file, source, KOREAN)?;
        assert_report(&run, status, &[start]);
        // Skip the indented lines, which may quote the program or the compiler in English.
        let own: Vec<_> = run.stderr.lines().filter(|line| !line.starts_with("  ")).collect();
        assert_korean(&own.join("\n"));
    }
    Ok(())
}

/// The failing input goes to stdout and the report to stderr, but a terminal must show the input
/// only once. The `script` program provides the terminal.
#[cfg(target_os = "linux")]
fn a_terminal_shows_the_input_once() -> Outcome {
    use crate::{common::run, harness::stress_command};
    let ours = stress_command(BREAD, &[], &["says", "0"]);
    let words = [ours.get_program()].into_iter().chain(ours.get_args());
    let line: String = words.map(|word| format!("'{}' ", word.to_str().unwrap())).collect();
    let input = stress(BREAD, &[], &["says", "0"]).stdout;
    for (end, indent) in [("", ""), ("> /dev/null", "  ")] {
        let mut script = crate::common::tool("script").ok_or("no script")?;
        let screen = run(script.args(["-qc", &(line.clone() + end), "/dev/null"]), "").stdout;
        let lines: String = input.lines().map(|line| format!("{indent}{line}\n")).collect();
        assert!(screen.contains(&format!(".\nInput:\n{lines}Expected:\n")), "{screen}");
        assert_eq!(screen.matches(&lines).count(), 1, "{screen}");
    }
    Ok(())
}
