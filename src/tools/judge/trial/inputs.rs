//! The inputs that a program is tried on.

use crate::common::generate::Dice;
use crate::common::problem::Problem;
use itertools::Itertools;

/// The problem's fixed test inputs from `inputs/`, shortest first, without the cases that break the
/// constraints.
pub(crate) fn golden<P: Problem>() -> Vec<Vec<P>> {
    let files = P::GOLDEN.files().filter(|file| file.path().extension() == Some("in".as_ref()));
    let inputs = files.sorted_by_key(|file| file.path()).flat_map(|file| {
        let mut cases = P::parse(file.contents()).unwrap_or_default();
        cases.retain(P::is_legal);
        cases.chunks(P::MAX_CASES).map(<[P]>::to_vec).collect_vec()
    });
    let distinct = inputs.unique_by(|cases| P::write(cases));
    distinct.sorted_by_cached_key(|cases| P::write(cases).len()).collect()
}

/// The test cases that `--random` prints for `seed`.
pub(crate) fn random<P: Problem>(seed: u64) -> Vec<P> {
    P::random(&mut Dice::new(seed))
}

/// Groups the cases of `--input` into inputs. Returns those within the constraints, then the
/// others.
pub(crate) fn split_by_legality<P: Problem>(given: &[P]) -> (Vec<Vec<P>>, Vec<Vec<P>>) {
    // If the judge sends one case per run, split a file of several cases into one input each.
    let per_input = if P::MAX_CASES == 1 { 1 } else { usize::MAX };
    given.chunks(per_input).map(<[P]>::to_vec).partition(|cases| is_legal(cases))
}

/// Whether the judge could send these cases as one input.
pub(crate) fn is_legal<P: Problem>(cases: &[P]) -> bool {
    (1..=P::MAX_CASES).contains(&cases.len()) && cases.iter().all(P::is_legal)
}
