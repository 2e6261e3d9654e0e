//! Reads files, and turns their bytes into text: UTF-8, CP949, or UTF-16 with a BOM.

use super::wording::{file_name, reason};
use crate::Error;
use crate::common::locale::{localized, say};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1252};
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

const MAX_BYTES: usize = 64 << 20;
/// How many bytes the encoding detector reads, from the first that is not ASCII. The detector is
/// too slow for the whole of a large file.
const DETECTED_BYTES: usize = 64 << 10;

/// Reads `source`, stopping one byte past [`MAX_BYTES`] so that [`input_text`] can tell that the
/// input is too large.
pub(crate) fn read_bytes(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(1 << 16);
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a file. One whose metadata shows more than [`MAX_BYTES`] is refused without being read.
pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES as u64) {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, too_large()));
    }
    read_bytes(file)
}

/// Reads a file that the user has named. An error includes the file's name.
pub(crate) fn read_named(path: &Path) -> Result<Vec<u8>, Error> {
    read_file(path).map_err(|error| {
        Error::new(|locale| {
            let (name, error) = (file_name(path), reason(&error, locale));
            say!(locale, "cannot read {name}: {error}", "{name} 파일을 읽을 수 없습니다: {error}")
        })
    })
}

fn too_large() -> Error {
    let most = MAX_BYTES >> 20;
    Error::new(localized!(
        "the input is larger than the limit of {most} MiB",
        "입력이 최대 크기인 {most} MiB보다 큽니다"
    ))
}

/// The text that an editor shows for these bytes, with LF line ends and without a final Ctrl-Z.
/// Inputs, sources and samples all become text here.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let start = Encoding::ascii_valid_up_to(bytes);
    let end = bytes.len().min(start + DETECTED_BYTES);
    // Bypass the detector for ASCII with Latin-1 no-break spaces (0xA0), which it mistakes for
    // Korean or Chinese.
    let encoding = if bytes[start..end].iter().all(|&byte| byte.is_ascii() || byte == 0xA0) {
        WINDOWS_1252
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        // Skip the leading ASCII, of which the encoding detector uses only the last two bytes.
        detector.feed(&bytes[start.saturating_sub(2)..end], end == bytes.len());
        detector.guess(Some(b"kr"), Utf8Detection::Allow)
    };
    let (text, _, _) = encoding.decode(bytes);
    let end = text.trim_end_matches('\u{1A}').len();
    let text = slice(text, 0..end);
    let has_cr = memchr::memchr(b'\r', text.as_bytes()).is_some();
    if has_cr { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// Decodes an input, and strips the quotes that cmd's `echo "..."` leaves around it. Fails if the
/// input is over [`MAX_BYTES`].
pub(crate) fn input_text(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    let text = decode(bytes);
    let end = text.trim_end_matches(|c: char| c == '\u{1A}' || c.is_whitespace()).len();
    let inside = text[..end].strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let is_quoted = inside.is_some_and(|inside| !inside.contains('"'));
    Ok(slice(text, if is_quoted { 1..end - 1 } else { 0..end }))
}

/// A part of `text`, without a copy: an input may have 64 MiB.
fn slice(text: Cow<'_, str>, part: Range<usize>) -> Cow<'_, str> {
    match text {
        Cow::Borrowed(text) => text[part].into(),
        Cow::Owned(mut text) => {
            text.truncate(part.end);
            text.drain(..part.start);
            text.into()
        }
    }
}
