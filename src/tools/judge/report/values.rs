//! Formats variables for a report, one below the other. Every omission is marked, and a list is cut
//! only between items.

use crate::common::locale::{Locale, say};
use crate::common::text::clip;
use crate::common::text::picture::{self, COLUMNS, padding};
use crate::tools::judge::snapshot::{Group, Subscript, Value, Variable};
use itertools::Itertools;
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

const MAX_ITEMS: usize = 12;
/// A run of at least this many equal items is written once with its count, as in `0 x30`.
const RUN: usize = 5;
/// The widest list shown in an object's field, in columns. A wider one is written as `[...]`, to
/// leave room for the other fields.
const MAX_FIELD: usize = 30;
/// A grid with at most this many rows (or columns) keeps those that were never filled in. A list
/// this short is written out as `0, 0, 0, 0, 0`, and not as `0 x5`.
const SMALL: usize = 7;

/// Formats as many of `variables` as fit in `room` lines. Grids are cropped in height only if the
/// variables do not all fit.
pub(super) fn table(
    variables: &[&Variable],
    used: &[Subscript],
    room: usize,
    locale: Locale,
) -> Vec<String> {
    let lines = |variable: &Variable, room: Option<usize>| {
        grid(variable, used, room, locale).unwrap_or_else(|| list(variable, locale))
    };
    let mut table = variables.iter().flat_map(|variable| lines(variable, None)).collect_vec();
    if table.len() > room {
        table.clear();
        for variable in variables {
            let more = lines(variable, Some(room - table.len()));
            if table.len() + more.len() <= room {
                table.extend(more);
            }
        }
    }
    table.iter().map(|line| clip(line, usize::MAX)).collect()
}

/// Formats a variable that is not a grid. A long list wraps onto further lines.
fn list(Variable { name, value, .. }: &Variable, locale: Locale) -> Vec<String> {
    match value {
        Value::Unset => vec![say!(locale, "{name} is not set", "{name} (초기화 안 됨)")],
        Value::Group(group @ Group { opening, closing, .. }) if group.length > 0 => {
            let items = format!("{opening}{}{closing}", parts(group).join(",\n"));
            let wrapped = picture::list(&format!("  {name} ="), items.lines());
            wrapped.lines().map(|line| line[2..].to_owned()).collect()
        }
        _ => vec![format!("{name} = {}", text(value, COLUMNS))],
    }
}

/// Formats a value on one line. A list or an object whose items are wider than `width` is
/// shortened, as in `[...]`.
fn text(value: &Value, width: usize) -> String {
    match value {
        Value::Plain(text) => text.clone(),
        Value::Unset => "?".to_owned(),
        Value::Field(name, value) => format!("{name}={}", text(value, MAX_FIELD)),
        Value::Entry(key, value) => format!("{}: {}", text(key, width), text(value, width)),
        Value::Group(group @ Group { opening, closing, .. }) => {
            let items = parts(group).join(", ");
            format!("{opening}{}{closing}", if items.width() > width { "..." } else { &items })
        }
    }
}

/// The first items of a list or an object as text, followed by `... +N` if N more are left out.
fn parts(Group { length, items, .. }: &Group) -> Vec<String> {
    let parts = items.iter().dedup_with_count().flat_map(|(count, item)| match count {
        _ if count < RUN || *length <= SMALL => vec![(1, text(item, 2 * COLUMNS)); count],
        _ => vec![(count, format!("{} x{count}", text(item, 2 * COLUMNS)))],
    });
    let (counts, mut parts): (Vec<usize>, Vec<String>) = parts.take(MAX_ITEMS).unzip();
    let left = length.saturating_sub(counts.iter().sum());
    parts.extend((left > 0).then(|| format!("... +{left}")));
    parts
}

/// The cells of `value` as text, or `None` if it is not a grid. The grid ends before any row of
/// which the debugger read fewer cells than of the first. A list of pairs or triples is a grid only
/// if it is square.
pub(super) fn cells(value: &Value) -> Option<Vec<Vec<&str>>> {
    let width = value.items().iter().map(Value::length).all_equal_value().ok()??;
    let rows: Vec<Vec<&str>> = value.items().iter().map(row_of_cells).collect::<Option<_>>()?;
    let read = rows[0].len();
    let rows = rows.into_iter().take_while(|row| row.len() == read).collect_vec();
    (rows.len() > 1 && read > 0 && (value.length() == Some(width) || width > 3)).then_some(rows)
}

fn row_of_cells(row: &Value) -> Option<Vec<&str>> {
    let Value::Group(Group { opening, items, .. }) = row else { return None };
    let cells = items.iter().map(|cell| match cell {
        Value::Plain(text) => Some(match text.as_bytes() {
            b"True" | b"true" => "T",
            b"False" | b"false" => "F",
            [b'\'', b'!'..=b'~', b'\''] => &text[1..2],
            _ => text,
        }),
        Value::Unset => Some("?"),
        _ => None,
    });
    cells.collect::<Option<_>>().filter(|_| opening == "[")
}

/// Draws a grid, below the values of the cells that the failing line indexes. If `room` is given,
/// or the grid is too wide for a terminal, the grid is cropped to the part in use.
fn grid(
    variable: &Variable,
    used: &[Subscript],
    room: Option<usize>,
    locale: Locale,
) -> Option<Vec<String>> {
    let Variable { name, value, .. } = variable;
    let own = used.iter().filter(|used| used.name == *name && used.path.len() == 1);
    let cell = |used: &Subscript| [used.path[0], used.index].map(|index| index as usize);
    let used_cells = own.map(cell).unique().collect_vec();
    let cells = cells(value)?;
    let (height, width) = (value.length()?, value.items()[0].length()?);
    let cell_width = cells.iter().flatten().map(|cell| cell.width()).max()? + 1;
    let most_cols = ((COLUMNS - 2) / cell_width).max(1);
    let (mut rows, mut cols) = (0..cells.len(), 0..cells[0].len());
    if room.is_some() || cols.len() > most_cols {
        // In an oversized array, such as 100x100 for a 5x5 input, the last cell keeps its initial
        // value. Treat cells with that value as unused, so that they can be cropped.
        let unused = cells.last()?.last()?;
        let focus =
            |axis: usize| used_cells.first().map(|cell| (cell[axis] as i64).max(0) as usize);
        let most_rows =
            room.map_or(height, |room| room.saturating_sub(1 + used_cells.len()).max(3));
        let is_row_used = |row: usize| cells[row].iter().any(|cell| cell != unused);
        rows = window(rows.len(), most_rows, focus(0), is_row_used);
        let is_col_used = |col: usize| cells[rows.clone()].iter().any(|row| row[col] != *unused);
        cols = window(cols.len(), most_cols, focus(1), is_col_used);
    }

    let used = used_cells.iter().filter_map(|&[row, col]| {
        let cell = value.items().get(row)?.items().get(col)?;
        Some(format!("{name}[{row}][{col}] = {}", text(cell, COLUMNS)))
    });
    let [(top, bottom), (left, right)] = [&rows, &cols].map(|shown| (shown.start, shown.end - 1));
    let title = match rows.len() == height && cols.len() == width {
        true => format!("{name} ="),
        false => say!(
            locale,
            "{name} ({height}x{width}, cut to rows {top}-{bottom} and columns {left}-{right}) =",
            "{name} ({height}x{width} 중 {top}~{bottom}행, {left}~{right}열만 표시) ="
        ),
    };
    let drawn = cells[rows]
        .iter()
        .map(|row| row[cols.clone()].iter().map(|cell| padding(cell, cell_width) + cell).collect());
    Some(used.chain([title]).chain(drawn).collect())
}

/// Chooses up to `most` of a grid's `count` rows or columns to draw, around `focus`, the index that
/// the failing line uses. Of an oversized array's unused rows or columns at the end, one is kept.
fn window(
    count: usize,
    most: usize,
    focus: Option<usize>,
    is_used: impl Fn(usize) -> bool,
) -> Range<usize> {
    if count <= most.min(SMALL) {
        return 0..count;
    }
    let last = (0..count).rfind(|&index| is_used(index)).max(focus).unwrap_or(0);
    let end = (last + 2).min(count);
    let first = (0..count).find(|&index| is_used(index)).unwrap_or(0);
    let start =
        focus.map_or(first, |focus| focus.saturating_sub(most / 2)).min(end.saturating_sub(most));
    start..end.min(start + most)
}
