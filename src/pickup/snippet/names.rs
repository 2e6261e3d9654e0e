//! Works out which value a variable name or a column heading stands for, in a test case copied from
//! code or from the site: `startX` is the character's x, and `result` is the expected answer.

use super::shapes::{TYPE_WORD, WORD};
use itertools::Itertools;

/// The space-separated prefixes of names for the character (index 0) and for the item (index 1).
const POINTS: [&str; 2] = ["char start 캐릭터 시작 출발", "item end goal target dest 아이템 도착"];
/// The space-separated prefixes of names for the expected answer.
const ANSWER: &str = "result ans expect return output 결과 정답 기댓 기대 출력";

/// Whether `word`, in lower case, starts with one of the space-separated `stems`.
fn has_prefix(stems: &str, word: &str) -> bool {
    !word.is_empty() && stems.split(' ').any(|stem| word.to_lowercase().starts_with(stem))
}

pub(super) fn is_answer(word: &str) -> bool {
    has_prefix(ANSWER, word)
}

/// Which point `name` refers to: 0 for the character (`startX`), 1 for the item (`goal`), or
/// `None`.
pub(super) fn point(name: &str) -> Option<usize> {
    POINTS.iter().position(|stems| has_prefix(stems, name.trim_start_matches(['x', 'y', '_'])))
}

/// The byte offset of the x or the y in a name such as `startXPos`, `cy`, `x1` or `y_start`.
pub(super) fn axis(name: &str) -> Option<usize> {
    let name = name.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
    let capital = name.find(['X', 'Y']).filter(|_| name.contains(char::is_lowercase));
    let inner = name.find("_x_").or(name.find("_y_")).map(|at| at + 1);
    let is_axis = |&at: &usize| b"xyXY".contains(&name.as_bytes()[at]);
    capital.or(inner).or([name.len().checked_sub(1)?, 0].into_iter().find(is_axis))
}

/// The last 64 identifiers in `text`, except words such as `int` or `new`, each with the offset of
/// its end. A bare `x` or `y` is appended to `last_point`, the latest name for the character or the
/// item, so that the `x` in `item: {x: 4}` gives `itemX`.
pub(super) fn identifiers(text: &str, last_point: &mut String) -> Vec<(String, usize)> {
    let mut join = |word: &str| {
        if point(word).is_some() && axis(word).is_none() {
            word.clone_into(last_point);
        }
        if "xyXY".contains(word) {
            last_point.clone() + &word.to_uppercase()
        } else {
            word.to_owned()
        }
    };
    let identifiers = WORD.find_iter(text).filter(|word| !TYPE_WORD.is_match(word.as_str()));
    identifiers.tail(64).map(|word| (join(word.as_str()), word.end())).collect()
}

/// How the input `text` spells the variable that the parser calls `name`: `itemX` gives `item` if
/// the text has only `item = (7, 8)`. `None` if the text has neither spelling.
pub(super) fn as_written<'a>(name: &'a str, text: &str) -> Option<&'a str> {
    let spellings = [Some(name), name.strip_suffix(['X', 'Y'])];
    spellings
        .into_iter()
        .flatten()
        .find(|spelling| WORD.find_iter(text).any(|word| word.as_str() == *spelling))
}

/// For each variable name, its index in [characterX, characterY, itemX, itemY]: `itemX itemY cx cy`
/// gives 2, 3, 0, 1. A name without an x or a y keeps its position. `None` if the names do not pair
/// up into two points, or an index comes twice.
pub(super) fn places(names: &[String]) -> Option<Vec<usize>> {
    let mut stems: [Option<String>; 2] = [None, None];
    let mut places: Vec<usize> = Vec::new();
    for (mut place, name) in names.iter().enumerate() {
        if let Some(at) = axis(name) {
            let known = point(name);
            let stem =
                known.map_or(name[..at].to_owned() + &name[at + 1..], |point| format!("#{point}"));
            let is_y = usize::from(name[at..].starts_with(['y', 'Y']));
            let is_free =
                |&point: &usize| stems[point].is_none() && !places.contains(&(2 * point + is_y));
            let same = stems.iter().position(|other| other.as_ref() == Some(&stem));
            let point = same.or(known.map_or(0..2, |point| point..point + 1).find(is_free))?;
            stems[point] = Some(stem);
            place = 2 * point + is_y;
        }
        places.push(Some(place).filter(|place| *place < 4 && !places.contains(place))?);
    }
    Some(places)
}

/// Finds the header row of an example table in `text`, and returns the headings after the
/// rectangles' column, such as `characterX characterY itemX itemY result`. `None` unless each of
/// the four coordinates has one.
pub(super) fn headings(text: &str) -> Option<Vec<String>> {
    // If tabs, bars or commas separate the cells, a word after a single space continues the same
    // heading, as in `expected value`.
    let has_cells = text.contains(['\t', '|', ',']);
    let goes_on = |word: &str, end: usize| {
        let before = text[..end].strip_suffix(word).and_then(|rest| rest.strip_suffix(' '));
        has_cells && before.is_some_and(|before| before.ends_with(char::is_alphabetic))
    };
    let identifiers = identifiers(text, &mut String::new()).into_iter();
    let identifiers = identifiers.filter(|(word, end)| {
        axis(word).is_some() || !(point(word).is_some() || goes_on(word, *end))
    });
    let identifiers = identifiers.map(|(word, _)| word).collect_vec();
    let axes: Vec<usize> =
        (0..identifiers.len()).filter(|&at| axis(&identifiers[at]).is_some()).collect();
    let names = |four: &[usize]| four.iter().map(|&at| identifiers[at].clone()).collect_vec();
    let four = axes.windows(4).rfind(|four| places(&names(four)).is_some())?;
    let list =
        identifiers[..four[0]].iter().rposition(|word| has_prefix("rect 직사각형 사각형", word));
    let result = four[0].checked_sub(1).filter(|&at| is_answer(&identifiers[at]));
    let first = list.map(|at| at + 1).or(result).unwrap_or(four[0]).max(four[0].saturating_sub(2));
    let has_result = identifiers.get(four[3] + 1).is_some_and(|word| is_answer(word));
    Some(identifiers[first..=four[3] + usize::from(has_result)].to_vec())
}
