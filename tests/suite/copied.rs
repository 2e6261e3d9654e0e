//! Tests of pickup cases copied from the statement's table or from test code. `R` stands for the
//! rectangles of the statement's fourth example.

use crate::common::{PICKUP, Run, assert_korean};
use itertools::Itertools;

const RECTANGLES: &str = "[[2,1,7,5],[6,4,10,10]]";

fn run(copied: &str) -> Run {
    run_in("en", copied)
}

fn run_in(language: &str, copied: &str) -> Run {
    PICKUP.run(&["--lang", language], copied.replace('R', RECTANGLES))
}

#[test]
fn test_code_in_several_languages() {
    for copied in [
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
        "R, 3, 1, 7, 10 = 15",
        "map\tresult\tcx\tcy\tix\tiy\nR\t15\t3\t1\t7\t10",
        "| rectangle list | cx | cy | ix | iy | expected result |\n| R | 3 | 1 | 7 | 10 | 15 |",
        "[\u{A0}[\u{A0}2,1,7,5],[6,4,10,10]] 3 1 7 10",
        "R\r3 1\r7 10",
        "R\t\t3\t1\t7\t10\t15",
        "rectangle\ncharacterX\ncharacterY\nitemX\nitemY\nresult\nR\n3\n1\n7\n10\n15",
        "<td>R</td>\n<td>3</td>\n<td>1</td>\n<td>7</td>\n<td>10</td>\n<td>15</td>",
        "\"R\",\"3\",\"1\",\"7\",\"10\",\"15\"",
        "const r = R;\nconst [cx, cy, ix, iy] = [3, 1, 7, 10];",
        "matrix = R\nprint(solution(matrix, 3, 1, 7, 10))",
        "r = R\na, b, c, d = 3, 1, 7, 10",
        "- **rectangle**: R\n- **characterX**: 3\n- **characterY**: 1\n- **itemX**: 7\n- **itemY**: 10",
        "R\n캐릭터 위치: (3, 1)\n아이템 위치: (7, 10)",
        "{\"rectangle\": R, \"character\": {\"x\": 3, \"y\": 1}, \"item\": {\"x\": 7, \"y\": 10}}",
        "// solution([\n//   [2,1,7,5],\n//   [6,4,10,10],\n// ], 3, 1, 7, 10);",
        "solution([(2,1,7,5), (6,4,10,10)], 3, 1, 7, 10)",
        "solution(((2,1,7,5), (6,4,10,10)), 3, 1, 7, 10)",
        "solution(R, 3, 1, itemY=10, itemX=7)",
    ] {
        assert_eq!(run(copied).ok(), "15\n", "{copied}");
    }
}

#[test]
fn names_and_headings_decide_in_any_order() {
    let expected = judge_solutions::pickup::parse(b"2  2 1 7 5  6 4 10 10  3 1 7 10").unwrap();
    let named = [("characterX", 3), ("characterY", 1), ("itemX", 7), ("itemY", 10), ("result", 15)];
    for order in named.into_iter().permutations(5) {
        let labels = order.iter().map(|(name, value)| format!("{name} {value}")).join("\n");
        let (heads, cells): (Vec<&str>, Vec<i32>) = order.into_iter().unzip();
        let table = format!("rectangle\t{}\nR\t{}", heads.join("\t"), cells.iter().join("\t"));
        for copied in [format!("R\n{labels}"), table] {
            let copied = copied.replace('R', RECTANGLES);
            assert_eq!(
                judge_solutions::pickup::parse(copied.as_bytes()),
                Ok(expected.clone()),
                "{copied}"
            );
        }
    }
    for copied in [
        "solution(rectangle=R, startXPos=3, endXPos=7, startYPos=1, endYPos=10)",
        "R; x1 = 3, x2 = 7, y1 = 1, y2 = 10",
        "R; cx, ix, cy, iy = 3, 7, 1, 10",
        "R; cx = 3, iy = 10, ix = 7, cy = 1",
    ] {
        assert_eq!(run(copied).ok(), "15\n", "{copied}");
    }
}

/// A variable counts as a coordinate only if its name has a clear x or y. These names are the
/// examples in inputs/README.md.
#[test]
fn a_name_counts_only_if_its_axis_stands_out() {
    let copied = |[x, y]: [&str; 2]| format!("R\n{y} = 1\n{x} = 3\nitemX = 7\nitemY = 10");
    for names in [["cx", "cy"], ["x1", "y1"], ["x_start", "y_start"], ["startXPos", "startYPos"]] {
        assert_eq!(run(&copied(names)).ok(), "15\n", "{names:?}");
    }
    assert_eq!(run(&copied(["playerxpos", "playerypos"])).status, Some(1));
}

#[test]
fn what_may_change_a_case_earns_a_warning() {
    let named = "R\ncx = 3\ncy = 1\nix = 7\niy = 10\n";
    for (copied, answers, warning) in [
        (format!("{named}ix = 6"), "15\n", "line 6: ignored `ix = 6`, which may change"),
        (format!("{named}cx += 1\n{named}"), "15\n15\n", "line 6: ignored `cx += 1`, which may"),
        (
            "rectangle cx cy ix iy result\nR 3 1 7 10".to_owned(),
            "15\n",
            "line 2: a cell is missing",
        ),
        ("R\na=3\nb=1\nc=7\nd=10\nsolution(r, a, b, c, d)".to_owned(), "15\n", "line 6: ignored"),
    ] {
        let run = run(&copied);
        assert_eq!((run.status, &*run.stdout), (Some(0), answers), "{copied}");
        assert!(run.stderr.starts_with(&format!("warning: {warning}")), "{}", run.stderr);
        assert_korean(&run_in("ko", &copied).stderr);
    }
}

#[test]
fn several_reports_give_a_line_each() {
    let report = |n, case, answer| format!("테스트 {n}\n입력값 〉\t{case}\n기댓값 〉\t{answer}\n");
    let copied = report(3, "[[1, 1, 5, 7]], 1, 1, 4, 7", 9) + &report(4, "R, 3, 1, 7, 10", 15);
    assert_eq!(run(&copied).ok(), "9\n15\n");
    let result = "실행 결과 〉\t실행한 결괏값 0이 기댓값 9과 다릅니다. (0.05ms, 10.2MB)\n테스트 4";
    assert_eq!(run(&copied.replace("테스트 4", result)).ok(), "9\n15\n");
}

#[test]
fn an_uncertain_copied_case_is_refused() {
    for (copied, reason) in [
        ("R, 3, 1, 7", "the list has 3 numbers after it, expected 4"),
        ("R 3 1\nR 3 1 7 10", "the list has 2 numbers after it, expected 4"),
        ("R, 3, 1, 7, 10, 2, 1", "expected nothing after 4 coordinates and an answer"),
        ("solution(R, 3, 1, 7) == 5", "cannot tell what `5` is, after `) ==`"),
        ("R, 3, 1, 7\n기댓값 〉 5", "the list has 3 numbers after it"),
        ("R\ncx = 3\ncy = 1\nix = 7\nresult = 5", "the list has 3 numbers after it"),
        ("R 3 1 7\n5", "not set off alike"),
        ("assertEquals(solution(R, 3, 1, 7), 5)", "not set off alike"),
        ("R\ncx = 3\ncx = 2\ncy = 1\nix = 7\niy = 10", "cannot match `cx cx cy ix`"),
        ("R\na=3\nb=7\nc=1\nd=10\nsolution(r, a, c, b, d)", "cannot match `a b c d`"),
        ("R\ncx = [3, 2]\ncy = [1, 1]\nix = [7, 7]\niy = [10, 1]", "cannot tell what `3` is"),
        ("r = R\nr.append([3,1,7,5])\nsolution(r, 3, 1, 7, 10)", "cannot tell what `3` is"),
        ("solution(R, cx, 3, 1, 7, 1)", "cannot tell what `3` is"),
        ("\"R\",3,1,7,,1", "after an empty cell"),
        ("| R | 3 | 1 | 7 | | 1 |", "after an empty cell"),
        ("R\t3\t1\t7\t\t1", "two tabs may be an empty cell"),
        ("1. R, 3, 1, 7\n2. R, 3, 1, 7, 10", "cannot tell what `2` is, before `.`"),
        ("1,R,3,1,7,\n2,R,3,1,7,10", "from the next case's number"),
        ("R, 3, 1, 7, 5 + 5", "cannot tell what `5` is, before `+ 5`"),
        ("R, 3, 1, 7, 10-1", "cannot tell what `10` is, before `-1`"),
        ("R, 3, 1, 7, 1<<1", "before `<<1`"),
        ("solution(R, 3, 1, 7, 1|2)", "before `|2)`"),
        ("solution(R, 3, 1, 7, 10 // 2)", "before `// 2)`"),
        ("solution(R, 3, 1, 7, 1 if a else 10)", "before `if a else 10)`"),
        ("R, n - 3, 1, 7, 10", "cannot tell what `3` is, after `, n -`"),
        ("R, 3.5, 1, 7, 10", "cannot tell what `3` is, before `.5"),
        ("R, -3, 1, 7, 10", "cannot tell what `3` is, after `, -`"),
        ("R, 3, 1, 7, 1001", "expected a coordinate from 0 to 1000, found `1001`"),
        ("solution(R, 3, 1, 7)  # 5", "cannot tell if the comment `# 5` is part"),
        ("R\n# 2, 1, 7, 1\n3, 1, 7, 10", "cannot tell if the comment `# 2, 1, 7, 1` is"),
        ("{{2,1,7,5}, /* {6,4,10,10} */} 3 1 7 1", "found `/* {6,4,10,10}"),
        ("a=3 b=1 c=7 d=10 R\na=2 b=1 c=7 d=1 R", "outside any case"),
        ("[[a,1,7,5],[6,4,10,10]] 3 1 7 10\nR 3 1 7 10", "outside any case"),
        ("[[2,1,7,5], other] 3 1 7 1", "or the list's end, found `other]"),
        ("[[2,1,7],[6,4,10,10]] 3 1 7 10", "expected a rectangle of 4 numbers"),
        ("[[2,1,7,5,6,4,10,10]] 3 1 7 10", "expected a rectangle of 4 numbers"),
        ("[[2,1,7,5],[6,4,10,10]", "or the list's end, found nothing"),
        ("solution([2,1,7,5], 3, 1, 7, 1)", "found `solution([2,1,7,5]"),
        (&format!("[{}] 1 1 2 2", "[1,1,2,2],".repeat(1001)), "from 1 to 1000, found `1001`"),
    ] {
        let run = run(copied);
        assert_eq!((run.status, &*run.stdout), (Some(1), ""), "{copied}");
        assert!(run.stderr.contains(reason), "{copied}\n{}", run.stderr);
        assert!(run.stderr.contains("(a form that is read: [["), "{}", run.stderr);
        assert_korean(&run_in("ko", copied).stderr);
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

#[test]
fn a_number_in_a_comment_does_not_count_beside_four_names() {
    for copied in [
        "r = R\n# cx=5\ncx = 3\ncy = 1\nix = 7\niy = 10",
        "r = R;\ncx = 3; // was 5\ncy = 1;\n// ix = 5;\nix = 7;\niy = 10;",
    ] {
        assert_eq!(run(copied).ok(), "15\n");
    }
    let run = run("R\n# 5\n3 1 7 10");
    assert!(run.status == Some(1) && run.stderr.contains("the comment `# 5`"), "{run:?}");
}

#[test]
fn an_error_quotes_only_names_that_were_written() {
    let run = run("r = R\nstart_row = 3\nstart_col = 1\nend_row = 7\nend_col = 10");
    assert!(run.status == Some(1) && run.stderr.contains("`start_row start_col"), "{run:?}");
}
