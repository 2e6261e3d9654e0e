//! A learner's source file, built and ready to run.

use super::build_dir::BuildDir;
use super::debugger::{Inspected, Inspection};
use super::error::{BuildError, RunError, use_stress};
use super::launch::Launch;
use super::toolchain::{Runtime, Toolchain};
use super::{c, cpp, java, javascript, patch, python, rust};
use crate::common::locale::{Message, message, say};
use crate::common::site::{Foreign, Language, Site};
use crate::common::text::{decode, file_name, read_named};
use crate::tools::judge::snapshot::Moment;
use crate::tools::judge::source::{Fault, Source};
use crate::tools::run::{Exit, Run, Task, Worker};
use itertools::Itertools;
use std::io;
use std::path::{self, Path};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tempfile::TempDir;

fn toolchain(language: Language) -> &'static Toolchain {
    match language {
        Language::Java => &java::TOOLCHAIN,
        Language::Python => &python::TOOLCHAIN,
        Language::Cpp => &cpp::TOOLCHAIN,
        Language::C => &c::TOOLCHAIN,
        Language::JavaScript => &javascript::TOOLCHAIN,
        Language::Rust => &rust::TOOLCHAIN,
    }
}

pub(crate) struct Attempt {
    /// The idle workers (JVM or Python processes reused from input to input), each with its working
    /// folder. Declared first, so that they stop before the build folder is deleted.
    workers: Mutex<Vec<(Worker, TempDir)>>,
    needs_processes: AtomicBool,
    toolchain: &'static Toolchain,
    /// The build of the learner's file as it was saved, without the workarounds of `patch.rs`.
    saved: Arc<BuildDir>,
    /// The build that inputs run on: `saved`, or one that works around lines that the site would
    /// refuse, such as a read of `input.txt`, and has those lines as its `faults` (see `patch.rs`).
    current: Mutex<Arc<BuildDir>>,
}

impl Attempt {
    pub fn build(path: &Path, site: &'static Site) -> Result<Attempt, BuildError> {
        let language = Language::of_file(path).ok_or_else(|| unknown_language(path, site))?;
        let toolchain = toolchain(language);
        let bytes = read_named(path).map_err(BuildError::Setup)?;
        let mut dir = BuildDir {
            site,
            language,
            tool: toolchain.tool.find(site)?,
            folder: BuildDir::new_folder()?,
            original: path::absolute(path)?,
            copy: (toolchain.copy)(site),
            source: Source::new(&decode(&bytes), toolchain.not_code),
            faults: Vec::new(),
            notes: Vec::new(),
            unset_variable: None,
            flags: Vec::new(),
            launch: Launch::default(),
        };
        for ban in site.bans.iter().filter(|ban| ban.languages.contains(&language)) {
            let places = dir.source.find(ban.pattern);
            dir.faults
                .extend(places.iter().map(|at| dir.source.fault(at, Message::new(ban.advice))));
        }
        if let Some(most) = site.max_source_kilobytes.filter(|&most| bytes.len() > most << 10) {
            let advice = message!("shorten the file to {most} KB", "{most} KB 이하로 줄이세요");
            dir.faults.push(Fault { line: 1, advice });
        }
        dir.launch = (toolchain.build)(&mut dir).map_err(|why| blame(why, &dir))?;
        let without_files = patch::without_files(&dir, toolchain)?.map(Arc::new);
        let saved = Arc::new(dir);
        Ok(Attempt {
            workers: Mutex::default(),
            needs_processes: AtomicBool::new(false),
            toolchain,
            current: Mutex::new(without_files.unwrap_or(Arc::clone(&saved))),
            saved,
        })
    }

    /// The lines that the site would refuse, in order, each with advice. If a line is flagged
    /// twice, only the later advice is kept, because it is the more specific.
    pub fn faults(&self) -> Vec<Fault> {
        let current = self.current();
        let all = self.saved.faults.iter().chain(&current.faults);
        all.rev().unique_by(|fault| fault.line).sorted_by_key(|fault| fault.line).cloned().collect()
    }

    /// The build's notes for the report. The compiler's warning of an uninitialised variable is
    /// included only if `lacks_cause`, that is, if nothing else explains a failure.
    pub fn notes(&self, lacks_cause: bool) -> Vec<Message> {
        let warning = self.saved.unset_variable.iter().filter(|_| lacks_cause).map(|name| {
            message!(
                "The compiler warns that `{name}` may be used before it is set.",
                "컴파일러 경고: `{name}` 변수를 초기화하지 않고 쓸 수 있습니다."
            )
        });
        warning.chain(self.saved.notes.clone()).collect()
    }

    /// The line that creates a buffered writer which is never flushed, if there is one.
    pub fn unflushed_line(&self) -> Option<usize> {
        (self.toolchain.unflushed_line)(&self.saved)
    }

    pub fn run(&self, task: Task<'_>) -> Result<Run, RunError> {
        let dir = &*self.current();
        // The JVM and Node let garbage pile up, so their size does not show what a program needs.
        let is_held = !matches!(dir.language, Language::Java | Language::JavaScript);
        let limit = dir.site.max_megabytes.filter(|_| is_held);
        let task = Task { max_megabytes: limit.unwrap_or(u64::MAX), ..task };
        if task.may_use_worker && !self.needs_processes.load(Relaxed) {
            let idle = self.idle().pop();
            let worker =
                if idle.is_some() { idle } else { dir.launch.start_worker(&dir.folder)? };
            if let Some(mut worker) = worker
                && let Some(run) = dir.launch.run_in(&mut worker, task)?
            {
                self.idle().extend(Some(worker).filter(|(worker, _)| worker.is_ready));
                return Ok(run);
            }
            self.needs_processes.store(true, Relaxed);
        }
        let (run, _) = dir.run(&dir.launch, &[], task)?;
        let is_suspect = !run.stderr.is_empty() && !(task.is_right)(&run.stdout);
        let missing = is_suspect.then(|| (self.toolchain.missing_package)(dir, &run.stderr));
        missing.flatten().map_or(Ok(run), |error| Err(RunError::MissingPackage(error)))
    }

    /// An upper estimate of how many times slower the program runs under the debugger. For C and
    /// C++, the sanitizers have been seen to slow a run 50-fold.
    pub fn debug_slowdown(&self) -> u32 {
        match self.toolchain.runtime {
            Runtime::Native => 100,
            Runtime::Interpreter => 20,
            Runtime::Jvm => 4,
        }
    }

    /// Runs the program under a debugger. `moment` is the failure to expect: a crash, a hang, or a
    /// normal end with a wrong answer.
    pub fn inspect(&self, task: Task<'_>, moment: Moment) -> Inspected {
        let dir = &*self.current();
        // For a wrong answer, a debugger can show only where `solution` returns or what a C or C++
        // sanitizer finds. Skip debugging if the run has no `solution` call and no sanitizer.
        let has_checks = self.toolchain.runtime == Runtime::Native;
        if moment == Moment::Return && !dir.launch.calls_function && !has_checks {
            return None;
        }
        let mut launch = dir.launch.clone();
        // Skip the learner's own test calls, or the debugger may stop in one of those and show the
        // values of another input.
        if moment == Moment::Running && self.may_run_own_test() {
            launch.patched = Some(self.saved.home().into());
        }
        (self.toolchain.inspect)(Inspection { dir, launch: &launch, task, moment })
    }

    /// Whether the file's top-level code may call `solution`, as a learner's own test does.
    fn may_run_own_test(&self) -> bool {
        let is_interpreted = self.toolchain.runtime == Runtime::Interpreter;
        let mentions = self.saved.source.find(r"\bsolution\b").len();
        is_interpreted && self.saved.launch.calls_function && mentions > 1
    }

    /// Retries a failed input with workarounds: files such as `input.txt` are swapped for ours, and
    /// the learner's test calls are skipped. If the run differs, later inputs use that build. Falls
    /// back to the unedited build if only that one passes. Returns whether the build changed.
    pub fn patch(&self, task: Task<'_>, failed: &Run) -> io::Result<bool> {
        let current = self.current();
        let is_patched = current.launch.patched.is_some();
        let has_all_help = is_patched && current.launch.lines_with_files.is_none();
        // In Python and JavaScript a missing file raises an error at once, and causes no time-out.
        // So a retry can cure a time-out only by skipping the learner's own test calls.
        let is_own_hang = failed.exit == Exit::TimedOut
            && self.toolchain.redirect.is_none()
            && !self.may_run_own_test();
        if has_all_help || is_own_hang {
            return Ok(false);
        }
        if let Some(dir) = patch::if_it_helps(&self.saved, self.toolchain, &current, task)? {
            self.switch_to(Arc::new(dir));
            return Ok(true);
        }
        // Our edit of the calls that open files may itself have broken the program, if it hit an
        // unrelated call such as `door.open("yes")`. So try the unedited build too.
        if !is_patched && current.launch.lines_with_files.is_some() {
            let (as_saved, _) = self.saved.run(&self.saved.launch, &[], task)?;
            if as_saved.is_success() && (task.is_right)(&as_saved.stdout) {
                self.switch_to(Arc::clone(&self.saved));
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn current(&self) -> Arc<BuildDir> {
        Arc::clone(&self.current.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Makes later inputs run on the build `dir`. The idle JVM or Python processes are stopped
    /// first, because they use the old build's folder.
    fn switch_to(&self, dir: Arc<BuildDir>) {
        self.idle().clear();
        *self.current.lock().unwrap_or_else(PoisonError::into_inner) = dir;
    }

    fn idle(&self) -> MutexGuard<'_, Vec<(Worker, TempDir)>> {
        self.workers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn unknown_language(path: &Path, site: &Site) -> BuildError {
    let (name, known) = (file_name(path), Language::extensions());
    let foreign = Foreign::of_file(path);
    let title = foreign.map_or(format!("`{name}`"), |foreign| foreign.title.to_owned());
    BuildError::setup(|locale| {
        let stress = use_stress(site, foreign.map_or("./main", |foreign| foreign.command), locale);
        say!(
            locale,
            "--judge does not build {title}. A file's name must end in one of {known}.\n{stress}",
            "--judge 옵션은 {title} 코드를 빌드하지 못합니다. 쓸 수 있는 확장자: {known}\n{stress}"
        )
    })
}

/// Decides whether a failed build is the file's fault. If the same tool cannot compile a trivial
/// program either, the tool is broken, and `why` is replaced by a set-up error.
fn blame(why: BuildError, dir: &BuildDir) -> BuildError {
    if matches!(why, BuildError::Setup(_)) {
        return why;
    }
    let toolchain = toolchain(dir.language);
    let trivial = Source::new(&(toolchain.trivial)(&dir.source), toolchain.not_code);
    let Ok(Err(BuildError::Rejected(said))) =
        dir.with(trivial).map(|mut dir| (toolchain.build)(&mut dir))
    else {
        return why;
    };
    let tool = file_name(&dir.tool.path);
    BuildError::setup(|locale| {
        let quoted: String = said.get(locale).split_inclusive('\n').skip(1).take(4).collect();
        let remedy = toolchain.tool.remedy(locale);
        say!(
            locale,
            "`{tool}` cannot build even a tiny program, so your file was not judged.\n\
             {quoted}It is broken or too old: {remedy}",
            "`{tool}` 명령이 아주 작은 프로그램도 빌드하지 못해서 채점하지 못했습니다.\n\
             {quoted}고장 났거나 너무 오래된 버전입니다. {remedy}"
        )
    })
}
