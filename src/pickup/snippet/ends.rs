//! Reads the coordinates of the character and the item in a case copied from the site or from code:
//! the last four numbers of `[[1,1,5,7]], 1, 1, 4, 7`. They may be given by position, under a
//! table's headings, or by name.
//!
//! A *run* is a few numbers with only separators between them, and its *lead* is the text before
//! it. In `itemX, itemY = 7, 8`, the run is `7, 8` and the lead is `itemX, itemY = `.

use super::names::{self, axis, is_answer};
use super::shapes::{AFTER_NAME, AFTER_RUN, BARE, CALL, EMPTY_CELL, LEAD, OPERATOR, REMARK, RUN};
use crate::Error;
use crate::common::locale::{localized, say};
use crate::common::text::{counted, digit_runs, quote};
use crate::pickup::checks::COORDINATE;
use itertools::Itertools;
use regex::{Captures, Match};

type Names = Vec<String>;

/// Reads characterX, characterY, itemX and itemY, and advances `rest` past them. Returns the values
/// in that order, and the variable names or column headings that label them, in the text's order.
pub(super) fn read(rest: &mut &str, headings: &[String]) -> Result<([i32; 4], Names), Error> {
    let text = *rest;
    let error = match read_coordinates(rest, headings) {
        Err(error) => error,
        read => return read,
    };
    let end = text.len() - rest.len();
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let is_in_the_way = |remark: &Match<'_>| remark.end() > end && has_digit(remark.as_str());
    let Some(remark) = REMARK.find_iter(text).find(is_in_the_way) else { return Err(error) };
    // A comment in the input, such as `# case 2`, may have made reading fail: its number could be a
    // coordinate. Retry without comments, but accept that only if all four coordinates are labelled
    // with an x or a y, as in `itemX = 7`, and not by a table's headings.
    let blanked = REMARK.replace_all(text, |found: &Captures<'_>| " ".repeat(found[0].len()));
    let mut left = &*blanked;
    let read = read_coordinates(&mut left, headings);
    let length = text.len() - left.len();
    match read {
        Ok(read) if read.1.iter().all(|name| axis(name).is_some()) && headings.is_empty() => {
            *rest = &text[length..];
            Ok(read)
        }
        _ if has_digit(&text[end..remark.start().max(end)]) => Err(error),
        _ => Err(Error::new(|locale| {
            let remark = quote(remark.as_str(), locale);
            say!(
                locale,
                "cannot tell if the comment {remark} is part of the case",
                "{remark} 주석이 케이스의 일부인지 알 수 없습니다"
            )
        })),
    }
}

/// Reads the character's and the item's coordinates like [`read`], but fails if the input has a
/// comment with a number in the way, such as `# case 2`.
fn read_coordinates(rest: &mut &str, headings: &[String]) -> Result<([i32; 4], Names), Error> {
    let text = *rest;
    let (mut names, mut values, mut last_point) = (Vec::new(), Vec::new(), String::new());
    while values.len() < 4 {
        for (name, number) in read_run(rest, values.len(), headings, &mut last_point)? {
            if !is_answer(&name) {
                values.push(COORDINATE.read(number)?);
                names.push(name);
            }
        }
    }
    let places = names::places(&names).filter(|_| is_order_certain(&names, rest));
    let places = places.ok_or_else(|| unmatched_names(&names, text))?;
    let mut ends = [0; 4];
    places.into_iter().zip(values).for_each(|(place, value)| ends[place] = value);
    Ok((ends, names))
}

/// Reads the next group of numbers as (name, number) pairs: `itemX, itemY = 7, 8` gives (itemX, 7)
/// and (itemY, 8). `done` is how many of the four coordinates are already read.
fn read_run<'a>(
    rest: &mut &'a str,
    done: usize,
    headings: &[String],
    last_point: &mut String,
) -> Result<Vec<(String, &'a str)>, Error> {
    let (lead, text) = rest.split_at(LEAD.find(rest).map_or(0, |lead| lead.end()));
    let run = RUN.find(text).ok_or_else(|| too_few_numbers(done))?.as_str();
    let numbers = digit_runs(run).collect_vec();
    *rest = text;
    let on_one_line = numbers.iter().filter(|number| !run[..number.0].contains('\n')).count();
    let mut names_of = |count: usize| names_in_lead(lead, count, done, headings, last_point);
    let names = names_of(numbers.len()).or_else(|| names_of(on_one_line));
    let names = names.ok_or_else(|| unknown_number(numbers[0].1, lead))?;

    let used = &numbers[..names.len()];
    let (start, last) = used[used.len() - 1];
    *rest = &text[start + last.len()..];
    check_no_operator(lead, run, last, rest)?;
    let gaps = used.iter().tuple_windows().map(|(a, b)| &run[a.0 + a.1.len()..b.0]).collect_vec();
    check_gaps(lead, &gaps, on_one_line > used.len())?;
    Ok(names.into_iter().zip(used.iter().map(|&(_, number)| number)).collect())
}

/// Whether the variable `names` tell which coordinate is which. A name without an x or a y, such as
/// `a`, does not, unless the later text `rest` has them in order, as in `solution(r, a, b, c, d)`.
fn is_order_certain(names: &[String], rest: &str) -> bool {
    let is_vague = names.iter().any(|name| !name.is_empty() && axis(name).is_none());
    !is_vague || rest.replace(' ', "").contains(&names.join(","))
}

/// Names the next `count` numbers, or the first few of them, from the text before them (`lead`) or
/// a table's `headings`: `item = (` gives `itemX` and `itemY`. Numbers given only by position get
/// empty names. `None` if `lead` is not understood.
fn names_in_lead(
    lead: &str,
    count: usize,
    done: usize,
    headings: &[String],
    last_point: &mut String,
) -> Option<Names> {
    let row = (done == 0).then(|| vec![String::new(); count.min(4)]);
    if BARE.is_match(lead) {
        let Some(last) = headings.iter().rposition(|heading| axis(heading).is_some()) else {
            return row;
        };
        let column = |heading: &String| {
            if axis(heading).is_some() { heading.clone() } else { "result".into() }
        };
        return row.map(|_| headings[..=last].iter().map(column).take(count).collect());
    } else if CALL.is_match(lead) {
        return row;
    }
    let identifiers = names::identifiers(lead, last_point);
    let (last, end) = identifiers.last().filter(|(_, end)| AFTER_NAME.is_match(&lead[*end..]))?;
    if count >= 4 && axis(last).is_none() && names::point(last).is_none() {
        return row.filter(|_| !lead[*end..].starts_with(['(', ',']));
    }
    let both = |(word, _): (String, usize)| match (names::point(&word), axis(&word)) {
        (Some(_), None) => vec![format!("{word}X"), format!("{word}Y")],
        _ => vec![word],
    };
    Some(identifiers.into_iter().flat_map(both).tail(count).collect_vec())
        .filter(|last| last.len() == count)
}

/// Refuses a group of numbers (`run`) that is part of an expression, such as `4 + 1` or `4 | 1`.
/// `lead` is the text before the group, and `rest` the text after the number `last`.
fn check_no_operator(lead: &str, run: &str, last: &str, rest: &str) -> Result<(), Error> {
    let is_bit_or = run.contains('|') && !lead.contains('|');
    if AFTER_RUN.is_match(rest) && !OPERATOR.is_match(rest) && !is_bit_or {
        return Ok(());
    }
    Err(Error::new(|locale| {
        let [number, rest] = [last, rest].map(|text| quote(text, locale));
        say!(
            locale,
            "cannot tell what {number} is, before {rest}",
            "{rest} 앞의 {number} 값이 무엇인지 알 수 없습니다"
        )
    }))
}

/// Refuses numbers whose separators (`gaps`) differ, such as `1, 3, 7; 17`. If a coordinate is
/// missing, the expected answer or the next case's number would be read in its place, and the
/// different separator is the only sign of that.
fn check_gaps(lead: &str, gaps: &[&str], has_answer: bool) -> Result<(), Error> {
    let marks = |gap: &str| gap.matches([',', ';', '|', ')', ']', '}']).next()?.chars().next();
    let shape = |gap: &str| marks(gap).ok_or(gap.contains('\n'));
    let is_unpaired = |gap: &&str| gap.contains([')', ']', '}']) != gap.contains(['(', '[', '{']);
    let on_line = gaps.iter().chain([&lead]).filter(|gap| !gap.contains('\n'));
    if gaps.iter().any(is_unpaired) || matches!(gaps, [a, _, .., z] if shape(a) != shape(z)) {
        return Err(Error::new(localized!(
            "the numbers are not set off alike, so a coordinate may be missing",
            "수 사이의 구분자가 서로 달라서, 좌표가 빠졌을 수 있습니다"
        )));
    }
    let are_even = on_line.map(|gap| gap.matches('\t').count().max(1)).all_equal();
    if gaps.len() < 2 || has_answer || are_even {
        Ok(())
    } else {
        Err(Error::new(localized!(
            "two tabs may be an empty cell",
            "탭이 두 번 이어져서, 빈칸이 있을 수 있습니다"
        )))
    }
}

fn too_few_numbers(count: usize) -> Error {
    let numbers = counted(count, "number");
    Error::new(localized!(
        "the list has {numbers} after it, expected 4",
        "리스트 뒤에는 수가 4개여야 하는데 {count}개입니다"
    ))
}

fn unknown_number(number: &str, lead: &str) -> Error {
    Error::new(|locale| {
        let number = quote(number, locale);
        let cause = match EMPTY_CELL.is_match(lead) {
            true => say!(locale, "an empty cell", "빈칸"),
            false => quote(lead, locale),
        };
        say!(
            locale,
            "cannot tell what {number} is, after {cause}",
            "{cause} 뒤의 {number} 값이 무엇인지 알 수 없습니다"
        )
    })
}

fn unmatched_names(names: &[String], text: &str) -> Error {
    let written = names.iter().filter_map(|name| Some((name, names::as_written(name, text)?)));
    // `item = (7, 8)` gives the names `itemX` and `itemY`, but the message quotes `item` once.
    let written = written.dedup_by(|a, b| a.0 != b.0 && a.1 == b.1).map(|pair| pair.1).join(" ");
    Error::new(|locale| {
        let names = quote(&written, locale);
        say!(
            locale,
            "cannot match {names} to the 4 coordinates",
            "{names} 이름이 좌표 4개 중 각각 무엇인지 알 수 없습니다"
        )
    })
}
