//! The plain input format, and the limits and checks that both formats share.

use super::paste;
use super::solver::{Position, Terrain};
use crate::Error;
use crate::text::{Format, Limit, Reader, Warning};
use itertools::{Itertools, iproduct};

pub(super) const RECTANGLES: Limit = Limit::new("a number of rectangles", 1, 1_000);
pub(super) const COORDINATE: Limit = Limit::new("a coordinate", 0, 1_000);

const HELP: &str = "\
Input, in the plain form:
  n                       the number of rectangles (1 to 1000)
  n lines `x1 y1 x2 y2`   lower left and upper right corners (0 to 1000)
  characterX characterY itemX itemY
or pasted from the site or from your code, any number of cases:
  [[1,1,5,7]], 1, 1, 4, 7
Output: the length of the shortest walk along the boundary, or -1 for none.

Example, which gives 9:
  1
  1 1 5 7
  1 1 4 7";

impl Format for Terrain {
    const HELP: &str = HELP;

    fn read(text: &str, each: &mut dyn FnMut(Terrain)) -> Result<Vec<Warning>, Error> {
        if paste::is_pasted(text) {
            return paste::read(text, each);
        }
        let may_be_paste = || text.contains(['[', '{', '(']);
        read_plain(text, each)
            .map_err(|error| if may_be_paste() { error.noting(paste::EXAMPLE) } else { error })
    }

    fn write(terrains: &[Terrain]) -> String {
        let write_terrain = |terrain: &Terrain| {
            let records = terrain.rectangles.iter().copied().chain([ends(terrain)]);
            let lines = records.map(|record| record.iter().join(" "));
            format!("{}\n{}\n", terrain.rectangles.len(), lines.format("\n"))
        };
        terrains.iter().map(write_terrain).collect()
    }

    fn arguments(&self) -> Option<String> {
        Some(format!("{:?}, {}", self.rectangles, ends(self).iter().format(", ")))
    }
}

/// A position as `(x, y)`.
pub(super) fn spot(at: Position) -> String {
    format!("({}, {})", at.x, at.y)
}

fn read_plain(text: &str, each: &mut dyn FnMut(Terrain)) -> Result<Vec<Warning>, Error> {
    let mut reader = Reader::new(text);
    let [count] = reader.record("the line `n`", [RECTANGLES])?;
    let mut rectangles = Vec::new();
    for number in 1..=count {
        let rectangle = reader.record(format_args!("rectangle {number}"), [COORDINATE; 4])?;
        check_rectangle(rectangle, Some(reader.line())).map_err(|error| reader.blame(error))?;
        rectangles.push(rectangle);
    }
    let ends = reader.record("the line of the character and the item", [COORDINATE; 4])?;
    let line = reader.line();
    let warnings = reader.finish(1)?;
    each(with_ends(rectangles, ends, line)?);
    Ok(warnings)
}

/// The four coordinates after the rectangles.
fn ends(Terrain { character, item, .. }: &Terrain) -> [i32; 4] {
    [character.x, character.y, item.x, item.y]
}

/// Completes a terrain with the four coordinates that were found on `line`.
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

/// Checks a terrain that did not come from text.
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
    let fault = if x1 == x2 || y1 == y2 { "has no area" } else { "has its corners swapped" };
    let message = format!("the rectangle {rectangle:?} {fault}, expected x1 < x2 and y1 < y2");
    Err(Error::at(line, message))
}

fn check_ends(terrain: &Terrain, line: Option<usize>) -> Result<(), Error> {
    for (name, at) in [("character", terrain.character), ("item", terrain.item)] {
        // A point is on the boundary unless the four unit squares around it are alike.
        let mut squares = iproduct!([at.x - 1, at.x], [at.y - 1, at.y]).map(|(x, y)| {
            terrain
                .rectangles
                .iter()
                .any(|&[x1, y1, x2, y2]| x1 <= x && x < x2 && y1 <= y && y < y2)
        });
        if let Ok(is_covered) = squares.all_equal_value() {
            let side = if is_covered { "inside" } else { "outside" };
            let message =
                format!("the {name} at {} is {side} the terrain, not on its boundary", spot(at));
            return Err(Error::at(line, message));
        }
    }
    Ok(())
}
