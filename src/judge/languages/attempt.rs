//! A learner's source file, built and ready to run.
//!
//! It runs as it was saved. Only when that fails is it tried *eased*: with our files for those that
//! it opens, and past whatever else the site would refuse. If that is seen to help, it stays so.

use super::launch::{Launch, Mode};
use super::redirect::redirect;
use super::sight::{Scene, Sight};
use super::source::{self, Fault, Source};
use super::unbuilt::{Rejection, Setup, Unbuilt};
use super::workshop::{Files, Recipe, Workshop};
use super::{c, cpp, driver, java, javascript, python, rust, tools};
use crate::judge::run::{End, Run, Task, Worker};
use crate::site::{Foreign, Language, Refusal, Site};
use crate::text::read_file;
use itertools::Itertools;
use std::io;
use std::path::{self, Path};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use tempfile::TempDir;

fn recipe(language: Language) -> &'static Recipe {
    match language {
        Language::Java => &java::RECIPE,
        Language::Python => &python::RECIPE,
        Language::Cpp => &cpp::RECIPE,
        Language::C => &c::RECIPE,
        Language::JavaScript => &javascript::RECIPE,
        Language::Rust => &rust::RECIPE,
    }
}

pub(crate) struct Attempt {
    pub language: Language,
    /// Those that are idle, each with its folder. They go first, so that the folders can.
    workers: Mutex<Vec<(Worker, TempDir)>>,
    needs_processes: AtomicBool,
    saved: Workshop,
    launch: Launch,
    eased: OnceLock<Eased>,
}

struct Eased {
    /// The edited copy, if it takes one.
    shop: Option<Workshop>,
    launch: Launch,
    faults: Vec<Fault>,
}

impl Attempt {
    pub fn language_of(path: &Path) -> Result<Language, Setup> {
        let unknown =
            || Foreign::of_file(path).map_or(Setup::UnknownLanguage(path.into()), Setup::Foreign);
        Language::of_file(path).ok_or_else(unknown)
    }

    pub fn build(path: &Path, language: Language, site: &'static Site) -> Result<Attempt, Unbuilt> {
        let recipe = recipe(language);
        let bytes = read_file(path).map_err(|error| Setup::Unreadable(path.into(), error))?;
        let source = Source::new(&source::decode(&bytes), recipe.not_code);
        let mut shop = Workshop::new(
            site,
            tool(language, site)?,
            path::absolute(path)?,
            (recipe.copy)(site),
            source,
        )?;

        for ban in site.bans.iter().filter(|ban| ban.languages.contains(&language)) {
            let places = shop.source.find(ban.pattern);
            shop.faults.extend(places.iter().map(|at| shop.source.fault(at, ban.refusal.clone())));
        }
        if site.max_source_bytes.is_some_and(|most| bytes.len() > most) {
            shop.faults.push(Fault { line: 1, refusal: Refusal::TooLong });
        }
        let launch = (recipe.build)(&mut shop).map_err(|why| blame(why, language, &shop))?;
        Ok(Attempt {
            language,
            workers: Mutex::default(),
            needs_processes: AtomicBool::new(launch.driver_args.is_none()),
            saved: shop,
            launch,
            eased: OnceLock::new(),
        })
    }

    /// The lines to change, one fault for each.
    pub fn faults(&self) -> Vec<Fault> {
        let eased = self.eased.get().into_iter().flat_map(|eased| &eased.faults);
        let all = self.saved.faults.iter().chain(eased).sorted();
        all.dedup_by(|a, b| a.line == b.line).cloned().collect()
    }

    pub fn run(&self, task: Task<'_>) -> io::Result<Run> {
        let (shop, launch) = self.current();
        if task.may_use_worker && !self.needs_processes.load(Relaxed) {
            match self.run_in_worker(task)? {
                Some(run) => return Ok(run),
                None => self.needs_processes.store(true, Relaxed),
            }
        }
        run_once(shop, launch, task).map(|(run, _)| run)
    }

    /// Runs it again to see where it goes wrong. `expected` is how it failed.
    pub fn look(&self, task: Task<'_>, expected: Scene) -> Option<Sight> {
        let (shop, launch) = self.current();
        (recipe(self.language).look)(shop, launch, task, expected)
    }

    /// Tries it eased on an input that it has failed. Gives whether it now stays so.
    pub fn ease(&self, task: Task<'_>, failed: &Run) -> io::Result<bool> {
        let eased = match recipe(self.language).files {
            _ if self.eased.get().is_some() => None,
            // A missing file stops an interpreter at once, so it is not why one runs on.
            Files::FromDriver if failed.end == End::TimedOut => None,
            Files::FromDriver => self.eased_by_driver(task)?,
            Files::FromEdit(opens_file) => self.eased_by_edit(opens_file, task)?,
        };
        let helps = eased.is_some_and(|eased| self.eased.set(eased).is_ok());
        if helps {
            self.idle().clear();
        }
        Ok(helps)
    }

    fn eased_by_driver(&self, task: Task<'_>) -> io::Result<Option<Eased>> {
        let launch = Launch { eased: Some(self.saved.home().into()), ..self.launch.clone() };
        let (with_help, folder) = run_once(&self.saved, &launch, task)?;
        let faults = driver::eased_lines(folder.path());
        let helps =
            !faults.is_empty() && differ(&with_help, &run_once(&self.saved, &self.launch, task)?.0);
        Ok(helps.then_some(Eased { shop: None, launch, faults }))
    }

    /// A line that opens a file may be under `#ifdef LOCAL`, or be no such line at all. So the copy
    /// counts only if it does otherwise with our files than without.
    fn eased_by_edit(&self, opens_file: &str, task: Task<'_>) -> io::Result<Option<Eased>> {
        let mut source = self.saved.source.clone();
        let faults = redirect(&mut source, opens_file);
        if faults.is_empty() {
            return Ok(None);
        }
        let mut shop = self.saved.with(source)?;
        let Ok(bare) = (recipe(self.language).build)(&mut shop) else { return Ok(None) };
        let launch = Launch { eased: Some(shop.home().into()), ..bare.clone() };
        let (with_files, _) = run_once(&shop, &launch, task)?;
        let helps = differ(&with_files, &run_once(&shop, &bare, task)?.0)
            // Writing needs no file of ours, only a folder that exists.
            || (faults.iter().all(|it| it.refusal == Refusal::WritesFile)
                && (task.is_right)(&with_files.stdout)
                && !(task.is_right)(&run_once(&self.saved, &self.launch, task)?.0.stdout));
        // The learner's own lines are shown, not the edited ones.
        shop.source = self.saved.source.clone();
        Ok(helps.then_some(Eased { shop: Some(shop), launch, faults }))
    }

    fn current(&self) -> (&Workshop, &Launch) {
        match self.eased.get() {
            Some(eased) => (eased.shop.as_ref().unwrap_or(&self.saved), &eased.launch),
            None => (&self.saved, &self.launch),
        }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<(Worker, TempDir)>> {
        self.workers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run_in_worker(&self, task: Task<'_>) -> io::Result<Option<Run>> {
        let (shop, launch) = self.current();
        let idle = self.idle().pop();
        let (mut worker, folder) = match idle {
            Some(idle) => idle,
            None => {
                let folder = tempfile::tempdir_in(&shop.folder)?;
                let Some(worker) = launch.start_worker(folder.path())? else { return Ok(None) };
                (worker, folder)
            }
        };
        let run = launch.run_in(&mut worker, folder.path(), task)?;
        if run.is_some() && worker.is_ready {
            self.idle().push((worker, folder));
        } else {
            // Windows does not remove the folder that a process is in.
            drop(worker);
        }
        Ok(run)
    }
}

fn tool(language: Language, site: &Site) -> Result<tools::Tool, Setup> {
    let wants_pypy = site.runs_pypy && language == Language::Python;
    let preferred: &[&str] = if wants_pypy { &["pypy3", "pypy"] } else { &[] };
    recipe(language).tool.find(language, preferred).map_err(|setup| match setup {
        Setup::NoTool { language: Language::Cpp | Language::C, .. }
            if tools::has_visual_studio() =>
        {
            Setup::OnlyVisualStudio
        }
        setup => setup,
    })
}

/// A failed build is the file's fault only if the same tool builds a trivial program.
fn blame(why: Unbuilt, language: Language, shop: &Workshop) -> Unbuilt {
    if matches!(why, Unbuilt::Setup(_)) {
        return why;
    }
    let recipe = recipe(language);
    let trivial = Source::new((recipe.trivial)(shop.site), recipe.not_code);
    let message = match shop.with(trivial).map(|mut shop| (recipe.build)(&mut shop)) {
        Ok(Err(Unbuilt::Rejected(Rejection::CompileError { message, .. }))) => message,
        Ok(Err(Unbuilt::Rejected(Rejection::Missing { .. }))) => String::new(),
        _ => return why,
    };
    let path = shop.tool.path.clone();
    Setup::BrokenTool { language, path, variable: recipe.tool.variable_name(), message }.into()
}

fn run_once(shop: &Workshop, launch: &Launch, task: Task<'_>) -> io::Result<(Run, TempDir)> {
    let (mut run, folder) = shop.run(launch, Mode::Once, task)?;
    run.stderr = shop.in_own_names(&run.stderr);
    Ok((run, folder))
}

/// What a run that was stopped has printed depends on when that was.
fn differ(one: &Run, other: &Run) -> bool {
    let has_ended = matches!(one.end, End::Exited(_));
    one.end != other.end
        || (has_ended && (one.stdout != other.stdout || one.stderr != other.stderr))
}
