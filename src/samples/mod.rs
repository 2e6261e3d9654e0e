//! Finds, runs and compares a solution's samples, for `cargo test` and for `cargo paste`.
//! The rules are in inputs/README.md.

mod compare;
mod find;
mod run;

pub use find::{entries, find, looks_like_sample};

use crate::text::{decode, file_name};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The binaries that come with the project. Any other is a user's solution.
pub const OUR_BINARIES: [&str; 3] =
    ["codetree_bread", "swea_2383_lunch", "programmers_item_pickup"];
/// The tolerance that a failure suggests, which is the one that most statements name.
const USUAL_TOLERANCE: f64 = 1e-6;

/// An input and its expected output.
pub struct Sample {
    /// The input's path inside its folder, without a final `.in`.
    pub name: String,
    folder: PathBuf,
    /// The files, or why they make no pair.
    pair: Result<Pair, String>,
}

struct Pair {
    input: PathBuf,
    /// There may be several, such as `1.out` and `1.ans`, and each must match.
    outputs: Vec<PathBuf>,
}

impl Sample {
    /// Runs `program` on the input. The error says how the sample failed.
    pub fn check(&self, program: &Path) -> Result<(), String> {
        let Pair { input, outputs } = self.pair.as_ref()?;
        let tolerance = tolerance(&self.folder)?;
        for output in outputs {
            let expected = read(output)?;
            let run = run::run(program, &read(input)?, expected.len())
                .map_err(|error| format!("cannot run {}: {error}", shown(program)))?;
            let wrong = || self.wrong_answer(output, &expected, &run.stdout, tolerance);
            if let Some(failure) = run.failure.clone().or_else(wrong) {
                return Err(failure + &run.end_of_stderr());
            }
        }
        Ok(())
    }

    fn wrong_answer(
        &self,
        output: &Path,
        expected: &str,
        actual: &str,
        tolerance: Option<f64>,
    ) -> Option<String> {
        let difference = compare::first_difference(expected, actual, tolerance)?;
        let mut text = format!("The output differs from {}, {difference}", shown(output));
        if compare::first_difference(expected, actual, Some(USUAL_TOLERANCE)).is_none() {
            let file = shown(&self.folder.join("tolerance.txt"));
            text += &format!(
                "\nIf the statement allows an error of {USUAL_TOLERANCE:e}, \
                 save {USUAL_TOLERANCE:e} as the text of {file}."
            );
        }
        Some(text)
    }
}

/// The project's folder. Cargo names it at run time too, which stays true after the folder is moved.
pub fn root() -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into()).into()
}

/// The source file of the binary `name`, if src/bin has one.
pub fn solution(name: &str) -> Option<PathBuf> {
    let paths = [format!("src/bin/{name}.rs"), format!("src/bin/{name}/main.rs")];
    paths.into_iter().map(|path| root().join(path)).find(|path| path.is_file())
}

/// A path for a message: from the project's folder, with forward slashes.
pub fn shown(path: &Path) -> String {
    match path.strip_prefix(root()) {
        Ok(inside) => file_name(inside).replace(std::path::MAIN_SEPARATOR, "/"),
        Err(_) => file_name(path),
    }
}

/// A file as a judge would get it: in UTF-8, with LF line ends.
pub fn read(path: &Path) -> Result<String, String> {
    let bytes = fs::read(path).map_err(|error| format!("cannot read {}: {error}", shown(path)))?;
    Ok(decode(&bytes).into_owned())
}

/// The number in the folder's tolerance file, if it has one.
fn tolerance(folder: &Path) -> Result<Option<f64>, String> {
    let is_tolerance = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        find::plain_name(&name) == "tolerance"
    };
    let Some(file) = entries(folder)?.into_iter().find(is_tolerance) else { return Ok(None) };
    // cmd's `echo "1e-6"` keeps the quotes.
    match read(&file)?.trim().trim_matches('"').parse::<f64>() {
        Ok(tolerance) if (0.0..1.0).contains(&tolerance) => Ok(Some(tolerance)),
        _ => Err(format!("{} must hold one number below 1, such as 1e-6.", shown(&file))),
    }
}
