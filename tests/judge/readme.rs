//! Builds the calls in the README's table of helpers, with the types that the table gives them.

use crate::harness::listed;
use crate::pastes::build;
use itertools::Itertools;
use libtest_mimic::Trial;
use regex::Regex;

/// The variables that the README describes above its table.
const VARIABLES: &str = "
    let [n, m, r, c] = [1_usize; 4];
    let [mut at, to, first, last] = [Point::default(); 4];
    let region: &Vec<Point> = &vec![at];
    let mut grid: Grid<i64> = Grid::new(1, 1, 0);
    let mut bfs = Bfs::new(&grid);
    let mut layered;";

pub fn tests() -> Vec<Trial> {
    listed![the_calls_in_the_table_build]
}

fn the_calls_in_the_table_build() {
    let (above, table) = include_str!("../../README.md").split_once("\n| To | Call").unwrap();
    let imports = above.rsplit('`').nth(1).unwrap();
    let rows = table.lines().skip(2).take_while(|line| line.starts_with('|'));
    let call = Regex::new("`([^`]+)`(?: → `([^`]+)`)?").unwrap();
    let statements = rows.flat_map(|row| call.captures_iter(row)).map(|found| {
        let given_type = found.get(2).map_or("_", |it| it.as_str());
        format!("let _: {given_type} = {};", found[1].replace("\\|", "|"))
    });
    let statements = statements.collect_vec();
    assert!(statements.len() > 30, "{statements:?}");
    let source = format!("{imports}\nfn main() {{{VARIABLES}\n{}\n}}", statements.join("\n"));
    build("rustc", &source, &["--edition=2024", "--emit=metadata"]);
}
