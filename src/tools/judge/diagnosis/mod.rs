//! Finds the cause of a failure from the program's answers alone. The README in the folder above
//! gives the method, and what it takes to name a mistake.

pub mod candidates;
mod contrast;
mod evidence;
mod matching;
mod probes;
mod scores;
mod symptoms;

pub(crate) use matching::{Conclusion, Named};

use super::trial::{Stage, Tester, Trial, Verdict};
use crate::common::locale::Message;
use crate::common::problem::Problem;
use matching::Matching;

pub(crate) struct Diagnosis<P: Problem> {
    pub conclusion: Conclusion<P::Mistake>,
    /// Hints that do not depend on a known mistake, such as "remove the debug output", "the answers
    /// are 1 too high", or a variant of the failing input that the program passes.
    pub symptoms: Vec<Message>,
    /// Whether the diagnosis says what to change, so that a debugger would add nothing.
    pub is_complete: bool,
}

impl<P: Problem> Diagnosis<P> {
    pub fn lacks_cause(&self) -> bool {
        !self.is_complete && !matches!(self.conclusion, Conclusion::Named(_))
    }
}

/// Looks for the cause of `shown`, the failure that the report prints. `unflushed` is the source
/// line of a buffered writer that is never flushed, if there is one.
pub(crate) fn diagnose<P: Problem>(
    tester: &mut Tester<'_, P>,
    shown: &Trial<P>,
    unflushed: Option<usize>,
) -> Diagnosis<P> {
    if let Some(symptom) = symptoms::decisive(shown, unflushed) {
        let (conclusion, symptoms) = (Conclusion::Unnamed, vec![symptom]);
        return Diagnosis { conclusion, symptoms, is_complete: true };
    }
    tester.start(Stage::Diagnosing);
    let mut matching = Matching::open(tester, shown);
    let conclusion = matching.conclude();
    let seen = matching.evidence.observations;
    let is_named = matches!(conclusion, Conclusion::Named(_));
    let mut symptoms = symptoms::of_form(&seen, shown);
    let contrast = if is_named { None } else { contrast::find(tester, shown, &seen) };
    // Knowing the cause of a wrong answer is enough. For a crash or a hang, the debugger should
    // still run, to find the source line.
    let has_cause = is_named || (contrast.is_some() && shown.cases.len() > 1);
    let is_complete = !symptoms.is_empty() || (has_cause && shown.verdict == Verdict::WrongAnswer);
    symptoms.extend(symptoms::of_numbers(&seen).filter(|_| !is_named));
    symptoms.extend(contrast);
    Diagnosis { conclusion, symptoms, is_complete }
}
