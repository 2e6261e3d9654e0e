//! Points the files that a compiled program opens at ours. Only a copy is edited, and it is used
//! only if that is seen to help.

use super::source::{Fault, Source};
use crate::site::Refusal;
use crate::text::regex;

/// What a program gets for any file that it reads.
pub(super) const INPUT_FILE: &str = "input.txt";
/// How the name starts of each file that it writes.
pub(super) const OUTPUT_FILES: &str = "output-";

/// Edits each call that matches `opens_file`, which ends with the bracket before the file's name.
/// Gives their lines.
pub(super) fn redirect(source: &mut Source, opens_file: &str) -> Vec<Fault> {
    let is_stream = regex(r#"^\s*(\d|$|NULL|nullptr)|System\.|FileDescriptor|^\s*"/dev/std"#);
    let is_declaration = regex(r"^\s*(const|int|char|bool|string|long)\b");
    let is_writer = regex(r"Output|Writer|ofstream|create|out\.open|\b(write|setOut|setErr)");
    let is_write_mode = regex(r#"^,\s*"[wa][bt+]*"|\bout\b"#);
    let mut faults = Vec::new();
    for call in source.find(opens_file).into_iter().rev() {
        let Some(end) = source.first_of(call.end, ",)") else { continue };
        let name = &source.text[call.end..end];
        if is_stream.is_match(name) || is_declaration.is_match(name) {
            continue;
        }
        let before = source.code[..call.end].rsplit([';', '{', '}']).next().unwrap_or_default();
        let after = &source.text[end..source.first_of(end, ")").unwrap_or(end)];
        let (file, refusal) = match is_writer.is_match(before) || is_write_mode.is_match(after) {
            true => (format!("{OUTPUT_FILES}{}.txt", call.end), Refusal::WritesFile),
            false => (INPUT_FILE.to_owned(), Refusal::ReadsFile),
        };
        faults.push(source.fault(&call, refusal));
        source.replace(call.end..end, &format!("\"{file}\""));
    }
    faults
}
