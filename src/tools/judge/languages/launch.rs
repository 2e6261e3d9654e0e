//! Starts a built program in a folder, and collects its answer there.
//!
//! These environment variables control a driver, our wrapper around the learner's code:
//!
//! `JUDGE_MODE` is `once` (one input), `worker` (input after input) or `inspect` (debugging).
//!
//! `JUDGE_PATCHED`, unless empty, is the folder of the learner's file. The driver then works around
//! what the site would refuse, such as reading a file (see `patch.rs`).
//!
//! `JUDGE_FILES`, if set, lists the only source lines that can open a file, as in `,3,7,`.

use super::redirect::{INPUT_FILE, OUTPUT_FILES};
use super::tools;
use crate::common::locale::{Message, message};
use crate::common::text::read_file;
use crate::tools::judge::source::Fault;
use crate::tools::run::{Run, Task, Worker, process};
use itertools::Itertools;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};
use tempfile::TempDir;

/// The file in which our wrapper around the learner's `solution` writes the returned value.
const RETURNED_FILE: &str = "returned.txt";
/// The file in which a run logs each source line that needed a workaround (see `patch.rs`). The
/// entry `12 read` means that line 12 opened a file for reading.
const PATCHED_FILE: &str = "patched.txt";

/// The environment variables for a debugger.
pub(super) type Settings<'a> = &'a [(&'a str, String)];

#[derive(Clone, Default)]
pub(super) struct Launch {
    pub program: PathBuf,
    /// The arguments for a plain run, as the site would start the program.
    pub args: Vec<OsString>,
    /// The arguments for a run under our wrapper script, which redirects files and debugs. `None`
    /// if `args` serve for those runs too.
    pub driver_args: Option<Vec<OsString>>,
    /// The arguments for a worker, a process that runs input after input. Java and Python only.
    pub worker_args: Option<Vec<OsString>>,
    /// Whether `solution` is called, and only what it returns counts.
    pub calls_function: bool,
    /// The folder of the learner's file, if the run is patched: the program reads the test input in
    /// place of any file, its writes are redirected, and its own tests are skipped.
    pub patched: Option<PathBuf>,
    /// The only source lines on which opening a file succeeds. `None` means every line.
    pub lines_with_files: Option<Vec<usize>>,
}

impl Launch {
    /// Whether a file that the program opens, such as `input.txt`, is swapped for one of ours.
    fn redirects_files(&self) -> bool {
        self.patched.is_some() || self.lines_with_files.is_some()
    }

    /// Runs the program in a new process, in `folder`.
    pub fn run(&self, folder: &Path, settings: Settings<'_>, task: Task<'_>) -> io::Result<Run> {
        let needs_driver = self.redirects_files() || !settings.is_empty();
        let args = self.driver_args.as_ref().filter(|_| needs_driver).unwrap_or(&self.args);
        let mut command = self.command(args, "once", folder);
        command.envs(settings.iter().cloned());
        Ok(self.collect(folder, process::run(command, self.prepare(folder, task)?)?, task))
    }

    /// Starts a worker (a process that runs input after input) in a new folder inside `parent`.
    /// `None` if the language has no worker, or the program needs a new process for each input.
    pub fn start_worker(&self, parent: &TempDir) -> io::Result<Option<(Worker, TempDir)>> {
        let Some(args) = &self.worker_args else { return Ok(None) };
        let folder = tempfile::tempdir_in(parent)?;
        Ok(Worker::start(self.command(args, "worker", folder.path()))?.zip(Some(folder)))
    }

    /// Runs one input in the reused process `worker`. `None` if the program needs a new process for
    /// each input, as when it leaves a file behind.
    pub fn run_in(
        &self,
        worker: &mut (Worker, TempDir),
        task: Task<'_>,
    ) -> io::Result<Option<Run>> {
        let folder = worker.1.path();
        let run =
            worker.0.run(self.prepare(folder, task)?)?.map(|run| self.collect(folder, run, task));
        // Delete our own files. Any other file would leak into the next input's run, so a program
        // that leaves one needs a new process and folder for each input.
        let is_clean = fs::read_dir(folder)?.all(|file| {
            let Ok(file) = file else { return false };
            let name = file.file_name().to_string_lossy().into_owned();
            let is_ours = [INPUT_FILE, RETURNED_FILE, PATCHED_FILE].contains(&&*name)
                || (self.patched.is_some() && name.starts_with(OUTPUT_FILES));
            is_ours && fs::remove_file(file.path()).is_ok()
        });
        Ok(run.filter(|_| is_clean))
    }

    fn command(&self, args: &[OsString], mode: &str, folder: &Path) -> Command {
        let mut command = tools::command(&self.program, args);
        command.current_dir(folder).env("JUDGE_MODE", mode);
        command.env("JUDGE_PATCHED", self.patched.clone().unwrap_or_default());
        if let Some(lines) = &self.lines_with_files {
            command.env("JUDGE_FILES", format!(",{},", lines.iter().format(",")));
        }
        command
    }

    fn prepare<'a>(&self, folder: &Path, task: Task<'a>) -> io::Result<Task<'a>> {
        if self.redirects_files() {
            fs::write(folder.join(INPUT_FILE), task.input)?;
        }
        Ok(Task { may_flood: task.may_flood || self.calls_function, ..task })
    }

    fn collect(&self, folder: &Path, mut run: Run, task: Task<'_>) -> Run {
        if self.calls_function {
            run.stdout = written(&folder.join(RETURNED_FILE));
        } else if self.patched.is_some() && run.stdout.is_empty() && run.exit.is_by_itself() {
            // Stdout is empty, so look for the answer in the files that the program wrote. One of
            // them may be a debug log, so prefer a file with the right answer, then the shortest.
            let files = fs::read_dir(folder).into_iter().flatten().map_while(Result::ok);
            let outputs =
                files.filter(|file| file.file_name().to_string_lossy().starts_with(OUTPUT_FILES));
            let texts = outputs.map(|file| written(&file.path())).filter(|text| !text.is_empty());
            run.stdout =
                texts.min_by_key(|text| (!(task.is_right)(text), text.len())).unwrap_or_default();
        }
        run
    }
}

/// The source lines that the site would refuse, with advice, from the [`PATCHED_FILE`] log that a
/// run left in `folder`. `None` if the log is empty.
pub(super) fn patched_lines(folder: &Path) -> Option<Vec<Fault>> {
    let fault = |entry: &str| {
        let (line, word) = entry.split_once(' ')?;
        let advice = match word {
            "read" => reads_file(),
            "write" => writes_file(),
            "beside" => needs_file_beside(),
            "stdin" => message!(
                "remove this: the site calls `solution`, and sends nothing on stdin",
                "이 줄을 지우세요. 사이트는 입력을 주지 않고 `solution` 함수만 호출합니다"
            ),
            "test" => message!(
                "remove your own test: it runs before the site's call, and breaks that",
                "직접 넣은 테스트를 지우세요. 채점보다 먼저 실행되어 결과를 바꿉니다"
            ),
            // `device` means that the line opened /dev/stdin. That needs our workaround on Windows,
            // but works on the site, so it is not reported.
            _ => return None,
        };
        Some(Fault { line: line.parse().ok()?, advice })
    };
    let log = written(&folder.join(PATCHED_FILE));
    (!log.is_empty()).then(|| log.lines().filter_map(fault).collect())
}

/// Whether a fault from [`patched_lines`] is about reading or writing a file.
pub(super) fn opens_file(fault: &Fault) -> bool {
    [reads_file(), writes_file()].contains(&fault.advice)
}

fn reads_file() -> Message {
    message!("read standard input, not a file", "파일 대신 표준 입력을 읽으세요")
}

fn writes_file() -> Message {
    message!("do not write to a file; print the answer", "파일에 쓰지 말고 답만 출력하세요")
}

pub(super) fn needs_file_beside() -> Message {
    message!(
        "the site does not have the other file that this needs; copy its code in",
        "이 줄이 쓰는 다른 파일은 사이트에 없습니다. 그 코드를 이 파일에 넣으세요"
    )
}

/// The text of a file that a program wrote. Empty if the file cannot be read.
pub(super) fn written(path: &Path) -> String {
    String::from_utf8_lossy(&read_file(path).unwrap_or_default()).into_owned()
}
