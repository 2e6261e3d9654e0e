//! Rust.

use super::build_dir::{BuildDir, Built};
use super::error::Hint;
use super::launch::Launch;
use super::redirect::Redirect;
use super::toolchain::Toolchain;
use super::tools::Wanted;
use crate::judge::source::C_LIKE;
use crate::text::regex;
use std::env::consts::EXE_SUFFIX;

pub(super) const TOOLCHAIN: Toolchain = Toolchain {
    tool: Wanted { variable: None, programs: &["rustc"], probe: &["--version"] },
    copy: |_| "attempt.rs".to_owned(),
    not_code: &[r##"\br#"(?s:.*?)"#|\br"[^"]*"|"(?:\\(?s:.)|[^"\\])*""##, C_LIKE],
    trivial: |_| "fn main() {}",
    build,
    redirect: Some(Redirect {
        opens_file: r"\b(File::(open|create)|fs::(read_to_string|write))\s*\(",
        call: "crate::judge_opens",
        before: "",
        after: LOG_OPENS,
    }),
    // A panic gives its own line.
    inspect: |_, _, _| None,
};

const LOG_OPENS: &str = r#"fn judge_opens(entry: &str, name: &'static str) -> &'static str {
    let log = std::fs::File::options().create(true).append(true).open("patched.txt");
    std::io::Write::write_all(&mut log.unwrap(), entry.as_bytes()).unwrap();
    name
}"#;

/// No site calls a Rust function, so one is called only in a file that does not read stdin itself.
fn build(dir: &mut BuildDir) -> Built {
    let calls_function = dir.site.calls_function
        && dir.source.has(r"\bfn\s+solution\b")
        && !dir.source.has(r"\bstdin\b");
    let mut args = vec!["-O", "--edition=2021", "-Awarnings", "--color=never"];
    let mut text = dir.source.text.clone();
    if calls_function {
        // The file's own `main` stays a plain function, and the driver's takes its place.
        for place in dir.source.find(r"\bfn\s+main\b").into_iter().rev() {
            text.replace_range(place.end - "main".len()..place.end, "own_main");
        }
        text += include_str!("rust/driver.rs");
    }
    dir.write(&dir.copy, &text)?;
    args.push(&dir.copy);
    let run = dir.run_tool(&args)?;
    if run.stderr.contains("error[E0601]") {
        return Err(dir.missing("fn solution(...)", "fn main()"));
    }
    let lacks_crate =
        regex(r"error\[E04(32|33|63)\](?s:.*)\bcrate\b|error\[E0583\]").is_match(&run.stderr);
    dir.check_with(&run, lacks_crate.then_some(Hint::NoCrates))?;
    let program = dir.path(&format!("attempt{EXE_SUFFIX}"));
    Ok(Launch { program, calls_function, ..Launch::default() })
}
