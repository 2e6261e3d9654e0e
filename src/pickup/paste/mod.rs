//! Reads cases as people copy them from the example table or from their own test code: a nested
//! list, then four coordinates. Where the text could mean something else, it is refused.

mod ends;
mod lexer;

use super::input::{COORDINATE, RECTANGLES, check_rectangle, with_ends};
use super::solver::Terrain;
use crate::Error;
use crate::text::quote;
use crate::text::{Warning, counted, is_number, unread};
use itertools::Itertools;
use lexer::{Kind, Lexer, Piece};

/// What Rust, Java and C# write between the brackets of a nested list.
const FILLERS: [&str; 6] = [",", "vec", "!", "new", "int", "[]"];

/// Whether `text` has a nested list, and does not start with the plain form's `n` and rectangle.
pub(super) fn is_pasted(text: &str) -> bool {
    let mut lexer = Lexer::new(text);
    !text.split_whitespace().take(5).all(is_number)
        && std::iter::from_fn(|| lexer.next().map(|piece| opens_list(piece, &lexer)))
            .contains(&true)
}

pub(super) fn read(text: &str, each: &mut dyn FnMut(Terrain)) -> Result<Vec<Warning>, Error> {
    let mut lexer = Lexer::new(text);
    let mut next = skip(&mut lexer, None)?;
    while let Some(open) = next.list {
        next.check_spare_numbers()?;
        let rectangles = read_list(&mut lexer, open)?;
        let (ends, line) = ends::read(&mut lexer, open)?;
        next = skip(&mut lexer, Some(line))?;
        each(with_ends(rectangles, ends, line)?);
    }
    Ok(Vec::from_iter(
        next.unread_line.map(|line| unread(line, text.lines().nth(line - 1).unwrap_or(""))),
    ))
}

/// Whether two brackets and a number start at `piece`, which `rest` follows.
fn opens_list(piece: Piece<'_>, rest: &Lexer<'_>) -> bool {
    let inside = || rest.clone().filter(|&next| !is_filler(next, piece)).map(|next| next.kind);
    piece.kind == Kind::Open && inside().take(2).eq([Kind::Open, Kind::Number])
}

/// Whether `piece` means nothing inside the list that starts at `open`.
fn is_filler(piece: Piece<'_>, open: Piece<'_>) -> bool {
    let is_remark = piece.is_comment && !open.is_comment;
    FILLERS.contains(&piece.text) || (is_remark && piece.kind != Kind::Open)
}

/// The text around the cases, up to the next list.
#[derive(Default)]
struct Skipped<'a> {
    list: Option<Piece<'a>>,
    /// How many numbers it has, and the line of the last.
    numbers: (usize, usize),
    /// Its first line with a word or a number, below the previous case and its expected answer.
    unread_line: Option<usize>,
}

impl Skipped<'_> {
    /// An expected answer and a case's number are usual. Four could be a rectangle or coordinates.
    fn check_spare_numbers(&self) -> Result<(), Error> {
        match self.numbers {
            (0..4, _) => Ok(()),
            (count, line) => Err(Error::at(
                line,
                format!("found {count} numbers outside any case, expected a list and then 4"),
            )),
        }
    }
}

/// Moves past the first bracket of the next list. `ends_line` has the previous case's itemY.
fn skip<'a>(lexer: &mut Lexer<'a>, ends_line: Option<usize>) -> Result<Skipped<'a>, Error> {
    let mut skipped = Skipped::default();
    let mut case_end = ends_line;
    while let Some(piece) = lexer.next() {
        if opens_list(piece, lexer) {
            skipped.list = Some(piece);
            break;
        }
        if is_number(piece.text) {
            skipped.numbers = (skipped.numbers.0 + 1, piece.line);
            if skipped.numbers.0 == 1 && skipped.unread_line.is_none_or(|line| line == piece.line) {
                (case_end, skipped.unread_line) = (Some(piece.line), None);
            } else if ends_line == Some(piece.line) && !piece.is_comment {
                return Err(unexpected(piece, "nothing after 4 coordinates and an answer"));
            } else {
                // With more numbers on it, the line that seemed to give the answer is something else.
                case_end = ends_line;
            }
        }
        if matches!(piece.kind, Kind::Number | Kind::Word) && Some(piece.line) > case_end {
            skipped.unread_line.get_or_insert(piece.line);
        }
    }
    Ok(skipped)
}

fn read_list(lexer: &mut Lexer<'_>, open: Piece<'_>) -> Result<Vec<[i32; 4]>, Error> {
    let mut next = || {
        let piece = lexer.find(|&piece| !is_filler(piece, open));
        piece.ok_or_else(|| Error::at(open.line, "the list of rectangles is never closed"))
    };
    let mut rectangles = Vec::new();
    loop {
        let first = next()?;
        match first.kind {
            Kind::Open => check_comment(first, open)?,
            Kind::Close => return Ok(rectangles),
            _ => return Err(unexpected(first, "a rectangle or the end of the list")),
        }
        let mut rectangle = [0; 4];
        for (index, value) in rectangle.iter_mut().enumerate() {
            let piece = next()?;
            if piece.kind == Kind::Close {
                let (number, found) = (rectangles.len() + 1, counted(index, "number"));
                let message = format!("rectangle {number} has {found}, expected 4");
                return Err(Error::at(piece.line, message));
            }
            *value = coordinate(piece)?;
        }
        let last = next()?;
        if last.kind != Kind::Close {
            return Err(unexpected(last, "the end of a rectangle after 4 numbers"));
        }
        check_rectangle(rectangle, Some(first.line))?;
        rectangles.push(rectangle);
        if !RECTANGLES.allows(rectangles.len()) {
            return Err(Error::at(first.line, RECTANGLES.refusal(&rectangles.len().to_string())));
        }
    }
}

fn coordinate(piece: Piece<'_>) -> Result<i32, Error> {
    COORDINATE
        .parse(piece.text)
        .ok_or_else(|| Error::at(piece.line, COORDINATE.refusal(piece.text)))
}

/// A case may be commented out as a whole. A part that differs may or may not belong to it.
fn check_comment(piece: Piece<'_>, open: Piece<'_>) -> Result<(), Error> {
    if piece.is_comment == open.is_comment {
        return Ok(());
    }
    Err(Error::at(piece.line, "only a part of this case is in a comment, expected all or none"))
}

fn unexpected(piece: Piece<'_>, expected: &str) -> Error {
    Error::at(piece.line, format!("expected {expected}, found {}", quote(piece.text)))
}
