//! Pickup's pasted form. `R` stands for the rectangles of the statement's fourth example.

use crate::common::{PICKUP, Run};

fn run(paste: &str) -> Run {
    PICKUP.run(&[], paste.replace('R', "[[2,1,7,5],[6,4,10,10]]"))
}

#[test]
fn test_code_in_several_languages() {
    for paste in [
        "assert_eq!(solution(vec![vec![2,1,7,5], vec![6,4,10,10]], 3, 1, 7, 10), 15);",
        "assertEquals(15, solution(R, 3, 1, 7, 10));",
        "Solution(new int[,] { new int[] {2,1,7,5}, new int[] {6,4,10,10} }, 3, 1, 7, 10)",
        "int main() { int r[2][4] = {{2,1,7,5},{6,4,10,10}}; return solution(r, 3, 1, 7, 10); }",
        "r = [\n  [2,1,7,5],  # part 1\n  [6,4,10,10],  # part 2\n]\nsolution(r, 3, 1, 7, 10)",
        "R\ncx, cy, ix, iy = 3, 1, 7, 10",
        "R\ncharacterX, characterY = 3, 1\nitemX, itemY = 7, 10",
        "r = R\nsolution(r, characterX=3, characterY=1, itemX=7, itemY=10)",
        "R; start = (3, 1); end = (7, 10)",
        "{\"rectangle\": R, \"characterX\": 3, \"characterY\": 1, \"itemX\": 7, \"itemY\": 10}",
        "| 4 | R | 3 | 1 | 7 | 10 | 15 |",
        "R, 3, 1, 7, 10 -> 15.",
    ] {
        assert_eq!(run(paste).ok(), "15\n", "{paste}");
    }
}

#[test]
fn several_reports_give_a_line_each() {
    let report = |n, case, answer| format!("테스트 {n}\n입력값 〉\t{case}\n기댓값 〉\t{answer}\n");
    let paste = report(3, "[[1, 1, 5, 7]], 1, 1, 4, 7", 9) + &report(4, "R, 3, 1, 7, 10", 15);
    assert_eq!(run(&paste).ok(), "9\n15\n");
}

#[test]
fn an_uncertain_paste_is_refused() {
    for (paste, reason) in [
        ("R, 3, 1, 7", "the list has 3 numbers after it, expected 4"),
        ("R 3 1\nR 3 1 7 10", "the list has 2 numbers after it, expected 4"),
        ("R, 3, 1, 7, 10, 2, 1", "expected nothing after 4 coordinates and an answer"),
        ("solution(R, 3, 1, 7) == 5", "cannot tell if `5` is itemY"),
        ("R, 3, 1, 7\n기댓값 〉 5", "cannot tell if `5` is itemY"),
        ("R\ncx = 3\ncy = 1\nix = 7\nresult = 5", "cannot tell if `5` is itemY"),
        ("R; x1 = 2, x2 = 2, y1 = 1, y2 = 5", "cannot tell if `2` is characterY"),
        ("R; cx, ix, cy, iy = 2, 2, 1, 5", "cannot tell if `2` is characterY"),
        ("R; cx = 2, iy = 5, ix = 7, cy = 1", "cannot tell if `5` is characterY"),
        ("R, 3, 1, 7, 5 + 5", "cannot tell if `5` is itemY"),
        ("R, 3, 1, 7, 10-1", "cannot tell if `10` is itemY"),
        ("R, n - 3, 1, 7, 10", "cannot tell if `3` is characterX"),
        ("R, 3.5, 1, 7, 10", "expected a coordinate from 0 to 1000, found `3.5`"),
        ("R, -3, 1, 7, 10", "expected a coordinate from 0 to 1000, found `-3`"),
        ("solution(R, 3, 1, 7)  # 5", "only a part of this case is in a comment"),
        ("R\n# 2, 1, 7, 1\n3, 1, 7, 10", "only a part of this case is in a comment"),
        ("{{2,1,7,5}, /* {6,4,10,10} */} 3 1 7 1", "only a part of this case is in a comment"),
        ("a=3 b=1 c=7 d=10 R\na=2 b=1 c=7 d=1 R", "found 4 numbers outside any case"),
        ("[[a,1,7,5],[6,4,10,10]] 3 1 7 10\nR 3 1 7 10", "numbers outside any case"),
        ("[[2,1,7,5], other] 3 1 7 1", "expected a rectangle or the end of the list"),
        ("[[2,1,7],[6,4,10,10]] 3 1 7 10", "rectangle 1 has 3 numbers, expected 4"),
        ("[[2,1,7,5,6,4,10,10]] 3 1 7 10", "expected the end of a rectangle"),
        ("[[2,1,7,5],[6,4,10,10]", "the list of rectangles is never closed"),
        (&format!("[{}] 1 1 2 2", "[1,1,2,2],".repeat(1001)), "from 1 to 1000, found `1001`"),
    ] {
        let run = run(paste);
        assert_eq!((run.status, &*run.stdout), (Some(1), ""), "{paste}");
        assert!(run.stderr.contains(reason), "{paste}\n{}", run.stderr);
    }
}

#[test]
fn more_coordinates_without_a_list_earn_a_warning() {
    for second in ["solution(r, 2, 1, 7, 1)", "[] 2 1 7 1", "2 1"] {
        let run = run(&format!("solution(R, 3, 1, 7, 10)\n{second}"));
        let warning = format!("warning: line 2: ignored `{second}` and all after it\n");
        assert_eq!((run.status, &*run.stdout, run.stderr), (Some(0), "15\n", warning));
    }
}
