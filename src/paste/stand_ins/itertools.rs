//! The everyday part of itertools, on `std` and Rust 1.65, for a judge that has no crates. Each
//! part gives the real one's items in the real one's order.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::vec::IntoIter;

/// Rust 1.65 has no `impl Iterator` in a trait.
type Boxed<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

macro_rules! iproduct {
    ($a:expr, $b:expr $(,)?) => {
        std::iter::zip($a, std::iter::repeat(IntoIterator::into_iter($b)))
            .flat_map(|(first, seconds)| std::iter::repeat(first).zip(seconds))
    };
    ($a:expr, $b:expr, $c:expr $(,)?) => {
        $crate::itertools::iproduct!($crate::itertools::iproduct!($a, $b), $c)
            .map(|((a, b), c)| (a, b, c))
    };
}
pub(crate) use iproduct;

macro_rules! izip {
    ($a:expr, $b:expr $(,)?) => { std::iter::zip($a, $b) };
    ($a:expr, $b:expr, $c:expr $(,)?) => { std::iter::zip($a, $b).zip($c).map(|((a, b), c)| (a, b, c)) };
}
pub(crate) use izip;

#[rustfmt::skip]
pub trait Itertools: Iterator + Sized {
    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    fn join(&mut self, separator: &str) -> String where Self::Item: ToString {
        self.map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
    }

    fn sorted(self) -> IntoIter<Self::Item> where Self::Item: Ord {
        let mut items: Vec<_> = self.collect();
        items.sort();
        items.into_iter()
    }

    fn sorted_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, key: F) -> IntoIter<Self::Item> {
        let mut items: Vec<_> = self.collect();
        items.sort_by_key(key);
        items.into_iter()
    }

    fn counts(self) -> HashMap<Self::Item, usize> where Self::Item: Eq + Hash {
        let mut counts = HashMap::new();
        self.for_each(|item| *counts.entry(item).or_insert(0) += 1);
        counts
    }

    fn all_equal(&mut self) -> bool where Self::Item: PartialEq {
        let Some(first) = self.next() else { return true };
        self.all(|item| first == item)
    }

    fn unique<'a>(self) -> Boxed<'a, Self::Item> where Self: 'a, Self::Item: Clone + Eq + Hash {
        let mut seen = HashSet::new();
        Box::new(self.filter(move |item| seen.insert(item.clone())))
    }

    fn dedup<'a>(self) -> Boxed<'a, Self::Item> where Self: 'a, Self::Item: PartialEq {
        let mut rest = self.peekable();
        Box::new(std::iter::from_fn(move || {
            let item = rest.next()?;
            while rest.next_if_eq(&item).is_some() {}
            Some(item)
        }))
    }

    /// Only pairs.
    fn tuple_windows<'a>(mut self) -> Boxed<'a, (Self::Item, Self::Item)>
    where Self: 'a, Self::Item: Clone {
        let mut last = self.next();
        Box::new(self.filter_map(move |item| last.replace(item.clone()).zip(Some(item))))
    }

    fn combinations(self, count: usize) -> Choices<Self::Item> {
        Choices::new(self.collect(), count, |indices, total| {
            let count = indices.len();
            let place = (0..count).rfind(|&place| indices[place] < total - count + place)?;
            let first = indices[place] + 1;
            indices[place..].iter_mut().zip(first..).for_each(|(index, value)| *index = value);
            Some(())
        })
    }

    fn permutations(self, count: usize) -> Choices<Self::Item> {
        Choices::new(self.collect(), count, |indices, total| {
            let free = |used: &[usize], from: usize| (from..total).find(|at| !used.contains(at));
            let raised = |place: usize| Some((place, free(&indices[..place], indices[place] + 1)?));
            let (place, index) = (0..indices.len()).rev().find_map(raised)?;
            indices[place] = index;
            for later in place + 1..indices.len() {
                indices[later] = free(&indices[..later], 0)?;
            }
            Some(())
        })
    }
}

impl<I: Iterator> Itertools for I {}

/// Lists of items, chosen by indices that rise in dictionary order.
#[derive(Clone)]
pub struct Choices<T> {
    items: Vec<T>,
    /// The next choice, if one is left.
    indices: Option<Vec<usize>>,
    /// Moves the indices on, given the number of items. `None` after the last choice.
    advance: fn(&mut [usize], usize) -> Option<()>,
}

impl<T> Choices<T> {
    fn new(items: Vec<T>, count: usize, advance: fn(&mut [usize], usize) -> Option<()>) -> Self {
        Choices { indices: (count <= items.len()).then(|| (0..count).collect()), items, advance }
    }
}

impl<T: Clone> Iterator for Choices<T> {
    type Item = Vec<T>;

    fn next(&mut self) -> Option<Vec<T>> {
        let mut indices = self.indices.take()?;
        let chosen = indices.iter().map(|&index| self.items[index].clone()).collect();
        self.indices = (self.advance)(&mut indices, self.items.len()).map(|()| indices);
        Some(chosen)
    }
}
