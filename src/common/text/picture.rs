//! Text layout for explanations and messages. Pictures keep to ASCII, which survives any terminal
//! and any file. Widths are in columns, of which a Korean letter takes two.

use crate::common::locale::{Locale, say};
use crate::grid::{Grid, Point};
use itertools::Itertools;
use std::fmt::Display;
use unicode_width::UnicodeWidthStr;

/// The width of a terminal.
pub(crate) const COLUMNS: usize = 80;

/// A cell as `(row, column)`.
pub(crate) fn cell(at: Point) -> String {
    format!("({}, {})", at.row, at.col)
}

/// The spaces that pad `text` to `width` columns.
pub(crate) fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

/// The legend that explains the `(row, column)` notation of [`cell`].
pub(crate) fn cell_key(locale: Locale) -> String {
    say!(
        locale,
        "Cells are (row, column), from (1, 1) at the top left.",
        "칸은 (행, 열)로 나타내고, 왼쪽 위가 (1, 1)입니다."
    )
}

/// Whether a [`grid`] of this size and label width fits in a terminal.
pub(crate) fn fits(size: i32, width: usize) -> bool {
    4 + size as usize * (width + 1) <= COLUMNS
}

/// A grid of labels that are at most `width` long, with its rows and columns numbered from 1.
pub(crate) fn grid(size: i32, width: usize, label: impl Fn(Point) -> String) -> String {
    let line = |head: &dyn Display, label: &dyn Fn(i32) -> String| {
        format!("{head:>4} {}\n", (1..=size).map(|col| format!("{:>width$}", label(col))).join(" "))
    };
    let rows = (1..=size).map(|row| line(&row, &|col| label(Point::new(row, col))));
    line(&"", &|col| col.to_string()) + &rows.collect::<String>()
}

/// A heading and the items after it, on as many lines as they need.
pub(crate) fn list(heading: &str, items: impl IntoIterator<Item = impl Display>) -> String {
    let (mut done, mut line) = (String::new(), heading.to_owned());
    for item in items {
        let item = format!(" {item}");
        if line.width() + item.width() > COLUMNS {
            done += &(line + "\n");
            line = "   ".to_owned();
        }
        line += &item;
    }
    done + &line + "\n"
}

/// A grid as the lines of a judge's input. `cells` count from 1, and all other cells are 0.
pub(crate) fn write_grid(size: i32, cells: impl Iterator<Item = (Point, i32)>) -> String {
    let mut grid = Grid::new(size as usize + 1, size as usize + 1, 0);
    cells.for_each(|(at, value)| grid[at] = value);
    let row = |row: i32| (1..=size).map(|col| grid[Point::new(row, col)]).join(" ") + "\n";
    (1..=size).map(row).collect()
}
