//! A learner's source file, built and ready to run.
//!
//! The file runs as it was saved. Only after a failure is it tried *patched*: with our files in place
//! of those that it opens, and without its own tests. If that changes the run, it stays patched.

use super::build_dir::BuildDir;
use super::debugger::{Inspected, Inspection};
use super::error::{BuildError, RunError, use_stress};
use super::launch::{Launch, patched_lines};
use super::redirect::redirect;
use super::toolchain::{Runtime, Toolchain};
use super::{c, cpp, java, javascript, python, rust};
use crate::judge::snapshot::Moment;
use crate::judge::source::{self, Fault, Source};
use crate::locale::{Message, message, say};
use crate::run::{Exit, Run, Task, Worker};
use crate::site::{Foreign, Language, Site};
use crate::text::{decode, file_name, read_named};
use itertools::Itertools;
use std::io;
use std::path::{self, Path};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use tempfile::TempDir;

/// The ways in which C, C++, Java, Python and Rust ask which system they are on.
const ASKS_FOR_SYSTEM: &str = r"WIN(32|64)|__MINGW|__APPLE__|__linux|os\.name|File\.separator|sys\.platform|platform\.system|cfg!?\((windows|unix|target_os)";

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
    saved: BuildDir,
    /// The build that runs patched. Its faults are the patched lines that have run.
    patched: OnceLock<BuildDir>,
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
        Ok(Attempt {
            workers: Mutex::default(),
            needs_processes: AtomicBool::new(false),
            toolchain,
            saved: dir,
            patched: OnceLock::new(),
        })
    }

    /// The lines to change. Of two faults on one line, the later one is the more specific.
    pub fn faults(&self) -> Vec<Fault> {
        let all = [&self.saved].into_iter().chain(self.patched.get()).flat_map(|dir| &dir.faults);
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
        let dir = self.patched.get().unwrap_or(&self.saved);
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
        let dir = self.patched.get().unwrap_or(&self.saved);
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

    /// Tries the program patched, on an input that it has failed. Gives whether it stays patched: it
    /// does if a patched line has run, and the run differs from one without the patch.
    pub fn patch(&self, task: Task<'_>, failed: &Run) -> io::Result<bool> {
        let (saved, toolchain) = (&self.saved, self.toolchain);
        let text = match toolchain.redirect {
            _ if self.patched.get().is_some() => None,
            Some(how) => redirect(&saved.source, how),
            // A missing file stops an interpreter at once, so it cannot cause a time-out.
            None if failed.exit == Exit::TimedOut && !self.may_run_own_test() => None,
            None => Some(saved.source.text.clone()),
        };
        let Some(text) = text else { return Ok(false) };
        let mut dir = saved.with(Source::new(&text, toolchain.not_code))?;
        // The edited copy does not build if what looked like opening a file was something else.
        let Ok(launch) = (toolchain.build)(&mut dir) else { return Ok(false) };
        dir.launch = Launch { patched: Some(saved.home().into()), ..launch };
        // A report shows the learner's own lines, not the edited ones.
        dir.source = saved.source.clone();

        let (with_patch, folder) = dir.run(&dir.launch, &[], task)?;
        let Some(faults) = patched_lines(folder.path()) else { return Ok(false) };
        // The sites run Linux. If the file asks for the system, a line that ran here may not run there.
        let is_unsure =
            !cfg!(target_os = "linux") && source::regex(ASKS_FOR_SYSTEM).is_match(&text);
        dir.faults = if is_unsure { Vec::new() } else { faults };
        let helps = differ(&with_patch, &saved.run(&saved.launch, &[], task)?.0);
        if helps {
            self.patched.get_or_init(|| dir);
            self.idle().clear();
        }
        Ok(helps)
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

/// Whether two runs differ. The output of a run that we stopped is not compared, because it depends
/// on the time. Stderr is compared only after a crash.
fn differ(one: &Run, other: &Run) -> bool {
    let has_other_error = !one.is_success() && one.stderr != other.stderr;
    one.exit != other.exit
        || (one.exit.is_by_itself() && (one.stdout != other.stdout || has_other_error))
}
