//! Edits a copy of a C, C++, Java or Rust source, so that the program opens our files in place of
//! its own, and logs each line that opens one.

use crate::tools::judge::source::{Source, regex};

/// The file that a patched program gets in place of any that it reads. A program that looks for
/// its own `input.txt` must not find this one.
pub(super) const INPUT_FILE: &str = "judge-input.txt";
/// The start of the name of each file that a patched program writes.
pub(super) const OUTPUT_FILES: &str = "output-";

#[derive(Clone, Copy)]
pub(super) struct Redirect {
    /// The regex for a call that opens a file. A match ends with the `(` before the file's name, or
    /// with the name's opening quote.
    pub opens_file: &'static str,
    /// The function whose result replaces each file name. On line 7, `"in.txt"` becomes
    /// `call("7 read\n", ",7,", "judge-input.txt", own)`: an entry for the log of patched lines,
    /// the line's key in `JUDGE_FILES`, our file, and the learner's name for the file.
    ///
    /// The function returns our name, or one that cannot be opened if `JUDGE_FILES` is set and
    /// lacks the key. A device such as /dev/stdin always opens, as it does on every site.
    pub call: &'static str,
    /// The code that goes before and after the learner's name for a file, to pass it to `call`.
    pub around_name: [&'static str; 2],
    /// The code that goes above (`before`) and below (`after`) the learner's, to declare `call`.
    pub before: &'static str,
    pub after: &'static str,
}

/// The edited text, if `source` seems to open any file.
pub(super) fn redirect(source: &Source, how: Redirect) -> Option<String> {
    let is_stream =
        regex(r#"^\s*(\d|$|NULL|nullptr)|System\.|FileDescriptor|^\s*"/dev/(stdout|stderr|null)"#);
    let is_declaration = regex(r"^\s*(const|int|char|bool|string|long)\b");
    let is_writer =
        regex(r"Output|Writer|ofstream|create|out\.open|PrintStream|\b(write|setOut|setErr)");
    let is_write_mode = regex(r#"^,\s*"[wa][bt+]*"|\bout\b"#);
    // Evaluate the learner's file name only if it may be a device, because an expression such as
    // `args[0]` would crash. Otherwise pass `""`.
    let may_open_device = source.text.contains("/dev/");
    let mut edited = source.clone();
    for call in source.find(how.opens_file).into_iter().rev() {
        let call = call.start..call.end - usize::from(source.code[..call.end].ends_with('"'));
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
            false => (INPUT_FILE.to_owned(), "read"),
        };
        let line = source.line_of(call.start);
        let start = format!(r#"{}("{line} {word}\n", ",{line},", "{file}", "#, how.call);
        let [before_name, after_name] = how.around_name;
        if !may_open_device {
            edited.replace(call.end..end, r#""""#);
        }
        let end = edited.first_of(call.end, ",)").unwrap_or(end);
        edited.replace(end..end, &format!("{after_name})"));
        edited.replace(call.end..call.end, &format!("{start}{before_name}"));
    }
    (edited.text != source.text).then(|| [how.before, &edited.text, how.after].concat())
}
