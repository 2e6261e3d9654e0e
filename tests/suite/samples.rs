//! Which files make a sample, and how an output is compared. The program under test is one of ours.

use crate::common::PICKUP;
use itertools::Itertools;
use judge_solutions::samples;
use std::fs;

/// Its answer is 9.
const INPUT: &str = "[[1,1,5,7]], 1, 1, 4, 7\n";

/// Each sample of a folder with these files, and why it fails.
fn check(files: &[(&str, &str)]) -> Vec<(String, Result<(), String>)> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), text).unwrap();
    }
    let found = samples::find(folder.path()).unwrap();
    found.iter().map(|sample| (sample.name.clone(), sample.check(PICKUP.path.as_ref()))).collect()
}

fn failure(files: &[(&str, &str)]) -> String {
    check(files).into_iter().exactly_one().unwrap().1.unwrap_err()
}

#[test]
fn pairs_are_found_as_people_name_them() {
    for (input, output) in [
        ("1.in", "1.out"),
        ("sample_input.txt", "sample_output.txt"),
        ("sample_input (1).txt", "sample_output (1).txt"),
        ("sampleInput1.txt", "sampleOutput1.txt"),
        ("2.in.txt", "2.out.txt"),
        ("2.in.txt", "2.out"),
        ("3.IN", "3.OUT"),
        ("Big.in", "big.out"),
        ("INPUT4.TXT", "OUTPUT4.TXT"),
        ("input_large.txt", "output_large.txt"),
        ("input.txt", "expected_output.txt"),
        ("input.1", "output.1"),
        ("test/sample-1.in", "test/sample-1.out"),
        ("in/1.txt", "out/1.txt"),
        ("in/1.in", "out/1.out"),
        ("5.in", "5.ans"),
        ("6.inp", "6.out"),
        ("예제입력1.txt", "예제출력1.txt"),
        ("out-of-reach.in", "out-of-reach.out"),
        ("a.b.in", "a.b.out"),
        ("답.in", "답.out"),
    ] {
        let name = input.strip_suffix(".in").unwrap_or(input).to_owned();
        assert_eq!(check(&[(input, INPUT), (output, "9")]), [(name, Ok(()))]);
        assert!(failure(&[(input, INPUT), (output, "8")]).contains("expected: 8"), "{input}");
        for (alone, fault) in [(input, "has no expected output"), (output, "has no input")] {
            let why = failure(&[(alone, INPUT)]);
            assert!(
                why.contains(fault) && why.contains(alone.rsplit('/').next().unwrap()),
                "{why}"
            );
        }
    }
}

#[test]
fn like_names_stay_apart_and_notes_are_left_alone() {
    let notes = "README.md notes.txt 1.txt input.py 1.in.bak .2.in notes-in-korean.txt about.txt \
        output-format.md main.txt 메모.txt input.메모";
    let mut files = notes.split(' ').map(|name| (name, "?")).collect_vec();
    files.extend([("1.in", INPUT), ("1.out", "9")]);
    files.extend([("input1.txt", "[[1,1,2,2]] 1 1 2 2"), ("output1.txt", "2")]);
    assert_eq!(check(&files), [("1".to_owned(), Ok(())), ("input1.txt".to_owned(), Ok(()))]);

    assert!(
        failure(&[("sample2.txt", INPUT)]).contains("sample2.txt may be an input or an output")
    );
    assert!(failure(&[("1.in", INPUT), ("1.out", "9"), ("1.ans", "8")]).contains("1.ans"));
}

#[test]
fn a_tolerance_is_offered_and_taken_only_for_fractions() {
    let with =
        |expected, tolerance| [("1.in", INPUT), ("1.out", expected), ("tolerance.txt", tolerance)];
    for (expected, is_close) in
        [("9.0", true), ("9.000008", true), ("9.00001", false), ("NaN", false), ("1e999", false)]
    {
        let files = with(expected, "1e-6");
        assert_eq!(failure(&files[..2]).contains("tolerance.txt"), is_close, "{expected}");
        assert_eq!(check(&files)[0].1.is_ok(), is_close, "{expected}");
    }
    assert!(failure(&with("10", "0.5")).contains("expected: 10"));
    assert!(failure(&with("9", "small")).contains("tolerance.txt must hold one number"));
}

#[test]
fn a_difference_is_shown_where_it_is() {
    let long = format!("9 {}", "7 ".repeat(1 << 20));
    let why = failure(&[("1.in", INPUT), ("1.out", &long)]);
    assert!(why.contains("line 1, column 2:\n  expected: 9 7 7") && why.len() < 400, "{why}");
    let why = failure(&[("1.in", &INPUT.repeat(2)), ("1.out", "9 \r\n\r\n")]);
    let end =
        "line 2, column 1:\n  expected: (no more lines)\n  actual:   9\nIt has 2 lines, not 1.";
    assert!(why.ends_with(end), "{why}");
}
