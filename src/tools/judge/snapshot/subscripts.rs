//! Works out which items of which lists a line uses, from the values that the debugger saw.

use super::{Value, Variable};
use crate::tools::judge::source::regex;

/// An index into a list, such as the `[c]` of `dist[r][c]`.
pub(crate) struct Subscript {
    /// The indexed variable and, in `path`, the values of the indexes before this one. For the
    /// `[c]` of `dist[r][c]`, `name` is `dist` and `path` holds the value of `r`.
    pub name: String,
    pub path: Vec<i64>,
    pub index: i64,
    pub length: i64,
}

/// Evaluates the list indexes in `code` that are sums, such as the `row - 1` of `a[row - 1]`, from
/// the variables in `state`. Finds none in code such as `a[i++]` or `a[i] = ++i`, because the
/// debugger may have read `i` after the change.
pub(super) fn subscripts(code: &str, state: &[Variable]) -> Vec<Subscript> {
    let changes = regex(r"(\[[^\]]*|=[^;]*)(\+\+|--)|(\+\+|--)\s*\]|\[[^\]]*[^=!<>]=[^=]");
    let code = if changes.is_match(code) { "" } else { code };
    let mut found = Vec::new();
    for chain in regex(r"([\w.]+)\[((?:[^\[\]]|\[\d\]|\]\[)+)\]").captures_iter(code) {
        let mut list = value_of(&chain[1], state);
        let mut path = Vec::new();
        for index in chain[2].split("][").map_while(|code| sum(code, state)) {
            let Some(Value::Group(group)) = list else { break };
            // Skip maps: a key cannot be out of range.
            if group.opening != "{" {
                let (name, length) = (chain[1].to_owned(), group.length as i64);
                found.push(Subscript { name, path: path.clone(), index, length });
            }
            path.push(index);
            list = group.items.get(index as usize);
        }
    }
    found
}

/// The value of a variable, or of a part of one such as `person.row` or `cell.0`.
pub(super) fn value_of<'a>(path: &str, state: &'a [Variable]) -> Option<&'a Value> {
    let variable = state.iter().find(|variable| variable.name == path);
    variable.map(|variable| &variable.value).or_else(|| {
        let (owner, part) = path.rsplit_once('.')?;
        let items = value_of(owner, state)?.items();
        let field = items.iter().find_map(|item| match item {
            Value::Field(name, value) if name == part => Some(&**value),
            _ => None,
        });
        field.or_else(|| items.get(part.parse::<usize>().ok()?))
    })
}

fn sum(code: &str, state: &[Variable]) -> Option<i64> {
    let term = |term: &str| {
        let (sign, name) = term.strip_prefix('-').map_or((1, term), |name| (-1, name));
        let text = if let Some(Value::Plain(text)) = value_of(name, state) { text } else { name };
        text.parse::<i32>().ok().map(|number| sign * i64::from(number))
    };
    let terms = code.replace([' ', ']'], "").replace('[', ".").replace('-', "+-");
    terms.split('+').filter(|term| !term.is_empty()).map(term).sum()
}
