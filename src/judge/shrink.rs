//! Makes a failing input smaller while it stays legal and keeps failing.

use crate::generate::without_some;
use crate::problem::Problem;
use std::collections::HashSet;

/// Offers smaller inputs to `still_fails` until it takes none, or gives up with an error. It gets
/// no input twice, and the last one that it took is the result.
pub(crate) fn shrink<P: Problem, E>(
    mut cases: Vec<P>,
    mut still_fails: impl FnMut(&[P]) -> Result<bool, E>,
) -> Result<(), E> {
    let mut tried = HashSet::new();
    // What came before the last success has mostly failed, so it goes to the back of the line.
    let mut position = 0;
    loop {
        let all = || smaller::<P>(&cases).enumerate();
        let mut taken = None;
        for (index, candidate) in all().skip(position).chain(all().take(position)) {
            let is_legal = !candidate.is_empty() && candidate.iter().all(P::is_legal);
            if is_legal && tried.insert(P::write(&candidate)) && still_fails(&candidate)? {
                taken = Some((index, candidate));
                break;
            }
        }
        let Some(taken) = taken else { return Ok(()) };
        (position, cases) = taken;
    }
}

fn smaller<P: Problem>(cases: &[P]) -> impl Iterator<Item = Vec<P>> {
    let with_a_smaller_case = cases.iter().enumerate().flat_map(move |(index, case)| {
        let replace = move |case: P| [&cases[..index], &[case], &cases[index + 1..]].concat();
        P::smaller(case).into_iter().map(replace)
    });
    without_some(cases).chain(with_a_smaller_case)
}
