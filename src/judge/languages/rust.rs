//! Rust.

use super::launch::Launch;
use super::source::C_LIKE;
use super::tools::Wanted;
use super::workshop::{Built, Files, Recipe, Workshop};
use std::env::consts::EXE_SUFFIX;

pub(super) const RECIPE: Recipe = Recipe {
    tool: Wanted { variable: None, programs: &["rustc"], probe: &["--version"] },
    copy: |_| "attempt.rs".to_owned(),
    not_code: &[r##"\br#"(?s:.*?)"#|\br"[^"]*"|"(?:\\(?s:.)|[^"\\])*""##, C_LIKE],
    trivial: |_| "fn main() {}",
    build,
    files: Files::FromEdit(r"\b(File::(open|create)|fs::(read_to_string|write))\s*\("),
    // A panic gives its own line.
    look: |_, _, _, _| None,
};

/// No site calls a Rust function, so one is called only in a file that does not read stdin itself.
fn build(shop: &mut Workshop) -> Built {
    let calls_function = shop.site.calls_function
        && shop.source.has(r"\bfn\s+solution\b")
        && !shop.source.has(r"\bstdin\b");
    let mut args = vec!["-O", "--edition=2021", "-Awarnings", "--color=never"];
    let mut text = shop.source.text.clone();
    if calls_function {
        // The file's own `main` stays a plain function, and the driver's takes its place.
        for place in shop.source.find(r"\bfn\s+main\b").into_iter().rev() {
            text.replace_range(place.end - "main".len()..place.end, "own_main");
        }
        text += include_str!("rust/driver.rs");
    }
    shop.write(&shop.copy, &text)?;
    args.push(&shop.copy);
    let run = shop.run_tool(&args)?;
    if run.stderr.contains("error[E0601]") {
        return Err(shop.missing("fn solution(...)", "fn main()"));
    }
    shop.check(&run)?;
    let program = shop.path(&format!("attempt{EXE_SUFFIX}"));
    Ok(Launch { program, calls_function, ..Launch::default() })
}
