//! Edits a copy of a C, C++, Java or Rust source, so that the program opens our files in place of
//! its own, and logs each line that opens one.

use crate::tools::judge::source::{Source, regex};
use std::ops::Range;

/// The file with the test input, which a redirected program reads in place of its own files. It is
/// not called `input.txt`, because a program that checks for that file must not find it.
pub(super) const INPUT_FILE: &str = "judge-input.txt";
/// When the learner's program is redirected, each file that it writes gets a name with this prefix.
pub(super) const OUTPUT_FILES: &str = "output-";

#[derive(Clone, Copy)]
pub(super) struct Redirect {
    /// The regex for a call that opens a file. A match ends with the `(` before the file's name, or
    /// with the name's opening quote.
    pub opens_file: &'static str,
    /// Whether a call opens its file for writing. The range covers the call up to the file's name.
    pub writes: fn(&Source, Range<usize>) -> bool,
    /// The function that we wrap around each file name in the learner's code. On line 7, `"in.txt"`
    /// becomes `call("7 read\n", ",7,", "judge-input.txt", own)`: a line to log in patched.txt, the
    /// key to look for in `JUDGE_FILES`, our file, and the learner's name for the file.
    ///
    /// The function returns our name, or one that cannot be opened if `JUDGE_FILES` is set and
    /// lacks the key. A device such as /dev/stdin always opens, as it does on every site.
    pub call: &'static str,
    /// The code that goes before and after the learner's name for a file, to pass it to `call`.
    pub around_name: [&'static str; 2],
    /// The code put above (`before`) and below (`after`) the learner's source, to declare the
    /// function that swaps file names.
    pub before: &'static str,
    pub after: &'static str,
}

/// The text of `source` with the name of each file that it opens wrapped in [`Redirect::call`],
/// which swaps in our file. `None` if `source` seems to open no file.
pub(super) fn redirect(source: &Source, how: Redirect) -> Option<String> {
    let is_stream =
        regex(r#"^\s*(\d|$|NULL|nullptr)|System\.|FileDescriptor|^\s*"/dev/(stdout|stderr|null)"#);
    let is_declaration = regex(r"^\s*(const|int|char|bool|string|long)\b");
    // The learner's file name matters only if it may be a device such as /dev/stdin. Otherwise
    // replace it with `""`, because evaluating a name such as `args[0]` would crash.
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
        let (file, word) = match (how.writes)(source, call.clone()) {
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
