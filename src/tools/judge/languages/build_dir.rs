//! The temporary folder in which a source file is built.

use super::error::BuildError;
use super::launch::{Launch, Settings};
use super::tools::{self, Tool};
use crate::common::locale::{Message, message, say};
use crate::common::site::{Language, Site};
use crate::common::text::{file_name, message_line};
use crate::tools::judge::source::{Fault, Loop, Source, loops, regex};
use crate::tools::run::{Run, Task};
use itertools::Itertools;
use regex::NoExpand;
use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};
use tempfile::TempDir;

/// How many lines of a compiler's message are shown.
const SHOWN: usize = 24;

pub(super) type Built = Result<Launch, BuildError>;

pub(super) struct BuildDir {
    pub site: &'static Site,
    pub language: Language,
    pub tool: Tool,
    pub folder: TempDir,
    /// The absolute path of the learner's file.
    pub original: PathBuf,
    /// The file name of our copy of the learner's source, in `folder`.
    pub copy: String,
    pub source: Source,
    pub faults: Vec<Fault>,
    /// Extra remarks for the report, such as that the file builds only as edition 2021.
    pub notes: Vec<Message>,
    /// A variable that the compiler warns may be read before it is set.
    pub unset_variable: Option<String>,
    /// Extra flags to pass whenever the C or C++ compiler runs.
    pub flags: Vec<&'static str>,
    /// How to start the program, once it is built.
    pub launch: Launch,
}

impl BuildDir {
    pub fn new_folder() -> io::Result<TempDir> {
        tempfile::Builder::new().prefix("judge-").tempdir()
    }

    /// A new, unbuilt `BuildDir` for `source`, with the same site and compiler or interpreter.
    pub fn with(&self, source: Source) -> io::Result<BuildDir> {
        Ok(BuildDir {
            tool: self.tool.clone(),
            folder: BuildDir::new_folder()?,
            original: self.original.clone(),
            copy: self.copy.clone(),
            source,
            faults: Vec::new(),
            notes: Vec::new(),
            unset_variable: None,
            flags: Vec::new(),
            launch: Launch::default(),
            ..*self
        })
    }

    /// The name of the learner's file.
    pub fn name(&self) -> String {
        file_name(self.original.file_name().unwrap_or_default().as_ref())
    }

    /// The folder of the learner's file.
    pub fn home(&self) -> &Path {
        self.original.parent().unwrap_or(&self.original)
    }

    pub fn loops(&self) -> Vec<Loop> {
        loops(&self.source, self.language)
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn write(&self, file: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.path(file);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(&path, text)?;
        Ok(path)
    }

    pub fn write_copy(&self) -> io::Result<()> {
        self.write(&self.copy, &self.source.text).map(drop)
    }

    /// Runs the program once, as `launch` describes, in a new working folder. Returns the folder
    /// too, so that the caller can read the files that the run wrote.
    pub fn run(
        &self,
        launch: &Launch,
        settings: Settings<'_>,
        task: Task<'_>,
    ) -> io::Result<(Run, TempDir)> {
        let folder = tempfile::tempdir_in(&self.folder)?;
        let run = launch.run(folder.path(), settings, task)?;
        let [stdout, stderr] = [&run.stdout, &run.stderr].map(|text| self.in_own_names(text));
        Ok((Run { stdout, stderr, ..run }, folder))
    }

    pub fn run_tool(&self, args: &[impl AsRef<OsStr>]) -> io::Result<Run> {
        tools::run(self.command(&self.tool.path, args))
    }

    /// The command that runs a compiler or an interpreter in the build folder. `TMPDIR` points there
    /// too, because a killed compiler leaves its temporary files behind.
    pub fn command(&self, tool: &Path, args: &[impl AsRef<OsStr>]) -> Command {
        let mut command = tools::command(tool, args);
        command.current_dir(&self.folder).env("TMPDIR", ".");
        command
    }

    /// Turns a tool's failed run into a compile error.
    pub fn check(&self, run: &Run) -> Result<(), BuildError> {
        if run.is_success() { Ok(()) } else { Err(self.compile_error(&run.stderr, &[])) }
    }

    /// The `Compile error` verdict: the first lines of the compiler's message, then our `hints`.
    pub fn compile_error(&self, stderr: &str, hints: &[Message]) -> BuildError {
        let (file, message) = (self.name(), self.in_own_names(stderr.trim()));
        let mut lines = message.lines().map(|line| format!("  {}\n", message_line(line)));
        let quoted = lines.by_ref().take(SHOWN).join("") + lines.next().map_or("", |_| "  ...\n");
        BuildError::Rejected(Message::new(|locale| {
            let hints = hints.iter().map(|hint| format!("{}\n", hint.get(locale))).join("");
            say!(
                locale,
                "Compile error in {file}.\n{quoted}{hints}",
                "Compile error: {file} 파일\n{quoted}{hints}"
            )
        }))
    }

    /// The verdict for a file that lacks the function that the site calls: `Missing solution` or
    /// `Missing main`. The arguments are the signatures to suggest, such as `int main()`.
    pub fn missing(&self, solution: &str, main: &str) -> BuildError {
        let (entry, wanted) =
            if self.site.calls_function { ("solution", solution) } else { ("main", main) };
        let file = self.name();
        BuildError::Rejected(message!(
            "Missing {entry} in {file}.\n  It needs `{wanted}`.\n",
            "Missing {entry}: {file} 파일에 `{wanted}` 함수가 있어야 합니다.\n"
        ))
    }

    /// The interpreter's arguments for running the learner's code under our wrapper script
    /// `driver`, as in `judge_driver.py attempt.py solution`.
    pub fn driver_args(&self, driver: PathBuf) -> Vec<OsString> {
        let entry = if self.site.calls_function { "solution" } else { "main" };
        vec![driver.into(), self.path(&self.copy).into(), entry.into()]
    }

    /// Replaces the path of our temporary copy in `message` with the name of the learner's file, so
    /// that compiler errors and stack traces name a file that the learner knows.
    pub fn in_own_names(&self, message: &str) -> String {
        if !message.contains(&self.copy) {
            return message.to_owned();
        }
        let folder = self.folder.path().file_name().unwrap_or_default().to_string_lossy();
        let (folder, copy) = (regex::escape(&folder), regex::escape(&self.copy));
        // Tools print the build folder's path in different forms, so match only its last component.
        let path =
            regex(&format!(r#"(([A-Za-z]:)?[/\\][^"(\n]*?{folder}[/\\]|\.[/\\])*(?-u:\b){copy}"#));
        // A compiler quotes the learner's source after `12 |`, and that text must stay as it is.
        let quoted_source = regex(r"^\s*\d+ \|");
        let rename = |line| match quoted_source.is_match(line) {
            true => Cow::Borrowed(line),
            false => path.replace_all(line, NoExpand(&self.name())),
        };
        message.split_inclusive('\n').map(rename).collect()
    }
}
