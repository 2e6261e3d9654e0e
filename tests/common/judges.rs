//! Checks that an input in the plain form meets its judge's constraints, without the library's
//! parser.

use super::textbook::NONE;
use super::{BREAD, Binary, LUNCH, PICKUP, unruly};
use itertools::{Itertools, iproduct};

pub fn records(input: &str) -> Vec<Vec<usize>> {
    input
        .lines()
        .map(|line| line.split(' ').map(|token| token.parse().unwrap()).collect())
        .collect()
}

pub fn is_legal(binary: Binary, input: &str) -> bool {
    let records = records(input);
    match binary.name {
        name if name == BREAD.name => {
            town(&records) && !(BREAD.textbook)(input, NONE).contains("cut")
        }
        name if name == LUNCH.name => rooms(&records),
        _ => terrain(&records),
    }
}

fn town(records: &[Vec<usize>]) -> bool {
    let (n, m) = (records[0][0], records[0][1]);
    let (grid, stores) = records[1..].split_at(n);
    (2..=15).contains(&n)
        && (1..=30).contains(&m)
        && stores.len() == m
        && stores.iter().all_unique()
        && stores.iter().all(|store| grid[store[0] - 1][store[1] - 1] == 0)
}

fn rooms(records: &[Vec<usize>]) -> bool {
    let mut rest = &records[1..];
    let is_legal = |_| {
        let (n, cells) = (rest[0][0], rest[1..=rest[0][0]].concat());
        rest = &rest[n + 1..];
        (4..=10).contains(&n)
            && (1..=10).contains(&cells.iter().filter(|&&cell| cell == 1).count())
            && cells.iter().filter(|&&cell| cell >= 2).count() == 2
            && cells.iter().all(|&cell| cell <= 10)
    };
    (1..=50).contains(&records[0][0]) && (0..records[0][0]).all(is_legal) && rest.is_empty()
}

pub fn rectangles(records: &[Vec<usize>]) -> Vec<[usize; 4]> {
    records[1..=records[0][0]].iter().map(|r| [r[0], r[1], r[2], r[3]]).collect()
}

fn terrain(records: &[Vec<usize>]) -> bool {
    let (all, ends) = (rectangles(records), &records[records.len() - 1]);
    let is_nested = |(a, b): (&[usize; 4], &[usize; 4])| {
        a[0] < b[0] && a[1] < b[1] && b[2] < a[2] && b[3] < a[3]
    };
    let overlap =
        |a: usize, b: usize| (0..2).all(|i| all[a][i] < all[b][i + 2] && all[b][i] < all[a][i + 2]);
    // Connected: however the rectangles are split in two, some pair overlaps across the split.
    let is_bridged = |split: usize| {
        iproduct!(0..all.len(), 0..all.len())
            .any(|(a, b)| split >> a & 1 > split >> b & 1 && overlap(a, b))
    };
    // On the outer boundary: a walk leads there from the leftmost corner.
    let is_outer = |at: &[usize]| {
        let corner = all.iter().min().unwrap();
        let input = unruly::terrain(&all, [corner[0], corner[1], at[0], at[1]]);
        (PICKUP.textbook)(&input, NONE).starts_with(|c: char| c.is_ascii_digit())
    };
    (1..=4).contains(&all.len())
        && all.iter().flatten().all(|value| (1..=50).contains(value))
        && (0..2).all(|i| all.iter().flat_map(|r| [r[i], r[i + 2]]).all_unique())
        && !iproduct!(&all, &all).any(is_nested)
        && (1..(1 << all.len()) - 1).all(is_bridged)
        && ends[..2] != ends[2..]
        && ends.chunks(2).all(is_outer)
}
