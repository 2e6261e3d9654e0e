//! Reads the four coordinates after a list: in a row, under headings, or by name.

use super::names::{self, axis, is_answer};
use super::shapes::{AFTER_NAME, AFTER_RUN, BARE, CALL, EMPTY_CELL, LEAD, OPERATOR, REMARK, RUN};
use crate::Error;
use crate::locale::{localized, say};
use crate::pickup::checks::COORDINATE;
use crate::text::{counted, digit_runs, quote};
use itertools::Itertools;
use regex::Captures;

type Names = Vec<String>;

/// Moves `rest` past them. Gives them in their order, and the names that they were given.
pub(super) fn read(rest: &mut &str, headings: &[String]) -> Result<([i32; 4], Names), Error> {
    let text = *rest;
    let error = match read_as_it_is(rest, headings) {
        Err(error) => error,
        read => return read,
    };
    let end = text.len() - rest.len();
    let Some(remark) = REMARK
        .find_iter(text)
        .find(|found| found.end() > end && found.as_str().contains(|c: char| c.is_ascii_digit()))
    else {
        return Err(error);
    };
    // A number in a remark might belong to the case, unless all four have their names elsewhere.
    let blanked = REMARK.replace_all(text, |it: &Captures<'_>| " ".repeat(it[0].len()));
    let mut left = &*blanked;
    let read = read_as_it_is(&mut left, headings);
    let length = text.len() - left.len();
    match read {
        Ok(read) if read.1.iter().all(|name| axis(name).is_some()) && headings.is_empty() => {
            *rest = &text[length..];
            Ok(read)
        }
        _ if text[end..remark.start().max(end)].contains(|c: char| c.is_ascii_digit()) => {
            Err(error)
        }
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

fn read_as_it_is(rest: &mut &str, headings: &[String]) -> Result<([i32; 4], Names), Error> {
    let whole = *rest;
    let (mut names, mut values, mut owner) = (Vec::new(), Vec::new(), String::new());
    while let done @ ..4 = values.len() {
        let (lead, text) = rest.split_at(LEAD.find(rest).map_or(0, |lead| lead.end()));
        let too_few = || {
            let numbers = counted(done, "number");
            Error::new(localized!(
                "the list has {numbers} after it, expected 4",
                "리스트 뒤에는 수가 4개여야 하는데 {done}개입니다"
            ))
        };
        let run = RUN.find(text).ok_or_else(too_few)?.as_str();
        let numbers = digit_runs(run).collect_vec();
        *rest = text;
        let on_one_line = numbers.iter().filter(|number| !run[..number.0].contains('\n')).count();
        let mut group_of = |count: usize| group(lead, count, done, headings, &mut owner);
        let Some(group) = group_of(numbers.len()).or_else(|| group_of(on_one_line)) else {
            return Err(Error::new(|locale| {
                let number = quote(numbers[0].1, locale);
                let cause = match EMPTY_CELL.is_match(lead) {
                    true => say!(locale, "an empty cell", "빈칸"),
                    false => quote(lead, locale),
                };
                say!(
                    locale,
                    "cannot tell what {number} is, after {cause}",
                    "{cause} 뒤의 {number} 값이 무엇인지 알 수 없습니다"
                )
            }));
        };
        let used = &numbers[..group.len()];
        let (start, last) = used[used.len() - 1];
        *rest = &text[start + last.len()..];
        let is_bit_or = run.contains('|') && !lead.contains('|');
        if !AFTER_RUN.is_match(rest) || OPERATOR.is_match(rest) || is_bit_or {
            return Err(Error::new(|locale| {
                let [number, rest] = [last, rest].map(|text| quote(text, locale));
                say!(
                    locale,
                    "cannot tell what {number} is, before {rest}",
                    "{rest} 앞의 {number} 값이 무엇인지 알 수 없습니다"
                )
            }));
        }
        let gaps =
            used.iter().tuple_windows().map(|(a, b)| &run[a.0 + a.1.len()..b.0]).collect_vec();
        check_gaps(lead, &gaps, on_one_line > used.len())?;
        for (name, (_, number)) in group.into_iter().zip(used).filter(|(name, _)| !is_answer(name))
        {
            values.push(COORDINATE.read(number)?);
            names.push(name);
        }
    }
    // Names that say nothing, such as `a`, are in order only if a call then has them so.
    let is_vague = names.iter().any(|name| !name.is_empty() && axis(name).is_none());
    let is_certain = !is_vague || rest.replace(' ', "").contains(&names.join(","));
    let unclear = || {
        // The two coordinates of one point have one name.
        let written = names.iter().filter_map(|name| Some((name, names::as_written(name, whole)?)));
        let written =
            written.dedup_by(|a, b| a.0 != b.0 && a.1 == b.1).map(|pair| pair.1).join(" ");
        Error::new(|locale| {
            let names = quote(&written, locale);
            say!(
                locale,
                "cannot match {names} to the 4 coordinates",
                "{names} 이름이 좌표 4개 중 각각 무엇인지 알 수 없습니다"
            )
        })
    };
    let places = names::places(&names).filter(|_| is_certain).ok_or_else(unclear)?;
    let mut ends = [0; 4];
    places.into_iter().zip(values).for_each(|(place, value)| ends[place] = value);
    Ok((ends, names))
}

/// The names for the first of `count` numbers after `lead`, when `done` coordinates have been read.
fn group(
    lead: &str,
    count: usize,
    done: usize,
    heads: &[String],
    owner: &mut String,
) -> Option<Names> {
    let row = (done == 0).then(|| vec![String::new(); count.min(4)]);
    if BARE.is_match(lead) {
        let Some(last) = heads.iter().rposition(|head| axis(head).is_some()) else { return row };
        let column =
            |head: &String| if axis(head).is_some() { head.clone() } else { "result".into() };
        return row.map(|_| heads[..=last].iter().map(column).take(count).collect());
    } else if CALL.is_match(lead) {
        return row;
    }
    let identifiers = names::identifiers(lead, owner);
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

/// With a cell missing, an expected answer or a list's numbering would pass for a coordinate. It
/// gives itself away by being set off otherwise than the second number is.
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
