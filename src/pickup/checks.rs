//! Validates a test case's rectangles and its two points. Both input formats share these checks:
//! plain numbers, and text copied from the site, such as `[[1,1,5,7]], 1, 1, 4, 7`.

use super::solver::{Position, Terrain};
use crate::Error;
use crate::common::locale::{localized, say};
use crate::common::text::Bounds;
use itertools::{Itertools, iproduct};

pub(super) const RECTANGLES: Bounds =
    Bounds::new("a number of rectangles", "직사각형 개수", 1, 1_000);
pub(super) const COORDINATE: Bounds = Bounds::new("a coordinate", "좌표", 0, 1_000);

/// Formats a position as `(x, y)` for messages.
pub(super) fn spot(at: Position) -> String {
    format!("({}, {})", at.x, at.y)
}

/// The walk's endpoints in input order: characterX, characterY, itemX, itemY.
pub(super) fn ends(Terrain { character, item, .. }: &Terrain) -> [i32; 4] {
    [character.x, character.y, item.x, item.y]
}

/// Builds a terrain from its rectangles and the coordinates of the character and the item. Fails,
/// naming input line `line`, if either point is off the boundary.
pub(super) fn with_ends(
    rectangles: Vec<[i32; 4]>,
    [x1, y1, x2, y2]: [i32; 4],
    line: usize,
) -> Result<Terrain, Error> {
    let terrain =
        Terrain { rectangles, character: Position::new(x1, y1), item: Position::new(x2, y2) };
    check_ends(&terrain, Some(line))?;
    Ok(terrain)
}

/// Validates a terrain that a library user built, which has not been through the parser's checks.
pub(super) fn check(terrain: &Terrain) -> Result<(), Error> {
    check_limits(terrain)?;
    check_ends(terrain, None)
}

pub(super) fn check_limits(terrain: &Terrain) -> Result<(), Error> {
    let rectangles = &terrain.rectangles;
    RECTANGLES.check(rectangles.len())?;
    let ends = ends(terrain);
    rectangles.iter().flatten().chain(&ends).try_for_each(|&value| COORDINATE.check(value))?;
    rectangles.iter().try_for_each(|&rectangle| check_rectangle(rectangle, None))
}

pub(super) fn check_rectangle(rectangle: [i32; 4], line: Option<usize>) -> Result<(), Error> {
    let [x1, y1, x2, y2] = rectangle;
    if x1 < x2 && y1 < y2 {
        return Ok(());
    }
    Err(Error::at(line, |locale| {
        let fault = match x1 == x2 || y1 == y2 {
            true => say!(locale, "has no area", "넓이가 0입니다"),
            false => say!(locale, "has its corners swapped", "두 꼭짓점이 뒤바뀌었습니다"),
        };
        say!(
            locale,
            "the rectangle {rectangle:?} {fault}, expected x1 < x2 and y1 < y2",
            "{rectangle:?} 직사각형의 {fault}. x1 < x2, y1 < y2여야 합니다"
        )
    }))
}

fn check_ends(terrain: &Terrain, line: Option<usize>) -> Result<(), Error> {
    for (english, korean, at) in
        [("character", "캐릭터", terrain.character), ("item", "아이템", terrain.item)]
    {
        // A point is off the boundary if its four unit squares are all covered or all uncovered.
        let mut squares = iproduct!([at.x - 1, at.x], [at.y - 1, at.y]).map(|(x, y)| {
            terrain
                .rectangles
                .iter()
                .any(|&[x1, y1, x2, y2]| x1 <= x && x < x2 && y1 <= y && y < y2)
        });
        if let Ok(is_covered) = squares.all_equal_value() {
            let (side, korean_side) =
                if is_covered { ("inside", "안") } else { ("outside", "밖") };
            let at = spot(at);
            let message = localized!(
                "the {english} at {at} is {side} the terrain, not on its boundary",
                "{at}의 {korean} 위치가 테두리가 아니라 지형의 {korean_side}입니다"
            );
            return Err(Error::at(line, message));
        }
    }
    Ok(())
}
