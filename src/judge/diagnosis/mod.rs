//! Finds the cause of a failure from the program's answers alone. The README in the folder above
//! gives the method, and what it takes to name a mistake.

mod evidence;
mod inquiry;
mod questions;
mod scores;
pub mod suspects;
mod symptoms;

pub(crate) use inquiry::{Conclusion, Named};
pub(crate) use symptoms::Symptom;

use super::trial::{Stage, Tester, Trial};
use crate::problem::Problem;
use inquiry::Inquiry;
use std::io;

pub(crate) struct Diagnosis<M> {
    pub conclusion: Conclusion<M>,
    pub symptoms: Vec<Symptom>,
}

/// `shown` is the failure that the report prints.
pub(crate) fn diagnose<P: Problem>(
    tester: &mut Tester<'_, P>,
    shown: &Trial<P>,
) -> io::Result<Diagnosis<P::Mistake>> {
    (tester.show)(Stage::Diagnosing);
    let mut inquiry = Inquiry::open(tester, shown);
    let conclusion = inquiry.conclude()?;
    let is_named = matches!(conclusion, Conclusion::Named(_));
    let symptoms = symptoms::of(&inquiry.evidence.observations, shown, is_named);
    Ok(Diagnosis { conclusion, symptoms })
}
