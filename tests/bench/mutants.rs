//! `cargo bench -- mutants`: mutation testing. Checks that the default inputs catch every mutant
//! that 20,000 random inputs catch.

use crate::common::planted::{NAMED, UNNAMED, edited, solution};
use crate::common::{BINARIES, Binary, run};
use itertools::{Itertools, iproduct};
use std::collections::HashSet;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::{env, fs, io, thread};

const INPUTS: u64 = 20_000;

#[rustfmt::skip]
const OPERATORS: &[(&str, &[&str])] = &[
    (" < ", &[" <= ", " > "]), (" <= ", &[" < "]), (" > ", &[" >= ", " < "]), (" >= ", &[" > "]),
    (" == ", &[" != ", " >= "]), (" != ", &[" == ", " > "]), (" + ", &[" - "]), (" - ", &[" + "]),
    (" && ", &[" || "]), (" || ", &[" && "]), ("(!", &["("]), (" !", &[" "]), ("continue", &["break"]),
    (" += ", &[" -= "]), ("abs(", &["("]), ("_r[", &["_c["]), ("_x", &["_y"]),
];

/// Mutations that cap a quantity, as a learner might with too small an array or "infinity". Each
/// has the text to find, its replacement, and the caps to try for `@`.
#[rustfmt::skip]
const CAPS: &[(&str, &str, &[&str])] = &[
    ("least = FAR", "least = @", &["n", "2 * n", "3 * n", "4 * n", "n + m", "n * n / 2", "15", "30", "50", "100"]),
    ("best = FAR;", "best = @;", &["n", "2 * n", "3 * n", "4 * n", "n + m", "15", "30", "50", "100"]),
    ("while (done < m)", "while (done < m && t < @)", &["n * n", "n * m", "2 * n + m", "3 * n + m", "60", "100"]),
    ("tail++;", "tail += tail < @;", &["50", "100", "200", "220", "400", "500"]),
    ("if (!camp[r][c]) continue;", "if (!camp[r][c] || ++camp[19][i % 20] > @ * (1 + i / 20)) continue;", &["30", "100", "200"]),
    ("best = 1000000;", "best = @;", &["n * n", "2 * n + 10", "4 * n", "5 * n", "6 * n", "25", "30", "35"]),
    ("last = down[i];", "last = down[i]; if (last >= @) abort();", &["n * n", "10 * n", "40", "50", "55"]),
    ("int at = count++;", "int at = count++; if (minute >= @ || count > 10) abort();", &["n", "15", "18", "19"]),
    ("choice[p] = s;", "choice[p] = s; if (on_first + !s > @) continue;", &["5", "6", "7", "8", "9"]),
    ("choice[p] = s;", "choice[p] = s; if (p - on_first + s > @) continue;", &["5", "6", "7", "8", "9"]),
    ("choice[p] = s;", "choice[p] = s; if (walk(p, s) > walk(p, !s) + @) continue;", &["2", "5", "8", "10", "12"]),
    ("return steps / SCALE;", "return steps / SCALE < @ ? steps / SCALE : @;", &["98", "100", "128", "150", "180"]),
];

/// Mutations that apply a rule of the statement early, late, too often or never, in ways that no
/// known mistake covers.
#[rustfmt::skip]
const RULES: &[(&str, &str)] = &[
    ("shut[shop_r[i]][shop_c[i]] = 1;", "shut[shop_r[i]][shop_c[i]] = t != m;"),
    ("shut[shop_r[i]][shop_c[i]] = 1;", "shut[shop_r[i]][shop_c[i]] = i > 0;"),
    ("shut[shop_r[i]][shop_c[i]] = 1;", "shut[shop_r[i]][shop_c[i]] = i < m - 1;"),
    ("shut[shop_r[i]][shop_c[i]] = 1;", "shut[shop_r[i]][shop_c[i]] = 1; break;"),
    ("shut[at_r[i]][at_c[i]] = 1;", "shut[at_r[i]][at_c[i]] = i > 0;"),
    ("close_shops();\n", "for (int i = 0; i < m; i++) shut[shop_r[i]][shop_c[i]] = home[i];\nclose_shops();\n\
        for (int i = 0; i < m; i++) if (home[i] == 1) home[i] = 2, shut[shop_r[i]][shop_c[i]] = 0;\n"),
    ("close_shops();\n", "for (int i = 0; i < m; i++) shut[shop_r[i]][shop_c[i]] = 0;\nclose_shops();\n"),
    ("if (!home[i]) step(i);", "if (!home[i]) shut[at_r[i]][at_c[i]] &= i < t - 2, step(i);"),
    ("if (!home[i]) step(i);", "if (!home[i]) step(i), shut[at_r[i]][at_c[i]] |= camp[at_r[i]][at_c[i]];"),
    ("if (!home[i]) step(i);", "if (!home[i]) step(i), camp[at_r[i]][at_c[i]] = 0;"),
    ("if (!home[i]) step(i);", "if (!home[i] && (i == t - 2 || !shut[at_r[i]][at_c[i]])) step(i);"),
    ("while (done < m)", "while (!home[m - 1])"),
    ("start = down[i - 3];", "start = down[i - 3] + (i >= 6);"),
    ("start = down[i - 3];", "start = down[i - 3] + (i == 9);"),
    ("if (i >= 3 &&", "if (i >= 3 && i < 9 &&"),
    ("int start = ready[i];", "int start = ready[i]; if (i >= 3 && down[i - 3] == start) start++;"),
    ("int start = ready[i];", "int start = ready[i]; if (i >= 3 && down[i / 3 * 3 - 1] > start) start = down[i / 3 * 3 - 1];"),
    ("int start = ready[i];", "int start = ready[i]; if (i >= 3 && down[i - 3] >= start) start--;"),
    ("i < count; i++) paint(boxes[i], 1, 0)", "i < count && i < 3; i++) paint(boxes[i], 1, 0)"),
];

/// A right solution for `--stress` to run, which logs each input and its answer to `file`. This
/// collects the inputs of a default run.
pub fn record(binary: &str, file: &str) {
    let binary = BINARIES.iter().find(|known| known.name == binary).unwrap();
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut log = fs::File::options().append(true).open(file).unwrap();
    io::Write::write_all(&mut log, entry(*binary, &input).as_bytes()).unwrap();
    print!("{}", (binary.library)(input.as_bytes()).unwrap());
}

/// An input and its expected output, each ended by a NUL, as `harness.c` reads them.
fn entry(binary: Binary, input: &str) -> String {
    format!("{input}\0{}\0", (binary.library)(input.as_bytes()).unwrap())
}

pub fn measure(folder: &Path) {
    println!(
        "| Problem | Mutants | Caught by default | Only by {INPUTS} | By neither |\n|---|---:|---:|---:|---:|"
    );
    let mut missed = Vec::new();
    for binary in BINARIES {
        let [default, more] = ["default", "more"].map(|name| folder.join(name));
        fs::write(&default, "").unwrap();
        let mut stress = Command::new(binary.path);
        stress.args(["--stress", "--"]).arg(env::current_exe().unwrap());
        assert_eq!(run(stress.args(["--record", binary.name]).arg(&default), "").status, Some(0));
        // Sort by size, so that a missed mutant is reported with an input fit for a golden case.
        let inputs = (1..=INPUTS).map(|seed| binary.random(seed)).sorted_by_key(String::len);
        fs::write(&more, inputs.map(|input| entry(binary, &input)).join("")).unwrap();

        let source = solution(binary);
        let seen = Mutex::new(HashSet::new());
        assert_eq!(
            caught(&source, &folder.join("0"), [&default, &more], &seen),
            Some([None, None])
        );
        let mutants = Mutex::new(mutants(binary, &source));
        let results = Mutex::new(Vec::new());
        thread::scope(|scope| {
            for job in 0..thread::available_parallelism().unwrap().get() {
                let (mutants, results, seen, files) =
                    (&mutants, &results, &seen, [&*default, &more]);
                scope.spawn(move || {
                    while let Some(mutant) = { mutants.lock().unwrap().pop() } {
                        let found = caught(&mutant, &folder.join(job.to_string()), files, seen);
                        results.lock().unwrap().extend(found.map(|found| (mutant, found)));
                    }
                });
            }
        });
        let results = results.into_inner().unwrap();
        let count = |set: usize| results.iter().filter(|(_, found)| found[set].is_some()).count();
        let (all, by_default, by_more) = (results.len(), count(0), count(1));
        let neither = all - by_default - by_more;
        println!("| {} | {all} | {by_default} | {by_more} | {neither} |", binary.problem);
        for (mutant, [_, input]) in results {
            let changed = mutant.lines().filter(|line| !source.contains(line)).join("\n");
            missed.extend(input.map(|input| format!("{changed}\nis caught by\n{input}")));
        }
    }
    assert!(missed.is_empty(), "the default run misses:\n{}", missed.join("\n"));
}

fn mutants(binary: Binary, source: &str) -> Vec<String> {
    let with = |at: usize, length: usize, text: &str| {
        [&source[..at], text, &source[at + length..]].concat()
    };
    let mut all = Vec::new();
    let code = source.find("\nint ").unwrap();
    for &(from, others) in OPERATORS {
        let places = source.match_indices(from).filter(|&(at, _)| at > code);
        all.extend(iproduct!(places, others).map(|((at, _), to)| with(at, from.len(), to)));
    }
    for number in regex::Regex::new(r"[^\[a-zA-Z0-9_]([0-9]{1,3})(?-u:\b)")
        .unwrap()
        .captures_iter(&source[code..])
    {
        let number = number.get(1).unwrap();
        let value: i32 = number.as_str().parse().unwrap();
        all.extend(
            [-1, 1]
                .map(|by| with(code + number.start(), number.len(), &format!("({})", value + by))),
        );
    }
    for line in source.lines().filter(|line| line.starts_with("    ") && line.ends_with(';')) {
        all.extend(["", &line.repeat(2)].map(|text| source.replacen(line, text, 1)));
    }
    for &(from, to, caps) in CAPS {
        all.extend(caps.iter().map(|cap| source.replacen(from, &to.replace('@', cap), 1)));
    }
    all.extend(RULES.iter().map(|(from, to)| source.replacen(from, to, 1)));
    let planted = NAMED.iter().map(|&(own, _, edits)| (own, edits)).chain(UNNAMED.iter().copied());
    all.extend(
        planted.filter(|(own, _)| own.name == binary.name).map(|(_, edits)| edited(source, edits)),
    );
    all.retain(|mutant| mutant != source);
    all
}

/// Compiles a mutant, and returns the first input that it fails in each of `files`. The second file
/// is tried only if it passes the first. `None` if the mutant does not compile, or its binary is
/// already in `seen`.
fn caught(
    source: &str,
    folder: &Path,
    files: [&Path; 2],
    seen: &Mutex<HashSet<Vec<u8>>>,
) -> Option<[Option<String>; 2]> {
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join("mutant.c"), source).unwrap();
    fs::write(folder.join("harness.c"), include_str!("harness.c")).unwrap();
    let mut cc = Command::new("cc");
    // Trap on an index out of bounds, so that the result does not depend on the memory layout.
    cc.args(["-O2", "-w", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "harness.c"]);
    let program = folder.join("a.out");
    let is_new = run(cc.current_dir(folder), "").status == Some(0)
        && seen.lock().unwrap().insert(fs::read(&program).unwrap());
    let first_failure = |file: &Path| {
        Some(run(Command::new(&program).arg(file), "").ok()).filter(|output| !output.is_empty())
    };
    is_new.then(|| match first_failure(files[0]) {
        None => [None, first_failure(files[1])],
        found => [found, None],
    })
}
