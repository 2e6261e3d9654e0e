//! Lists the *candidates*: the sets of up to three known mistakes that might explain a program's
//! answers.

use crate::common::mistake::KnownMistake;
use itertools::Itertools;

pub(super) const MAX_MISTAKES: usize = 3;
/// A known mistake can have several forms, such as one per order of the four directions. To keep
/// the diagnosis fast, a set of three suspected mistakes has at most one with more forms than this.
const FEW_FORMS: usize = 8;

/// All sets of `size` known mistakes that one program could make together. To keep their number
/// manageable, a set of three has at most one mistake with more than [`FEW_FORMS`] forms.
pub(super) fn of_size<M: KnownMistake>(size: usize) -> Vec<Vec<M>> {
    let all = M::ALL();
    let forms = all.iter().counts_by(|&mistake| M::NAME(mistake));
    let has_many = all.iter().map(|&mistake| forms[M::NAME(mistake)] > FEW_FORMS).collect_vec();
    let sets = (0..all.len()).combinations(size).filter(|set| {
        size < MAX_MISTAKES || set.iter().filter(|&&index| has_many[index]).count() <= 1
    });
    let sets = sets.map(|set| set.into_iter().map(|index| all[index]).collect_vec());
    sets.filter(|set| are_compatible(set)).collect()
}

/// Replaces each of the suspected mistakes `best`, in turn, with each set in `others`: `[A, B]` and
/// `[[C]]` give `[A, C]` and `[B, C]`. Skips sets that no one program could make together.
pub(super) fn exchanged<'a, M: KnownMistake>(
    best: &'a [M],
    others: &'a [Vec<M>],
) -> impl Iterator<Item = Vec<M>> + 'a {
    let kept = best.iter().copied().combinations(best.len() - 1);
    let all =
        kept.flat_map(move |kept| others.iter().map(move |other| [&kept[..], other].concat()));
    all.filter(|set| are_compatible(set))
}

pub(crate) fn are_compatible<M: KnownMistake>(mistakes: &[M]) -> bool {
    !mistakes.iter().array_combinations().any(|[&a, &b]| clash(a, b))
}

fn clash<M: KnownMistake>(a: M, b: M) -> bool {
    M::NAME(a) == M::NAME(b) || a.excludes(b) || b.excludes(a)
}
