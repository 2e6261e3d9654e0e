//! Rust.

use super::build_dir::{BuildDir, Built};
use super::error::use_stress;
use super::launch::Launch;
use super::redirect::Redirect;
use super::toolchain::Toolchain;
use super::tools::Wanted;
use crate::judge::source::{C_LIKE, regex};
use crate::locale::{Message, say};
use std::env::consts::EXE_SUFFIX;

pub(super) const TOOLCHAIN: Toolchain = Toolchain {
    tool: Wanted { title: "Rust", variable: None, programs: &["rustc"], probe: &["--version"] },
    copy: |_| "attempt.rs".to_owned(),
    not_code: &[r##"\br#"(?s:.*?)"#|\br"[^"]*"|"(?:\\(?s:.)|[^"\\])*""##, C_LIKE],
    trivial: "fn main() {}",
    build,
    redirect: Some(Redirect {
        opens_file: r"\b(File::(open|create)|fs::(read_to_string|write))\s*\(",
        call: "crate::judge_opens",
        before: "",
        after: LOG_OPENS,
    }),
    // A panic gives its own line.
    inspect: |_| None,
};

const LOG_OPENS: &str = r#"fn judge_opens(entry: &str, name: &'static str) -> &'static str {
    let log = std::fs::File::options().create(true).append(true).open("patched.txt");
    std::io::Write::write_all(&mut log.unwrap(), entry.as_bytes()).unwrap();
    name
}"#;

/// No site calls a Rust function, so `solution` is called only if the file does not read stdin.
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
    let needs_more =
        regex(r"error\[E04(32|33|63)\](?s:.*)\bcrate\b|error\[E0583\]").is_match(&run.stderr);
    let hint = Message::new(|locale| {
        let stress = use_stress(dir.site, "target/release/NAME", locale);
        say!(
            locale,
            "The file is built alone, as a paste is: as edition 2021, with no crates or other files.",
            "제출한 코드처럼 이 파일 하나만 2021 에디션으로 빌드합니다. 크레이트와 다른 파일은 없습니다."
        ) + &if needs_more { format!("\n{stress}") } else { String::new() }
    });
    dir.check(&run, &[hint])?;
    let program = dir.path(&format!("attempt{EXE_SUFFIX}"));
    Ok(Launch { program, calls_function, ..Launch::default() })
}
