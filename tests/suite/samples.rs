//! Which files make a sample, and how an output is compared. The program under test is one of ours.

use crate::common::unruly::roll;
use crate::common::{PICKUP, rounds};
use itertools::Itertools;
use judge_solutions::tools::samples;
use oorandom::Rand32;
use std::fs;
use tempfile::TempDir;

/// An input for pickup, whose answer is 9.
const INPUT: &str = "[[1,1,5,7]], 1, 1, 4, 7\n";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// Runs pickup on a folder with these files, and returns each sample's name and result.
fn check(files: &[(&str, &str)]) -> Vec<(String, Result<(), String>)> {
    let folder = folder_with(files);
    let found = samples::find(folder.path()).unwrap().list;
    found.iter().map(|it| (it.name.clone(), it.check(PICKUP.path.as_ref()).result)).collect()
}

fn not_run(files: &[(&str, &str)]) -> Vec<String> {
    samples::find(folder_with(files).path()).unwrap().not_run.into_iter().map(|it| it.0).collect()
}

fn failure(files: &[(&str, &str)]) -> String {
    check(files).into_iter().exactly_one().unwrap().1.unwrap_err()
}

/// Asserts that the only sample fails, with `part` in its message.
#[track_caller]
fn assert_fails(files: &[(&str, &str)], part: &str) {
    let why = failure(files);
    assert!(why.contains(part), "no {part:?} for {files:?} in:\n{why}");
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
        ("sort.py.in", "sort.py.out"),
        ("7.in", "output7.txt"),
        ("input8.txt", "input8.out"),
        ("9.in", "9.in.ans"),
        ("답.in", "답.out"),
    ] {
        let name = input.strip_suffix(".in").unwrap_or(input).to_owned();
        assert_eq!(check(&[(input, INPUT), (output, "9")]), [(name, Ok(()))]);
        assert_fails(&[(input, INPUT), (output, "8")], "expected: 8");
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
fn the_word_for_input_or_output_may_stand_anywhere() {
    for (input, output) in [
        ("입력예제2.txt", "출력예제2.txt"),
        ("sample_input - 복사본.txt", "sample_output - 복사본.txt"),
        ("input2.dat", "output2.dat"),
        ("testinput4.txt", "testoutput4.txt"),
        ("in/big/max.txt", "out/big/max.txt"),
        ("inputs/main/inline.txt", "answers/main/inline.txt"),
        ("case-INPUT-big.text", "case-Expected-big.text"),
        ("inp1.txt", "outp1.txt"),
        ("testinp1.txt", "testout1.txt"),
        ("inputsample.txt", "expectedsample.txt"),
        ("task.in.1a", "task.out.1a"),
        ("input.csv", "output.csv"),
        ("in/1.dat", "out/1.dat"),
        ("in/2.inp", "out/2.inp"),
        ("input3.txt", "input3_ans.txt"),
    ] {
        let files = [(input, INPUT), (output, "9")];
        assert_eq!((check(&files), not_run(&files)), (vec![(input.to_owned(), Ok(()))], vec![]));
        assert_fails(&[(input, INPUT), (output, "8")], "expected: 8");
    }
    // macOS stores 예제 입력 decomposed (NFD). The output may come from another system.
    let decomposed =
        "\u{110B}\u{1168}\u{110C}\u{1166} \u{110B}\u{1175}\u{11B8}\u{1105}\u{1167}\u{11A8}";
    assert_eq!(
        check(&[(decomposed, INPUT), ("예제 출력", "9")]),
        [("예제 입력".to_owned(), Ok(()))]
    );
}

#[test]
fn like_names_stay_apart() {
    let other = "[[1,1,2,2]] 1 1 2 2";
    for [input, output, other_input, other_output] in [
        ["1.in", "1.out", "input1.txt", "output1.txt"],
        ["1.in", "1.out", "1.in.txt", "1.out.txt"],
        ["1.in", "1.out.txt", "input1.txt", "output1.txt"],
        ["inside.in", "inside.out", "outside.in", "outside.out"],
        ["in/1.in", "in/1.out", "out/1.in", "out/1.out"],
    ] {
        let files = [(input, INPUT), (output, "9"), (other_input, other), (other_output, "2")];
        assert_eq!(
            check(&files).into_iter().map(|(_, result)| result).collect_vec(),
            [Ok(()), Ok(())]
        );
    }
    assert_fails(&[("1.in", INPUT), ("1.out", "9"), ("1.ans", "8")], "1.ans");
}

/// Ways to name samples: the paths of an input and its output, with `*` for the case's name.
const LAYOUTS: [[&str; 2]; 15] = [
    ["*.in", "*.out"],
    ["*.in", "*.ans"],
    ["*.in.txt", "*.out"],
    ["test/*.IN", "test/*.OUT"],
    ["*/in.txt", "*/out.txt"],
    ["in/*.txt", "out/*.txt"],
    ["in/*.in", "out/*.out"],
    ["inputs/big/*", "answers/big/*"],
    ["input/input_*.txt", "output/output_*.txt"],
    ["input_*.txt", "output_*.txt"],
    ["input*.dat", "output*.dat"],
    ["sample_input_*.txt", "sample_output_*.txt"],
    ["*_input.txt", "*_expected.txt"],
    ["*_in.txt", "*_out.txt"],
    ["입력_*.txt", "출력_*.txt"],
];

/// Each case has a different answer, so an input that is paired with the wrong output fails.
#[test]
fn any_case_names_pair_in_each_layout_beside_stray_files() {
    let rng = &mut Rand32::new(1);
    let words = ["in", "out", "inside", "outside", "zoom", "main", "about", "max", "1", "12", "큰"];
    let mut ends = vec![".bak", ".orig", "~", ".png", ".swp", ".py", ".gz"];
    ends.extend(cfg!(unix).then_some(":Zone.Identifier"));
    for layout in LAYOUTS.iter().cycle().take(rounds(150)) {
        let mut name = || (0..roll(rng, 1, 3)).map(|_| words[roll(rng, 0, 10)]).join("_");
        // The hard cases are those that differ only in `in` and `out`.
        let twins = |name: String| [name.replace("in", "out"), name];
        let names = [name(), name(), name()].into_iter().flat_map(twins).unique();
        let names =
            names.filter(|name| !layout[0].starts_with("*/") || !words[..2].contains(&&**name));

        let end = ends[roll(rng, 0, ends.len() - 1)];
        let mut files = Vec::new();
        let mut inputs = Vec::new();
        let mut strays =
            ["input.png", "output.png", "gen_input.py", "gen_output.py"].map(String::from).to_vec();
        for (name, width) in names.zip(1..) {
            let [input, output] = layout.map(|path| path.replace('*', &name));
            inputs.push(input.strip_suffix(".in").unwrap_or(&input).to_owned());
            strays.extend([&input, &output].map(|path| format!("{path}{end}")));
            files.push((input, format!("[[0,0,{width},99]] 0 0 {width} 0")));
            files.push((output, width.to_string()));
        }
        files.extend(strays.iter().map(|stray| (stray.clone(), "?".to_owned())));
        let files = files.iter().map(|(path, text)| (&**path, &**text)).collect_vec();

        let passed = inputs.into_iter().sorted().map(|name| (name, Ok(()))).collect_vec();
        assert_eq!(check(&files).into_iter().sorted().collect_vec(), passed, "{files:?}");
        assert!(not_run(&files).iter().sorted().eq(strays.iter().sorted()), "{files:?}");
    }
}

#[test]
fn samples_are_in_the_order_of_their_numbers() {
    let files = ["10.in", "10.out", "2.in", "2.out", "1.in", "1.out"].map(|name| (name, ""));
    let found = samples::find(folder_with(&files).path()).unwrap().list;
    assert_eq!(found.iter().map(|sample| &*sample.name).collect_vec(), ["1", "2", "10"]);
}

#[test]
fn every_other_file_is_named_and_fails_nothing() {
    let named = [
        "1.in.bak",
        "1.txt",
        "a.yml",
        "deep/tolerance.txt",
        "input.py",
        "main.txt",
        "notes-in-korean.txt",
        "sample2.txt",
        "메모.txt",
    ];
    let unnamed = ["README.md", "input-format.MD", "output-format.MD", ".2.in"];
    let mut files = named.iter().chain(&unnamed).map(|&name| (name, "?")).collect_vec();
    files.extend([("1.in", INPUT), ("1.out", "9"), ("tolerance.txt", "case")]);
    assert_eq!(check(&files), [("1".to_owned(), Ok(()))]);
    assert_eq!(not_run(&files), named);
}

#[test]
fn a_cases_letter_is_no_extension() {
    for [input, output] in
        [["input.*", "output.*"], ["task.in.*1", "task.out.*1"], ["IN.*", "OUT.*"]]
    {
        let of_letter = |letter: char| {
            [(input, INPUT), (output, "8")]
                .map(|(name, text)| (name.replace('*', &letter.to_string()), text))
        };
        let files = "abcho".chars().flat_map(of_letter).collect_vec();
        let files = files.iter().map(|(name, text)| (&**name, *text)).collect_vec();
        let failures = check(&files).into_iter().filter_map(|(_, result)| result.err());
        assert_eq!(failures.filter(|why| why.contains("expected: 8")).count(), 5, "{files:?}");
    }
}

#[test]
fn a_file_that_is_not_run_has_its_own_reason() {
    let folder = folder_with(&[("input.c", ""), ("output.c", ""), ("1.txt", "")]);
    let found = samples::find(folder.path()).unwrap().not_run;
    let reasons = found.iter().map(|(name, why)| (&**name, why.contains("not one of a pair")));
    assert_eq!(reasons.collect_vec(), [("1.txt", true), ("input.c", false), ("output.c", false)]);
}

#[test]
fn a_tolerance_is_offered_and_taken_only_for_fractions() {
    let with =
        |expected, tolerance| [("1.in", INPUT), ("1.out", expected), ("tolerance.txt", tolerance)];
    for (expected, is_close) in
        [("9.0", true), ("9.000008", true), ("9.00001", false), ("NaN", false), ("1e999", false)]
    {
        let files = with(expected, "1e-6");
        assert_eq!(failure(&files[..2]).contains("write `1e-6` in"), is_close, "{expected}");
        assert_eq!(check(&files)[0].1.is_ok(), is_close, "{expected}");
    }
    for (expected, tolerance) in [("10.0", "0.1"), ("7.5", "0.2"), ("9.375", "0.04")] {
        assert_eq!(check(&with(expected, tolerance))[0].1, Ok(()), "{expected}");
    }
    assert_fails(&with("10", "0.5"), "expected: 10");
    for wrong in ["small", "", "1", "1e-6 1e-9", "1e-6 or so"] {
        let error = samples::find(folder_with(&with("9", wrong)).path()).err().unwrap();
        assert!(error.contains("tolerance.txt must hold `case`, `any`, or a number"), "{error}");
    }
}

#[test]
fn any_is_never_offered_and_takes_a_wrong_answer_but_no_crash() {
    let with = |input| [("1.in", input), ("1.out", "8"), ("Tolerance.txt", "\"ANY\" \r\n")];
    assert!(!failure(&with(INPUT)[..2]).contains("tolerance"));
    assert_eq!(check(&with(INPUT))[0].1, Ok(()));
    assert!(
        failure(&with("x")).starts_with("It crashed (exit code 1).\nFrom its stderr:\n  error: ")
    );
}

#[test]
fn a_difference_is_shown_where_it_is() {
    let long = format!("9 {}", "7 ".repeat(1 << 20));
    let why = failure(&[("1.in", INPUT), ("1.out", &long)]);
    assert!(why.contains("line 1, column 2:\n  expected: 9 7 7") && why.len() < 400, "{why}");
    let why = failure(&[("1.in", &INPUT.repeat(2)), ("1.out", "9 \r\n\r\n")]);
    let end =
        "line 2, column 1:\n  expected: (no more lines)\n  actual:   9\nIt has 2 lines, not 1.";
    assert!(why.contains(end), "{why}");
}
