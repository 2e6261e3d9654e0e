//! Makes one file of a Rust solution and the library code that it uses, for `cargo paste` and for
//! `--judge`. The manual is the README in this folder.
//!
//! | Step | File |
//! |---|---|
//! | Read the user's file, and edit what one file cannot have | `solution.rs`, `modules.rs`, `fastout.rs` |
//! | Find the crates' sources and licences | `packages.rs` |
//! | Turn each crate into a module, and list its items | `rewrite.rs`, `cfg.rs`, `load.rs`, `items.rs` |
//! | Keep the items that the user's file leads to | `mentions.rs`, `resolve.rs`, `prune.rs` |
//! | Write them out, and build the result | `print.rs`, `compile.rs`, `refusal.rs` |

mod cfg;
mod compile;
mod fastout;
mod items;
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
pub use refusal::Refusal;

use crate::Error;
use crate::common::locale::localized;
use crate::common::text::message_line;
use items::{Items, ROOT};
use itertools::Itertools;
use packages::Packages;
use solution::Solution;

const HELPERS: &str = "judge_solutions";
const PROCONIO: &str = "proconio";
const ITERTOOLS: &str = "itertools";
/// The one crate that itertools needs. Its module goes inside that of itertools, where it cannot
/// clash with a name of the user's.
const EITHER: &str = "either";

/// Where a paste's proconio and itertools come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Crates {
    InPaste,
    OnJudge,
}

/// `source`, and below it a module for each crate that it names. A file with a syntax error is given
/// back as it is, so that rustc reports the error.
///
/// The error says that a crate's source cannot be had, which is never the file's fault.
pub fn bundle(source: &str, crates: Crates) -> Result<String, Error> {
    let Ok(file) = syn::parse_file(source) else { return Ok(source.to_owned()) };
    bundle_parsed(&Solution::new(source, &file), crates).map_err(|why| {
        let why = why.lines().map(message_line).join("\n  ");
        Error::new(localized!(
            "cannot get the source of proconio and itertools from Cargo:\n  {why}",
            "`cargo`에서 `proconio`, `itertools` 소스를 가져오지 못했습니다:\n  {why}"
        ))
    })
}

fn bundle_parsed(solution: &Solution<'_>, crates: Crates) -> Result<String, String> {
    let mut wanted = vec![HELPERS];
    if crates == Crates::InPaste {
        wanted.extend([PROCONIO, ITERTOOLS]);
    }
    // `Point1` implements a trait of proconio's, so it brings that crate in.
    let has_point1 = solution.uses(HELPERS) && solution.mentions.names.contains("Point1");
    wanted.retain(|&name| solution.uses(name) || (name == PROCONIO && has_point1));
    if wanted.is_empty() {
        return Ok(solution.text.to_owned());
    }
    let packages = (wanted != [HELPERS]).then(Packages::find).transpose()?;

    let mut items = Items::new();
    if wanted.contains(&HELPERS) {
        add_helpers(&mut items, solution, crates, wanted.contains(&PROCONIO))?;
    }
    let mut fastout = None;
    if let Some(packages) = &packages {
        if wanted.contains(&PROCONIO) {
            items.add_package(
                ROOT,
                &solution.module_for(PROCONIO),
                packages.get(PROCONIO)?,
                &[],
            )?;
            fastout = Some(fastout::Wrapper::read(packages.get("proconio-derive")?)?);
        }
        if wanted.contains(&ITERTOOLS) {
            let module = solution.module_for(ITERTOOLS);
            let either = [(EITHER, format!("crate::{module}::{EITHER}"))];
            let itertools = items.add_package(ROOT, &module, packages.get(ITERTOOLS)?, &either)?;
            items.add_package(itertools, EITHER, packages.get(EITHER)?, &[])?;
        }
    }

    let kept = prune::prune(&items, &solution.mentions, &solution.macro_use_modules());
    let notice = match packages {
        Some(packages) => packages.notice(&items.crates_among(&kept))?,
        None => String::new(),
    };
    let text = solution.edited(&wanted, fastout.as_ref());
    Ok(format!("{text}\n{notice}{}", print::modules(&items, &kept, &solution.lints())))
}

/// Adds the public helpers of `judge_solutions`, which are compiled into this program as text.
fn add_helpers(
    items: &mut Items,
    solution: &Solution<'_>,
    crates: Crates,
    has_proconio: bool,
) -> Result<(), String> {
    let (grid, bfs) = (include_str!("../../grid.rs"), include_str!("../../bfs.rs"));
    let mut text =
        format!("pub mod grid {{{grid}}} pub mod bfs {{{bfs}}} pub use self::grid::Point;");
    if has_proconio || crates == Crates::OnJudge {
        let marker = include_str!("../../marker.rs");
        text += &format!("mod marker {{{marker}}} pub use self::marker::Point1;");
    }
    let proconio = [(PROCONIO, format!("crate::{}", solution.module_for(PROCONIO)))];
    let externs: &[_] = if has_proconio { &proconio } else { &[] };
    items.add_text(&solution.module_for(HELPERS), &text, externs)
}
