//! Runs Cargo, and asks it for the paths of packages and built files. A user's settings can move
//! any of those paths, so none is guessed.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};
use tinyjson::JsonValue;

pub struct Package {
    pub name: String,
    pub version: String,
    /// The package's enabled Cargo features, such as `use_std` for itertools.
    pub features: Vec<String>,
    folder: PathBuf,
}

impl Package {
    /// Reads `file`, a path relative to the package's folder.
    pub fn read(&self, file: impl AsRef<Path>) -> Result<String, String> {
        let path = self.folder.join(file);
        fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))
    }
}

/// What a successful `cargo build` or `cargo rustc` has reported.
#[derive(Default)]
pub struct Build {
    /// The files that Cargo has built or found up to date, each with the name of its crate.
    pub files: Vec<(String, PathBuf)>,
    /// rustc's warnings of a result that is not used, as in a bare `facing.turn_right();`.
    pub unused_results: String,
}

/// A Cargo subcommand, for the package in `folder`.
pub fn command(subcommand: &str, folder: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([subcommand, "--quiet", "--manifest-path"]).arg(folder.join("Cargo.toml"));
    cargo
}

/// The package in `folder` and all that it depends on, which Cargo downloads if it must.
pub fn packages(folder: &Path, flags: &[&str]) -> Result<Vec<Package>, String> {
    let metadata = metadata(folder, flags)?;
    let package = |package: &JsonValue| {
        let nodes = list(field(&metadata, "resolve")?, "nodes");
        let node = nodes.iter().find(|node| text(node, "id") == text(package, "id"))?;
        Some(Package {
            name: text(package, "name")?,
            version: text(package, "version")?,
            features: list(node, "features").iter().filter_map(JsonValue::get).cloned().collect(),
            folder: Path::new(&text(package, "manifest_path")?).parent()?.to_owned(),
        })
    };
    Ok(list(&metadata, "packages").iter().filter_map(package).collect())
}

/// Cargo's build folder, usually `target`, for the package in `folder`.
pub fn target_directory(folder: &Path) -> Result<PathBuf, String> {
    let path = text(&metadata(folder, &["--no-deps"])?, "target_directory");
    path.map(PathBuf::from).ok_or("Cargo names no target directory".to_owned())
}

/// Runs a `cargo build` or a `cargo rustc`. The error has the compiler's errors, or else Cargo's.
pub fn build(mut cargo: Command, rustc_flags: &[&str]) -> Result<Build, String> {
    let output = run(cargo.args(["--message-format=json", "--"]).args(rustc_flags))?;
    let mut build = Build::default();
    let mut errors = String::new();
    for line in lossy(&output.stdout).lines().flat_map(str::parse::<JsonValue>) {
        let name = field(&line, "target").and_then(|it| text(it, "name")).unwrap_or_default();
        let files = list(&line, "filenames").iter().filter_map(JsonValue::get::<String>);
        build.files.extend(files.map(|file| (name.clone(), file.into())));

        let Some(message) = field(&line, "message") else { continue };
        let rendered = text(message, "rendered").unwrap_or_default();
        let lint = field(message, "code").and_then(|code| text(code, "code"));
        if text(message, "level").is_some_and(|level| level.starts_with("error")) {
            errors += &rendered;
        } else if lint.is_some_and(|lint| lint == "unused_must_use") {
            build.unused_results += &rendered;
        }
    }
    match (output.status.success(), errors.trim_end()) {
        (true, _) => Ok(build),
        (false, "") => Err(lossy(&output.stderr)),
        (false, errors) => Err(errors.to_owned()),
    }
}

fn metadata(folder: &Path, flags: &[&str]) -> Result<JsonValue, String> {
    let output = run(command("metadata", folder).arg("--format-version=1").args(flags))?;
    if !output.status.success() {
        return Err(lossy(&output.stderr));
    }
    lossy(&output.stdout).parse().map_err(|error| format!("cannot read Cargo's answer: {error}"))
}

fn run(cargo: &mut Command) -> Result<Output, String> {
    cargo.output().map_err(|error| format!("cannot run `cargo`: {error}"))
}

fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_end().to_owned()
}

fn field<'a>(object: &'a JsonValue, name: &str) -> Option<&'a JsonValue> {
    object.get::<HashMap<_, _>>()?.get(name)
}

fn text(object: &JsonValue, name: &str) -> Option<String> {
    field(object, name)?.get().cloned()
}

fn list<'a>(object: &'a JsonValue, name: &str) -> &'a [JsonValue] {
    field(object, name).and_then(JsonValue::get).map_or(&[], Vec::as_slice)
}
