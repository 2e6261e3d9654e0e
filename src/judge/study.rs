//! From a failure to its small input, its cause and its place.

use super::diagnosis::{Conclusion, Diagnosis, diagnose};
use super::findings::{Exhibit, Failure};
use super::languages::{Attempt, Scene, Sight};
use super::run::Task;
use super::trial::{Origin, Stage, Tester, Trial, Verdict, shrink, wait_out};
use crate::problem::Problem;
use std::io;
use std::time::Duration;

/// How long a program gets to reach the loop that it stays in.
const LEAST_WAIT: Duration = Duration::from_millis(250);

pub(super) fn study<P: Problem>(
    tester: &mut Tester<'_, P>,
    attempt: Option<&Attempt>,
    first: Trial<P>,
    origin: Origin,
) -> io::Result<Failure<P>> {
    let mut main = Exhibit { smaller: shrink(tester, &first)?, first, sight: None };
    let diagnosis = diagnose(tester, main.shown())?;
    let verdict = main.shown().verdict;
    let mut other = None;
    if !has_cause(&diagnosis, verdict) {
        main.sight = look(tester, attempt, main.shown());
        if verdict == Verdict::WrongAnswer {
            other = other_failure(tester, attempt)?;
        }
    }
    Ok(Failure { origin, main, diagnosis: Some(diagnosis), other })
}

/// A crash or a hang is worth a look even when it has a name.
fn has_cause<M>(diagnosis: &Diagnosis<M>, verdict: Verdict) -> bool {
    let is_named = matches!(diagnosis.conclusion, Conclusion::Named(_));
    (is_named && verdict == Verdict::WrongAnswer)
        || diagnosis.symptoms.iter().any(|it| it.is_cause(verdict))
}

/// A crash or a hang has a line, which says more than a wrong answer that nothing explains.
fn other_failure<P: Problem>(
    tester: &mut Tester<'_, P>,
    attempt: Option<&Attempt>,
) -> io::Result<Option<Exhibit<P>>> {
    let candidates =
        tester.seen.iter().filter(|it| it.verdict.is_crash() || it.verdict.is_runaway());
    let Some(suspect) =
        candidates.min_by_key(|it| (it.verdict.is_runaway(), it.input.len())).cloned()
    else {
        return Ok(None);
    };
    let exhibit = |tester: &mut Tester<'_, P>, first: &Trial<P>| {
        let mut exhibit =
            Exhibit { smaller: shrink(tester, first)?, first: first.clone(), sight: None };
        exhibit.sight = look(tester, attempt, exhibit.shown());
        Ok(exhibit)
    };
    let limit = P::SITE.limit(attempt.map(|it| it.language)).1.min(tester.timeout);
    if suspect.verdict == Verdict::TimeOut {
        let waited = wait_out(tester, &suspect, limit, |tester| exhibit(tester, &suspect))?;
        return Ok(waited.and_then(|(first, made)| Some(Exhibit { first, ..made? })));
    }
    let again = tester.repeat(&suspect, limit)?.filter(|it| it.agrees_with(&suspect));
    again.map(|first| exhibit(tester, &first)).transpose()
}

/// What is seen is kept only if it is the failure of `trial`, and not one that looking has caused.
fn look<P: Problem>(
    tester: &Tester<'_, P>,
    attempt: Option<&Attempt>,
    trial: &Trial<P>,
) -> Option<Sight> {
    (tester.show)(Stage::Looking);
    let patience = tester.patience(trial.input.len());
    let (expected, wait) = match trial.verdict {
        Verdict::Right | Verdict::WrongAnswer => (Scene::End, tester.timeout),
        // A crash that takes so long comes from filling the heap, and has a loop behind it.
        Verdict::Crash(_) if trial.run.time / 4 < patience => (Scene::Crash, tester.timeout),
        _ => (Scene::Loop, patience.max(LEAST_WAIT)),
    };
    let is_cancelled = || tester.is_stopped();
    let task = Task { is_cancelled: &is_cancelled, ..Task::new(&trial.input, wait) };
    let sight = attempt.filter(|_| !tester.is_stopped())?.look(task, expected)?;
    let is_same_failure = match sight.scene {
        Scene::End => expected == Scene::End,
        Scene::Line | Scene::Loop => expected == Scene::Loop,
        // A check can find the cause of any failure, where an interpreter's crash is a failure itself.
        Scene::Crash => sight.is_from_check || trial.verdict.is_crash(),
    };
    Some(if is_same_failure {
        sight
    } else {
        Sight { warnings: sight.warnings, ..Sight::of(Scene::End) }
    })
}
