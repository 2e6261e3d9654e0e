//! Tests that the user's machine and settings are never blamed on the program being judged.

use crate::common::planted::edited;
use crate::common::{self, BREAD, PICKUP};
use crate::harness::{
    Outcome, assert_lacks, assert_report, judge, judge_with, listed, submission, with_its_tool,
};
use libtest_mimic::Trial;
use std::fs;

const AGREED: &str = "6 cases agreed.\n";

pub fn tests() -> Vec<Trial> {
    listed![
        encodings,
        settings_of_the_user_change_nothing,
        a_wrong_set_up_is_exit_2,
        a_missing_python_package_is_exit_2,
        other_languages_are_sent_to_stress,
        files_beside_it_are_not_on_the_site,
        clang_takes_what_gcc_takes_or_is_named,
        clang_with_libcxx_has_what_gcc_has,
        a_run_over_the_limit_earns_a_warning,
        #[cfg(unix)]
        a_compiler_that_is_killed_is_exit_2,
        #[cfg(unix)]
        a_stub_is_passed_over,
        #[cfg(unix)]
        a_broken_compiler_is_exit_2,
        #[cfg(unix)]
        a_broken_header_is_exit_2,
        #[cfg(unix)]
        visual_studio_alone_gets_a_way_out,
        #[cfg(target_os = "linux")]
        only_memory_in_use_counts,
    ]
}

fn encodings() -> Outcome {
    for (file, comment, name) in [
        ("a.cpp", "// ", "minute"),
        ("a.java", "// ", "minute"),
        ("a.java", "// ", "Main {"),
        ("a.py", "# coding: cp949 ", "minute"),
        ("a.py", "# ", "minute"),
    ] {
        let is_class = name == "Main {";
        let korean = if is_class {
            "Main { static class 사람 {} 사람 첫째 = new 사람();"
        } else {
            "시간"
        };
        let source = format!("{comment}정답\n{}", submission(BREAD, file).replace(name, korean));
        let source = source.replace('\n', "\r\n");
        let utf16 = format!("\u{FEFF}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [encoding_rs::EUC_KR.encode(&source).0.into_owned(), utf16] {
            assert_report(&judge(BREAD, file, bytes, &[])?, 0, &[AGREED]);
        }
    }
    Ok(())
}

fn settings_of_the_user_change_nothing() -> Outcome {
    let node = "console.log(Number(require('fs').readFileSync(0, 'utf8').length > 0) * 6);";
    let settings = [
        ("FORCE_COLOR", "1"),
        ("NODE_OPTIONS", "--require=no-such-module"),
        ("_JAVA_OPTIONS", "-verbose:gc -Xmx2m"),
        ("JAVA_TOOL_OPTIONS", "-Dfile.encoding=UTF-16"),
        ("PYTHONWARNINGS", "error"),
        ("PYTHONINSPECT", "1"),
        ("LC_ALL", "POSIX"),
    ];
    let with = |file: &str, source: &str| {
        with_its_tool(judge_with(BREAD, file, source, |run| _ = run.envs(settings).arg("--fresh")))
    };
    assert_report(&with("a.js", node)?, 1, &["Wrong answer", "Actual:\n  6\n"]);
    assert_report(&with("a.py", &(submission(BREAD, "a.py") + "NOTE = '\\d'"))?, 0, &[AGREED]);
    let java = submission(BREAD, "a.java");
    assert_report(&with("a.java", &java)?, 0, &[AGREED]);
    let korean = edited(&java, &[("println(minute)", "println(\"답 \" + minute)")]);
    let run = judge_with(BREAD, "a.java", korean, |run| _ = run.envs(settings));
    assert_report(&run, 1, &["Wrong answer", "Actual:\n  답 "]);
    // An installer may leave `JAVA_HOME` pointing at a runtime without a compiler.
    let run = judge_with(BREAD, "a.java", java, |run| _ = run.env("JAVA_HOME", "no-such-folder"));
    assert_report(&with_its_tool(run)?, 0, &[AGREED]);
    Ok(())
}

fn a_wrong_set_up_is_exit_2() {
    for (file, variable, value, advice) in [
        ("a.txt", "UNUSED", "", "one of .java, .py, .cpp, .c, .js, .rs"),
        ("a.js", "PATH", "", "no working node or nodejs on PATH: install Node.js"),
        ("a.py", "PYTHON", "no-such-python", "PYTHON is set, but `no-such-python` does not run"),
        ("a.cpp", "CXX", "no-such-compiler", "CXX is set"),
        ("a.c", "CC", "no-such-compiler", "CC is set"),
    ] {
        let run = judge_with(BREAD, file, "", |command| _ = command.env(variable, value));
        assert_report(&run, 2, &["error: ", advice]);
    }
    assert_report(
        &BREAD.run(&["--judge", "no-such.py"], ""),
        2,
        &["error: cannot read no-such.py"],
    );
}

fn other_languages_are_sent_to_stress() {
    for (file, title) in [("a.kt", "Kotlin"), ("a.cs", "C#"), ("a.swift", "Swift"), ("a.go", "Go")]
    {
        let parts = ["error: ", title, "programmers_item_pickup --stress -- ", "plain form"];
        assert_report(&judge_with(PICKUP, file, "", |_| ()), 2, &parts);
    }
}

fn files_beside_it_are_not_on_the_site() -> Outcome {
    for (file, edit, other, text, line) in [
        ("a.py", ("FAR = 10**9", "from mine import FAR"), "mine.py", "FAR = 99", "a.py:8: "),
        (
            "a.java",
            ("Integer.MAX_VALUE", "Mine.FAR"),
            "Mine.java",
            "class Mine { static final int FAR = 99; }",
            "a.java:11: ",
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(file), edited(&submission(BREAD, file), &[edit])).unwrap();
        fs::write(folder.path().join(other), text).unwrap();
        let mut command = BREAD.command();
        command.args(["--cases", "6", "--judge", file]).current_dir(&folder);
        let run = with_its_tool(common::run(&mut command, ""))?;
        assert_report(&run, 3, &[AGREED, &format!("{line}the site does not have")]);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
    Ok(())
}

fn clang_takes_what_gcc_takes_or_is_named() -> Outcome {
    common::tool("clang++").ok_or("no clang++")?;
    let with = |line: &str| {
        let source = edited(
            &submission(BREAD, "a.cpp"),
            &[("    int minute = 0;", &format!("int minute = 0; {line}"))],
        );
        judge_with(BREAD, "a.cpp", source, |run| _ = run.env("CXX", "clang++"))
    };
    assert_report(&with("register int unused = 0; int sizes[] = {camps.size()};"), 0, &[AGREED]);
    assert_report(&with("int seen[n] = {1};"), 1, &["Compile error", "That is what clang says"]);
    Ok(())
}

/// Needs `LIBCXX`, a command that runs clang with libc++ and no `<bits/stdc++.h>`, as on a Mac.
fn clang_with_libcxx_has_what_gcc_has() -> Outcome {
    let compiler = std::env::var("LIBCXX").map_err(|_| "set LIBCXX to a clang++ with libc++")?;
    let with =
        |source: &str| judge_with(BREAD, "a.cpp", source, |run| _ = run.env("CXX", &compiler));
    let more = "struct Less : binary_function<int, int, bool> {}; regex digits; auto_ptr<int> old;";
    let source = format!("{}{more}", include_str!("../attempts/bread/rarer-headers.cpp"));
    assert_report(&with(&source), 0, &[AGREED]);
    for (room, error) in [(1, "heap-buffer-overflow"), (9, "container-overflow")] {
        let source = format!(
            "#include <vector>\nint main() {{\nstd::vector<long> one(1);\none.reserve({room});\none[1] = 1;\n}}"
        );
        let run = with(&source);
        assert_report(
            &run,
            1,
            &["Wrong answer", "a.cpp:5:\n  one[1] = 1;\n  an index is outside its array\n"],
        );
        assert_lacks(&run, &[error]);
    }
    Ok(())
}

#[cfg(unix)]
fn a_compiler_that_is_killed_is_exit_2() {
    let (_folder, stub) = crate::roles::compiler("killed");
    let run =
        judge_with(BREAD, "a.cpp", submission(BREAD, "a.cpp"), |run| _ = run.env("CXX", &stub));
    assert_report(&run, 2, &["error: your file was not judged", "ran out of time or was killed"]);
}

fn a_run_over_the_limit_earns_a_warning() -> Outcome {
    let pause = "#include <thread>\nint main() { this_thread::sleep_for(1100ms);";
    let source = submission(BREAD, "a.cpp").replace("int main() {", pause);
    let parts =
        ["1 case agreed", "Codetree allows 1 s for C++", "\nwarning: that is over the limit"];
    assert_report(&judge(BREAD, "a.cpp", source, &["--cases", "1"])?, 0, &parts);
    Ok(())
}

/// A `python3` that only fails, like Windows' stub, is skipped for a working `python`. For lunch,
/// PyPy is preferred to both.
#[cfg(unix)]
fn a_stub_is_passed_over() -> Outcome {
    use std::os::unix::fs::symlink;
    let mut python = common::tool("python3").ok_or("no python3")?;
    let real = common::run(python.args(["-c", "import sys; print(sys.executable)"]), "").ok();
    let tools = tempfile::tempdir().unwrap();
    symlink(which::which("false").unwrap(), tools.path().join("python3")).unwrap();
    symlink(real.trim(), tools.path().join("python")).unwrap();
    symlink(real.trim(), tools.path().join("pypy3")).unwrap();
    for (binary, expected) in [(BREAD, "/python\n"), (common::LUNCH, "/pypy3\n")] {
        let run = judge_with(binary, "a.py", "print(__import__('sys').executable)", |run| {
            _ = run.env("PATH", tools.path()).env_remove("PYTHON")
        });
        assert_report(&run, 1, &["Wrong answer", expected]);
    }
    Ok(())
}

#[cfg(unix)]
fn a_broken_compiler_is_exit_2() {
    let (_folder, stub) = crate::roles::compiler("g++");
    let run =
        judge_with(BREAD, "a.cpp", submission(BREAD, "a.cpp"), |run| _ = run.env("CXX", &stub));
    assert_report(
        &run,
        2,
        &["error: ", "cannot build even a tiny program", "no C++17 here", "install g++"],
    );
}

/// The program's first line hides all installed packages, so numpy is missing on every machine.
fn a_missing_python_package_is_exit_2() -> Outcome {
    let hide = "import sys; sys.path[:] = [at for at in sys.path if '-packages' not in at]\n";
    let with = |line: &str| {
        let source = [hide, line, &submission(PICKUP, "a.py")].concat();
        judge(PICKUP, "a.py", source, &["--fresh"])
    };
    for line in ["import numpy as np\n", "import math, numpy\n", "if True: import numpy.linalg\n"] {
        let missing = "error: the package `numpy` is not installed, so your file was not judged.\n";
        assert_report(&with(line)?, 2, &[missing]);
    }
    let optional = "try:\n    import numpy\nexcept ImportError:\n    pass\n";
    assert_report(&with(optional)?, 0, &[AGREED]);
    assert_report(&with("import colections\n")?, 1, &["Crash (", "No module named 'colections'"]);
    Ok(())
}

#[cfg(unix)]
fn a_broken_header_is_exit_2() -> Outcome {
    common::tool("g++").ok_or("no g++")?;
    let (_folder, stub) = crate::roles::compiler("mingw-8.1");
    let source = submission(BREAD, "a.cpp");
    let with = |source: &str| judge_with(BREAD, "a.cpp", source, |run| _ = run.env("CXX", &stub));
    let run = with(&source.replace("<queue>", "<bits/stdc++.h>"));
    assert_report(&run, 2, &["error: ", "cannot build even a tiny program", "install g++"]);
    assert_report(&with(&source), 0, &[AGREED]);
    Ok(())
}

#[cfg(unix)]
fn visual_studio_alone_gets_a_way_out() {
    let tools = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(which::which("false").unwrap(), tools.path().join("cl")).unwrap();
    let run =
        judge_with(BREAD, "a.cpp", "", |run| _ = run.env("PATH", tools.path()).env_remove("CXX"));
    assert_report(&run, 2, &["error: ", "Visual Studio", "install g++", "--stress -- "]);
}

#[cfg(target_os = "linux")]
fn only_memory_in_use_counts() -> Outcome {
    let with = |line: &str| edited(&submission(BREAD, "a.c"), &[("int main(void) {", line)]);
    let reserves = with("int main(void) { char* volatile spare = malloc(3ul << 30); spare[0] = 1;");
    assert_report(&judge(BREAD, "a.c", reserves, &[])?, 0, &[AGREED]);
    let fills =
        with("int main(void) { for (;;) { volatile char* more = malloc(4000); *more = 1; }");
    assert_report(
        &judge(BREAD, "a.c", fills, &["--timeout", "60"])?,
        1,
        &["Crash (over 1 GiB of memory)"],
    );
    Ok(())
}
