//! Tests that programs which could behave differently in a worker get the same verdict as with
//! `--fresh`.

use crate::common::planted::{Edits, edited};
use crate::common::{BREAD, Binary};
use crate::harness::{Outcome, judge, submission, test};
use libtest_mimic::Trial;

const PRINT: &str = "print(minute)";
const PRINTLN: &str = "System.out.println(minute);";

/// Each row has a name, the problem, the file, the edits to our submission, and the expected exit
/// status. Most failing programs fail only when M is 2, and some only if no earlier run has left
/// state behind, so a worker that leaked state would accept them.
#[rustfmt::skip]
const HABITS: &[(&str, Binary, &str, Edits, i32)] = &[
    ("exits", BREAD, "a.py", &[(PRINT, "print(minute, flush=True); import os; os._exit(0)")], 0),
    ("raises_system_exit", BREAD, "a.py", &[(PRINT, "print(minute); exit(m == 2)")], 1),
    ("starts_a_thread", BREAD, "a.py", &[("\nmain()", "\nimport threading\nthreading.Timer(0.01, main).start()")], 0),
    ("reads_descriptor_0", BREAD, "a.py", &[("FAR = 10**9", "input = open(0).readline\nFAR = 10**9")], 0),
    ("prints_at_exit", BREAD, "a.py", &[(PRINT, "print(minute); __import__('atexit').register(print, *[0] * (m == 2))")], 1),
    ("marks_a_module", BREAD, "a.py", &[(PRINT, "import math\n    print(minute + (m == 2 and not hasattr(math, 'x'))); math.x = 1")], 1),
    ("marks_a_module_and_minds", BREAD, "a.py", &[(PRINT, "import sys\n    print(minute + hasattr(sys, 'x')); sys.x = 1")], 0),
    ("marks_a_hidden_import", BREAD, "a.py", &[(PRINT, "it = __import__('math')\n    print(minute + (m == 2 and not hasattr(it, 'x'))); it.x = 1")], 1),
    ("leaves_a_file", BREAD, "a.py", &[(PRINT, "import os\n    print(minute + (m == 2 and not os.path.exists('x'))); os.makedirs('x', exist_ok=True)")], 1),
    ("exits", BREAD, "a.java", &[(PRINTLN, "System.out.println(minute); System.exit(0);")], 0),
    ("does_not_flush", BREAD, "a.java", &[(PRINTLN, "for (char c : (\"\" + minute).toCharArray()) System.out.write(c);")], 1),
    ("closes_stdout", BREAD, "a.java", &[(PRINTLN, "System.out.println(minute); System.out.close();")], 0),
    ("reads_descriptor_0", BREAD, "a.java", &[("System.in", "new java.io.FileInputStream(java.io.FileDescriptor.in)")], 0),
    ("starts_a_thread", BREAD, "a.java", &[(PRINTLN, "int last = minute; new Thread(() -> System.out.println(last)).start();")], 0),
    ("sets_a_property", BREAD, "a.java", &[(PRINTLN, "System.out.println(minute + (System.setProperty(\"x\", \"\") == null && m == 2 ? 1 : 0));")], 1),
    ("counts_in_a_static", BREAD, "a.java", &[("static boolean[][] closed;", "static boolean[][] closed; static int runs;"), (PRINTLN, "System.out.println(minute + runs++);")], 0),
];

pub fn tests() -> Vec<Trial> {
    let trial =
        |&(name, binary, file, edits, status): &(&str, Binary, &'static str, Edits, i32)| {
            test(format!("workers::{file}::{name}"), move || {
                fares_alike(binary, file, edits, status)
            })
        };
    HABITS.iter().map(trial).collect()
}

fn fares_alike(binary: Binary, file: &str, edits: Edits, status: i32) -> Outcome {
    let source = edited(&submission(binary, file), edits);
    let quick = judge(binary, file, &source, &["--cases", "12", "--jobs", "1"])?;
    let fresh = judge(binary, file, &source, &["--cases", "12", "--fresh"])?;
    assert_eq!((quick.status, fresh.status), (Some(status), Some(status)), "{quick:?}\n{fresh:?}");
    assert_eq!(quick.stderr.lines().next(), fresh.stderr.lines().next());
    assert_eq!(quick.stdout, fresh.stdout);
    Ok(())
}
