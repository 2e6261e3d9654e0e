//! The inputs that a program is tried on.

use crate::generate::Dice;
use crate::problem::Problem;
use itertools::Itertools;

/// Every file in `inputs/`: its binary and its bytes. `build.rs` makes the list.
const GOLDEN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/golden.rs"));

/// The golden inputs that the judge could send, shortest first.
pub(crate) fn golden<P: Problem>() -> Vec<Vec<P>> {
    let files = GOLDEN.iter().filter(|(binary, _)| *binary == P::BINARY);
    let inputs = files.flat_map(|(_, bytes)| {
        let mut cases = P::parse(bytes).unwrap_or_default();
        cases.retain(P::is_legal);
        cases.chunks(P::MAX_CASES).map(<[P]>::to_vec).collect_vec()
    });
    let distinct = inputs.unique_by(|cases| P::write(cases));
    distinct.sorted_by_cached_key(|cases| P::write(cases).len()).collect()
}

/// What `--random` prints for `seed`.
pub(crate) fn random<P: Problem>(seed: u64) -> Vec<P> {
    P::random(&mut Dice::new(seed))
}

/// Whether the judge could send these cases as one input.
pub(crate) fn is_legal<P: Problem>(cases: &[P]) -> bool {
    (1..=P::MAX_CASES).contains(&cases.len()) && cases.iter().all(P::is_legal)
}
