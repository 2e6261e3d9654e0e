//! The statements' examples, saved in the ways that editors and shells save them.

use crate::common::{BREAD, Binary, LUNCH, PICKUP};

const EXAMPLES: [(Binary, &str); 4] = [
    (BREAD, "official-1"),
    (LUNCH, "official"),
    (PICKUP, "official-1"),
    (PICKUP, "official-table"),
];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_form_reads_as_the_clean_file() {
    for (binary, name) in EXAMPLES {
        let (text, expected) = binary.golden(name);
        let crlf = text.replace('\n', "\r\n");
        let forms: [(&str, Vec<u8>); 13] = [
            ("CRLF", crlf.clone().into()),
            ("CR", text.replace('\n', "\r").into()),
            ("BOM", format!("\u{FEFF}{text}").into()),
            ("UTF-16 LE", utf16(&crlf, u16::to_le_bytes)),
            ("UTF-16 BE", utf16(&text, u16::to_be_bytes)),
            ("tabs", text.replace(' ', "\t").into()),
            ("no-break spaces", text.replace(' ', "\u{A0}").into()),
            (
                "Latin-1 no-break spaces",
                text.bytes().map(|b| if b == b' ' { 0xA0 } else { b }).collect(),
            ),
            ("indented and padded", format!("  {}", text.replace('\n', " \t\n  ")).into()),
            ("blank lines", format!("\n\n{}", text.replace('\n', "\n \n")).into()),
            ("no final newline", text.trim_end().into()),
            ("Ctrl-Z", format!("{}\u{1A}", text.trim_end()).into()),
            ("one line", text.replace('\n', " ").into()),
        ];
        for (form, bytes) in forms {
            let run = binary.run(&[], bytes);
            assert_eq!((run.status, &*run.stderr, &run.stdout), (Some(0), "", &expected), "{form}");
        }
    }
}

#[test]
fn commas_and_semicolons_read_as_spaces() {
    for (binary, name) in &EXAMPLES[..3] {
        let (text, expected) = binary.golden(name);
        let padded = text.replace(' ', ",").replace('\n', ",,\n,,\n");
        for form in [
            text.replace(' ', ","),
            text.replace(' ', "; "),
            text.replace([' ', '\n'], ", "),
            padded,
        ] {
            assert_eq!(binary.run(&[], &form).ok(), expected, "{form}");
        }
    }
}

#[test]
fn a_title_is_skipped_with_a_warning() {
    for (binary, name) in &EXAMPLES[..3] {
        let (text, expected) = binary.golden(name);
        for title in ["예제 1", "input:", "[입력]", "23 점심 식사시간", "# 1", "```text"]
        {
            let run = binary.run(&[], format!("\n{title}\nmore\n{text}"));
            assert_eq!((run.status, &run.stdout), (Some(0), &expected));
            assert!(
                run.stderr.starts_with("warning: line 2: skipped ") && run.stderr.contains(title),
                "{run:?}"
            );
        }
        // 정답 1, in the Korean Windows code page.
        assert_eq!(
            binary.run(&[], [b"\xC1\xA4\xB4\xE4 1\n", text.as_bytes()].concat()).stdout,
            expected
        );
    }
}

#[test]
fn other_line_breaks_earn_a_warning() {
    let mut table = vec![
        (PICKUP, "1\n1 1 5 7\n1 1\n4 7".to_owned(), "9\n".to_owned(), 3),
        (LUNCH, "2\n2 2 1 0 3\n2 2 1 0 3".to_owned(), "#1 4\n#2 4\n".to_owned(), 2),
    ];
    for ((binary, name), first_odd) in EXAMPLES.into_iter().zip([1, 3, 2]) {
        let (text, expected) = binary.golden(name);
        table.push((binary, text.replace(' ', "\n"), expected, first_odd));
    }
    for (binary, input, expected, line) in table {
        let run = binary.run(&[], &input);
        assert_eq!((run.status, run.stdout), (Some(0), expected), "{}", run.stderr);
        assert!(
            run.stderr.starts_with(&format!("warning: line {line}: the line breaks")),
            "{}",
            run.stderr
        );
    }
}

/// Every row in turn loses or gains a number, with and without the expected answer below.
#[test]
fn a_row_of_the_wrong_length_is_never_answered() {
    for (binary, name) in &EXAMPLES[..3] {
        let (text, expected) = binary.golden(name);
        let rows: Vec<&str> = text.lines().map(str::trim_end).collect();
        let answer = expected.split_whitespace().last().unwrap();
        for (index, row) in rows.iter().enumerate().filter(|(_, row)| row.contains(' ')) {
            for changed in [row.rsplit_once(' ').unwrap().0, &format!("{row} 1")] {
                let input = [&rows[..index], &[changed], &rows[index + 1..]].concat().join("\n");
                for input in [format!("{input}\n{answer}"), input] {
                    let run = binary.run(&[], &input);
                    assert!(run.status == Some(1) && expected.starts_with(&run.stdout), "{input}");
                    assert!(
                        run.stderr.starts_with(&format!("error: line {}: ", index + 1)),
                        "{input}\n{run:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn text_after_the_last_case_earns_a_warning() {
    for (binary, name) in EXAMPLES {
        let (text, expected) = binary.golden(name);
        let line = text.lines().count() + 2;
        // The third note starts with 정답 in CP949, the Korean Windows code page.
        for notes in [&b"my notes"[..], b"7\n8", b"\xC1\xA4\xB4\xE4 7", "출력 [7]".as_bytes()] {
            let run = binary.run(&[], [text.as_bytes(), b"\n", notes].concat());
            assert_eq!((run.status, &run.stdout), (Some(0), &expected));
            assert!(run.stderr.starts_with(&format!("warning: line {line}: ")), "{}", run.stderr);
            assert_eq!(run.stderr.lines().count(), 1);
        }
    }
}

#[test]
fn lowering_t_leaves_the_later_cases_unread() {
    let run = LUNCH.run(&[], LUNCH.golden("official").0.replacen("10", "2", 1));
    assert_eq!((run.status, &*run.stdout), (Some(0), "#1 9\n#2 8\n"));
    assert_eq!(run.stderr, "warning: line 14: ignored `6` and all after it\n");
}

#[test]
fn a_remark_may_end_the_last_line() {
    for input in ["1\n1 1 5 7\n1 1 4 7 // 9", "1 1 1 5 7 1 1 4 7 // 9"] {
        let run = PICKUP.run(&[], input);
        let warning =
            format!("warning: line {}: ignored `//` and all after it\n", input.lines().count());
        assert_eq!((run.status, &*run.stdout, run.stderr), (Some(0), "9\n", warning));
    }
}

#[test]
fn a_remark_may_follow_the_numbers_of_any_line() {
    for (binary, input, answer) in [
        (LUNCH, "1 // T\n4  # N\n1 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 3 // 2 stairs", "#1 4\n"),
        (BREAD, "2 1 // N M\r\n1 0\r\n0 0 # row 2\r\n2 2", "3\n"),
        (PICKUP, "1 # n\n1 1 5 7\n1 1 4 7", "9\n"),
    ] {
        assert_eq!(binary.run(&[], input).ok(), answer);
    }
    // If a complete input follows, a line such as `1 // example` is skipped as a title.
    let run = LUNCH.run(&[], "1 // example\n1\n4\n1 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 3");
    assert!(run.stdout == "#1 4\n" && run.stderr.contains("skipped `1 // example`"), "{run:?}");
    let run = LUNCH.run(&[], "1 (T)\n4\n1 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 3");
    assert!(run.stderr.contains("line 1, `1 (T)`, was skipped as a title"), "{run:?}");
}

#[test]
fn korean_in_cp949_reads_as_in_utf8() {
    let cp949 = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
    for title in ["예제1", "예제 1", "입력", "예1", "1번", "테스트케이스3"] {
        let input = format!("{title}\r\n2 1\r\n1 0\r\n0 0\r\n2 2\r\n");
        let run = BREAD.run(&[], cp949(&input));
        assert_eq!((run.status, &*run.stdout), (Some(0), "3\n"), "{run:?}");
        assert!(run.stderr.contains(&format!("skipped `{title}`")), "{run:?}");
    }
    let named = "[[1,1,5,7]]\r\n아이템 위치: (4, 7)\r\n캐릭터 위치: (1, 1)\r\n";
    assert_eq!(PICKUP.run(&[], cp949(named)).ok(), "9\n");
}

/// The encoding detector has little evidence in a file of digits, and could take 0xA0 bytes for
/// Korean. So the no-break spaces are tried in many positions.
#[test]
fn a_latin_1_no_break_space_may_stand_anywhere() {
    let rng = &mut oorandom::Rand32::new(1);
    for (binary, name) in EXAMPLES {
        let (text, expected) = binary.golden(name);
        if !text.is_ascii() {
            continue;
        }
        for one_in in [1, 2, 5, 20, 100].repeat(20) {
            let mut spaced = |byte: u8| match (byte, rng.rand_range(0..one_in)) {
                (b' ' | b'\t', 0) => vec![0xA0; rng.rand_range(1..3) as usize],
                (b'\n', 0) => [&b"\xA0\n"[..], b"\n\xA0"][rng.rand_range(0..2) as usize].to_vec(),
                _ => vec![byte],
            };
            let bytes: Vec<u8> = text.bytes().flat_map(&mut spaced).collect();
            assert_eq!((binary.library)(&bytes), Ok(expected.clone()), "{}", bytes.escape_ascii());
        }
    }
}
