//! No bytes panic a parser, and every refusal is one short line.

use crate::common::unruly::roll;
use crate::common::{BINARIES, Binary};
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
        for _ in 0..20_000 {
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
        assert!((200..18_000).contains(&answered), "{}: {answered} answered", binary.name);
    }
}

#[test]
fn arbitrary_bytes() {
    let rng = &mut Rand32::new(6);
    let starts: [&[u8]; 5] = [b"", b"\xFF\xFE", b"\xFE\xFF", b"\xEF\xBB\xBF", b"[[1,1,5,7]]"];
    for binary in BINARIES {
        for start in starts.iter().cycle().take(10_000) {
            let noise: Vec<u8> = (0..roll(rng, 0, 60)).map(|_| roll(rng, 0, 255) as u8).collect();
            assert!(!is_answered(binary, &[start, &noise[..]].concat()), "{noise:?}");
        }
    }
}
