//! Lays variables out in a few lines: short values side by side, and grids as grids.

use crate::judge::languages::Variable;
use crate::locale::{Locale, say};
use crate::text::clip;
use crate::text::picture::{COLUMNS, padding};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

/// What is left of a line after the indent.
const WIDTH: usize = COLUMNS - 2;
const GAP: &str = "   ";
const MAX_ROWS: usize = 7;
const MAX_COLUMNS: usize = 12;

/// Blocks of lines that stand side by side.
type Shelf = Vec<Vec<String>>;

/// As many of `variables` as fit in `room` lines, the first ones first.
pub(super) fn table(variables: &[&Variable], room: usize, locale: Locale) -> Vec<String> {
    let mut shelves: Vec<Shelf> = Vec::new();
    let mut left_out = Vec::new();
    for variable in variables {
        let block = block(variable, locale);
        let before = shelves.clone();
        let has_room = |shelf: &&mut Shelf| {
            let taken: usize = shelf.iter().map(|it| width(it) + GAP.len()).sum();
            (height(shelf) == 1) == (block.len() == 1) && taken + width(&block) <= WIDTH
        };
        match shelves.iter_mut().find(has_room) {
            Some(shelf) => shelf.push(block),
            None => shelves.push(vec![block]),
        }
        if shelves.iter().map(height).sum::<usize>() > room && !before.is_empty() {
            shelves = before;
            left_out.push(&variable.name);
        }
    }
    let mut lines =
        shelves.iter().sorted_by_key(|shelf| height(shelf) > 1).flat_map(draw).collect_vec();
    if !left_out.is_empty() {
        let names = clip(&left_out.iter().join(", "), WIDTH - 20);
        lines.push(say!(locale, "(not shown: {names})", "(생략: {names})"));
    }
    lines
}

fn width(block: &[String]) -> usize {
    block.iter().map(|line| line.width()).max().unwrap_or(0)
}

fn height(shelf: &Shelf) -> usize {
    shelf.iter().map(Vec::len).max().unwrap_or(0)
}

fn draw(shelf: &Shelf) -> Vec<String> {
    let line = |row: usize| {
        let part = |block: &Vec<String>| {
            let text = block.get(row).map_or("", String::as_str);
            text.to_owned() + &padding(text, width(block))
        };
        shelf.iter().map(part).join(GAP).trim_end().to_owned()
    };
    (0..height(shelf)).map(line).collect()
}

fn block(Variable { name, text, rows, .. }: &Variable, locale: Locale) -> Vec<String> {
    let Some(last) = rows.last().and_then(|row| row.last()) else {
        return vec![clip(&format!("{name} = {text}"), WIDTH - "...".len())];
    };
    // A large array is mostly unused, so it is cut off where only its last value follows.
    let (height, length) = (rows.len(), rows[0].len());
    let used = |whole: usize, most: usize, is_used: &dyn Fn(usize) -> bool| match whole {
        _ if whole <= MAX_ROWS => whole,
        _ => ((0..whole).rfind(|&index| is_used(index)).map_or(2, |index| index + 2))
            .min(most)
            .min(whole),
    };
    let shown_rows = used(height, MAX_ROWS, &|row| rows[row].iter().any(|cell| cell != last));
    let shown_columns =
        used(length, MAX_COLUMNS, &|col| rows.iter().any(|row| row.get(col) != Some(last)));
    let cell = |text: &String| match text.as_str() {
        "True" | "true" => "T".to_owned(),
        "False" | "false" => "F".to_owned(),
        _ => clip(text, 12),
    };
    let cells = rows
        .iter()
        .take(shown_rows)
        .map(|row| row.iter().take(shown_columns).map(cell).collect_vec())
        .collect_vec();
    let widest = cells.iter().flatten().map(|it| it.width()).max().unwrap_or(0);
    let draw = |row: &Vec<String>| {
        clip(&row.iter().map(|it| format!(" {}{it}", padding(it, widest))).join(""), WIDTH - 3)
    };
    let title = match (shown_rows, shown_columns) == (height, length) {
        true => format!("{name} ="),
        false => say!(locale, "{name} (top left) =", "{name} (왼쪽 위) ="),
    };
    [title].into_iter().chain(cells.iter().map(draw)).collect()
}
