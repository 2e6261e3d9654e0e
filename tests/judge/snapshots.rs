//! Tests the debugger's part of a report: the failing line, and the values of the variables.

use crate::common::planted::edited;
use crate::common::{self, BREAD, LUNCH, PICKUP};
use crate::harness::{Outcome, assert_lacks, assert_report, judge, listed, submission};
use libtest_mimic::Trial;

const QUICKLY: &[&str] = &["--timeout", "2"];
/// The verdicts that a program with undefined behaviour may get, when built without sanitizers.
const UNDEFINED: &str = "Wrong answer|Crash (|Time-out";
const TIME_OUT: &str = "Time-out (over 2 s) on case ";

pub fn tests() -> Vec<Trial> {
    listed![
        python_names_the_inner_loop_that_does_not_end,
        python_shows_objects_grids_and_long_values,
        python_shows_the_final_variables_of_a_function,
        python_that_is_only_slow_is_right,
        python_that_prints_for_ever_has_its_loop,
        python_that_notices_the_debugger_keeps_its_verdict,
        python_finds_a_hang_after_many_distinct_states,
        python_shows_buffers_and_queues,
        python_gives_an_index_that_is_outside_two_lists,
        python_shows_no_hang_of_its_own_test,
        python_312_hides_no_name_behind_a_comprehension,
        java_shows_locals_and_collections,
        java_shows_a_recursion,
        java_shows_no_value_after_finally,
        python_shows_the_way_out_and_the_other_variables,
        python_shows_only_the_used_variables_of_a_crash,
        python_shows_the_cell_in_use_of_a_large_grid,
        python_cuts_no_item_in_two,
        python_shows_no_values_of_another_answer,
        cpp_check_is_not_called_the_cause,
        cpp_shows_characters,
        java_shows_the_labelled_ways_out,
        python_shows_the_fields_beside_a_grid,
        cpp_gives_no_number_for_an_unset_index,
        cpp_shows_containers_and_no_rubbish,
        cpp_shows_the_way_out_of_an_endless_loop,
        #[cfg(unix)]
        cpp_without_gdb_still_has_its_loop,
        java_shows_a_crash_with_its_static_fields,
        cpp_crash_has_its_line,
        cpp_slow_start_is_not_the_hang,
        cpp_shows_no_hidden_variable,
        java_shows_no_hidden_variable_and_no_changed_index,
        a_name_that_means_two_things_has_no_value,
        python_shows_no_hidden_variable,
        python_with_room_for_ten_cases_resets_all,
        c_hang_has_its_loop,
        cpp_missing_return_is_told_only_if_reached,
        #[cfg(unix)]
        cpp_without_sanitizers_still_has_checks,
    ]
}

fn python_names_the_inner_loop_that_does_not_end() -> Outcome {
    let source = "def walk(goal):\n    at, steps = 0, []\n    while at != goal:\n        \
        for turn in range(3):\n            at = 1 - at\n    return at\n\n\
        while True:\n    print(walk(5))\n";
    let parts = [
        TIME_OUT,
        "loop at a.py:3:\n  while at != goal:\n  (called from line 9)\n",
        "still changing:\n  at = ",
        "Used there:\n  goal = 5",
    ];
    assert_report(&judge(BREAD, "a.py", source, QUICKLY)?, 1, &parts);
    Ok(())
}

fn python_shows_objects_grids_and_long_values() -> Outcome {
    let source = "class Person:\n    def __init__(self):\n        self.row, self.seen = 1, {2}\n    \
        def __repr__(self):\n        while True: pass\n\
        people = [Person()]\nlong = list(range(10000))\n\
        board = [[0] * 50 for _ in range(50)]\nboard[1][1] = 7\npeople[1].row = long, board\n";
    let parts = [
        "Crash (",
        "It crashed at a.py:10:\n  people[1].row = long, board\n  IndexError: list index out of range\n",
        "the index is 1, and the length of `people` is 1",
        "people = [Person(row=1, seen={2})]",
        "long = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, ... +9988]",
        "  board (50x50, cut to rows 0-2 and columns 0-2) =\n   0 0 0\n   0 7 0\n   0 0 0\n",
    ];
    let run = judge(BREAD, "a.py", source, &[])?;
    assert_report(&run, 1, &parts);
    assert!(!run.stderr.contains("one and the same"), "{}", run.stderr);
    Ok(())
}

fn python_shows_the_final_variables_of_a_function() -> Outcome {
    let source = "def solution(rectangle, x, y, goal_x, goal_y):\n    straight = abs(x - goal_x) + abs(y - goal_y)\n    \
        return straight + 100 * x\n";
    let parts = [
        "Wrong answer",
        "In the right run:\n",
        "reaching a.py:3:\n  return straight + 100 * x\n",
        "straight = ",
    ];
    assert_report(&judge(PICKUP, "a.py", source, &[])?, 1, &parts);
    Ok(())
}

/// The program sleeps for 1.5 s. The judge suspects a hang after 1 s, a twenty-fifth of this
/// timeout, but must still accept the answer.
fn python_that_is_only_slow_is_right() -> Outcome {
    let pause = "import time\n    if m == 1: time.sleep(1.5)\n    print(minute)";
    let source = edited(&submission(BREAD, "a.py"), &[("print(minute)", pause)]);
    let input = BREAD.folder().join("smallest.in");
    let options = ["--timeout", "25", "--cases", "1", "--input", input.to_str().unwrap()];
    assert_report(&judge(BREAD, "a.py", source, &options)?, 0, &["1 case agreed.\n"]);
    Ok(())
}

fn python_that_prints_for_ever_has_its_loop() -> Outcome {
    let run = judge(
        BREAD,
        "a.py",
        "t = 0\nwhile t >= 0:\n    t += 1\n    print('t' * 999)\n",
        &["--timeout", "30"],
    )?;
    assert_report(&run, 1, &["Endless output", "loop at a.py:2:"]);
    Ok(())
}

fn python_that_notices_the_debugger_keeps_its_verdict() -> Outcome {
    // Each program behaves differently under the debugger. The report must not show that other run.
    for (body, verdict) in [
        ("assert not sys.gettrace()\n    return 0", "Wrong answer"),
        ("answer = 777 if sys.gettrace() else 0\n    return answer", "Wrong answer"),
        ("[0][777 * bool(sys.gettrace())]\n    [][0]", "Crash ("),
    ] {
        let run =
            judge(PICKUP, "a.py", format!("import sys\ndef solution(*_):\n    {body}\n"), &[])?;
        assert_report(&run, 1, &[verdict]);
        assert_lacks(&run, &["crashed at", "Your values", "777"]);
    }
    Ok(())
}

const JAVA: &str = "public class Solution {\n\
    static class Stair { int row = 3; String name = \"A\"; }\n\
    static Stair[] stairs = {new Stair(), null};\n\
    static int[][] room = {{1, 0}, {0, 12}};\n\
    public static void main(String[] args) {\nroom[0][1] = 5;\nEND\n}\n}\n";

fn java_shows_a_crash_with_its_static_fields() -> Outcome {
    let run = judge(LUNCH, "점심.java", JAVA.replace("END", "stairs[1].row = room[0][0];"), &[])?;
    let parts = [
        "Crash (",
        "It crashed at 점심.java:7:\n  stairs[1].row = room[0][0];\n  NullPointerException",
        "stairs = [Stair(row=3, name=\"A\"), null]",
        "  room =\n    1  5\n    0 12\n",
    ];
    assert_report(&run, 1, &parts);
    Ok(())
}

fn needs_sanitizers() -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.cpp"), "int main() {}").unwrap();
    let mut compiler = common::cxx().ok_or("no C++ compiler")?;
    compiler.args(["-fsanitize=address,undefined", "a.cpp"]).current_dir(&folder);
    (common::run(&mut compiler, "").status == Some(0)).then_some(()).ok_or("no sanitizers".into())
}

const EMPTY_VECTOR: &str =
    "#include <vector>\nint main() {\n  std::vector<int> none;\n  return none[0];\n}\n";

fn cpp_crash_has_its_line() -> Outcome {
    needs_sanitizers()?;
    let run = judge(BREAD, "빵 (1).cpp", EMPTY_VECTOR, &[])?;
    assert_report(&run, 1, &["Crash (", "stops at 빵 (1).cpp:4:\n  return none[0];\n"]);
    Ok(())
}

fn c_hang_has_its_loop() -> Outcome {
    needs_sanitizers()?;
    let source =
        edited(&submission(BREAD, "a.c"), &[("t <= m", "t < m")]).replace("exit(1)", "return");
    let line = 1 + source.lines().position(|line| line.contains("while (done < m)")).unwrap();
    let place = format!("loop at a.c:{line}:\n  while (done < m) {{\n");
    assert_report(
        &judge(
            BREAD,
            "a.c",
            source
                .replace("int n, m, t,", "volatile unsigned t; int n, m,")
                .replace("i < t - 1", "i < m - 1 && i + 1 < t"),
            QUICKLY,
        )?,
        1,
        &[TIME_OUT, &place],
    );
    Ok(())
}

fn cpp_missing_return_is_told_only_if_reached() -> Outcome {
    needs_sanitizers()?;
    let source = "#include <cstdio>\nint goal = 7;\nint find(int from) {\n  if (from == goal) return 0;\n}\n\
        int main() {\n  std::printf(\"%d\", find(FROM));\n}\n";
    let run = judge(BREAD, "a.cpp", source.replace("FROM", "6"), QUICKLY)?;
    assert_report(
        &run,
        1,
        &[UNDEFINED, "it stops at a.cpp:", "without returning a value", "from = 6"],
    );
    let run = judge(BREAD, "a.cpp", source.replace("FROM", "7"), &[])?;
    assert_report(&run, 1, &["Wrong answer", "In the right run:"]);
    assert_lacks(&run, &["without returning"]);
    Ok(())
}

/// The fake compiler is g++ without the sanitizer library, like MinGW.
#[cfg(unix)]
fn cpp_without_sanitizers_still_has_checks() -> Outcome {
    common::tool("g++").and(common::tool("gdb")).ok_or("no g++ or gdb")?;
    let (_folder, stub) = crate::roles::compiler("mingw");
    let array =
        "#include <cstdio>\nint seen[2], n;\nint main() { std::scanf(\"%d\", &n); seen[n] = 1; }";
    for (source, cause) in [
        (EMPTY_VECTOR, "the index is 0, and the length of `none` is 0"),
        (array, "a bad index, or a missing `return`"),
    ] {
        let run =
            crate::harness::judge_with(BREAD, "a.cpp", source, |run| _ = run.env("CXX", &stub));
        assert_report(&run, 1, &[UNDEFINED, "With more checks, it stops at ", cause]);
    }
    Ok(())
}

fn python_finds_a_hang_after_many_distinct_states() -> Outcome {
    let source = "at = 0\nwhile at < 9000:\n    at = min(at + 1, 5000)\n";
    let parts = [TIME_OUT, "loop at a.py:2:", "Used there:\n  at = 5000\n"];
    assert_report(&judge(BREAD, "a.py", source, QUICKLY)?, 1, &parts);
    Ok(())
}

fn python_shows_buffers_and_queues() -> Outcome {
    let source = "import array, queue\nseen, far = bytearray([1, 0]), array.array('i', [7])\n\
        todo = queue.Queue()\ntodo.put((2, 3))\nseen[2] + far + todo\n";
    let parts = ["Crash (", "seen = [1, 0]", "far = [7]", "todo = [(2, 3)]"];
    assert_report(&judge(BREAD, "a.py", source, &[])?, 1, &parts);
    Ok(())
}

fn python_gives_an_index_that_is_outside_two_lists() -> Outcome {
    let run = judge(BREAD, "a.py", "a, b = [1], [2]\nprint(a[5] and b[5])\n", &[])?;
    assert_report(&run, 1, &["Crash (", "the index is 5, and the length of `a` is 1"]);
    Ok(())
}

fn python_shows_no_hang_of_its_own_test() -> Outcome {
    let source = "def solution(rectangle, x, y, goal_x, goal_y):\n    while x > 0:\n        y += 1\n\
        solution([[1, 1, 5, 7]], 777, 1, 4, 7)\n";
    let run = judge(PICKUP, "a.py", source, QUICKLY)?;
    assert_report(&run, 1, &[TIME_OUT, "loop at a.py:2:", "Used there:\n  x = "]);
    assert_lacks(&run, &["x = 777 ", "x = 777\n", "called from"]);
    Ok(())
}

fn python_312_hides_no_name_behind_a_comprehension() -> Outcome {
    let python =
        std::env::var("NEW_PYTHON").map_err(|_| "set NEW_PYTHON to Python 3.12 or later")?;
    let source = include_str!("../attempts/bread/comprehension.py");
    let run =
        crate::harness::judge_with(BREAD, "a.py", source, |run| _ = run.env("PYTHON", python));
    assert_report(&run, 1, &["Crash (", "It crashed at a.py:26:", "dist = {"]);
    assert_lacks(&run, &["'outer'"]);
    Ok(())
}

fn java_shows_locals_and_collections() -> Outcome {
    let source = "import java.util.*;\npublic class Main {\n\
        static int get(int[] row, int at, Queue<int[]> todo, Map<?, ?> far) {\nint late = row[at] + todo.size() + far.size();\nreturn late; }\n\
        public static void main(String[] args) {\n\
        Queue<int[]> queue = new ArrayDeque<>(Collections.singleton(new int[] {1, 2}));\n\
        Map<String, Integer> far = new HashMap<>(Collections.singletonMap(\"a\", 3));\n\
        get(new int[2], 2, queue, far);\n} }";
    let run = judge(BREAD, "a.java", source, &[])?;
    let used = "(called from line 9)\nUsed there:\n  at = 2\n  row = [0, 0]\n  todo = [[1, 2]]\n";
    assert_report(&run, 1, &["Crash (", "It crashed at a.java:4:", used, "far = {\"a\": 3}"]);
    assert_lacks(&run, &["  late =", "args"]);
    Ok(())
}

fn java_shows_a_recursion() -> Outcome {
    let source = "public class Main {\nstatic int walk(int x) {\nreturn walk(1 - x) + 1; }\n\
        public static void main(String[] args) { walk(0); } }";
    let parts = ["Crash (", "a.java:3:", "Its stack is full.", "`walk` keeps calling itself"];
    assert_report(&judge(BREAD, "a.java", source, &[])?, 1, &parts);
    Ok(())
}

fn java_shows_the_labelled_ways_out() -> Outcome {
    let source = "public class Main {\npublic static void main(String[] args) {\nint t = 0, done = 0;\n\
        outer: for (int i = 0; i < 2; i++) {\nown:\nwhile (true) {\nt = 1 - t;\n\
        inner: for (int j = 0; j < 2; j++) {\nif (j == 5) break inner;\nif (j == 6) continue own;\n\
        if (done == 1) continue outer;\nif (done == 2) break own;\n} } } } }";
    let ways = "by line:\n  11: if (done == 1) continue outer;\n  12: if (done == 2) break own;\n";
    let parts = [TIME_OUT, "loop at a.java:6:", ways, "Used there:\n  done = 0\n"];
    assert_report(&judge(BREAD, "a.java", source, QUICKLY)?, 1, &parts);
    Ok(())
}

fn python_shows_the_fields_beside_a_grid() -> Outcome {
    let source = "class Person:\n    def __init__(self):\n        \
        self.seen, self.row = [[False] * 4 for _ in range(4)], 3\npeople = [Person()]\npeople[1]\n";
    let parts = ["Crash (", "people = [Person(seen=[...], row=3)]"];
    assert_report(&judge(BREAD, "a.py", source, &[])?, 1, &parts);
    Ok(())
}

fn cpp_gives_no_number_for_an_unset_index() -> Outcome {
    needs_sanitizers()?;
    for list in ["int far[4];", "std::vector<int> far(4);"] {
        let source = format!(
            "#include <vector>\n{list}\nint n;\nint main() {{\nint best;\nif (n > 0) best = 1;\n\
            far[best] = 1;\n}}\n"
        );
        let run = judge(BREAD, "a.cpp", source, &[])?;
        let place = "stops at a.cpp:7:\n  far[best] = 1;\n  an index is outside its array\n";
        assert_report(&run, 1, &[UNDEFINED, place, "best is not set"]);
    }
    Ok(())
}

fn cpp_shows_containers_and_no_rubbish() -> Outcome {
    let source = "#include <map>\n#include <queue>\n#include <string>\n#include <vector>\nusing namespace std;\n\
        struct Person { int row; bool home; };\nint board[50][50];\nqueue<pair<int, int>> todo;\nmap<int, string> names;\n\
        int main() {\nvector<Person> people = {{1, true}};\nboard[1][1] = 4, todo.push({5, 6}), names[1] = \"a\";\n\
        int fresh =\npeople[3].row + board[1][1] + todo.size() + names.size();\nint later = 3;\nreturn fresh + later;\n}\n";
    let run = judge(BREAD, "a.cpp", source, &[])?;
    let parts = [
        UNDEFINED,
        "the index is 3, and the length of `people` is 1",
        "people = [Person(row=1, home=true)]",
        "todo = [(5, 6)]",
        "names = {1: \"a\"}",
        "board[1][1] = 4\n  board (50x50, cut to rows 0-2 and columns 0-2) =\n   0 0 0\n   0 4 0\n   0 0 0\n",
    ];
    assert_report(&run, 1, &parts);
    assert_lacks(&run, &["fresh", "later"]);
    Ok(())
}

const ENDLESS: &str = "volatile unsigned t;\nint done;\nint main() {\nwhile (true) {\n\
    for (int i = 0; i < 99; i++) t++;\nif (done == 2) break;\n}\n}\n";

fn cpp_shows_the_way_out_of_an_endless_loop() -> Outcome {
    let parts = [
        TIME_OUT,
        "loop at a.cpp:4:",
        "6: if (done == 2) break;\nUsed there:\n  done = 0\nStill changing:\n  t = ",
    ];
    assert_report(&judge(BREAD, "a.cpp", ENDLESS, QUICKLY)?, 1, &parts);
    Ok(())
}

/// The fake gdb exits with an error, as a real one does when it is not allowed to attach.
#[cfg(unix)]
fn cpp_without_gdb_still_has_its_loop() -> Outcome {
    use std::os::unix::fs::symlink;
    needs_sanitizers()?;
    let tools = tempfile::tempdir().unwrap();
    symlink(which::which("false").unwrap(), tools.path().join("gdb")).unwrap();
    symlink(which::which("g++").map_err(|_| "no g++")?, tools.path().join("g++")).unwrap();
    for (source, place) in [(ENDLESS, "loop at a.cpp:4:"), (EMPTY_VECTOR, "stops at a.cpp:4:")] {
        let run = crate::harness::judge_with(BREAD, "a.cpp", source, |run| {
            _ = run.args(QUICKLY).env("CXX", tools.path().join("g++"))
        });
        assert_report(&run, 1, &[UNDEFINED, place, "install gdb"]);
    }
    Ok(())
}

fn java_shows_no_value_after_finally() -> Outcome {
    let source = "public class Main {\npublic static void main(String[] args) {\nint[] row = {0};\nint at = 5;\n\
        try {\nrow[at] = 1;\n} finally {\nat = 777;\n}\n} }";
    let run = judge(BREAD, "a.java", source, &[])?;
    assert_report(&run, 1, &["Crash (", "It crashed at a.java:6:\n  row[at] = 1;\n"]);
    assert_lacks(&run, &["777"]);
    Ok(())
}

fn python_shows_the_way_out_and_the_other_variables() -> Outcome {
    let source = "dx, done, t = [0, 1, 0, -1], 0, 0\ndef is_over():\n    return done == 2\n\
        while True:\n    t += dx[1]\n    if is_over():\n        if t < 0:\n            t = 0\n        break\n";
    let run = judge(BREAD, "a.py", source, QUICKLY)?;
    let parts = [
        TIME_OUT,
        "by line:\n  6: if is_over():\nStill changing:\n  t = ",
        "moment:\n  done = 0\n",
    ];
    assert_report(&run, 1, &parts);
    assert_lacks(&run, &["dx ="]);
    Ok(())
}

fn python_shows_only_the_used_variables_of_a_crash() -> Outcome {
    let run = judge(
        BREAD,
        "a.py",
        "rows, at, other = [[1], [2]], (-1, 3), 7\nrows[at[0]][at[1] - 2]\n",
        &[],
    )?;
    let parts = ["Crash (", "Used there:\n  rows = [[1], [2]]\n  at = (-1, 3)\nTo see"];
    assert_report(&run, 1, &parts);
    // In Python, -1 is the last row.
    assert_lacks(&run, &["the index is -1"]);
    Ok(())
}

fn python_shows_the_cell_in_use_of_a_large_grid() -> Outcome {
    let source = "seen = [[1000 + r + c for c in range(99)] for r in range(99)]\nr, c = 60, 70\nseen[r][c + 1] + None\n";
    let run = judge(BREAD, "a.py", source, &[])?;
    assert_report(&run, 1, &["Crash (", "  seen[60][71] = 1131\n  seen (99x99, cut to rows "]);
    let title = regex::Regex::new(r"rows (\d+)-(\d+) and columns (\d+)-(\d+)\) =\n").unwrap();
    let found = title.captures(&run.stderr).unwrap();
    let [top, bottom, left, right] = found.extract().1.map(|number| number.parse::<i32>().unwrap());
    assert!((top..=bottom).contains(&60) && (left..=right).contains(&71), "{}", run.stderr);
    let row = |r: i32| {
        (left..=right).fold("  ".to_owned(), |line, c| format!("{line} {}", 1000 + r + c)) + "\n"
    };
    assert_report(&run, 1, &["Crash (", &(top..=bottom).map(row).collect::<String>()]);
    Ok(())
}

fn python_cuts_no_item_in_two() -> Outcome {
    let run = judge(BREAD, "a.py", "far = [10**12 + i for i in range(20)]\nfar[20]\n", &[])?;
    assert_report(&run, 1, &["Crash (", " 1000000000011, ... +8]\n"]);
    assert!(
        (0..12).all(|i| run.stderr.contains(&format!("{},", 10_u64.pow(12) + i))),
        "{}",
        run.stderr
    );
    Ok(())
}

fn python_shows_no_values_of_another_answer() -> Outcome {
    let run = judge(PICKUP, "a.py", include_str!("../attempts/pickup/another-answer.py"), &[])?;
    assert_report(&run, 1, &["Wrong answer"]);
    let actual = run.stderr.split_once("Actual:\n  ").unwrap().1.lines().next().unwrap();
    let shown = run.stderr.lines().find_map(|line| line.strip_prefix("  answer = "));
    assert!(shown.is_none_or(|shown| shown == actual), "{}", run.stderr);
    Ok(())
}

fn cpp_check_is_not_called_the_cause() -> Outcome {
    needs_sanitizers()?;
    let source =
        "#include <cstdio>\nint n = 2000000000;\nint main() {\n  n += n;\n  std::puts(\"0\");\n}\n";
    let parts =
        ["Wrong answer", "it stops at a.cpp:4:", "it may not be the one behind this failure"];
    assert_report(&judge(BREAD, "a.cpp", source, &[])?, 1, &parts);
    Ok(())
}

fn cpp_shows_characters() -> Outcome {
    needs_sanitizers()?;
    let source = "char map[2][2] = {{'#', '.'}, {'.', '#'}}, mark = 'x';\nint n = 2;\nint main() {\n  map[n][0] = mark;\n}\n";
    let parts = [UNDEFINED, "mark = 'x'", "  map =\n   # .\n   . #\n"];
    assert_report(&judge(BREAD, "a.cpp", source, &[])?, 1, &parts);
    Ok(())
}

/// Each 777 is in a variable that is shadowed, out of scope or unreadable, and must not be shown.
fn cpp_shows_no_hidden_variable() -> Outcome {
    needs_sanitizers()?;
    let source = "#include <optional>\nint row[2], at = 5, late = 777, cell = 777, step = 777;\n\
        std::optional<int> maybe = 777;\nstruct Walker { int step = 0; int get(int* cell) {\n\
        int late = row[at + step] + *cell + *maybe;\nreturn late; } };\n\
        int main() { int at = 777; return Walker().get(&at); }\n";
    let run = judge(BREAD, "a.cpp", source, &[])?;
    assert_report(&run, 1, &[UNDEFINED, "stops at a.cpp:5:", "  at = 5\n"]);
    assert_lacks(&run, &["= 777", "[777]"]);
    Ok(())
}

fn java_shows_no_hidden_variable_and_no_changed_index() -> Outcome {
    let source = "public class Main {\nstatic int late = 777, at = 2;\nstatic int get(int[] row) {\n\
        int late = row[at++];\nreturn late; }\n\
        public static void main(String[] args) { int at = 777; get(new int[2]); } }";
    let run = judge(BREAD, "a.java", source, &[])?;
    assert_report(&run, 1, &["Crash (", "It crashed at a.java:4:", "  row = [0, 0]\n"]);
    assert_lacks(&run, &["777", "the index is 3"]);
    Ok(())
}

fn a_name_that_means_two_things_has_no_value() -> Outcome {
    let java = "public class Main {\nint n = 5, k = 2; static int m = 1;\nint get(int[] a, int n, int m) {\n\
        return a[this.n] + n + Main.m + m + this.k; }\n\
        public static void main(String[] args) { new Main().get(new int[2], 777, 777); } }";
    let run = judge(BREAD, "a.java", java, &[])?;
    assert_report(&run, 1, &["Crash (", "It crashed at a.java:4:", "  a = [0, 0]\n", "  k = 2\n"]);
    assert_lacks(&run, &["777"]);
    let cpp = "#include <vector>\nstruct A { int n = 5; int get(std::vector<int> a, int n) {\n\
        return a.at(this->n) + n; } };\nint main() { return A().get({0, 0}, 777); }";
    let run = judge(BREAD, "a.cpp", cpp, &[])?;
    assert_report(&run, 1, &["Crash (", " at a.cpp:3:", "  a = [0, 0]\n"]);
    assert_lacks(&run, &["777"]);
    Ok(())
}

fn python_shows_no_hidden_variable() -> Outcome {
    let source = "late, at = 777, 5\ndef get(row):\n    late = row[at]\n\
        def main():\n    at = 777\n    get([0])\nmain()\n";
    let run = judge(BREAD, "a.py", source, &[])?;
    assert_report(&run, 1, &["Crash (", "the index is 5, and the length of `row` is 1"]);
    assert_lacks(&run, &["777"]);
    Ok(())
}

fn python_with_room_for_ten_cases_resets_all() -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("eleven.in");
    let room = "4\n1 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 3\n";
    std::fs::write(&input, format!("11\n{}", room.repeat(11))).unwrap();
    let source = include_str!("../attempts/lunch/ten-answers.py");
    let run = judge(LUNCH, "a.py", source, &["--input", input.to_str().unwrap()])?;
    assert_report(&run, 1, &["Crash (", "the index is 11, and the length of `answers` is 11"]);
    assert_lacks(&run, &["not reset"]);
    Ok(())
}

/// The debugger must blame the endless second loop, and not the first, which takes 1.5 s. Every run
/// hangs, so the judge has no finished run from which to estimate how long to wait.
fn cpp_slow_start_is_not_the_hang() -> Outcome {
    needs_sanitizers()?;
    let source = "#include <ctime>\nvolatile unsigned t;\nint main() {\n\
        for (long i = 0; i < 1; i = std::clock() / (CLOCKS_PER_SEC * 3 / 2)) {\nt++;\n}\n\
        while (t != 1) {\nt = 0;\n}\n}\n";
    assert_report(&judge(BREAD, "a.cpp", source, QUICKLY)?, 1, &[TIME_OUT, "loop at a.cpp:7:"]);
    Ok(())
}
