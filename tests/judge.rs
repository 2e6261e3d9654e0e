//! `--judge` on files as learners save them. Most are one of our submissions with a habit added.

mod common;

use common::{BREAD, Binary, LUNCH, PICKUP, Run, skip};
use libtest_mimic::{Arguments, Completion, Failed, Trial};
use std::fs;
use std::process::{Command, ExitCode};

/// A file, and what must be said of it.
struct Case {
    name: &'static str,
    binary: Binary,
    file: &'static str,
    /// What to replace in our submission. An empty pattern appends, and `*` replaces it all.
    edits: &'static [(&'static str, &'static str)],
    status: i32,
    /// The report starts with the first of these, and has the others in it.
    report: &'static [&'static str],
}

const AGREED: &str = "6 cases agreed.\n";

#[rustfmt::skip]
const CASES: &[Case] = &[
    Case { name: "java_class_named_otherwise", binary: LUNCH, file: "[2383] 점심 식사시간.java", status: 3,
        edits: &[("public class Solution {", "class Helper {}\npublic class 점심_2383 {")],
        report: &[AGREED, "[2383] 점심 식사시간.java:8: rename the class `점심_2383` to `Solution`"] },
    Case { name: "java_package_on_swea", binary: LUNCH, file: "2383.java", status: 3,
        edits: &[("import java.util.*;", "package 모의.swea;\nimport java.util.*;")],
        report: &[AGREED, "2383.java:5: remove the `package` line"] },
    Case { name: "java_package_elsewhere", binary: PICKUP, file: "아이템 줍기.java", status: 0,
        edits: &[("import java.util.*;", "package level3;\nimport java.util.*;")], report: &[AGREED] },
    Case { name: "java_public_helper", binary: BREAD, file: "Bread.java", status: 3,
        edits: &[("public class Main", "public class Cell {}\nclass Main")],
        report: &[AGREED, "Bread.java:7: only the class `Main` may be public"] },
    Case { name: "java_set_in", binary: LUNCH, file: "Solution.java", status: 3,
        edits: &[("args) {", "args) throws Exception {\nSystem.setIn(new java.io.FileInputStream(new java.io.File(\"res/\" + \"in.txt\")));")],
        report: &[AGREED, "Solution.java:46: read standard input, not a file"] },
    Case { name: "java_commented_out", binary: LUNCH, file: "Solution.java", status: 0,
        edits: &[("args) {", "args) { // System.setIn(new FileInputStream(\"input.txt\"));\n/* package a;\n*/ String s = \"package b;\";")],
        report: &[AGREED, "SW Expert Academy allows 3 s for Java"] },
    Case { name: "java_own_main", binary: PICKUP, file: "Solution.java", status: 0,
        edits: &[("", "public class Test { public static void main(String[] a) { System.exit(1); } }"), ("return dist[", "System.out.println(1); return dist[")],
        report: &[AGREED] },
    Case { name: "java_crash", binary: PICKUP, file: "내 풀이.java", status: 1,
        edits: &[("SIDE = 52", "SIDE = 1")],
        report: &["Crash (exit ", "ArrayIndexOutOfBoundsException", "Solution.solution(내 풀이.java:25)"] },
    Case { name: "java_heap", binary: BREAD, file: "Main.java", status: 1,
        edits: &[("args) {", "args) { int[] all = new int[70_000_000];")], report: &["Crash (exit ", "OutOfMemoryError"] },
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
        report: &["Wrong answer on case 1 ", "코드트리 빵.py:8: read standard input"] },
    Case { name: "python_debug_lines", binary: BREAD, file: "a.py", status: 1,
        edits: &[("minute += 1", "minute += 1; print('사람', people)")], report: &["Wrong answer on case 1 ", "사람 []"] },
    Case { name: "python_own_tests", binary: PICKUP, file: "87694.py", status: 0,
        edits: &[("from collections import deque", "from collections import deque\ncalls = []"),
            ("    return distance.get((itemX, itemY), -1)", "    print(distance)\n    calls.append(1)\n    return distance[itemX, itemY] / len(calls)"),
            ("", "got = solution([[1, 1, 5, 7]], 1, 1, 4, 7)\nassert got == 9\nprint(input())\nif __name__ == '__main__':\n    exit(1)\n")],
        report: &[AGREED] },
    Case { name: "python_printing_is_not_returning", binary: PICKUP, file: "a.py", status: 1,
        edits: &[("return distance.get((itemX, itemY), -1)", "print(distance[itemX, itemY])")],
        report: &["Wrong answer", "Actual:\n  None\n"] },
    Case { name: "python_crash", binary: PICKUP, file: "내 풀이.py", status: 1,
        edits: &[("queue.popleft()", "queue.pop(0)")], report: &["Crash (exit ", "  File \"내 풀이.py\", line 28, in solution"] },
    Case { name: "python_syntax_error", binary: BREAD, file: "빵.py", status: 1,
        edits: &[("while queue:", "while queue")], report: &["Compile error in 빵.py.\n", "File \"빵.py\", line 15"] },
    Case { name: "python_no_solution", binary: PICKUP, file: "a.py", status: 1,
        edits: &[("def solution", "def solve")], report: &["Missing solution in a.py.\n"] },

    Case { name: "cpp_freopen", binary: BREAD, file: "1 빵.cpp", status: 3,
        edits: &[("#include <queue>", "#include <bits/stdc++.h>"), ("    int n, m;", "    freopen(\"../in.txt\", \"r\", stdin);\n    freopen(\"out.txt\", \"w\", stdout);\n    int n = 0, m = 0;")],
        report: &[AGREED, "1 빵.cpp:41: read standard input", "1 빵.cpp:42: print to standard output"] },
    Case { name: "cpp_freopen_only_for_debugging", binary: BREAD, file: "a.cc", status: 0,
        edits: &[("    int n, m;", "#ifdef LOCAL\n    freopen(\"input.txt\", \"r\", stdin);\n#endif\n    int n, m;")], report: &[AGREED] },
    Case { name: "cpp_own_main", binary: PICKUP, file: "a.cpp", status: 0,
        edits: &[("", "#include <cstdio>\nint main() { printf(\"%d\", solution({{1, 1, 5, 7}}, 1, 1, 4, 7)); }")], report: &[AGREED] },
    Case { name: "cpp_compile_error", binary: PICKUP, file: "아이템.cpp", status: 1,
        edits: &[("return dist[itemX]", "return far[itemX]")], report: &["Compile error in 아이템.cpp.\n", "아이템.cpp:47:"] },
    Case { name: "cpp_no_main", binary: LUNCH, file: "a.cpp", status: 1,
        edits: &[("int main()", "int run()")], report: &["Missing main in a.cpp.\n"] },
    Case { name: "cpp_no_solution", binary: PICKUP, file: "a.cpp", status: 1,
        edits: &[("int solution(", "int solve(")], report: &["Missing solution in a.cpp.\n"] },

    Case { name: "javascript_own_tests", binary: PICKUP, file: "아이템 줍기.js", status: 0,
        edits: &[("const SIDE", "let calls = 0;\nconst SIDE"), ("return distance[itemX][itemY];", "console.log(1);\nreturn distance[itemX][itemY] * ++calls;"),
            ("", "require('assert').equal(solution([[1, 1, 5, 7]], 1, 1, 4, 7), 9);\nmodule.exports = solution;")],
        report: &[AGREED] },
    Case { name: "javascript_crash", binary: PICKUP, file: "내 풀이.js", status: 1,
        edits: &[("SIDE = 52", "SIDE = 1")], report: &["Crash (exit ", "TypeError", "at solution (내 풀이.js:22:"] },
    Case { name: "javascript_syntax_error", binary: PICKUP, file: "a.js", status: 1,
        edits: &[("const queue =", "const queue")], report: &["Compile error in a.js.\n  a.js:28\n"] },

    Case { name: "rust_function", binary: PICKUP, file: "a.rs", status: 0,
        edits: &[("std::io::read_to_string(std::io::stdin()).unwrap()", "String::new()"),
            ("", "fn solution(r: Vec<Vec<i32>>, a: i32, b: i32, c: i32, d: i32) -> i32 { shortest_walk(&Vec::from_iter(r.iter().map(|r| [r[0], r[1], r[2], r[3]])), (a, b), (c, d)) }")],
        report: &[AGREED, "may not take Rust"] },
    Case { name: "rust_panic", binary: BREAD, file: "빵 2.rs", status: 1,
        edits: &[("*", "fn main() {\n    panic!();\n}")], report: &["Crash (exit ", "panicked at 빵 2.rs:2:"] },
];

/// Bugs written into our Python submissions, which share no code with the library's mistakes: the
/// problem, the text to replace, its replacement, and the name that it must get, if any.
#[rustfmt::skip]
const PLANTED: &[(Binary, &str, &str, &str)] = &[
    (BREAD, "(-1, 0), (0, -1), (0, 1), (1, 0)", "(-1, 0), (0, 1), (1, 0), (0, -1)", "step-order"),
    (BREAD, "stores[i], around)", "stores[i], around); closed[stores[i][0]][stores[i][1]] = people[i] == stores[i]", "store-closes-at-once"),
    (LUNCH, "done[i - CAPACITY])", "done[i - CAPACITY] + 1)", "waiter-pauses-again"),
    (LUNCH, "range(1 << len(people))", "range(1, (1 << len(people)) - 1)", "stair-never-empty"),
    (PICKUP, "queue.append((nx, ny))", "queue.append((nx, ny)); break", "one-way-round"),

    (BREAD, "camps.append((row, col))", "camps.insert(0, (row, col))", ""),
    (BREAD, "stores.append((row, col))", "stores.insert(0, (row, col))", ""),
    (BREAD, "print(minute)", "print(minute + (m > 2 and n % 2))", ""),
    (BREAD, "    minute = 0", "    minute = 0; assert n * m < 16", ""),
    (BREAD, "if (row, col) == store:", "if (row, col) == store and row > 1:", ""),
    (LUNCH, "abs(r - row) + abs(c - col)", "max(abs(r - row), abs(c - col))", ""),
    (LUNCH, "sorted(arrivals)", "arrivals", ""),
    (LUNCH, "range(1 << len(people))", "range(1, 1 << len(people))", ""),
    (PICKUP, "return distance.get((itemX, itemY), -1)", "return len(distance) - distance[itemX, itemY]", ""),
    (PICKUP, "return distance.get((itemX, itemY), -1)", "return abs(itemX - characterX) + abs(itemY - characterY)", ""),
    (PICKUP, "x, y = queue.popleft()", "x, y = queue.popleft(); assert max(x, y) < 45", ""),
];

type Test = fn() -> Result<Completion, Failed>;

fn main() -> ExitCode {
    let others: &[(&str, Test)] = &[
        ("encodings", encodings),
        ("a_run_over_the_limit_earns_a_warning", a_run_over_the_limit_earns_a_warning),
        ("cpp_crash_has_its_line", cpp_crash_has_its_line),
        ("a_wrong_set_up_is_exit_2", a_wrong_set_up_is_exit_2),
        #[cfg(unix)]
        ("a_stub_is_passed_over", a_stub_is_passed_over),
    ];
    let cases = CASES.iter().map(|case| Trial::ignorable_test(case.name, || check(case)));
    let others = others.iter().map(|&(name, test)| Trial::ignorable_test(name, test));
    let planted = PLANTED.iter().enumerate().map(|(index, &bug)| {
        Trial::ignorable_test(format!("planted::{index}::{}", bug.3), move || planted(bug))
    });
    // `--judge` uses every core itself, and a diagnosis has only so many seconds.
    let mut arguments = Arguments::from_args();
    arguments.test_threads.get_or_insert(1);
    libtest_mimic::run(&arguments, cases.chain(others).chain(planted).collect()).exit_code()
}

fn submission(binary: Binary, file: &str) -> String {
    let language = match file.rsplit('.').next().unwrap() {
        "rs" => "rust",
        "cc" => "cpp",
        extension => extension,
    };
    binary.run(&["--submission", language], "").ok()
}

/// Judges `bytes` as a file in a folder of its own, which must stay as it is.
fn judge(binary: Binary, file: &str, bytes: &[u8], set_up: impl FnOnce(&mut Command)) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), bytes).unwrap();
    let mut command = Command::new(binary.path);
    set_up(command.args(["--cases", "6", "--judge", file]).current_dir(&folder));
    let run = common::run(&mut command, "");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read(folder.path().join(file)).unwrap(), bytes);
    run
}

fn check(case: &Case) -> Result<Completion, Failed> {
    let mut source = submission(case.binary, case.file);
    for &(from, to) in case.edits {
        source = match from {
            "" => source + to,
            "*" => to.to_owned(),
            _ if source.contains(from) => source.replacen(from, to, 1),
            _ => panic!("no {from:?} to replace"),
        };
    }
    let run = judge(case.binary, case.file, source.as_bytes(), |_| ());
    if let Some(reason) = run.missing_tool() {
        return skip(reason);
    }
    let report = &run.stderr;
    assert!(run.status == Some(case.status) && report.starts_with(case.report[0]), "{report}");
    assert!(case.report.iter().all(|part| report.contains(part)), "{report}");
    assert!(!report.contains("attempt") && !report.to_lowercase().contains("driver"), "{report}");
    let has_input = report.starts_with("Wrong") || report.starts_with("Crash");
    assert_eq!(!run.stdout.is_empty(), has_input);
    Ok(Completion::Completed)
}

fn planted((binary, from, to, name): (Binary, &str, &str, &str)) -> Result<Completion, Failed> {
    let source = submission(binary, "a.py").replacen(from, to, 1);
    let run = judge(binary, "a.py", source.as_bytes(), |it| _ = it.args(["--cases", "100"]));
    if let Some(reason) = run.missing_tool() {
        return skip(reason);
    }
    let named: String =
        run.stderr.lines().filter_map(|it| it.strip_prefix("Likely mistake: ")).collect();
    assert_eq!((run.status, &*named), (Some(1), name), "{}", run.stderr);
    assert_eq!(run.stderr.contains("What was seen:"), name.is_empty(), "{}", run.stderr);
    Ok(Completion::Completed)
}

fn encodings() -> Result<Completion, Failed> {
    // 정답 in CP949.
    let korean = b"\xC1\xA4\xB4\xE4\r\n";
    for (file, comment) in [("a.cpp", "// "), ("a.java", "// "), ("a.py", "# coding: cp949 ")] {
        let source = submission(BREAD, file).replace('\n', "\r\n");
        let utf16 = format!("\u{FEFF}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [[comment.as_bytes(), korean, source.as_bytes()].concat(), utf16] {
            let run = judge(BREAD, file, &bytes, |_| ());
            if let Some(reason) = run.missing_tool() {
                return skip(reason);
            }
            assert_eq!(run.status, Some(0), "{}", run.stderr);
        }
    }
    Ok(Completion::Completed)
}

fn a_run_over_the_limit_earns_a_warning() -> Result<Completion, Failed> {
    let pause = "fn main() { std::thread::sleep(std::time::Duration::from_millis(1200));";
    let source = submission(BREAD, "a.rs").replace("fn main() {", pause);
    let run = judge(BREAD, "a.rs", source.as_bytes(), |it| _ = it.args(["--cases", "1"]));
    assert!(run.status == Some(0) && run.stderr.contains("Codetree allows 1 s for C++"), "{run:?}");
    assert!(run.stderr.contains("\nwarning: that is over the limit"), "{run:?}");
    Ok(Completion::Completed)
}

fn cpp_crash_has_its_line() -> Result<Completion, Failed> {
    let source =
        "#include <vector>\nint main() {\n  std::vector<int> none;\n  return none[0];\n}\n";
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("a.cpp"), source)?;
    let links = common::cxx().is_some_and(|mut compiler| {
        compiler.args(["-fsanitize=address,undefined", "a.cpp"]).current_dir(&folder);
        common::run(&mut compiler, "").status == Some(0)
    });
    if !links {
        return skip("no C++ compiler with the sanitizers");
    }
    let report = judge(BREAD, "빵 (1).cpp", source.as_bytes(), |_| ()).stderr;
    assert!(report.starts_with("Crash ("), "{report}");
    assert!(report.contains("stop it at 빵 (1).cpp:4:\n  return none[0];\n"), "{report}");
    Ok(Completion::Completed)
}

fn a_wrong_set_up_is_exit_2() -> Result<Completion, Failed> {
    for (file, variable, value, advice) in [
        ("a.kt", "UNUSED", "", "one of .java, .py, .cpp, .js, .rs"),
        ("a.js", "PATH", "", "no working node or nodejs on PATH: install Node.js"),
        ("a.py", "PYTHON", "no-such-python", "PYTHON is set, but `no-such-python` does not run"),
        ("a.cpp", "CXX", "no-such-compiler", "CXX is set"),
        ("a.java", "JAVA_HOME", "no-such-folder", "point it at a JDK"),
    ] {
        let run = judge(BREAD, file, b"", |command| _ = command.env(variable, value));
        assert!(run.status == Some(2) && run.stderr.contains(advice), "{run:?}");
    }
    let run = BREAD.run(&["--judge", "no-such.py"], "");
    assert!(run.status == Some(2) && run.stderr.contains("cannot read no-such.py"), "{run:?}");
    Ok(Completion::Completed)
}

/// `python3` fails as Windows' stub does, and `python` works. For lunch, PyPy comes before both.
#[cfg(unix)]
fn a_stub_is_passed_over() -> Result<Completion, Failed> {
    use std::os::unix::fs::symlink;
    let Some(mut python) = common::tool("python3") else { return skip("no python3") };
    let real = common::run(python.args(["-c", "import sys; print(sys.executable)"]), "").ok();
    let tools = tempfile::tempdir()?;
    symlink(which::which("false")?, tools.path().join("python3"))?;
    symlink(real.trim(), tools.path().join("python"))?;
    symlink(real.trim(), tools.path().join("pypy3"))?;
    for (binary, expected) in [(BREAD, "/python\n"), (LUNCH, "/pypy3\n")] {
        let source = b"print(__import__('sys').executable)";
        let run = judge(binary, "a.py", source, |it| {
            _ = it.env("PATH", tools.path()).env_remove("PYTHON")
        });
        assert!(run.stderr.starts_with("Wrong answer") && run.stderr.contains(expected), "{run:?}");
    }
    Ok(Completion::Completed)
}
