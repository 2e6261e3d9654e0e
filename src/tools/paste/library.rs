//! The crates that a solution names, loaded and ready to be cut down to what it uses.

use super::fastout::Wrapper;
use super::items::{Items, ROOT};
use super::packages::Packages;
use super::solution::Solution;
use super::{Crates, EITHER, HELPERS, ITERTOOLS, PROCONIO, print, prune};

/// The parsed source of the crates that a solution uses, such as proconio. Loading is the slowest
/// step of making a paste, so one `Library` can serve many files that use the same crates.
pub struct Library {
    names: Vec<&'static str>,
    items: Items,
    /// The sources of proconio and itertools. `None` if the paste holds neither.
    packages: Option<Packages>,
    /// The code that `#[fastout]` expands to. `None` if the paste does not hold proconio.
    fastout: Option<Wrapper>,
}

impl Library {
    /// Loads the crates that `solution` names. The error says why a crate's source is unavailable.
    pub fn load(solution: &Solution<'_>, crates: Crates) -> Result<Library, String> {
        let mut names = vec![HELPERS];
        if crates == Crates::InPaste {
            names.extend([PROCONIO, ITERTOOLS]);
        }
        // Our `Point1` implements proconio's `Readable`, so a file that uses it needs proconio too.
        let has_point1 = solution.uses(HELPERS) && solution.mentions.names.contains("Point1");
        names.retain(|&name| solution.uses(name) || (name == PROCONIO && has_point1));
        let needs_cargo = names.iter().any(|&name| name != HELPERS);
        let packages = needs_cargo.then(Packages::find).transpose()?;

        let mut items = Items::new();
        if names.contains(&HELPERS) {
            add_helpers(&mut items, solution, crates, names.contains(&PROCONIO))?;
        }
        let mut fastout = None;
        if let Some(packages) = &packages {
            if names.contains(&PROCONIO) {
                let module = solution.module_for(PROCONIO);
                items.add_package(ROOT, &module, packages.get(PROCONIO)?, &[])?;
                fastout = Some(Wrapper::read(packages.get("proconio-derive")?)?);
            }
            if names.contains(&ITERTOOLS) {
                let module = solution.module_for(ITERTOOLS);
                let either = [(EITHER, format!("crate::{module}::{EITHER}"))];
                let itertools =
                    items.add_package(ROOT, &module, packages.get(ITERTOOLS)?, &either)?;
                items.add_package(itertools, EITHER, packages.get(EITHER)?, &[])?;
            }
        }
        Ok(Library { names, items, packages, fastout })
    }

    /// The paste: the text of `solution`, and below it the library code that it uses.
    pub fn paste(&self, solution: &Solution<'_>) -> Result<String, String> {
        if self.names.is_empty() {
            return Ok(solution.text.to_owned());
        }
        let kept = prune::prune(&self.items, &solution.mentions, &solution.macro_use_modules());
        let notice = match &self.packages {
            Some(packages) => packages.notice(&self.items.crates_among(&kept))?,
            None => String::new(),
        };
        let text = solution.edited(&self.names, self.fastout.as_ref());
        Ok(format!("{text}\n{notice}{}", print::modules(&self.items, &kept, &solution.lints())))
    }
}

/// Adds this crate's `grid` and `bfs` to `items`, and `marker` (points for `input!`) if proconio is
/// available. Their sources are embedded in this program, so they need no Cargo.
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
