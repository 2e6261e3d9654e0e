//! Fuzzes the parsers: no input may cause a panic, every error is one short line, and no copied
//! case is misread without a warning.

use crate::common::unruly::roll;
use crate::common::{BINARIES, Binary, PICKUP, rounds};
use oorandom::Rand32;

const PIECES: &str = "0 1 2 -1 300 1000 99999999999999999999 \n \r [ ] { } [[ [] , . - # // /* */ = \
                      x y 예 ² − \u{FEFF} \u{1A} \u{A0} \0";

fn is_answered(binary: Binary, bytes: &[u8]) -> bool {
    let Err(error) = (binary.library)(bytes) else { return true };
    let message = error.to_string();
    assert!(message.chars().count() < 200 && !message.contains(char::is_control), "{message:?}");
    false
}

#[test]
fn mutated_golden_files() {
    let pieces: Vec<&str> = PIECES.split(' ').chain([" "]).collect();
    let rng = &mut Rand32::new(5);
    for binary in BINARIES {
        let originals: Vec<String> =
            binary.golden_names().iter().map(|n| binary.golden(n).0).collect();
        let mut answered = 0;
        for _ in 0..rounds(20_000) {
            let mut bytes = originals[roll(rng, 0, originals.len() - 1)].clone().into_bytes();
            for _ in 0..roll(rng, 1, 3) {
                let start = roll(rng, 0, bytes.len());
                let end = (start + roll(rng, 0, 3)).min(bytes.len());
                let insert = match roll(rng, 0, 3) {
                    0 => vec![],
                    1 => vec![roll(rng, 0, 255) as u8],
                    _ => pieces[roll(rng, 0, pieces.len() - 1)].into(),
                };
                bytes.splice(start..end, insert);
            }
            answered += usize::from(is_answered(binary, &bytes));
        }
        assert!(
            (rounds(200)..rounds(18_000)).contains(&answered),
            "{}: {answered} answered",
            binary.name
        );
    }
}

/// Damages one coordinate (`@`) of a copied case, by deleting it or making it part of an
/// expression, and requires an error or a warning. The expected answer, 2, is also a valid
/// coordinate, so a careless parser could take it for the missing one.
#[test]
fn a_changed_copied_case_never_gives_another_answer_without_a_word() {
    const FORMS: [&str; 8] = [
        "assertEquals(solution(R, @, @, @, @), 2);",
        "입력값 〉\tR, @, @, @, @\n기댓값 〉\t2",
        "rectangle\tcharacterX\tcharacterY\titemX\titemY\tresult\nR\t@\t@\t@\t@\t2",
        "| rectangle | characterX | characterY | itemX | itemY | result |\n| R | @ | @ | @ | @ | 2 |",
        "rectangle,cx,cy,ix,iy,result\n\"R\",@,@,@,@,2",
        "r = R\ncx = @\ncy = @\nix = @\niy = @\nresult = 2",
        "solution(R, @, @, itemX=@, itemY=@)  # 2",
        "1. R, @, @, @, @\n2. R, 1, 1, 2, 2",
    ];
    const CHANGES: [&str; 14] = [
        "", " ", "@+1", "@ - 1", "@<<1", "@ * 2", "@|2", "-@", "@.5", "n - @", "@ % 2", "2 ^ @",
        "@ // 2", "@ or 2",
    ];
    let rng = &mut Rand32::new(7);
    let mut refused = 0;
    for _ in 0..rounds(400) {
        let form = FORMS[roll(rng, 0, FORMS.len() - 1)].replace('R', "[[1,1,2,2]]");
        let values = [(); 4].map(|()| roll(rng, 1, 2));
        let copied = |changed: usize, change: &str| {
            let mut parts = form.split('@');
            let head = parts.next().unwrap().to_owned();
            parts.zip(0..).fold(head, |text, (part, index)| {
                let shape = if index == changed { change } else { "@" };
                text + &shape.replace('@', &values[index].to_string()) + part
            })
        };
        // The terrain is a unit square and both points are corners, so the answer is their
        // Manhattan distance.
        let steps = values[0].abs_diff(values[2]) + values[1].abs_diff(values[3]);
        assert!(PICKUP.run(&[], copied(0, "@")).ok().starts_with(&format!("{steps}\n")));

        let change = CHANGES[roll(rng, 0, CHANGES.len() - 1)];
        let index = roll(rng, 0, 3);
        let run = PICKUP.run(&[], copied(index, change));
        // After the last coordinate, `// 2` is a comment in most languages, so the answer may
        // stand.
        let is_remark =
            change == "@ // 2" && index == 3 && run.stdout.starts_with(&format!("{steps}\n"));
        assert!(!run.stderr.is_empty() || is_remark, "{}\n{run:?}", copied(index, change));
        refused += usize::from(run.status == Some(1));
    }
    assert!(refused > rounds(300), "{refused}");
}

#[test]
fn arbitrary_bytes() {
    let rng = &mut Rand32::new(6);
    let starts: [&[u8]; 5] = [b"", b"\xFF\xFE", b"\xFE\xFF", b"\xEF\xBB\xBF", b"[[1,1,5,7]]"];
    for binary in BINARIES {
        for start in starts.iter().cycle().take(rounds(10_000)) {
            let noise: Vec<u8> = (0..roll(rng, 0, 60)).map(|_| roll(rng, 0, 255) as u8).collect();
            assert!(!is_answered(binary, &[start, &noise[..]].concat()), "{noise:?}");
        }
    }
}
