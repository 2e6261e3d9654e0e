//! `--judge` on files as learners save them. Most are one of our submissions with a habit added.

use crate::common::planted::{Edits, edited};
use crate::common::{BREAD, Binary, LUNCH, PICKUP};
use crate::harness::{Outcome, assert_report, judge, submission, test};
use libtest_mimic::Trial;

/// A source file to judge, and the exit status and report that it must get.
struct Case {
    name: &'static str,
    binary: Binary,
    file: &'static str,
    /// What to replace in our submission.
    edits: Edits,
    status: i32,
    /// Text that the report must contain. The report must start with the first item.
    report: &'static [&'static str],
}

const AGREED: &str = "6 cases agreed.\n";

#[rustfmt::skip]
const CASES: &[Case] = &[
    Case { name: "java_class_named_otherwise", binary: LUNCH, file: "[2383] 점심 식사시간.java", status: 3,
        edits: &[("public class Solution {", "class Helper {}\npublic class 점심_2383 {")],
        report: &[AGREED, "[2383] 점심 식사시간.java:8: rename the class `점심_2383` to `Solution`"] },
    Case { name: "java_public_class_for_a_newer_site", binary: PICKUP, file: "Foo.java", status: 3,
        edits: &[("class Solution {", "public class Foo {")], report: &[AGREED, "Foo.java:7: "] },
    Case { name: "java_package_on_swea", binary: LUNCH, file: "2383.java", status: 3,
        edits: &[("import java.util.*;", "package 모의.swea;\nimport java.util.*;")],
        report: &[AGREED, "2383.java:5: remove the `package` line"] },
    Case { name: "java_package_elsewhere", binary: PICKUP, file: "아이템 줍기.java", status: 0,
        edits: &[("import java.util.*;", "package level3;\nimport java.util.*;")], report: &[AGREED] },
    Case { name: "java_public_helper", binary: BREAD, file: "Bread.java", status: 3,
        edits: &[("public class Main", "public class Cell {}\nclass Main")],
        report: &[AGREED, "Bread.java:7: only the class `Main` may be public"] },
    Case { name: "java_public_helper_with_a_like_name", binary: BREAD, file: "Main.java", status: 3,
        edits: &[("", "public class MainHelper {}")], report: &[AGREED, "Main.java:82: only the class `Main` may be public"] },
    Case { name: "java_public_test_class", binary: PICKUP, file: "Solution.java", status: 3,
        edits: &[("", "public class Test {}")], report: &[AGREED, "Solution.java:48: only the class `Solution` may be public"] },
    Case { name: "java_set_in", binary: LUNCH, file: "Solution.java", status: 3,
        edits: &[("args) {", "args) throws Exception {\nSystem.setIn(new java.io.FileInputStream(new java.io.File(\"res/\" + \"in.txt\")));")],
        report: &[AGREED, "Solution.java:46: read standard input, not a file"] },
    Case { name: "java_only_the_file_that_is_needed", binary: BREAD, file: "Main.java", status: 3,
        edits: &[("args) {", "args) throws Exception {\ntry { System.setIn(new java.io.FileInputStream(\"in.txt\")); } catch (Exception e) {}\nnew java.io.PrintWriter(\"log.txt\").close();")],
        report: &[AGREED, "stands:\n  Main.java:46: do not write"] },
    Case { name: "java_stdin_through_a_variable", binary: BREAD, file: "Main.java", status: 0,
        edits: &[("args) {", "args) throws Exception {\nString path = \"/dev/stdin\"; java.io.File file = new java.io.File(path);\nSystem.setIn(new java.io.FileInputStream(file));")],
        report: &[AGREED] },
    Case { name: "java_files_through_variables", binary: LUNCH, file: "Solution.java", status: 3,
        edits: &[("args) {", "args) throws Exception {\njava.io.File notOutput = new java.io.File(\"in.txt\"); System.setIn(new java.io.FileInputStream(notOutput));\njava.io.File f = new java.io.File(\"out.txt\");\nSystem.setOut(new java.io.PrintStream(f));")],
        report: &[AGREED, "Solution.java:46: read standard input", "Solution.java:47: do not write"] },
    Case { name: "java_commented_out", binary: LUNCH, file: "Solution.java", status: 0,
        edits: &[("args) {", "args) { // System.setIn(new FileInputStream(\"input.txt\"));\n/* package a;\n*/ String s = \"package b;\";")],
        report: &[AGREED, "SW Expert Academy allows 3 s for Java"] },
    Case { name: "java_own_main", binary: PICKUP, file: "Solution.java", status: 0,
        edits: &[("", "class Test { public static void main(String[] a) { System.exit(1); } }"), ("return dist[", "System.out.println(1); return dist[")],
        report: &[AGREED] },
    Case { name: "java_inner_class", binary: PICKUP, file: "Outer.java", status: 3,
        edits: &[("class Solution {", "class Outer { class Solution {"), ("    static final int SIDE", "    final int SIDE"), ("static final int[][]", "final int[][]"), ("", "}")],
        report: &[AGREED, "Outer.java:7: make this a top-level class"] },
    Case { name: "java_crash", binary: PICKUP, file: "내 풀이.java", status: 1,
        edits: &[("SIDE = 102", "SIDE = 1")],
        report: &["Crash (exit ", "ArrayIndexOutOfBoundsException", "It crashed at 내 풀이.java:17:"] },
    Case { name: "java_writer_not_flushed", binary: BREAD, file: "Main.java", status: 1,
        edits: &[("System.out.println(minute);", "java.io.PrintWriter out = new java.io.PrintWriter(System.out); out.println(minute); in.close();")],
        report: &["Wrong answer", "Line 79 keeps it in a buffer"] },
    Case { name: "java_heap", binary: BREAD, file: "Main.java", status: 1,
        edits: &[("args) {", "args) { int[] all = new int[70_000_000];")], report: &["Crash (out of memory)", "OutOfMemoryError"] },
    Case { name: "java_compile_error", binary: BREAD, file: "빵.java", status: 1,
        edits: &[("minute++;", "minute++")], report: &["Compile error in 빵.java.\n", "빵.java:61: error: ';' expected"] },
    Case { name: "java_no_main", binary: BREAD, file: "Main.java", status: 1,
        edits: &[("static void main", "static void run")], report: &["Missing main in Main.java.\n"] },

    Case { name: "python_reads_a_file", binary: LUNCH, file: "2383_점심 (1).py", status: 3,
        edits: &[("CAPACITY = 3", "import sys\nsys.stdin = open('C:/일/sample_input.txt', 'r')\nCAPACITY = 3")],
        report: &[AGREED, "2383_점심 (1).py:5: do without `import sys`", "2383_점심 (1).py:6: "] },
    Case { name: "python_sys_is_fine_on_codetree", binary: BREAD, file: "collections.py", status: 0,
        edits: &[("FAR = 10**9", "import sys\n# sys.stdin = open('input.txt')\nif len(sys.argv) > 1: sys.stdin = open('in.txt')\nFAR = 10**9")],
        report: &[AGREED, "Codetree allows 5 s for Python"] },
    Case { name: "python_refused_and_wrong", binary: BREAD, file: "코드트리 빵.py", status: 1,
        edits: &[("FAR = 10**9", "import sys; sys.stdin = open('input.txt')\nFAR = 10**9"), ("print(minute)", "print(minute + 1)")],
        report: &["Wrong answer on case 1.", "코드트리 빵.py:8: read standard input"] },
    Case { name: "python_debug_lines", binary: BREAD, file: "a.py", status: 1,
        edits: &[("minute += 1", "minute += 1; print('사람', people)")], report: &["Wrong answer on case 1.", "사람 []"] },
    Case { name: "python_own_tests_that_leave_state", binary: PICKUP, file: "87694.py", status: 3,
        edits: &[("from collections import deque", "from collections import deque\ncalls = []"),
            ("[2 * itemY] // 2", "[2 * itemY] / 2 / (print(distance) or calls.append(1) or len(calls))"),
            ("", "got = solution([[1, 1, 5, 7]], 1, 1, 4, 7)\nassert got == 9\nprint(input())\nif __name__ == '__main__':\n    exit(1)\n")],
        report: &[AGREED, "87694.py:38: remove your own test"] },
    Case { name: "python_own_tests", binary: PICKUP, file: "a.py", status: 0,
        edits: &[("", "got = solution([[1, 1, 5, 7]], 1, 1, 4, 7)\nassert got == 9\nif __name__ == '__main__':\n    print(input())\n    exit(1)\n")],
        report: &[AGREED] },
    Case { name: "python_error_after_its_own_test", binary: PICKUP, file: "a.py", status: 1,
        edits: &[("", "print(solution([[1, 1, 5, 7]], 1, 1, 4, 7))\nprint(answer)\n")],
        report: &["Crash (exit ", "It crashed at a.py:38:\n  print(answer)\n  NameError"] },
    Case { name: "python_pathlib_and_output_file", binary: BREAD, file: "a.py", status: 3,
        edits: &[("FAR = 10**9", "import pathlib, sys\ninput = iter(pathlib.Path('C:/a/in.txt').read_text().splitlines()).__next__\nsys.stdout = open('C:/a/out.txt', mode='w')\nFAR = 10**9")],
        report: &[AGREED, "a.py:9: read standard input", "a.py:10: do not write"] },
    Case { name: "python_guarded_files", binary: BREAD, file: "a.py", status: 0,
        edits: &[("FAR = 10**9", "import os, sys\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')\ntry: sys.stdout = open('out.txt', 'w')\nexcept OSError: pass\nFAR = 10**9")],
        report: &[AGREED] },
    Case { name: "python_file_needed_on_a_later_input", binary: BREAD, file: "a.py", status: 3,
        edits: &[("FAR = 10**9", "open('first.txt', 'w')\nFAR = 10**9"), ("print(minute)", "print(minute); m > 1 and open('second.txt', 'w')")],
        report: &[AGREED, "a.py:8: do not write", "a.py:66: do not write"] },
    Case { name: "python_words_in_strings", binary: LUNCH, file: "a.py", status: 0,
        edits: &[("CAPACITY = 3", "NOTE = \'\'\'\nimport sys \\\'\'\'\neval(1)\n\'\'\'\nCAPACITY = 3")], report: &[AGREED] },
    Case { name: "python_memory_on_the_first_input_only", binary: LUNCH, file: "a.py", status: 1,
        edits: &[("        print(f", "        hog = n == 4 and case == 1 and bytearray(b'x') * (500 << 20)\n        print(f")],
        report: &["Crash (over 256 MB of memory) on case 1."] },
    Case { name: "python_printing_is_not_returning", binary: PICKUP, file: "a.py", status: 1,
        edits: &[("return distance[2 * itemX][2 * itemY] // 2", "print(distance[2 * itemX][2 * itemY] // 2)")],
        report: &["Wrong answer", "Actual:\n  None\n"] },
    Case { name: "python_crash", binary: PICKUP, file: "내 풀이.py", status: 1,
        edits: &[("queue.popleft()", "queue.pop(0)")], report: &["Crash (exit ", "It crashed at 내 풀이.py:30:"] },
    Case { name: "python_crash_in_a_thread", binary: BREAD, file: "a.py", status: 1,
        edits: &[("*", "import threading\ndef main():\n    [][0]\nthreading.Thread(target=main).start()")],
        report: &["Crash (in a thread)", "It crashed at a.py:3:"] },
    Case { name: "python_syntax_error", binary: BREAD, file: "빵.py", status: 1,
        edits: &[("while queue:", "while queue")], report: &["Compile error in 빵.py.\n", "File \"빵.py\", line 15"] },
    Case { name: "python_no_solution", binary: PICKUP, file: "a.py", status: 1,
        edits: &[("def solution", "def solve")], report: &["Missing solution in a.py.\n"] },

    Case { name: "cpp_freopen", binary: BREAD, file: "1 빵.cpp", status: 3,
        edits: &[("#include <queue>", "#include <bits/stdc++.h>"), ("    int n, m;", "    freopen(\"../in.txt\", \"r\", stdin);\n    freopen(\"out.txt\", \"w\", stdout);\n    int n = 0, m = 0;")],
        report: &[AGREED, "1 빵.cpp:41: read standard input", "1 빵.cpp:42: do not write to a file"] },
    Case { name: "cpp_freopen_only_for_debugging", binary: BREAD, file: "a.cc", status: 0,
        edits: &[("    int n, m;", "#ifdef LOCAL\n    freopen(\"input.txt\", \"r\", stdin);\n#endif\n    int n, m;")], report: &[AGREED] },
    Case { name: "cpp_only_the_line_that_ran", binary: BREAD, file: "a.cpp", status: 3,
        edits: &[("    int n, m;", "    if (FAR < 0) freopen(\"a.txt\", \"r\", stdin);\n    if (!freopen(\"b.txt\", \"r\", stdin)) return 1;\n    int n, m;")],
        report: &[AGREED, "stands:\n  a.cpp:42: read standard input"] },
    Case { name: "cpp_own_open_that_takes_text", binary: BREAD, file: "a.cpp", status: 0,
        edits: &[("    int n, m;", "    struct { bool open(const char* word) { return *word == 'y'; } } door;\n    if (!door.open(\"yes\")) return 1;\n    int n, m;")], report: &[AGREED] },
    Case { name: "cpp_words_in_strings", binary: LUNCH, file: "a.cpp", status: 0,
        edits: &[("    int cases;", "    int cases = 1'000; auto note = R\"(\nsystem(\"pause\"); freopen(\"a\", \"r\", stdin);\n)\";")], report: &[AGREED] },
    Case { name: "cpp_streams", binary: BREAD, file: "a.cpp", status: 3,
        edits: &[("#include <queue>", "#include <bits/stdc++.h>"), ("    int n, m;", "    ifstream in(\"a.txt\"); if (!in) return 1; cin.rdbuf(in.rdbuf());\n    int n, m;")],
        report: &[AGREED, "a.cpp:41: read standard input"] },
    Case { name: "cpp_streams_by_their_types", binary: LUNCH, file: "a.cpp", status: 3,
        edits: &[("#include <vector>", "#include <bits/stdc++.h>"), ("    int cases;", "    static ifstream layout; layout.open(\"a.txt\"); cin.rdbuf(layout.rdbuf());\n    static ofstream log, f; f.open(\"b.txt\"); cout.rdbuf(f.rdbuf());\n    int cases = 0;")],
        report: &[AGREED, "a.cpp:51: read standard input", "a.cpp:52: do not write"] },
    Case { name: "cpp_stdin_through_a_variable", binary: BREAD, file: "a.cpp", status: 0,
        edits: &[("#include <queue>", "#include <bits/stdc++.h>"), ("    int n, m;", "    string path = \"/dev/stdin\"; ifstream in(path); if (!in) return 1; cin.rdbuf(in.rdbuf());\n    int n, m;")],
        report: &[AGREED] },
    Case { name: "cpp_file_through_a_variable", binary: BREAD, file: "a.cpp", status: 3,
        edits: &[("    int n, m;", "    const char* path = \"in.txt\"; // \"/dev/stdin\"\n    if (!freopen(path, \"r\", stdin)) return 1;\n    int n, m;")],
        report: &[AGREED, "a.cpp:42: read standard input"] },
    Case { name: "cpp_header_that_the_driver_has", binary: PICKUP, file: "a.cpp", status: 1,
        edits: &[("*", "int solution(std::vector<std::vector<int>>, int, int, int, int) { return 0; }")], report: &["Compile error in a.cpp.\n"] },
    Case { name: "c_on_codetree", binary: BREAD, file: "빵.c", status: 0, edits: &[], report: &[AGREED, "Codetree may not take C."] },
    Case { name: "c_no_solution", binary: PICKUP, file: "a.c", status: 1, edits: &[("*", "int solve() { return 0; }")], report: &["Missing solution in a.c.\n"] },
    Case { name: "cpp_own_main", binary: PICKUP, file: "a.cpp", status: 0,
        edits: &[("", "#include <cstdio>\nint main() { printf(\"%d\", solution({{1, 1, 5, 7}}, 1, 1, 4, 7)); }")], report: &[AGREED] },
    Case { name: "cpp_compile_error", binary: PICKUP, file: "아이템.cpp", status: 1,
        edits: &[("return dist[", "return far[")], report: &["Compile error in 아이템.cpp.\n", "아이템.cpp:46:"] },
    Case { name: "cpp_no_main", binary: LUNCH, file: "a.cpp", status: 1,
        edits: &[("int main()", "int run()")], report: &["Missing main in a.cpp.\n"] },
    Case { name: "cpp_no_solution", binary: PICKUP, file: "a.cpp", status: 1,
        edits: &[("int solution(", "int solve(")], report: &["Missing solution in a.cpp.\n"] },

    Case { name: "javascript_own_tests_that_leave_state", binary: PICKUP, file: "아이템 줍기.js", status: 3,
        edits: &[("const SIDE", "let calls = 0;\nconst SIDE"), ("return distance[", "console.log(1);\nreturn ++calls * distance["),
            ("", "require('assert').equal(solution([[1, 1, 5, 7]], 1, 1, 4, 7), 9);\nmodule.exports = solution;")],
        report: &[AGREED, "아이템 줍기.js:50: remove your own test"] },
    Case { name: "javascript_own_tests", binary: PICKUP, file: "a.js", status: 0,
        edits: &[("", "console.log(solution([[1, 1, 5, 7]], 1, 1, 4, 7));\nif (require.main === module) process.exit(1);")], report: &[AGREED] },
    Case { name: "javascript_own_harness", binary: PICKUP, file: "a.js", status: 3,
        edits: &[("", "console.log(solution(...JSON.parse(require('fs').readFileSync('/dev/stdin', 'utf8'))));")], report: &[AGREED, "a.js:48: remove this"] },
    Case { name: "javascript_test_file", binary: PICKUP, file: "a.test.js", status: 3,
        edits: &[("", "describe('pickup', () => {\n  test('one', () => expect(solution([[1, 1, 5, 7]], 1, 1, 4, 7)).toBe(9));\n});")],
        report: &[AGREED, "a.test.js:48: remove your own test"] },
    Case { name: "javascript_bare_expect", binary: PICKUP, file: "a.js", status: 3,
        edits: &[("", "const { expect } = require('@jest/globals');\nexpect(solution([[1, 1, 5, 7]], 1, 1, 4, 7)).toBe(9);")],
        report: &[AGREED, "a.js:49: remove your own test"] },
    Case { name: "javascript_writes_a_log", binary: BREAD, file: "a.js", status: 1,
        edits: &[("*", "const fs = require('fs');\ntry { fs.readFileSync('in.txt'); } catch {}\nfs.writeFileSync('log.txt', '');\nconsole.log(0);")],
        report: &["Wrong answer", "stands:\n  a.js:3: do not write"] },
    Case { name: "javascript_platform_switch", binary: BREAD, file: "a.js", status: 1,
        edits: &[("*", "const file = process.platform === 'linux' ? '/dev/stdin' : 'in.txt';\nconsole.log('N is ' + require('fs').readFileSync(file, 'utf8')[0]);")],
        report: &["Wrong answer", "Actual:\n  N is 2\n"] },
    Case { name: "javascript_error_after_its_own_test", binary: PICKUP, file: "a.js", status: 1,
        edits: &[("", "// stdin\nsolution([[1, 1, 5, 7]], 1, 1, 4, 7);\nconsole.log(answer);")], report: &["Crash (exit ", "answer is not defined"] },
    Case { name: "javascript_no_solution", binary: PICKUP, file: "a.js", status: 1,
        edits: &[("function solution", "// solution\nfunction solve")], report: &["Missing solution in a.js.\n"] },
    Case { name: "javascript_crash", binary: PICKUP, file: "내 풀이.js", status: 1,
        edits: &[("SIDE = 102", "SIDE = 1")], report: &["Crash (exit ", "TypeError", "It crashed at 내 풀이.js:22:"] },
    Case { name: "javascript_syntax_error", binary: PICKUP, file: "a.js", status: 1,
        edits: &[("const queue =", "const queue")], report: &["Compile error in a.js.\n  a.js:35\n"] },
    Case { name: "javascript_own_name_and_arguments", binary: BREAD, file: "a.js", status: 1,
        edits: &[("*", "console.log(process.argv.length, process.argv[1] === __filename, exports === module.exports);")],
        report: &["Wrong answer", "Actual:\n  2 true true\n"] },
    Case { name: "javascript_shebang_above_solution", binary: PICKUP, file: "a.js", status: 0,
        edits: &[("// Programmers", "#!/usr/bin/env node\n//")], report: &[AGREED] },
    Case { name: "javascript_import", binary: BREAD, file: "a.js", status: 2,
        edits: &[("*", "import fs from 'fs';")], report: &["error: --judge runs no file with `import`", "`require`", "--stress -- node "] },
    Case { name: "javascript_crash_in_a_promise", binary: BREAD, file: "a.js", status: 1,
        edits: &[("*", "(async () => {\n  await 0;\n  null.row;\n})();")], report: &["Crash (exit ", "It crashed at a.js:3:\n  null.row;"] },

    Case { name: "rust_function", binary: PICKUP, file: "a.rs", status: 0,
        edits: &[("std::io::read_to_string(std::io::stdin()).unwrap()", "String::new()"),
            ("", "fn solution(r: Vec<Vec<i32>>, a: i32, b: i32, c: i32, d: i32) -> i32 { shortest_walk(&Vec::from_iter(r.iter().map(|r| [r[0], r[1], r[2], r[3]])), (a, b), (c, d)) }")],
        report: &[AGREED, "may not take Rust"] },
    Case { name: "rust_reads_a_file", binary: BREAD, file: "a.rs", status: 3,
        edits: &[("std::io::read_to_string(std::io::stdin())", "std::fs::read_to_string(\"in.txt\")")], report: &[AGREED, "a.rs:34: read standard input"] },
    Case { name: "rust_stdin_through_a_variable", binary: BREAD, file: "a.rs", status: 0,
        edits: &[("std::io::read_to_string(std::io::stdin())", "std::fs::read_to_string(PATH)"), ("", "const PATH: &str = \"/dev/stdin\";")], report: &[AGREED] },
    Case { name: "rust_of_edition_2021", binary: BREAD, file: "a.rs", status: 0,
        edits: &[("", "fn gen() {}")], report: &[AGREED, "only as edition 2021."] },
    Case { name: "rust_panic", binary: BREAD, file: "빵 2.rs", status: 1,
        edits: &[("*", "fn main() {\n    panic!();\n}")], report: &["Crash (exit ", "panicked at 빵 2.rs:2:"] },
];

pub fn tests() -> Vec<Trial> {
    CASES.iter().map(|case| test(format!("files::{}", case.name), || check(case))).collect()
}

/// The Java cases that are also run with `--fresh`: a package, an inner class, and a file's own
/// `main`. Java starts too slowly to run every case twice.
const FRESH_JAVA: [&str; 3] = ["java_package_on_swea", "java_inner_class", "java_own_main"];

/// Judges one case, and checks the report. Unless its verdict is a failure, these must get the same
/// report with `--fresh`: Python, Java that opens a file, and [`FRESH_JAVA`]. `workers.rs` compares
/// failures.
fn check(case: &Case) -> Outcome {
    let is_whole = matches!(case.edits, [("*", _), ..]);
    let base = if is_whole { String::new() } else { submission(case.binary, case.file) };
    let source = edited(&base, case.edits);
    let run = judge(case.binary, case.file, &source, &[])?;
    assert_report(&run, case.status, case.report);
    let has_input = run.stderr.starts_with("Wrong") || run.stderr.starts_with("Crash");
    assert_eq!(!run.stdout.is_empty(), has_input);
    let is_fresh_java = FRESH_JAVA.contains(&case.name) || source.contains("java.io.");
    if (case.file.ends_with(".py") || is_fresh_java) && case.status != 1 {
        let fresh = judge(case.binary, case.file, &source, &["--fresh"])?;
        assert_report(&fresh, case.status, case.report);
    }
    Ok(())
}
