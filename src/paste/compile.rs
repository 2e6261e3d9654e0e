//! Builds a paste as its judge does.

use super::cfg::ONLINE_JUDGE;
use crate::locale::localized;
use crate::run::stack;
use crate::{Error, cargo};
use itertools::Itertools;
use regex::Regex;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The package in which AtCoder builds a submission, as far as a paste can use it.
const ATCODER: &str = r#"workspace = {}
package = { name = "main", edition = "2024", rust-version = "1.89" }
bin = [{ name = "main", path = "main.rs" }]
dependencies = { itertools = "=0.14.0", proconio = { version = "=0.5.0", features = ["derive"] } }
"#;

pub enum Build {
    Edition2021,
    /// Only edition 2024 builds the file.
    Edition2024,
    /// The compiler's errors.
    Failed(String),
}

/// Builds as edition 2021, which more judges have, or else as 2024. `rustc` gets the flags, and gives
/// its errors if it fails.
pub fn compile(mut rustc: impl FnMut(&[&str]) -> io::Result<Option<String>>) -> io::Result<Build> {
    let flags = [&["-O", "--cfg", ONLINE_JUDGE, "-Awarnings", "--color=never"], stack::RUSTC_FLAGS];
    let mut errors = |edition: &str| rustc(&[&flags.concat(), &[edition][..]].concat());
    let Some(as_2021) = errors("--edition=2021")? else { return Ok(Build::Edition2021) };
    let Some(as_2024) = errors("--edition=2024")? else { return Ok(Build::Edition2024) };
    // The errors of a file for 2024 should not be about its new syntax.
    Ok(Build::Failed(if as_2021.contains("Rust 2024") { as_2024 } else { as_2021 }))
}

/// Builds main.rs in `folder` on AtCoder's crates, and gives the program or the compiler's errors.
pub fn compile_for_atcoder(folder: &Path) -> Result<PathBuf, String> {
    fs::write(folder.join("Cargo.toml"), ATCODER).map_err(|error| error.to_string())?;
    let mut build = cargo::command("rustc", folder);
    build.args(["--release", "--target-dir"]).arg(folder);
    cargo::build(build, &[&["--cfg", "atcoder", "-Awarnings"], stack::RUSTC_FLAGS].concat())
}

/// A sentence that names what rustc's `errors` ask for and no paste can have, if there is any.
pub fn unknown_crates(errors: &str) -> Option<Error> {
    let wording = r"(?:unlinked|undeclared|external|missing|find) crate(?: for| or module)?";
    let missing = Regex::new(&format!(r"{wording} (`\w+`)|(`derive_readable`)"));
    let missing = missing.expect("the pattern is valid");
    let names = missing.captures_iter(errors).filter_map(|found| found.iter().flatten().last());
    let names = names.map(|name| name.as_str()).unique().join(", ");
    (!names.is_empty()).then(|| {
        Error::new(localized!(
            "A paste cannot have {names}. It has std, proconio, itertools, `grid` and `bfs`.",
            "제출용 파일에서 쓸 수 없는 것: {names}. 쓸 수 있는 것: `std`, `proconio`, `itertools`, `grid`, `bfs`"
        ))
    })
}
