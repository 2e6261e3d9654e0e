//! Reads and writes pickup's input: plain numbers (`n`, n rectangles, four coordinates), or cases
//! copied from the statement's table or from test code, such as `[[1,1,5,7]], 1, 1, 4, 7`.

use super::checks::{COORDINATE, RECTANGLES, check_rectangle, ends, with_ends};
use super::snippet;
use super::solver::Terrain;
use crate::Error;
use crate::common::locale::{Locale, localized, say};
use crate::common::text::{Format, Reader, Warning, read_past_remarks};
use itertools::Itertools;

impl Format for Terrain {
    fn help(locale: Locale) -> String {
        say!(
            locale,
            "\
Input, in the plain form:
  n                       the number of rectangles (1 to 1000)
  n lines `x1 y1 x2 y2`   lower left and upper right corners (0 to 1000)
  characterX characterY itemX itemY
or copied from the site or from your code, any number of cases:
  [[1,1,5,7]], 1, 1, 4, 7
Output: the length of the shortest walk along the boundary, or -1 for none.

Example, which gives 9:
  1
  1 1 5 7
  1 1 4 7",
            "\
입력 (기본 형식):
  n                       직사각형의 수(1~1000)
  n개의 줄 `x1 y1 x2 y2`  왼쪽 아래와 오른쪽 위의 좌표(0~1000)
  characterX characterY itemX itemY
사이트나 코드에서 복사한 것도 몇 개든 읽습니다:
  [[1,1,5,7]], 1, 1, 4, 7
출력: 테두리를 따라가는 가장 짧은 거리. 길이 없으면 -1.

예제 (답: 9):
  1
  1 1 5 7
  1 1 4 7"
        )
    }

    fn read(text: &str, each: &mut dyn FnMut(Terrain)) -> Result<Vec<Warning>, Error> {
        if snippet::is_copied(text) {
            return snippet::read(text, each);
        }
        let may_be_copied = || text.contains(['[', '{', '(']);
        read_past_remarks(text, each, read_plain)
            .map_err(|error| if may_be_copied() { error.noting(snippet::example) } else { error })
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

fn read_plain(text: &str, each: &mut dyn FnMut(Terrain)) -> Result<Vec<Warning>, Error> {
    let mut reader = Reader::new(text);
    let [count] = reader.record(localized!("the line `n`", "`n` 줄"), [RECTANGLES])?;
    let mut rectangles = Vec::new();
    for number in 1..=count {
        let rectangle = reader
            .record(localized!("rectangle {number}", "{number}번 직사각형"), [COORDINATE; 4])?;
        check_rectangle(rectangle, Some(reader.line())).map_err(|error| reader.blame(error))?;
        rectangles.push(rectangle);
    }
    let ends = reader.record(
        localized!("the line of the character and the item", "캐릭터와 아이템의 좌표 줄"),
        [COORDINATE; 4],
    )?;
    let line = reader.line();
    let warnings = reader.finish(1)?;
    each(with_ends(rectangles, ends, line)?);
    Ok(warnings)
}
