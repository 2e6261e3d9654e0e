//! The README's recipe for a solution of one's own, followed in a temporary copy of the project.

use crate::common::run;
use itertools::Itertools;
use std::fs;
use std::path::Path;
use std::process::Command;

/// It has no doc comment, and Korean that our own messages may not have.
const MAZE: &str = r#"
use judge_solutions::{Point, bfs::Bfs, grid::{Grid, ORTHOGONAL}};
use proconio::{input, marker::Chars};

fn main() {
    input! { rows: [Chars], goal: Point }
    let maze = Grid::from(rows);
    while maze.rows() == 3 {
        std::thread::park();
    }
    assert!(maze[goal] != '#', "{goal:?}은 벽");
    let mut bfs = Bfs::new(&maze);
    bfs.search([Point::new(0, 0)], ORTHOGONAL, |_, to| maze[to] != '#');
    println!("{}\n{}", bfs.distance(goal).unwrap(), bfs.reached().count());
}
"#;

const FILES: &[(&str, &str)] = &[
    ("src/bin/maze.rs", MAZE),
    ("inputs/maze/clean.in", "2\n.#.\n...\n0 2\n"),
    ("inputs/maze/clean.out", "4\n5\n"),
    ("inputs/maze/예제 1.in", "\u{FEFF}2 \r\n.#. \r\n...\r\n0 2"),
    ("inputs/maze/예제 1.out", "\u{FEFF}4 \r\n5"),
    ("inputs/maze/wrong.in", "1 ... 0 2"),
    ("inputs/maze/wrong.out", "7\n3\n"),
    ("inputs/maze/panics.in", "1 .# 0 1"),
    ("inputs/maze/panics.out", "0"),
    ("inputs/maze/hangs.in", "3 . . . 0 0"),
    ("inputs/maze/hangs.out", "0"),
    ("inputs/maze/no-output.in", "1 . 0 0"),
    ("inputs/maze/no-input.out", "0"),
    ("inputs/orphan/1.in", "1"),
    ("inputs/orphan/1.out", "1"),
    ("src/bin/empty.rs", "fn main() {}"),
    ("inputs/empty/sample_input.txt", "1"),
];

/// Each test that must fail, with what it must say.
const FAILURES: [(&str, &str); 7] = [
    ("empty", "inputs/empty has no cases"),
    ("maze::hangs", "maze was stopped after 10 s"),
    ("maze::no-input", "cannot read inputs/maze/no-input.in"),
    ("maze::no-output", "cannot read inputs/maze/no-output.out"),
    ("maze::panics", "Point { row: 0, col: 1 }은 벽"),
    ("maze::wrong", "--- wrong.out\n+++ actual\n@@ -1,2 +1,2 @@\n-7\n+2\n 3\n"),
    ("orphan", "inputs/orphan has no solution: src/bin/orphan.rs is missing"),
];

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for name in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().file_name()) {
            copy(&from.join(&name), &to.join(&name));
        }
    } else {
        fs::copy(from, to).unwrap();
    }
}

#[test]
#[ignore = "slow"]
fn plain_cargo_test_finds_it() {
    // The folder is fixed, so that the next run reuses the build of the dependencies.
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("own-solution");
    fs::create_dir_all(&folder).unwrap();
    for name in ["Cargo.toml", "Cargo.lock", "README.md", "src", "tests", "inputs"] {
        let _ = fs::remove_dir_all(folder.join(name));
        copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join(name), &folder.join(name));
    }
    for (name, text) in FILES {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), text).unwrap();
    }

    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--offline", "--no-fail-fast", "--color=never", "--target-dir", "target"]);
    let tested = run(cargo.current_dir(&folder), "");
    let log = format!("{}\n{}", tested.stderr, tested.stdout);
    let with_result = |result: &str| {
        let lines = tested.stdout.lines().filter_map(|line| line.strip_prefix("test "));
        lines.filter_map(|line| line.strip_suffix(result)).map(str::trim).sorted().collect_vec()
    };
    assert_eq!(with_result("... FAILED"), FAILURES.map(|(name, _)| name), "{log}");
    assert!(FAILURES.iter().all(|(_, message)| log.contains(message)), "{log}");
    for name in ["maze::clean", "maze::예제 1", "codetree_bread::official-1"] {
        assert!(with_result("... ok").contains(&name), "{log}");
    }
    assert!(log.contains("error: 1 target failed") && !log.contains("warning: "), "{log}");
}
