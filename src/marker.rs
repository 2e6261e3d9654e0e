//! Lets proconio's `input!` read points. This is apart from `grid.rs`, which must build on a judge
//! that has only `std`.

use super::grid::Point;
use proconio::source::{Readable, Source};
use std::io::BufRead;

/// Reads a row and a column unchanged, for an input that counts from 0.
///
/// It takes O(1), and panics unless the next two words are `i32` numbers.
impl Readable for Point {
    type Output = Point;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Point {
        let row = i32::read(source);
        let col = i32::read(source);
        Point::new(row, col)
    }
}

/// Tells `input!` to read a [`Point`] that the input counts from 1, as `Usize1` does for a number.
///
/// It takes O(1), and panics unless the next two words are `i32` numbers.
///
/// ```
/// use judge_solutions::{Point, Point1};
/// use proconio::{input, source::once::OnceSource};
///
/// input! { from OnceSource::from("2 3  2 3"), from_zero: Point, from_one: Point1 }
/// assert_eq!(from_zero, Point::new(2, 3));
/// assert_eq!(from_one, Point::new(1, 2));
/// ```
pub enum Point1 {}

impl Readable for Point1 {
    type Output = Point;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Point {
        Point::read(source) - Point::new(1, 1)
    }
}
