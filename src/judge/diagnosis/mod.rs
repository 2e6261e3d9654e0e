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
use crate::locale::Message;
use crate::problem::Problem;
use matching::Matching;

pub(crate) struct Diagnosis<P: Problem> {
    pub conclusion: Conclusion<P::Mistake>,
    /// What was seen of the program's output, and of an input on which it is right.
    pub symptoms: Vec<Message>,
    /// Whether the diagnosis says what to change, so that a debugger would add nothing.
    pub is_complete: bool,
}

impl<P: Problem> Diagnosis<P> {
    pub fn lacks_cause(&self) -> bool {
        !self.is_complete && !matches!(self.conclusion, Conclusion::Named(_))
    }
}

/// `shown` is the failure that the report prints. `unflushed` is the line of a buffered writer that is
/// never flushed, if the source has one.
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
    // A crash or a hang is worth its line even when its cause is known.
    let has_cause = is_named || (contrast.is_some() && shown.cases.len() > 1);
    let is_complete = !symptoms.is_empty() || (has_cause && shown.verdict == Verdict::WrongAnswer);
    symptoms.extend(symptoms::of_numbers(&seen).filter(|_| !is_named));
    symptoms.extend(contrast);
    Diagnosis { conclusion, symptoms, is_complete }
}
