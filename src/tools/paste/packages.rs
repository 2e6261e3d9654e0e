//! The sources of the crates that go into a paste, as Cargo has downloaded them.

use crate::tools::cargo::{self, Package};
use itertools::Itertools;
use std::fs;

/// The Cargo.toml of a temporary package, through which an installed binary can ask Cargo for the
/// crates' sources without this repository. The package has our name and our Cargo.lock, so `*`
/// means our locked version. proconio's `derive` feature is off, because one file cannot hold a
/// procedural macro.
const MANIFEST: &str = concat!(
    r#"workspace = {}
lib = { path = "lib.rs" }
dependencies = { itertools = "*", proconio = "*", proconio-derive = "*" }
package = { name = ""#,
    env!("CARGO_PKG_NAME"),
    r#"", edition = "2024", version = ""#,
    env!("CARGO_PKG_VERSION"),
    r#"" }"#
);
const LOCK: &str = include_str!("../../../Cargo.lock");

pub(super) struct Packages(Vec<Package>);

impl Packages {
    pub fn find() -> Result<Packages, String> {
        let write_package = || {
            let folder = tempfile::tempdir()?;
            fs::write(folder.path().join("Cargo.toml"), MANIFEST)?;
            fs::write(folder.path().join("Cargo.lock"), LOCK).map(|()| folder)
        };
        let folder = write_package().map_err(|error| error.to_string())?;
        cargo::packages(folder.path(), &[]).map(Packages)
    }

    pub fn get(&self, name: &str) -> Result<&Package, String> {
        self.0.iter().find(|package| package.name == name).ok_or(format!("{name} is missing"))
    }

    /// The comment that the MIT licence asks for: each crate's copyright, and the licence's text.
    pub fn notice(&self, names: &[&str]) -> Result<String, String> {
        let mut lines = vec!["Below are parts of these crates, under the MIT licence.".to_owned()];
        for name in names {
            let package = self.get(name)?;
            // proconio has no licence file. Each of its source files starts with the copyright.
            let text = package.read("LICENSE-MIT").or_else(|_| package.read("src/lib.rs"))?;
            let copyright = text.lines().find_map(|line| line.split_once("Copyright"));
            let (_, holder) = copyright.ok_or(format!("{name} names no copyright"))?;
            lines.push(format!("{name} {}: Copyright{holder}", package.version));
        }
        let licence = self.get(super::ITERTOOLS)?.read("LICENSE-MIT")?;
        let terms = licence.lines().skip_while(|line| !line.starts_with("Permission"));
        lines.extend(terms.filter(|line| !line.is_empty()).map(str::to_owned));
        Ok(lines.iter().map(|line| format!("// {line}\n")).join(""))
    }
}
