//! Runs `--judge` on the files in `tests/attempts`, each of which shows one kind of fault.

use crate::common::{BREAD, Binary, LUNCH, PICKUP, run};
use crate::harness::{
    Outcome, PATIENT, assert_lacks, assert_report, has_workers, named, test, with_its_tool,
};
use libtest_mimic::Trial;
use std::path::Path;

const AGREED: &str = "20 cases agreed.\n";
const WRONG: &str = "Wrong answer on case ";
const TIME_OUT: &str = "Time-out (over 2 s) on case ";
/// The verdicts for an endless loop or recursion, which on a fast machine may crash before the
/// timeout.
const NO_END: &str = "Time-out (over 2 s) on case |Crash (";
/// The verdicts for a mistake that leaves somebody stuck: the program may answer wrongly or crash.
const STUCK: &str = "Wrong answer on case |Crash (";

/// The problem, the file, the expected exit status, the mistakes that the report must name, and the
/// text that the report must contain.
type Attempt = (Binary, &'static str, i32, &'static [&'static str], &'static [&'static str]);

#[rustfmt::skip]
const ATTEMPTS: &[Attempt] = &[
    (BREAD, "own-open.cpp", 0, &[], &[AGREED]),
    (BREAD, "TextBlock.java", 0, &[], &[AGREED]),
    (BREAD, "narrowing.cpp", 0, &[], &[AGREED]),
    (BREAD, "guarded-files.cpp", 0, &[], &[AGREED]),
    (BREAD, "writes-a-log.py", 3, &[], &[AGREED, "stands:\n  writes-a-log.py:1: do not write"]),
    (BREAD, "breakpoint.py", 1, &[], &["Crash (exit "]),
    (BREAD, "joined-path.py", 3, &[], &[AGREED, "joined-path.py:2: read standard input"]),
    (BREAD, "stdin-in-a-comment.py", 3, &[], &[AGREED, "stands:\n  stdin-in-a-comment.py:3: read"]),
    (BREAD, "visual-studio.cpp", 1, &[], &["Compile error", ":43: ", "replace `scanf_s` with `scanf`"]),
    (LUNCH, "recursion-limit.py", 3, &[], &[AGREED, "recursion-limit.py:1: do without `import sys`"]),
    (LUNCH, "Cp949Names.java", 0, &[], &[AGREED]),
    (LUNCH, "stderr-to-file.cpp", 3, &[], &[AGREED, "stderr-to-file.cpp:15: do not write"]),
    (LUNCH, "create_grid.rs", 3, &[], &[AGREED, "create_grid.rs:47: read standard input"]),
    (LUNCH, "CreateScanner.java", 3, &[], &[AGREED, "CreateScanner.java:47: read standard input"]),
    (LUNCH, "header-beside.cpp", 3, &[], &[AGREED, "header-beside.cpp:1: the site does not have"]),
    (LUNCH, "plain.c", 0, &[], &[AGREED, "allows 3 s for C."]),
    (PICKUP, "plain.c", 0, &[], &[AGREED]),
    (PICKUP, "reads-stdin.py", 3, &[], &[AGREED, "reads-stdin.py:20: remove this: the site calls `solution`"]),
    (PICKUP, "UsesRecord.java", 3, &[], &[AGREED, "UsesRecord.java:2: the site has Java 14"]),
    (BREAD, "reads-by-size.py", 0, &[], &[AGREED]),
    (PICKUP, "method-named-solution.js", 0, &[], &[AGREED]),

    (BREAD, "camp-closes-late.cpp", 1, &["camp-closes-late"], &[STUCK]),
    (BREAD, "local-and-clock.cpp", 1, &[], &[WRONG]),
    (PICKUP, "RangeCheck.java", 1, &["array-too-small"], &[WRONG, "as with a range check of `< 100`"]),
    (BREAD, "minimum-starts-at-50.cpp", 1, &[], &[STUCK]),
    (PICKUP, "answer-starts-at-150.cpp", 1, &["answer-capped"], &[WRONG, "never above 150"]),
    (BREAD, "stores-close-until-m.cpp", 1, &["stores-close-until-m"], &[WRONG]),
    (LUNCH, "best-starts-at-n-squared.py", 1, &["answer-capped"], &[WRONG, "never above N * N"]),
    (LUNCH, "timeline-4n.py", 1, &["timeline-too-short"], &[STUCK, "about 4N minutes"]),
    (PICKUP, "later-edge-overwrites.py", 1, &["covered-edge"], &[WRONG]),
    (BREAD, "last-camp-wins.cpp", 1, &["last-camp-wins"], &[STUCK, "as with `<=` for `<`"]),
    (LUNCH, "unsorted.py", 1, &["arrivals-not-sorted"], &[WRONG]),
    (LUNCH, "no-max.py", 1, &["starts-before-arriving"], &[WRONG]),
    (LUNCH, "unused-stair-counts.py", 1, &["unused-stair-counts"], &[WRONG]),
    (PICKUP, "eight-neighbours.py", 1, &["not-doubled"], &[WRONG]),
    (PICKUP, "glued-key.py", 1, &[], &[WRONG, "In the right run:\n"]),
    (LUNCH, "stairs-kept.py", 1, &[], &[WRONG, "Each case is right alone", "something is not reset"]),
    (LUNCH, "Unflushed.java", 1, &[], &[WRONG, "Line 29 keeps it in a buffer: call `flush()`"]),
    (LUNCH, "cpp-saved-as.c", 1, &[], &["Compile error", "Rename it to end in .cpp"]),
    (BREAD, "proconio.rs", 1, &[], &[WRONG, "\n  cargo paste "]),
    (PICKUP, "prints-the-answer.py", 1, &[], &[WRONG, "It must return the answer"]),
    (LUNCH, "debug-and-no-label.cpp", 1, &[], &[WRONG, "Remove the debug output", "exactly as in `#1 "]),
    (LUNCH, "returns-1.cpp", 1, &[], &["Crash (exit ", "The output is right", "must return 0"]),

    (BREAD, "last-never-enters.py", 1, &[], &[TIME_OUT, "loop at last-never-enters.py:58:\n  while not all(arrived):\n",
        "Used there:\n  arrived = [False]\nStill changing:\n  t = ", "  people = [None]\n"]),
    (BREAD, "last-never-enters.cpp", 1, &[], &[TIME_OUT, "loop at last-never-enters.cpp:52:", "people = []", "stores = [(1, 2)]"]),
    (BREAD, "LastNeverEnters.java", 1, &[], &[NO_END, "loop at LastNeverEnters.java:53:", "stores = [[1, 2]]", "people = [null]"]),
    (BREAD, "PointStores.java", 1, &[], &[NO_END, "goals = [Point(x=1, y=2)]", "entering = {0}"]),
    (BREAD, "late-item-changes.py", 1, &[], &[TIME_OUT, "Still changing:\n  waited = [0 x30, "]),
    (BREAD, "in-a-thread.py", 1, &[], &[TIME_OUT, "loop at in-a-thread.py:32:", "people = []"]),
    (BREAD, "VisitedKept.java", 1, &[], &[TIME_OUT, "loop at VisitedKept.java:32:\n  while (cnt < m) {\n", "visited ="]),
    (PICKUP, "endless-recursion.py", 1, &[], &[NO_END, "endless-recursion.py:17:", "`walk` keeps calling itself"]),
    (PICKUP, "no-visited.js", 1, &[], &[TIME_OUT, "loop at no-visited.js:10:\n  while (head < tail) {\n"]),
    (PICKUP, "QueueGrows.java", 1, &[], &[NO_END, "QueueGrows.java:", "queue = [... +"]),
    (PICKUP, "own-call.py", 1, &[], &[WRONG, "reaching own-call.py:16:\n  return d // S + (x == 8)\n", "x = 8"]),
    (BREAD, "comprehension.py", 1, &[], &["Crash (", "It crashed at comprehension.py:26:", "dist = {(0, 1): 0"]),
    (BREAD, "shared-rows.py", 1, &[], &[NO_END, "The rows of `blocked` are one and the same list"]),
    (LUNCH, "unset-minimum.cpp", 1, &[], &[WRONG, "In the right run:\n", "warns that `ans` may be used before it is set"]),

    (BREAD, "shebang.js", 0, &[], &[AGREED, "Codetree may not take JavaScript.\n"]),
    (BREAD, "rarer-headers.cpp", 0, &[], &[AGREED]),
    (BREAD, "let-chain.rs", 0, &[], &[AGREED]),
    (LUNCH, "memo.rs", 0, &[], &[AGREED]),
    (PICKUP, "method_called_main.rs", 0, &[], &[AGREED]),
    (BREAD, "CrashInThread.java", 1, &[], &["Crash (in a thread) on case ", "It crashed at CrashInThread.java:56:"]),
    (BREAD, "crash-in-callback.js", 1, &[], &["Crash (", "It crashed at crash-in-callback.js:13:\n  let k = 0;"]),
    (BREAD, "finally-resets.py", 1, &[], &["Crash (", "It crashed at finally-resets.py:7:", "  (called from line 12)\nTo see"]),
    (BREAD, "far-cell.py", 1, &[], &["Crash (", "the length of `dist[14]` is 15", "  dist[14][14] = 777\n  dist =\n", "   1 777\nTo see"]),
    (BREAD, "InheritedFields.java", 1, &[], &["Crash (", "r=14", "c=15", "arrived=false", "  map =\n   # # # # # # # # # # # # # # #\n"]),
    (BREAD, "pragma-optimize.cpp", 1, &[], &[TIME_OUT, "loop at pragma-optimize.cpp:55:", "  people = [(", "  stores = [("]),
    (BREAD, "large-local-array.cpp", 1, &[], &["Crash (", "\nIts stack of ", " MB is full.\n"]),
    (LUNCH, "SameFlag.java", 1, &[], &[WRONG, " of its answers were 0.\nIn the right run:\n"]),
    (PICKUP, "copied-rectangle.cpp", 1, &[], &[WRONG, " of its answers were 0.\nIn the right run:\n", "board (102x102, cut to rows 0-3 and columns 0-3) =\n   0 0 0 0\n   0 1 1 0\n"]),
    (PICKUP, "SwappedVisit.java", 1, &[], &[WRONG, "  [[1, 1, 11, 11]], ", "\nIn the right run:\n", "  visited (101x101, cut to "]),

    (BREAD, "shadowed.cpp", 1, &[], &[STUCK, "stops at shadowed.cpp:5:", "first = 1\n"]),
    (LUNCH, "post-increment.cpp", 1, &[], &[STUCK, "stops at post-increment.cpp:6:"]),
    (BREAD, "bitset.cpp", 1, &[], &[TIME_OUT, "loop at bitset.cpp:9:"]),
    (BREAD, "late-loop.cpp", 1, &[], &[TIME_OUT]),
    (BREAD, "nothing-closes.py", 1, &["store-never-closes", "camp-never-closes"], &[WRONG,
        "\nHere, a program with these mistakes first goes wrong:\n  in minute 3, person 2 should step to (1, 1), not (2, 2).\nOn "]),
    (BREAD, "used-camp-distance-zero.py", 1, &["unreachable-camp-is-nearest"], &[STUCK, "A camp that is closed"]),
    (BREAD, "crash-on-cut-off-camp.py", 1, &["unreachable-camp-is-nearest"], &["Crash (", "is not skipped", "Here, a program with"]),
    (BREAD, "heap-from-the-person.py", 1, &["step-to-parent"], &[WRONG, "equally short, people sometimes take the wrong one"]),
    (LUNCH, "600-mb.cpp", 1, &[], &["Crash (over 256 MB of memory)", "allows only 256 MB"]),
    (LUNCH, "holds-400-mb.py", 1, &[], &["Crash (over 256 MB of memory)", "allows only 256 MB"]),
];

/// For each file, a false statement that its report must not contain.
const FALSEHOODS: [(&str, &str); 7] = [
    ("shadowed.cpp", "\n  i = 0"),
    ("post-increment.cpp", "the index is 3"),
    ("bitset.cpp", "done = "),
    ("nothing-closes.py", "  Here, "),
    ("comprehension.py", "'outer'"),
    ("breakpoint.py", "a file"),
    ("600-mb.cpp", "loop"),
];

pub fn tests() -> Vec<Trial> {
    let trial = |attempt: &'static Attempt| {
        test(format!("attempts::{}::{}", attempt.0.problem, attempt.1), || check(attempt))
    };
    ATTEMPTS.iter().map(trial).collect()
}

/// Judges one attempt, and checks the report. A Java or Python file with right answers must get the
/// same report with `--fresh`, and so must one hang. `workers.rs` compares other failures.
fn check(&(binary, file, status, names, parts): &Attempt) -> Outcome {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/attempts").join(binary.problem);
    let hangs = [TIME_OUT, NO_END].contains(&parts[0]);
    let judge = |more: &[&str]| {
        let mut command = binary.command();
        command.args(if hangs { ["--timeout", "2"] } else { PATIENT }).args(more);
        command.args(["--cases", if status == 1 { "500" } else { "20" }]);
        with_its_tool(run(command.args(["--judge", file]).current_dir(&folder), ""))
    };
    let report = judge(&[])?;
    let needs_new_java = ["TextBlock.java", "UsesRecord.java"].contains(&file);
    if needs_new_java && report.stderr.starts_with("Compile error") {
        return Err("it needs Java 16".to_owned());
    }
    assert_report(&report, status, parts);
    assert_eq!(report.stderr.contains("would refuse"), status == 3, "{}", report.stderr);
    assert!(hangs || named(&report) == names, "{}", report.stderr);
    for (_, falsehood) in FALSEHOODS.iter().filter(|(name, _)| *name == file) {
        assert_lacks(&report, &[falsehood]);
    }
    if file == "late-loop.cpp" && report.stderr.contains(" at late-loop.cpp:") {
        assert_report(&report, 1, &[TIME_OUT, "loop at late-loop.cpp:79:"]);
    }
    if has_workers(file) && (status != 1 || file == "last-never-enters.py") {
        let fresh = judge(&["--fresh"])?;
        assert_report(&fresh, status, parts);
        assert_eq!(fresh.stderr.lines().next(), report.stderr.lines().next());
    }
    Ok(())
}
