//! Bundles a Rust solution and the library code that it uses into one file, the *paste*, for
//! `cargo paste` and for `--judge`. The manual is the README in this folder.
//!
//! | Step | File |
//! |---|---|
//! | Read the user's file, and edit what one file cannot have | `solution.rs`, `modules.rs`, `fastout.rs` |
//! | Find the crates' sources and licences | `packages.rs` |
//! | Turn each crate into a module, and list its items | `library.rs`, `rewrite.rs`, `cfg.rs`, `load.rs`, `items.rs` |
//! | Keep the items that the user's file leads to | `mentions.rs`, `resolve.rs`, `prune.rs` |
//! | Write them out, and build the result | `print.rs`, `compile.rs`, `refusal.rs` |

mod cfg;
mod compile;
mod fastout;
mod items;
mod library;
mod load;
mod mentions;
mod modules;
mod packages;
mod print;
mod prune;
mod refusal;
mod resolve;
mod rewrite;
mod solution;

pub use compile::{Compiled, Edition, atcoder_flags, codeforces_flags, compile};
pub use library::Library;
pub use refusal::Refusal;
pub use solution::Solution;

use crate::Error;
use crate::common::locale::localized;
use crate::common::text::message_line;
use itertools::Itertools;

const HELPERS: &str = "judge_solutions";
const PROCONIO: &str = "proconio";
const ITERTOOLS: &str = "itertools";
/// The crate `either`, the only dependency of itertools. A paste has it as `itertools::either`,
/// where it cannot clash with a name of the user's.
const EITHER: &str = "either";

/// Where a paste's proconio and itertools come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Crates {
    InPaste,
    OnJudge,
}

/// Returns the paste: `source`, and below it a module for each crate that it names. A file with a
/// syntax error is returned unchanged, so that rustc reports the error.
///
/// Fails only if a crate's source cannot be loaded, which is never the fault of the user's file.
pub fn bundle(source: &str, crates: Crates) -> Result<String, Error> {
    let Ok(file) = syn::parse_file(source) else { return Ok(source.to_owned()) };
    let solution = Solution::new(source, &file);
    Library::load(&solution, crates).and_then(|library| library.paste(&solution)).map_err(|why| {
        let why = why.lines().map(message_line).join("\n  ");
        Error::new(localized!(
            "cannot get the source of proconio and itertools from Cargo:\n  {why}",
            "`cargo`에서 `proconio`, `itertools` 소스를 가져오지 못했습니다:\n  {why}"
        ))
    })
}
