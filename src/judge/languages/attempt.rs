//! A learner's source file, built and ready to run.

use super::build_dir::BuildDir;
use super::debugger::{Inspected, Inspection};
use super::error::{BuildError, RunError, use_stress};
use super::launch::Launch;
use super::toolchain::{Runtime, Toolchain};
use super::{c, cpp, java, javascript, patch, python, rust};
use crate::judge::snapshot::Moment;
use crate::judge::source::{Fault, Source};
use crate::locale::{Message, message, say};
use crate::run::{Exit, Run, Task, Worker};
use crate::site::{Foreign, Language, Site};
use crate::text::{decode, file_name, read_named};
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
    /// The idle workers, each with its folder. Declared first: a worker must stop before the build
    /// folder is deleted.
    workers: Mutex<Vec<(Worker, TempDir)>>,
    needs_processes: AtomicBool,
    toolchain: &'static Toolchain,
    /// The build of the file as it was saved.
    saved: Arc<BuildDir>,
    /// The build that runs now: `saved`, or a patched one, whose faults are the lines that needed help.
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

    /// The lines to change. Of two faults on one line, the later one is the more specific.
    pub fn faults(&self) -> Vec<Fault> {
        let current = self.current();
        let all = self.saved.faults.iter().chain(&current.faults);
        all.rev().unique_by(|fault| fault.line).sorted_by_key(|fault| fault.line).cloned().collect()
    }

    /// What the build has to say of the file. A warning is worth a line only if a failure `lacks_cause`.
    pub fn notes(&self, lacks_cause: bool) -> Vec<Message> {
        let warning = self.saved.unset_variable.iter().filter(|_| lacks_cause).map(|name| {
            message!(
                "The compiler warns that `{name}` may be used before it is set.",
                "컴파일러 경고: `{name}` 변수를 초기화하지 않고 쓸 수 있습니다."
            )
        });
        warning.chain(self.saved.notes.clone()).collect()
    }

    /// The line that makes a buffered writer which is never flushed.
    pub fn unflushed_line(&self) -> Option<usize> {
        (self.toolchain.unflushed_line)(&self.saved)
    }

    pub fn run(&self, task: Task<'_>) -> Result<Run, RunError> {
        let dir = &*self.current();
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
        let known = dir.site.max_megabytes.filter(|_| self.toolchain.runtime == Runtime::Native);
        let task = Task { max_megabytes: known.unwrap_or(u64::MAX), ..task };
        let (run, _) = dir.run(&dir.launch, &[], task)?;
        let is_suspect = !run.stderr.is_empty() && !(task.is_right)(&run.stdout);
        let missing = is_suspect.then(|| (self.toolchain.missing_package)(dir, &run.stderr));
        missing.flatten().map_or(Ok(run), |error| Err(RunError::MissingPackage(error)))
    }

    /// How many times as long a run may take under the debugger, with room to spare. The sanitizers
    /// have been seen to take 50 times as long.
    pub fn debug_slowdown(&self) -> u32 {
        match self.toolchain.runtime {
            Runtime::Native => 100,
            Runtime::Interpreter => 20,
            Runtime::Jvm => 4,
        }
    }

    /// Runs the program under a debugger, which expects to look at it at `moment`.
    pub fn inspect(&self, task: Task<'_>, moment: Moment) -> Inspected {
        let dir = &*self.current();
        // Of a wrong answer, a debugger shows only where `solution` returns, or what a check finds.
        let has_checks = self.toolchain.runtime == Runtime::Native;
        if moment == Moment::Return && !dir.launch.calls_function && !has_checks {
            return None;
        }
        let mut launch = dir.launch.clone();
        // A hang in the file's own test would show the values of another input.
        if moment == Moment::Running && self.may_run_own_test() {
            launch.patched = Some(self.saved.home().into());
        }
        (self.toolchain.inspect)(Inspection { dir, launch: &launch, task, moment })
    }

    /// Whether loading the file may call `solution`.
    fn may_run_own_test(&self) -> bool {
        let is_interpreted = self.toolchain.runtime == Runtime::Interpreter;
        let mentions = self.saved.source.find(r"\bsolution\b").len();
        is_interpreted && self.saved.launch.calls_function && mentions > 1
    }

    /// Tries other builds of the program on an input that it has failed, and switches to one that
    /// changes the run. Gives whether it has switched.
    pub fn patch(&self, task: Task<'_>, failed: &Run) -> io::Result<bool> {
        let current = self.current();
        let is_patched = current.launch.patched.is_some();
        let has_all_help = is_patched && current.launch.lines_with_files.is_none();
        // A missing file stops an interpreter at once, so it cannot cause a time-out.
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
        // What looked like opening a file may have been something else, which our edit has broken.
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

    /// Makes `dir` the build that runs. The workers stop first, since they use the old build's folder.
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

/// A failed build is the file's fault only if the same tool builds a trivial program.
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
