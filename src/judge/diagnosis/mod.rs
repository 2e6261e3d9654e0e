//! Finds the cause of a failure from the program's answers alone. The README in the folder above
//! gives the method, and what it takes to name a mistake.

mod evidence;
mod inquiry;
mod questions;
mod symptoms;

use super::tester::{Tester, Trial, Verdict};
use super::{inputs, progress};
use crate::problem::{KnownMistake, Problem};
use crate::text::counted;
use evidence::Evidence;
#[cfg(test)]
pub(super) use inquiry::are_compatible;
use inquiry::{Conclusion, Finding};
use itertools::Itertools;
use std::io;
use std::time::{Duration, Instant};

/// How many random inputs are run before any mistake is suspected, and if none is found.
const FIRST_SAMPLE: u64 = 30;
const FULL_SAMPLE: u64 = 100;
/// The most cases in one input of ours. More would tell no more, and take longer.
const CASES_PER_INPUT: usize = 2;

/// How long it may take. A program that hangs gets more, because each hang has to be waited out.
pub(super) fn budget<P>(seen: &[Trial<P>]) -> Duration {
    let hangs = seen.iter().any(|trial| trial.verdict == Verdict::TimeOut);
    Duration::from_secs(if hangs { 21 } else { 9 })
}

pub(super) struct Diagnosis {
    pub text: String,
    pub is_named: bool,
}

/// `shown` is the failure that the report prints. `heading` stays on a terminal meanwhile.
pub(super) fn diagnose<P: Problem>(
    tester: &mut Tester<'_, P>,
    shown: &Trial<P>,
    budget: fn(&[Trial<P>]) -> Duration,
    heading: &str,
) -> io::Result<Diagnosis> {
    let start = Instant::now();
    let show = |runs: usize| progress::show(&format!("{heading}. Diagnosing, run {runs}"));
    let mut evidence = Evidence::new(tester, shown, &show);

    let golden = inputs::golden::<P>().into_iter().filter(|cases| cases.len() <= CASES_PER_INPUT);
    let first_inputs = sample::<P>(FIRST_SAMPLE).into_iter().interleave(golden).collect_vec();
    // Twice, because the budget grows if the first round meets a hang.
    for _ in 0..2 {
        evidence.deadline = start + budget(evidence.trials()) / 3;
        evidence.run(first_inputs.clone())?;
    }
    evidence.forget_slow_runs();

    evidence.deadline = start + budget(evidence.trials());
    let is_decided = match inquiry::inquire(&mut evidence)? {
        Conclusion::Named(finding) => {
            let text =
                symptoms::of_form(&evidence.observations) + &describe(&finding, &evidence, shown);
            return Ok(Diagnosis { text, is_named: true });
        }
        Conclusion::NoneFits => true,
        Conclusion::Undecided => false,
    };
    let sample = sample::<P>(FULL_SAMPLE);
    evidence.run(sample.clone())?;
    Ok(Diagnosis {
        text: symptoms::describe(&evidence.observations, &sample, is_decided),
        is_named: false,
    })
}

fn sample<P: Problem>(count: u64) -> Vec<Vec<P>> {
    let input = |seed: u64| inputs::random(seed).into_iter().take(CASES_PER_INPUT).collect();
    (1..=count).map(input).collect()
}

fn describe<P: Problem>(
    finding: &Finding<P::Mistake>,
    evidence: &Evidence<'_, '_, P>,
    shown: &Trial<P>,
) -> String {
    let name = P::Mistake::NAME;
    let mut text = String::new();
    for &mistake in &finding.mistakes {
        let here = match mistake.parting(&shown.cases) {
            Some(place) => format!("Here: {place}."),
            None => "By itself, it changes nothing on this input.".to_owned(),
        };
        let advice = mistake.advice();
        text += &format!("Likely mistake: {}\n", name(mistake));
        text += &advice.lines().chain([&*here]).map(|line| format!("  {line}\n")).join("");

        let same_name =
            finding.twins.iter().flatten().filter(|&&other| name(other) == name(mistake));
        if same_name.into_iter().any(|other| other.advice() != advice) {
            text += "  Another form of this mistake fits as well.\n";
        }
    }
    let names =
        |mistakes: &[P::Mistake]| mistakes.iter().map(|&it| name(it)).sorted().join(" with ");
    let twins =
        finding.twins.iter().map(|twin| names(twin)).filter(|it| *it != names(&finding.mistakes));
    let twins = twins.unique().take(3).join(", or ");
    if !twins.is_empty() {
        text += &format!("On the inputs tried, that cannot be told apart from {twins}.\n");
    }

    let failures = evidence.observations.iter().filter(|it| !it.has_right_answers()).collect_vec();
    let are_answers = failures.iter().all(|it| it.trial.verdict == Verdict::WrongAnswer);
    let noun = if are_answers { "wrong answers" } else { "failures" };
    let inputs = counted(evidence.observations.len(), "input");
    text + &format!("That explains all {} of your {noun} on {inputs}.\n", failures.len())
}
