//! Edits a copy of a compiled program, so that it opens our files and logs each line that does.

use crate::judge::source::{Source, regex};

/// The file that a patched program gets in place of any that it reads.
pub(super) const INPUT_FILE: &str = "input.txt";
/// The start of the name of each file that a patched program writes.
pub(super) const OUTPUT_FILES: &str = "output-";

#[derive(Clone, Copy)]
pub(super) struct Redirect {
    /// The pattern for a call that opens a file, up to the bracket before the file's name.
    pub opens_file: &'static str,
    /// A function that adds its first argument to the log of patched lines, and returns its second.
    pub call: &'static str,
    /// The text that goes above and below the learner's, and defines the function `call`.
    pub before: &'static str,
    pub after: &'static str,
}

/// The edited text, if `source` seems to open any file.
pub(super) fn redirect(source: &Source, how: Redirect) -> Option<String> {
    let is_stream =
        regex(r#"^\s*(\d|$|NULL|nullptr)|System\.|FileDescriptor|^\s*"/dev/std(out|err)"#);
    let is_declaration = regex(r"^\s*(const|int|char|bool|string|long)\b");
    let is_writer = regex(r"Output|Writer|ofstream|create|out\.open|\b(write|setOut|setErr)");
    let is_write_mode = regex(r#"^,\s*"[wa][bt+]*"|\bout\b"#);
    let mut edited = source.clone();
    for call in source.find(how.opens_file).into_iter().rev() {
        let Some(end) = edited.first_of(call.end, ",)") else { continue };
        let name = &edited.text[call.end..end];
        // In `new FileReader(new File(name))`, the inner call is edited already.
        if name.contains(how.call) || is_stream.is_match(name) || is_declaration.is_match(name) {
            continue;
        }
        let before = source.code[..call.end].rsplit([';', '{', '}']).next().unwrap_or_default();
        let after = &edited.text[end..edited.first_of(end, ")").unwrap_or(end)];
        let (file, word) = match is_writer.is_match(before) || is_write_mode.is_match(after) {
            true => (format!("{OUTPUT_FILES}{}.txt", call.end), "write"),
            false if name.contains("/dev/stdin") => (INPUT_FILE.to_owned(), "device"),
            false => (INPUT_FILE.to_owned(), "read"),
        };
        let line = source.line_of(call.start);
        edited.replace(call.end..end, &format!(r#"{}("{line} {word}\n", "{file}")"#, how.call));
    }
    (edited.text != source.text).then(|| [how.before, &edited.text, how.after].concat())
}
