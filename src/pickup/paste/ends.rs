//! Finds the four coordinates after a list, among whatever words and marks surround them.

use super::lexer::{Kind, Lexer, Piece};
use super::{check_comment, coordinate, opens_list};
use crate::Error;
use crate::text::counted;
use crate::text::quote;
use itertools::Itertools;
use std::collections::VecDeque;

const NAMES: [&str; 4] = ["characterX", "characterY", "itemX", "itemY"];
const OPERATORS: [char; 6] = ['+', '-', '−', '*', '/', '%'];

/// How a number is introduced.
struct Lead<'a> {
    /// The marks before it, apart from separators, with `w` for a run of words.
    shape: String,
    /// The name that it is assigned to, if that name has an axis in it.
    name: Option<&'a str>,
}

/// Reads the coordinates of the list that started at `open`, and gives the line of the last.
pub(super) fn read(lexer: &mut Lexer<'_>, open: Piece<'_>) -> Result<([i32; 4], usize), Error> {
    let (mut ends, mut line) = ([0; 4], open.line);
    let (mut leads, mut assigned) = (Vec::new(), VecDeque::new());
    for (index, name) in NAMES.into_iter().enumerate() {
        let Some((lead, piece)) = next_number(lexer, &mut assigned) else {
            let message = format!("the list has {} after it, expected 4", counted(index, "number"));
            return Err(Error::at(line, message));
        };
        check_comment(piece, open)?;
        if !fits(&lead, &leads) || lead.shape.ends_with(OPERATORS) || is_operand(piece, lexer) {
            let (found, order) = (quote(piece.text), NAMES.join(" "));
            let message =
                format!("cannot tell if {found} is {name}, expected {order} written alike");
            return Err(Error::at(piece.line, message));
        }
        (ends[index], line) = (coordinate(piece)?, piece.line);
        leads.push(lead);
    }
    Ok((ends, line))
}

/// Whether `lead` can introduce the coordinate that comes after the `earlier` ones.
fn fits(lead: &Lead<'_>, earlier: &[Lead<'_>]) -> bool {
    let stem = |lead: &Lead<'_>| lead.name.map(|name| name.to_lowercase().replace('x', "y"));
    match earlier {
        [] | [_, _] => lead.name.is_none_or(|name| axis(name) == Some('x')),
        // With a coordinate missing, the expected answer would pass for itemY. It gives itself
        // away by not following itemX as characterY follows characterX.
        [_, character_y, _] if lead.shape != character_y.shape => false,
        [.., x] => lead.name.is_none_or(|name| axis(name) == Some('y')) && stem(lead) == stem(x),
    }
}

/// Whether an operator and its other operand follow `number`.
fn is_operand(number: Piece<'_>, rest: &Lexer<'_>) -> bool {
    rest.clone().next_tuple().is_some_and(|(mark, other)| {
        let is_applied = mark.text.starts_with(OPERATORS) && mark.line == number.line;
        is_applied && !mark.is_comment && other.kind != Kind::Mark
    })
}

/// The next number, unless another list or the end of the input comes first. `assigned` holds the
/// names that still wait for their values, as in `x, y = 3, 1`.
fn next_number<'a>(
    lexer: &mut Lexer<'a>,
    assigned: &mut VecDeque<&'a str>,
) -> Option<(Lead<'a>, Piece<'a>)> {
    let (mut shape, mut names, mut previous) = (String::new(), VecDeque::new(), "");
    loop {
        let piece = lexer.next().filter(|&piece| !opens_list(piece, lexer))?;
        match (piece.kind, piece.text) {
            (Kind::Number, _) => return Some((Lead { shape, name: assigned.pop_front() }, piece)),
            (Kind::Word, word) => {
                if previous != "," || names.len() == NAMES.len() {
                    names.clear();
                }
                names.extend(axis(word).map(|_| word));
                if !shape.ends_with('w') {
                    shape.push('w');
                }
            }
            (_, "," | ";") => {}
            (_, mark) => shape += mark,
        }
        if matches!(piece.text, "=" | ":") && !names.is_empty() {
            *assigned = std::mem::take(&mut names);
        }
        previous = piece.text;
    }
}

/// The axis in a name such as `itemX`, `cy`, `x1` or `y_start`.
fn axis(name: &str) -> Option<char> {
    let name = name.trim_end_matches(char::is_numeric);
    let letters = name.chars().next_back().into_iter().chain(name.chars().next());
    letters.map(|letter| letter.to_ascii_lowercase()).find(|letter| matches!(letter, 'x' | 'y'))
}
