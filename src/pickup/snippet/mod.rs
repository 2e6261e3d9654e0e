//! Reads cases as people copy them from the example table or from their own test code: a nested
//! list, then four coordinates. Text that matches none of the patterns in [`shapes`] is refused.

mod ends;
mod names;
mod shapes;

use super::checks::{COORDINATE, RECTANGLES, check_rectangle, with_ends};
use super::solver::Terrain;
use crate::Error;
use crate::common::locale::{Locale, localized, say};
use crate::common::text::{Warning, digit_runs, quote, unread};
use itertools::Itertools;
use shapes::{COMMENT, LIST_END, LIST_START, PLAIN_FORM, RECTANGLE, WORD};
use std::borrow::Cow;

/// The tags of a table that is copied as HTML, and what replaces each.
const HTML_CELLS: [(&str, &str); 2] = [("<td>", ""), ("</td>", "|")];

pub(super) fn example(locale: Locale) -> String {
    let case = "[[1,1,5,7]], 1, 1, 4, 7";
    say!(locale, "a form that is read: {case}", "읽을 수 있는 형식의 예: {case}")
}

fn refusal(line: usize, why: impl Fn(Locale) -> String) -> Error {
    Error::at(line, why).noting(example)
}

/// Whether `text` holds cases copied from the site or from code, such as `[[1,1,5,7]], 1, 1, 4, 7`:
/// it has a nested list, and no plain input (`n` and a rectangle, as bare numbers) before that.
pub(super) fn is_copied(text: &str) -> bool {
    let list = text.contains(['[', '{', '(']).then(|| LIST_START.find(text)).flatten();
    list.is_some_and(|list| !PLAIN_FORM.is_match(&text[..list.start()]))
}

pub(super) fn read(text: &str, each: &mut dyn FnMut(Terrain)) -> Result<Vec<Warning>, Error> {
    let mut text = Cow::Borrowed(text);
    for (from, to) in HTML_CELLS {
        text = if text.contains(from) { text.replace(from, to).into() } else { text };
    }
    let mut starts = LIST_START.find_iter(&text).map(|found| found.start()).peekable();
    let mut before = &text[..starts.peek().copied().unwrap_or(0)];
    let (mut line, mut headings, mut warning) = (1, Vec::new(), None);
    while let Some(start) = starts.next() {
        line += before.matches('\n').count();
        if lone_numbers(before) >= 4 {
            return Err(refusal(
                line,
                localized!(
                    "4 or more numbers stand outside any case before this list",
                    "이 리스트 앞에 어느 케이스에도 속하지 않는 수가 4개 이상 있습니다"
                ),
            ));
        }
        headings = names::headings(before).unwrap_or(headings);
        let chunk = &text[start..starts.peek().copied().unwrap_or(text.len())];
        let opening = before.rsplit('\n').next().unwrap_or("");
        let columns = if opening.contains("solution") { &[] } else { &headings[..] };
        // A case may be commented out. If its list starts after `#` or `//`, read only that line
        // and the comment lines right below it, with the comment markers blanked.
        let is_comment = opening.contains('#') || opening.contains("//");
        let comment = is_comment.then(|| COMMENT.find(chunk)).flatten();
        let uncommented = comment.map(|found| found.as_str().replace('#', " ").replace("//", "  "));
        let case = uncommented.as_deref().unwrap_or(chunk);

        let mut rest = &case[1..];
        let read = list(&mut rest).and_then(|list| Ok((list, ends::read(&mut rest, columns)?)));
        let (done, after) = chunk.split_at(case.len() - rest.len());
        line += done.matches('\n').count();
        let (rectangles, (ends, names)) = read.map_err(|why| why.on_line(line).noting(example))?;
        let is_numbering = done.rsplit('\n').next().is_some_and(|line| line.parse::<u32>().is_ok());
        if lone_numbers(after.split(['\n', '#', '/']).next().unwrap_or("")) > 1 {
            return Err(refusal(
                line,
                localized!(
                    "expected nothing after 4 coordinates and an answer",
                    "좌표 4개와 정답 뒤에 수가 더 있습니다"
                ),
            ));
        } else if is_numbering && starts.peek().is_some() && !after.contains('\n') {
            return Err(refusal(
                line,
                localized!(
                    "cannot tell a coordinate from the next case's number",
                    "좌표인지 다음 케이스의 번호인지 알 수 없습니다"
                ),
            ));
        } else if columns.last().is_some_and(|column| names::is_answer(column))
            && lone_numbers(after) == 0
        {
            warning.get_or_insert(Error::at(
                line,
                localized!(
                    "a cell is missing, taken to be the result",
                    "표에 칸이 하나 모자라서, 정답 칸이 빠진 것으로 보았습니다"
                ),
            ));
        }
        warning = warning.or_else(|| ignored(after, line, &names, starts.peek().is_none()));
        each(with_ends(rectangles, ends, line)?);
        before = after;
    }
    Ok(Vec::from_iter(warning))
}

/// Reads the rectangles, and moves `rest` from inside the list's first bracket to its end.
fn list(rest: &mut &str) -> Result<Vec<[i32; 4]>, Error> {
    let mut rectangles = Vec::new();
    while let Some(found) = RECTANGLE.find(rest) {
        *rest = &rest[found.end()..];
        let numbers = digit_runs(found.as_str()).tail(4);
        let mut rectangle = [0; 4];
        for (value, (_, number)) in rectangle.iter_mut().zip(numbers) {
            *value = COORDINATE.read(number)?;
        }
        rectangles.push(rectangle);
        check_rectangle(rectangle, None)?;
        RECTANGLES.check(rectangles.len())?;
    }
    *rest = rest.trim_start_matches([',', ' ', '\n']);
    let odd = || {
        Error::new(|locale| {
            let found = quote(rest, locale);
            say!(
                locale,
                "expected a rectangle of 4 numbers or the list's end, found {found}",
                "수 4개로 된 직사각형이나 리스트의 끝이 올 차례인데, 입력은 {found}입니다"
            )
        })
    };
    *rest = &rest[LIST_END.find(rest).ok_or_else(odd)?.end()..];
    Ok(rectangles)
}

/// Warns if `after`, the skipped text after a test case that ends on `line`, may matter. It does if
/// it uses one of the coordinates' variable `names`, as in `itemX += 1`, or if it follows the last
/// case and holds more than the expected answer.
fn ignored(after: &str, line: usize, names: &[String], is_last: bool) -> Option<Warning> {
    let is_name = |word: &str| names.iter().any(|name| name == word || *name == format!("{word}X"));
    let mut lines = (line..).zip(after.lines());
    let has_name = |text: &str| WORD.find_iter(text).any(|word| is_name(word.as_str()));
    if let Some((line, text)) = lines.clone().find(|(_, text)| has_name(text)) {
        return Some(Error::at(line, |locale| {
            let text = quote(text, locale);
            say!(
                locale,
                "ignored {text}, which may change the case",
                "{text} 부분은 케이스를 바꿀 수도 있지만 읽지 않았습니다"
            )
        }));
    }
    let has_answer = lone_numbers(lines.next().filter(|_| is_last)?.1) > 0;
    let mut later = lines.filter(|(_, text)| text.contains(char::is_alphanumeric)).peekable();
    later.next_if(|(_, text)| !has_answer && lone_numbers(text) == 1);
    later.next().map(|(line, text)| unread(line, text))
}

/// Counts the integers in `text` that are whole words: `17` counts, but `17과` and `0.5ms` do not.
fn lone_numbers(text: &str) -> usize {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c));
    words.filter(|word| word.trim_end_matches('.').parse::<u64>().is_ok()).count()
}
