//! Text out of a file's bytes, however an editor or a shell saved them.

use crate::Error;

pub(crate) const MAX_BYTES: usize = 64 << 20;

pub(crate) fn too_large() -> Error {
    Error::new(format!("the input is larger than the limit of {} MiB", MAX_BYTES >> 20))
}

/// Reads UTF-8, or UTF-16 with a byte order mark, and drops the mark and a final Ctrl-Z.
///
/// What cannot be decoded becomes `?`. That is an error where a number belongs, and harmless in
/// notes after the data. The usual U+FFFD would triple the memory that a binary file takes.
pub(crate) fn decode(bytes: Vec<u8>) -> Result<String, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    let mut text = match bytes.as_slice() {
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8(bytes).unwrap_or_else(|error| from_broken_utf8(error.as_bytes())),
    };
    if text.starts_with('\u{FEFF}') {
        text.remove(0);
    }
    text.truncate(text.trim_end_matches(|c: char| c == '\u{1A}' || c.is_whitespace()).len());
    Ok(text)
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd) = bytes.as_chunks();
    let last = odd.iter().map(|&byte| u16::from(if byte == 0x1A { byte } else { b'?' }));
    let units = pairs.iter().copied().map(unit).chain(last);
    char::decode_utf16(units).map(|character| character.unwrap_or('?')).collect()
}

fn from_broken_utf8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text += match chunk.invalid() {
            [] => "",
            [0xA0] => " ", // the no-break space of the Windows code pages
            _ => "?",
        };
    }
    text
}
