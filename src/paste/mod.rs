//! Makes one file of a Rust solution and the library code that it uses, for `cargo paste` and for
//! `--judge`. The command itself is in `main.rs`.

mod unused;

use std::collections::HashSet;
use std::io;
use unused::{names_in, without_comments, without_unused};

/// Which of proconio and itertools a paste runs on.
#[derive(Clone, Copy, PartialEq)]
pub enum Crates {
    StandIns,
    /// The judge has the real ones.
    Real,
}

pub enum Build {
    Edition2021,
    /// Only edition 2024 builds the file.
    Edition2024,
    /// The compiler's errors.
    Failed(String),
}

/// `source` as it is, and below it a module for each crate that it names and does not define.
pub fn bundle(source: &str, crates: Crates) -> String {
    let code = without_comments(source);
    let own = names_in(&code);
    let is_defined = |name: &str| {
        ["mod", "self as"].iter().any(|keyword| code.contains(&format!("{keyword} {name}")))
    };
    let mut wanted = vec!["judge_solutions"];
    wanted.extend(["proconio", "itertools"].iter().filter(|_| crates == Crates::StandIns));
    wanted.retain(|name| own.contains(name) && !is_defined(name));

    // The code that is added may name more, so this goes on until nothing changes.
    let mut added = String::new();
    loop {
        let names = &own | &names_in(&added);
        let modules = wanted.iter().map(|&name| {
            let body = match name {
                "proconio" => without_unused(include_str!("stand_ins/proconio.rs"), &names),
                "itertools" => without_unused(include_str!("stand_ins/itertools.rs"), &names),
                _ => helpers(&names, crates),
            };
            // Judges limit a file's size, and half the indentation saves a tenth of it.
            let body = body.replace("    ", "  ");
            format!("\n#[allow(unused)]\nmod {name} {{\n{body}}}\n")
        });
        let more: String = modules.collect();
        if more == added {
            return format!("{source}{added}");
        }
        added = more;
    }
}

/// The part of `judge_solutions` that `names` ask for.
fn helpers(names: &HashSet<&str>, crates: Crates) -> String {
    let mut text = without_unused("pub use self::grid::Point;\n", names);
    for (name, file) in [("grid", include_str!("../grid.rs")), ("bfs", include_str!("../bfs.rs"))] {
        if names.contains(name) {
            text += &format!("pub mod {name} {{\n{}}}\n", without_unused(file, names));
        }
    }
    if names.contains("proconio") && (names.contains("Point") || names.contains("Point1")) {
        let import = if crates == Crates::StandIns { "use crate::proconio;\n" } else { "" };
        let marker = without_unused(include_str!("../marker.rs"), names);
        text += &format!("pub use self::marker::*;\nmod marker {{\n{import}{marker}}}\n");
    }
    text
}

/// Builds as edition 2021, which more judges have, or else as 2024. `rustc` gets the flags, and gives
/// its errors if it fails.
pub fn build(mut rustc: impl FnMut(&[&str]) -> io::Result<Option<String>>) -> io::Result<Build> {
    let mut errors = |edition: &str| rustc(&["-O", "-Awarnings", "--color=never", edition]);
    let Some(as_2021) = errors("--edition=2021")? else { return Ok(Build::Edition2021) };
    let Some(as_2024) = errors("--edition=2024")? else { return Ok(Build::Edition2024) };
    // The errors of a file for 2024 should not be about its new syntax.
    Ok(Build::Failed(if as_2021.contains("Rust 2024") { as_2024 } else { as_2021 }))
}
