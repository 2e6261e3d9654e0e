// Calls every method of `Itertools`, and its macros and some functions, one in each statement of `main`.
// Its paste must print what it prints on the real crate.

use itertools::Itertools;
use std::collections::{BTreeMap, HashMap, hash_map::RandomState};
use std::fmt::Debug;

fn n() -> std::vec::IntoIter<i32> {
    vec![3, 1, 1, 4, 2].into_iter()
}

fn results() -> impl Iterator<Item = Result<i32, char>> {
    n().map(|x| if x < 4 { Ok(x) } else { Err('x') })
}

fn hasher() -> RandomState {
    RandomState::new()
}

fn one<T: Debug>(value: T) {
    println!("{value:?}");
}

fn all(items: impl Iterator<Item = impl Debug>) {
    one((items.size_hint(), items.collect::<Vec<_>>()));
}

fn map(map: HashMap<i32, impl Debug>) {
    one(map.into_iter().collect::<BTreeMap<_, _>>());
}

#[allow(deprecated)]
fn main() {
    all(n().interleave(7..9));
    all(n().interleave_shortest(7..9));
    all(Itertools::intersperse(n(), 0));
    all(Itertools::intersperse_with(n(), || 0));
    all(n().get(1..=2));
    all(n().zip_longest(0..2).map(|pair| pair.or(8, 9)).rev());
    all(n().zip_eq(0..5));
    all(n().batching(|rest| Some(rest.next()? + rest.next()?)));
    all(n().chunk_by(|&x| x).into_iter().map(|(x, run)| (x, run.count())));
    all(n().group_by(|&x| x > 1).into_iter().map(|(_, run)| run.count()));
    all(n().chunks(2).into_iter().map(Iterator::sum::<i32>));
    all(n().tuple_windows::<(_, _, _)>());
    all(n().circular_tuple_windows::<(_, _)>());
    all(n().tuples::<(_, _)>());
    all(n().array_windows::<2>());
    all(n().circular_array_windows::<2>());
    all(n().tee().1);
    all(n().map_into::<i64>());
    all(results().map_ok(|x| x + 1));
    all(results().filter_ok(|&x| x > 1));
    all(results().filter_map_ok(|x| x.checked_div(x - 1)));
    all(results().map(|x| x.map(|x| 0..x)).flatten_ok());
    one(results().process_results(|values| values.sum::<i32>()));
    all(n().merge(0..4));
    all(n().merge_by(0..4, |a, b| a > b));
    all(n().merge_join_by(0..4, i32::cmp));
    all(n().map(|x| 0..x).kmerge());
    all(n().map(|x| 0..x).kmerge_by(|a, b| a > b));
    all(n().cartesian_product(0..2));
    all((1..4).map(|x| 0..x).multi_cartesian_product());
    all(n().coalesce(|a, b| if a < b { Ok(a + b) } else { Err((a, b)) }));
    all(n().dedup());
    all(n().dedup_by(|a, b| a < b));
    all(n().dedup_by_key(|x| x % 2));
    all(n().dedup_with_count());
    all(n().dedup_by_with_count(|a, b| a < b));
    all(n().duplicates());
    all(n().duplicates_with_hasher(hasher()));
    all(n().duplicates_by(|x| x % 2));
    all(n().duplicates_by_with_hasher(|x| x % 2, hasher()));
    all(n().unique());
    all(n().unique_with_hasher(hasher()));
    all(n().unique_by(|x| x % 2));
    all(n().unique_by_with_hasher(|x| x % 2, hasher()));
    all([3, 1, 4].iter().peeking_take_while(|&&x| x < 4));
    all(n().take_while_ref(|&x| x < 4));
    all(n().take_while_inclusive(|&x| x < 4));
    all(n().map(|x| 6_i32.checked_div(x - 4)).while_some());
    all(n().tuple_combinations::<(_, _, _)>());
    all(n().array_combinations::<2>());
    one(((0..40).combinations(20).count(), n().combinations(2).nth(3)));
    all(n().combinations_with_replacement(2));
    all(n().array_combinations_with_replacement::<2>());
    one(((0..20).permutations(20).count(), n().permutations(2).nth(3)));
    all(n().powerset());
    all(n().pad_using(7, |index| index as i32));
    all(n().with_position());
    all(n().positions(|x| x == 1));
    all(n().update(|x| *x *= 2));
    one(n().next_array::<2>());
    one(n().collect_array::<5>());
    one(n().next_tuple::<(_, _)>());
    one(n().collect_tuple::<(_, _, _, _, _)>());
    one(n().find_position(|&x| x == 4));
    one(n().find_or_last(|&x| x == 9));
    one(n().find_or_first(|&x| x == 9));
    one(n().contains(&4));
    one(n().all_equal());
    one(n().all_equal_value());
    one(n().all_unique());
    one(n().all_unique_with_hasher(hasher()));
    all(n().dropping(2));
    all(n().dropping_back(2));
    one(n().map(|x| vec![x; 2]).concat());
    one(n().collect_vec());
    one(Itertools::try_collect::<_, Vec<_>, _>(results()));
    one([0; 3].iter_mut().set_from(n()));
    one(n().join(", "));
    one(format!("{:02x}", n().format(", ")));
    one(n().format_with(", ", |x, write| write(&-x)).to_string());
    one(results().fold_ok(0, |a, b| a + b));
    one(n().map(Some).fold_options(0, |a, b| a + b));
    one(n().fold1(|a, b| a - b));
    one(n().tree_reduce(|a, b| a - b));
    one(n().tree_fold1(|a, b| a - b));
    one(n().fold_while(0, |a, b| itertools::FoldWhile::Continue(a + b)).into_inner());
    one(n().sum1::<i32>());
    one(n().product1::<i32>());
    all(n().sorted_unstable());
    all(n().sorted_unstable_by(|a, b| b.cmp(a)));
    all(n().sorted_unstable_by_key(|x| -x));
    all(n().sorted());
    all(n().sorted_by(|a, b| b.cmp(a)));
    all(n().sorted_by_key(|x| x % 2));
    all(n().sorted_by_cached_key(|x| x % 2));
    all(n().k_smallest(2));
    all(n().k_smallest_by(2, |a, b| b.cmp(a)));
    all(n().k_smallest_by_key(2, |x| -x));
    all(n().k_smallest_relaxed(2));
    all(n().k_smallest_relaxed_by(2, |a, b| b.cmp(a)));
    all(n().k_smallest_relaxed_by_key(2, |x| -x));
    all(n().k_largest(2));
    all(n().k_largest_by(2, |a, b| b.cmp(a)));
    all(n().k_largest_by_key(2, |x| -x));
    all(n().k_largest_relaxed(2));
    all(n().k_largest_relaxed_by(2, |a, b| b.cmp(a)));
    all(n().k_largest_relaxed_by_key(2, |x| -x));
    all(n().tail(2));
    one::<(Vec<_>, Vec<i32>)>(n().partition_map(itertools::Either::<_, i32>::Left));
    one::<(Vec<_>, Vec<_>)>(results().partition_result());
    map(n().zip(0..).into_group_map());
    map(n().zip(0..).into_group_map_with_hasher(hasher()));
    map(n().into_group_map_by(|x| x % 2));
    map(n().into_group_map_by_with_hasher(|x| x % 2, hasher()));
    map(n().zip(0..).into_grouping_map().sum());
    map(n().zip(0..).into_grouping_map_with_hasher(hasher()).max());
    map(n().into_grouping_map_by(|x| x % 2).minmax());
    map(n().into_grouping_map_by_with_hasher(|x| x % 2, hasher()).collect::<Vec<_>>());
    one(n().min_set());
    one(n().min_set_by(|a, b| b.cmp(a)));
    one(n().min_set_by_key(|x| x % 3));
    one(n().max_set());
    one(n().max_set_by(|a, b| b.cmp(a)));
    one(n().max_set_by_key(|x| x % 3));
    one(n().minmax());
    one(n().minmax_by(|a, b| b.cmp(a)));
    one(n().minmax_by_key(|x| x % 3));
    one(n().position_max());
    one(n().position_max_by(|a, b| b.cmp(a)));
    one(n().position_max_by_key(|x| x % 3));
    one(n().position_min());
    one(n().position_min_by(|a, b| b.cmp(a)));
    one(n().position_min_by_key(|x| x % 3));
    one(n().position_minmax());
    one(n().position_minmax_by(|a, b| b.cmp(a)));
    one(n().position_minmax_by_key(|x| x % 3));
    one(n().exactly_one().map_err(|error| error.to_string()));
    one(n().at_most_one().map_err(Iterator::count));
    one(n().multipeek().peek());
    map(n().counts());
    map(n().counts_with_hasher(hasher()));
    map(n().counts_by(|x| x % 2));
    map(n().counts_by_with_hasher(|x| x % 2, hasher()));
    one::<(Vec<_>, Vec<_>)>(n().zip(0..).multiunzip());
    one(n().try_len());
    one(n().strip_prefix(3..4).map(Iterator::count).ok());
    one(n().strip_prefix_by(0..2, |a, b| a > b).is_ok());
    all(itertools::iproduct!(0..2, n(), ["a", "b"]));
    all(itertools::izip!(0.., n(), n().rev()));
    all(itertools::chain!(0..2, n(), itertools::chain(n(), 0..2)));
    all(itertools::multizip((0.., n(), n())));
    all(itertools::repeat_n(1, 3));
    all(itertools::iterate(1, |x| x * 2).take(4));
    all(itertools::put_back(n()).with_value(9));
    one(itertools::peek_nth(n()).peek_nth(2));
    one((itertools::max(n()), itertools::join(n(), ""), itertools::equal(n(), 0..5)));
    one(itertools::partition(&mut [3, 1, 4], |&x| x < 3));
    all(itertools::Either::<_, std::ops::Range<i32>>::Left(n()).rev());
}
