//! Builds our copy of a source file. Java, which takes more, has a file of its own.

use super::language::Spec;
use super::source::{Fault, Source};
use super::tools;
use crate::judge::process::Run;
use crate::judge::report::message_line;
use crate::judge::site::Site;
use crate::text::regex;
use itertools::Itertools;
use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::{fs, io};
use tempfile::TempDir;

/// How many lines of a compiler's message are shown.
const SHOWN: usize = 24;

pub(in crate::judge) enum Unbuilt {
    /// The file's own fault, as a report.
    Verdict(String),
    /// Something is wrong with the machine or the command line.
    Setup(String),
}

impl From<io::Error> for Unbuilt {
    fn from(error: io::Error) -> Unbuilt {
        Unbuilt::Setup(format!("cannot build in a temporary folder: {error}"))
    }
}

/// What starts the built program, from any folder.
pub(super) struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    /// Options that go first when many runs share the cores.
    pub when_crowded: &'static [&'static str],
    /// Whether a driver calls `solution`, and writes what it returns to a file.
    pub is_driven: bool,
}

pub(super) type Built = Result<Launch, Unbuilt>;

pub(super) struct Workshop {
    pub spec: &'static Spec,
    pub site: &'static Site,
    pub tool: PathBuf,
    pub folder: TempDir,
    /// The name of the learner's file.
    pub name: String,
    pub source: Source,
    pub faults: Vec<Fault>,
    /// The names that our copy has in place of the learner's.
    pub renamed: Vec<(String, String)>,
}

impl Workshop {
    pub fn write(&self, file: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.folder.path().join(file);
        fs::write(&path, text)?;
        Ok(path)
    }

    pub fn write_copy(&self) -> io::Result<PathBuf> {
        self.write(self.spec.copy, &self.source.text)
    }

    pub fn run_tool(&self, args: &[impl AsRef<OsStr>]) -> io::Result<Run> {
        let mut command = tools::command(&self.tool, args);
        command.current_dir(&self.folder);
        tools::run(command)
    }

    /// Runs the tool, whose failure is a compile error.
    pub fn compile(&self, args: &[impl AsRef<OsStr>]) -> Result<(), Unbuilt> {
        self.check(&self.run_tool(args)?)
    }

    pub fn check(&self, run: &Run) -> Result<(), Unbuilt> {
        if run.is_success() {
            return Ok(());
        }
        let message = self.in_own_names(&run.stderr);
        let lines = message.trim().lines().take(SHOWN).map(message_line).join("\n  ");
        Err(Unbuilt::Verdict(format!("Compile error in {}.\n  {lines}\n", self.name)))
    }

    /// The verdict for a file with no way in. `wanted` is how that is written in its language.
    pub fn missing(&self, is_driven: bool, wanted: &str) -> Unbuilt {
        let entry = if is_driven { "solution" } else { "main" };
        Unbuilt::Verdict(format!("Missing {entry} in {}.\n  It needs `{wanted}`.\n", self.name))
    }

    /// A tool's message, with the learner's names for our copy's.
    pub fn in_own_names(&self, message: &str) -> String {
        let folder = self.folder.path().file_name().unwrap_or_default().to_string_lossy();
        let (folder, copy) = (regex::escape(&folder), regex::escape(self.spec.copy));
        // Tools spell the folder's path in ways of their own, so only its last part is certain.
        let path = regex(&format!(r#"((\b\w:)?[/\\][^"(\n]*?{folder}[/\\]|\.[/\\])*{copy}"#));
        let message = path.replace_all(message, regex::NoExpand(&self.name)).into_owned();
        self.renamed.iter().fold(message, |message, (ours, theirs)| message.replace(ours, theirs))
    }

    fn executable(&self, stem: &str, is_driven: bool) -> Launch {
        let program = self.folder.path().join(format!("{stem}{EXE_SUFFIX}"));
        Launch { program, args: Vec::new(), when_crowded: &[], is_driven }
    }

    /// Has the interpreter run our copy, through `driver` if the site calls a function.
    fn interpreted(&self, copy: PathBuf, driver: (&str, &str)) -> Built {
        let is_driven = self.site.calls_function;
        let driver = is_driven.then(|| self.write(driver.0, driver.1)).transpose()?;
        let args = driver.into_iter().chain([copy]).map(OsString::from).collect();
        Ok(Launch { program: self.tool.clone(), args, when_crowded: &[], is_driven })
    }
}

pub(super) fn python(shop: &mut Workshop) -> Built {
    // Our copy is UTF-8, whatever a comment at its top says of the original.
    if let Some(found) = regex(r"\A(.*\n)?[ \t]*#.*coding[:=]").find(&shop.source.text) {
        shop.source.replace(found.end() - 1..found.end(), " ");
    }
    let copy = shop.write_copy()?;
    let check = "import sys; sys.tracebacklimit = 0; \
                 compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    shop.compile(&["-c", check, shop.spec.copy])?;
    if shop.site.calls_function && !shop.source.has(r"(?m)^(def\s+solution\b|solution\s*=)") {
        return Err(shop.missing(true, "def solution(...)"));
    }
    shop.interpreted(copy, ("driver.py", include_str!("drivers/driver.py")))
}

pub(super) fn javascript(shop: &mut Workshop) -> Built {
    let copy = shop.write_copy()?;
    let mut check = shop.run_tool(&["--check", shop.spec.copy])?;
    check.stderr.truncate(check.stderr.find("\n    at ").unwrap_or(check.stderr.len()));
    shop.check(&check)?;
    if shop.site.calls_function && !shop.source.has(r"\bfunction\s+solution\b|\bsolution\s*=") {
        return Err(shop.missing(true, "function solution(...)"));
    }
    shop.interpreted(copy, ("driver.cjs", include_str!("drivers/driver.cjs")))
}

pub(super) fn cpp(shop: &mut Workshop) -> Built {
    shop.write_copy()?;
    shop.write("driver.cpp", include_str!("drivers/driver.cpp"))?;
    fs::create_dir(shop.folder.path().join("bits"))?;
    shop.write("bits/stdc++.h", include_str!("drivers/stdc++.h"))?;
    let (launch, run) = link_cpp(shop, "attempt", &["-O2"])?;
    if !run.is_success() {
        // The file's own errors say more than what they cause in the driver or the linker.
        let standard = format!("-std={}", shop.site.cpp_standard);
        shop.compile(&[
            standard.as_str(),
            "-w",
            "-idirafter",
            ".",
            "-fsyntax-only",
            shop.spec.copy,
        ])?;
        let (entry, wanted) = match launch.is_driven {
            true => (r"\bsolution\s*\(", "int solution(...)"),
            false => (r"\bmain\s*\(", "int main()"),
        };
        if !shop.source.has(entry) {
            return Err(shop.missing(launch.is_driven, wanted));
        }
    }
    shop.check(&run).map(|()| launch)
}

/// Compiles the C++ copy, with its driver if it has one, into a program called `stem`.
pub(super) fn link_cpp(shop: &Workshop, stem: &str, flags: &[&str]) -> io::Result<(Launch, Run)> {
    let is_driven = shop.site.calls_function;
    let standard = format!("-std={}", shop.site.cpp_standard);
    let file = if is_driven { "driver.cpp" } else { shop.spec.copy };
    let output = format!("{stem}{EXE_SUFFIX}");
    let mut args = vec![standard.as_str(), "-w", "-idirafter", ".", file, "-o", &output];
    args.extend(flags);
    // MinGW's libraries are not always on PATH.
    args.extend(cfg!(windows).then_some("-static"));
    Ok((shop.executable(stem, is_driven), shop.run_tool(&args)?))
}

/// No site calls a Rust function, so one is called only in a file that does not read stdin itself.
pub(super) fn rust(shop: &mut Workshop) -> Built {
    let is_driven = shop.site.calls_function
        && shop.source.has(r"\bfn\s+solution\b")
        && !shop.source.has(r"\bstdin\b");
    let mains = shop.source.find(r"\bfn\s+main\b");
    if is_driven {
        mains.into_iter().rev().for_each(|place| shop.source.replace(place, "fn own_main"));
        shop.source.text += include_str!("drivers/driver.rs");
    } else if mains.is_empty() {
        return Err(shop.missing(false, "fn main()"));
    }
    shop.write_copy()?;
    shop.compile(&["-O", "--edition=2021", "-Awarnings", shop.spec.copy])?;
    Ok(shop.executable("attempt", is_driven))
}
