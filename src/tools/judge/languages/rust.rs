//! Builds a Rust file for `--judge`, bundled with its crates as by `cargo paste`.

use super::build_dir::{BuildDir, Built};
use super::error::{BuildError, use_stress};
use super::launch::Launch;
use super::redirect::Redirect;
use super::toolchain::{Runtime, Toolchain};
use super::tools::{self, ToolSpec};
use crate::common::locale::{Message, message};
use crate::common::text::shell::quote_argument;
use crate::tools::judge::source::{C_LIKE, regex};
use crate::tools::paste::{self, Crates, Edition, Refusal, bundle};
use crate::tools::run::stack;
use std::path::{Path, PathBuf};

pub(super) const TOOLCHAIN: Toolchain = Toolchain {
    tool: ToolSpec::new("Rust", &["rustc"]),
    runtime: Runtime::Native,
    copy: |_| "attempt.rs".to_owned(),
    not_code: &[r##"\br#"(?s:.*?)"#|\br"[^"]*"|"(?:\\(?s:.)|[^"\\])*""##, C_LIKE],
    trivial: |_| "fn main() {}".to_owned(),
    build,
    redirect: Some(Redirect {
        opens_file: r"\b(File::(open|create)|fs::(read_to_string|write))\s*\(",
        writes: |source, call| regex("File::create|fs::write").is_match(&source.code[call]),
        call: "crate::judge_opens",
        around_name: ["&(", ")"],
        before: "",
        after: LOG_OPENS,
    }),
    // Rust runs without a debugger: a panic's message already names its line.
    inspect: |_| None,
    unflushed_line: |_| None,
    missing_package: |_, _| None,
};

const LOG_OPENS: &str = r#"fn judge_opens(entry: &str, key: &str, name: &str, own: &dyn AsRef<std::path::Path>) -> std::path::PathBuf {
    let is_stdin = own.as_ref().as_os_str() == "/dev/stdin";
    if !is_stdin && own.as_ref().starts_with("/dev") { return own.as_ref().into(); }
    let entry = if is_stdin { "0 device\n" } else { entry };
    let log = std::fs::File::options().create(true).append(true).open("patched.txt");
    std::io::Write::write_all(&mut log.unwrap(), entry.as_bytes()).unwrap();
    let has_file = std::env::var("JUDGE_FILES").map_or(true, |keys| keys.contains(key));
    if is_stdin || has_file { name } else { "no/such/file" }.into()
}"#;

/// Inlines the crates that the learner's file uses, and builds it. Sites that call `solution` do
/// not do so for Rust, so a file that reads stdin is run from its own `main` instead.
fn build(dir: &mut BuildDir) -> Built {
    let calls_function = dir.site.calls_function
        && dir.source.has(r"\bfn\s+solution\b")
        && !dir.source.has(r"\b(stdin|proconio)\b");
    let mut source = dir.source.text.clone();
    if calls_function {
        rename_main(&mut source);
    }
    let mut text = bundle(&source, Crates::InPaste).map_err(BuildError::Setup)?;
    if text != source {
        let path = quote_argument(&dir.original.to_string_lossy()).unwrap_or("FILE".to_owned());
        dir.notes.push(message!(
            "A site has no crates. For one file to submit, run this in your clone:\n  cargo paste {path}",
            "사이트에는 크레이트가 없습니다. 제출할 파일은 저장소 폴더에서 만드세요:\n  cargo paste {path}"
        ));
    }
    if calls_function {
        text += include_str!("rust/driver.rs");
    }
    dir.write(&dir.copy, &text)?;
    let program = compile(dir)?;
    stack::raise_limit();
    Ok(Launch { program, calls_function, ..Launch::default() })
}

/// Renames the file's top-level `main`, so that the driver's `main` is the entry point.
fn rename_main(source: &mut String) {
    let Ok(file) = syn::parse_file(source) else { return };
    // syn's byte offsets start after the shebang (`#!...`), if there is one.
    let start = file.shebang.map_or(0, |line| line.len());
    for item in file.items.iter().rev() {
        if let syn::Item::Fn(function) = item
            && function.sig.ident == "main"
        {
            source.insert_str(start + function.sig.ident.span().byte_range().end, "_set_aside");
        }
    }
}

/// Builds the learner's code as `cargo paste` does: as Rust edition 2024, or else as 2021.
fn compile(dir: &mut BuildDir) -> Result<PathBuf, BuildError> {
    let build = |edition: Edition| {
        let flags = paste::codeforces_flags(edition);
        let start = |rustc: &Path| dir.command(rustc, &[] as &[&str]);
        let errors = |rustc| tools::run(rustc).map(|run| (!run.is_success()).then_some(run.stderr));
        paste::compile(dir.folder.path(), &dir.copy, &flags, &dir.tool.path, start, errors)
    };
    let as_2024 = match build(Edition::Rust2024)? {
        Ok(program) => return Ok(program),
        Err(refusal) => refusal,
    };
    match build(Edition::Rust2021)? {
        Ok(program) => {
            dir.notes.push(message!(
                "It builds here only as edition 2021.",
                "여기서는 2021 에디션으로만 빌드됩니다."
            ));
            Ok(program)
        }
        // A rustc that is too old for edition 2024 gives an error with no line, so show 2021's.
        Err(as_2021) if !as_2024.errors.contains("--> ") => Err(rejection(dir, &as_2021)),
        Err(_) => Err(rejection(dir, &as_2024)),
    }
}

fn rejection(dir: &BuildDir, refusal: &Refusal) -> BuildError {
    if refusal.errors.contains("error[E0601]") {
        return dir.missing("fn solution(...)", "fn main()");
    }
    let hint = refusal.note.as_ref().map(|note| {
        Message::new(|locale| {
            let stress = use_stress(dir.site, "target/release/NAME", locale);
            format!("{}\n{stress}", note.get(locale))
        })
    });
    dir.compile_error(&refusal.errors, hint.as_slice())
}
