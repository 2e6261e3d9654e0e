//! Bad input must give exit 1 and one error message, which under `--lang ko` has no English. In the
//! tables of inputs, `/` stands for a line end.

use crate::common::{BINARIES, BREAD, Binary, LUNCH, PICKUP, Run, assert_korean};

fn check(binary: Binary, table: &[(&str, &str)]) {
    for (input, message) in table {
        let expected =
            Run { status: Some(1), stdout: String::new(), stderr: format!("error: {message}\n") };
        assert_eq!(binary.run(&[], input.replace('/', "\n")), expected);
        assert_korean(&binary.run(&["--lang", "ko"], input.replace('/', "\n")).stderr);
    }
}

#[test]
#[rustfmt::skip]
fn bread() {
    check(BREAD, &[
        ("", "line 1: expected the line `N M`, found no input"),
        ("2/1 0/0 0", "line 1: the line `N M` has 1 number, expected 2"),
        ("301 1", "line 1: the line `N M`: expected N from 2 to 300, found `301`"),
        ("2 3001", "line 1: the line `N M`: expected M from 1 to 3000, found `3001`"),
        ("2 1/1 0/0/2 2", "line 3: row 2 of the grid has 1 cell, expected 2"),
        ("2 1/1 0 0/0 0/2 2", "line 2: row 1 of the grid has 3 cells, expected 2"),
        ("2 1/1 0 x/0 0/2 2", "line 2: expected the end of the line, found `x`"),
        ("2 1/1 o/0 0/2 2", "line 2: row 1 of the grid: expected a cell from 0 to 1, found `o`"),
        ("2 1/1 0/0 0/", "line 4: expected the store of person 1, found the end of the input"),
        ("2 1 1 0 0 0 2/2", "line 1: the store of person 1 has 1 number, expected 2"),
        ("2 1/1 0/0 0/2/2", "line 4: the store of person 1 has 1 number, expected 2"),
        ("2 1\r1 0\r0\r2 2", "line 3: row 2 of the grid has 1 cell, expected 2"),
        ("2,1/1,,0/0,0/2,2", "line 2: row 1 of the grid: expected a cell, found an empty cell"),
        ("2/1/1/0/7/0/2/2", "line 5: row 2 of the grid: expected a cell from 0 to 1, found `7`"),
        ("2/1/1/0/0/0/2/2/1", "line 9: expected no more numbers, found `1`: the line breaks are out of place from line 1 on"),
        ("2 l/1 0/0 0/2 2", "line 2: the line `N M`: expected N from 2 to 300, found `1` (line 1, `2 l`, was skipped as a title)"),
        ("notes", "line 1: expected the line `N M`, found `notes`"),
        ("2 1/1 0/0 0/2 2 3", "line 4: the store of person 1 has 3 numbers, expected 2"),
        ("2 1/1 0/0 0/0 2", "line 4: the store of person 1: expected a row from 1 to 2, found `0`"),
        ("2 1/1 0/0 0/1 1", "line 4: person 1 wants a store at (1, 1), which is a camp"),
        ("2 2/1 1/0 0/2 1/2 1", "line 5: person 2 wants a store at (2, 1), which is the store of person 1"),
        ("2 2/1 0/0 0/2 1/2 2", "line 5: no camp is left for person 2: the grid has 1 camp"),
        ("3 2/0 1 0/0 0 0/0 0 1/2 1/1 1", "person 2 is cut off in minute 4: no way from (2, 3) to store (1, 1)"),
        ("3 3/0 1 0/1 0 0/0 0 1/1 3/3 1/1 1", "person 3 is cut off in minute 3: no way from a free camp to store (1, 1)"),
    ]);
}

#[test]
#[rustfmt::skip]
fn lunch() {
    check(LUNCH, &[
        (" / /", "line 1: expected the line `T`, found no input"),
        ("1000001", "line 1: the line `T`: expected T from 1 to 1000000, found `1000001`"),
        ("1/1001", "line 2: the line `N` of case 1: expected N from 2 to 1000, found `1001`"),
        ("2/2 1/0 3", "line 1: T is missing: expected the number of cases, such as `1`, above the room"),
        ("2 2 1 0 3", "line 1: T is missing: expected the number of cases, such as `1`, above the room"),
        ("1/2 1/2 1/0 3", "line 2: the line `N` of case 1 has 2 numbers, expected 1"),
        ("2/3 2 1 0 0 0 0 0 3/2 2 1 0 3", "line 2: row 3 of case 1 has 2 cells, expected 3"),
        ("1/2/2 1/0 1001", "line 4: row 2 of case 1: expected a cell from 0 to 1000, found `1001`"),
        ("1/2/2 1/-1 3", "line 4: row 2 of case 1: expected a cell from 0 to 1000, found `-1`"),
        ("1/2/2 1/0 0", "line 2: case 1 has 1 stair, expected 2"),
        ("1/2/2 3/1 4", "line 4: case 1 has a third stair in column 2, expected 2"),
    ]);
}

#[test]
#[rustfmt::skip]
fn pickup() {
    check(PICKUP, &[
        ("1001", "line 1: the line `n`: expected a number of rectangles from 1 to 1000, found `1001`"),
        ("1/1 1 5/1 1 4 7", "line 2: rectangle 1 has 3 numbers, expected 4"),
        ("1/1 1 5 1001", "line 2: rectangle 1: expected a coordinate from 0 to 1000, found `1001`"),
        ("1/1 1 1 7/1 1 1 7", "line 2: the rectangle [1, 1, 1, 7] has no area, expected x1 < x2 and y1 < y2"),
        ("1/5 7 1 1/1 1 4 7", "line 2: the rectangle [5, 7, 1, 1] has its corners swapped, expected x1 < x2 and y1 < y2"),
        ("1/1 1 5 7/2 2 4 7", "line 3: the character at (2, 2) is inside the terrain, not on its boundary"),
        ("1/1 1 5 7/1 1 900 7", "line 3: the item at (900, 7) is outside the terrain, not on its boundary"),
    ]);
}

#[test]
fn cases_before_a_bad_one_are_printed() {
    for (binary, input, answer) in [
        (LUNCH, "2\n2\n2 1\n0 3\n2\n2 x", "#1 4\n"),
        (LUNCH, "2\n2 2 1 0 3\n\n\n\n2 2 x 0 3", "#1 4\n"),
        (PICKUP, "[[1,1,5,7]] 1 1 4 7\n\n\n\n\n[[1,1,5]] 1 1 4 7", "9\n"),
    ] {
        let run = binary.run(&[], input);
        assert_eq!((run.status, &*run.stdout), (Some(1), answer));
        assert!(run.stderr.starts_with("error: line 6: "), "{}", run.stderr);
    }
}

#[test]
fn messages_quote_little() {
    for binary in BINARIES {
        for piece in ["9", "가", "\u{1B}[2J"] {
            let run = binary.run(&[], piece.repeat(10_000));
            assert_eq!(run.status, Some(1));
            assert!(run.stderr.chars().count() < 200 && !run.stderr.contains('\u{1B}'), "{run:?}");
        }
    }
}

#[test]
fn more_than_64_mib_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((64 << 20) + 1).unwrap();
    let by_name = LUNCH.run(&[file.path().to_str().unwrap()], "");
    for run in [by_name, LUNCH.run(&[], vec![b' '; (64 << 20) + 1])] {
        assert_eq!(run.status, Some(1));
        let message = ": the input is larger than the limit of 64 MiB\n";
        assert!(run.stderr.starts_with("error") && run.stderr.ends_with(message), "{run:?}");
    }
}

#[test]
fn warnings_and_the_systems_errors_follow_the_language() {
    for (args, input) in [
        (&[][..], "제목\n2 1\n1 0\n0 0\n2 2\n"),
        (&[], "2\n1\n1\n0\n0\n0\n2\n2\n"),
        (&[], "2 1\n1 0\n0 0\n2 2\n3\n"),
        (&["--case", "2"], "2 1 1 0 0 0 2 2"),
        (&["없는 파일"], ""),
        (&["."], ""),
        (&["--stress", "--", "없는 프로그램"], ""),
        (&["--stress", "--input", "없는 파일", "--", "a"], ""),
        (&["--fresh=1"], ""),
    ] {
        assert_korean(&BREAD.run(&[&["--lang", "ko"], args].concat(), input).stderr);
    }
}

#[test]
fn the_quotes_that_cmd_passes_on_are_dropped() {
    assert_eq!(BREAD.run(&[], "\"3 1 1 0 0 0 0 0 0 0 0 2 2\" \r\n").ok(), "3\n");
    assert_eq!(LUNCH.run(&[], "\"1 2 2 1 0 3\" \r\n").ok(), "#1 4\n");
    assert_eq!(PICKUP.run(&[], "\"1 1 1 5 7 1 1 4 7\" \r\n").ok(), "9\n");
    let utf16 = "\u{FEFF}\"1 1 1 5 7 1 1 4 7\" \r\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(PICKUP.run(&[], Vec::from_iter(utf16)).ok(), "9\n");
}
