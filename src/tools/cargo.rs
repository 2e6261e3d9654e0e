//! Runs Cargo, and asks it for the paths of packages and built files. A user's settings can move
//! any of those paths, so none is guessed.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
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

/// A library or a program that Cargo has built.
pub struct Artifact {
    pub name: String,
    pub files: Vec<PathBuf>,
    pub program: Option<PathBuf>,
    /// Whether Cargo considered an earlier build up to date, and so did not compile this artifact.
    pub was_fresh: bool,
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

/// Runs a `cargo build` or a `cargo rustc`, and gives what it has built or found up to date. The error
/// is the compiler's message, or Cargo's.
pub fn build(mut cargo: Command, rustc_flags: &[&str]) -> Result<Vec<Artifact>, String> {
    cargo.args(["--message-format=json-render-diagnostics", "--"]).args(rustc_flags);
    let artifact = |line: &str| {
        let message: JsonValue = line.parse().ok()?;
        let files = list(&message, "filenames").iter().filter_map(JsonValue::get::<String>);
        Some(Artifact {
            name: text(field(&message, "target")?, "name")?,
            files: files.map(PathBuf::from).collect(),
            program: text(&message, "executable").map(PathBuf::from),
            was_fresh: *field(&message, "fresh")?.get()?,
        })
    };
    Ok(output(&mut cargo)?.lines().filter_map(artifact).collect())
}

fn metadata(folder: &Path, flags: &[&str]) -> Result<JsonValue, String> {
    let json = output(command("metadata", folder).arg("--format-version=1").args(flags))?;
    json.parse().map_err(|error| format!("cannot read Cargo's answer: {error}"))
}

fn output(cargo: &mut Command) -> Result<String, String> {
    let output = cargo.output().map_err(|error| format!("cannot run `cargo`: {error}"))?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim_end().to_owned();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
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
