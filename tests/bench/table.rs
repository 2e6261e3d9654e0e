//! `cargo bench`. The README in this folder has the method and the figures.

#[path = "../common/mod.rs"]
mod common;
mod inputs;
mod judging;
mod mutants;
mod searching;

use inputs::{ROWS, Row};
use std::fs::{self, File};
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use wait4::Wait4;

/// How long a row's programs are run in turns for their median times. A binary that takes longer
/// than this is run only once.
const TIME_PER_ROW: Duration = Duration::from_secs(3);

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, program] = &args[..]
        && flag == "--peak-of"
    {
        let usage = Command::new(program).stdout(Stdio::null()).spawn().unwrap().wait4().unwrap();
        assert!(usage.status.success());
        return print!("{}", usage.rusage.maxrss);
    }
    if let [flag, binary, file] = &args[..]
        && flag == "--record"
    {
        return mutants::record(binary, file);
    }
    // `cargo test --all-targets` starts this program too, unoptimised and without `--bench`.
    if !args.iter().any(|arg| arg == "--bench") {
        return;
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let request = args.iter().find(|arg| !arg.starts_with('-')).map(String::as_str);
    match request {
        Some("judge") => return judging::measure(folder),
        Some("mutants") => return mutants::measure(folder),
        Some("search") => return searching::measure(),
        _ => {}
    }
    let floor = folder.join(format!("floor{}", std::env::consts::EXE_SUFFIX));
    let mut rustc = Command::new("rustc");
    rustc.args(["-Copt-level=3", "-Clto", "-Ccodegen-units=1", "-Cpanic=abort", "-Cstrip=symbols"]);
    assert!(rustc.arg("tests/bench/floor.rs").arg("-o").arg(&floor).status().unwrap().success());

    print_row(["Input", "Time", "x floor", "Target", "Textbook", "Peak MB", "x floor"]);
    print_row(["---", "---:", "---:", "---:", "---:", "---:", "---:"]);
    let is_wanted = |row: &&Row| match request {
        None => row.target.is_some(),
        Some("limits") => row.target.is_none() && !row.name.contains("walls"),
        Some(word) => row.name.contains(word),
    };
    for row in ROWS.iter().filter(is_wanted) {
        measure(row, &floor, &folder.join("bench.in"));
    }
}

fn measure(row: &Row, floor: &Path, file: &Path) {
    let input = (row.input)(&mut oorandom::Rand32::new(1));
    fs::write(file, &input).unwrap();
    let binary = Path::new(row.binary.path);
    let run = |program: &Path| {
        let mut command = Command::new(program);
        let status = command.stdin(File::open(file).unwrap()).stdout(Stdio::null()).status();
        assert!(status.unwrap().success(), "{}", row.name);
    };
    let start = Instant::now();
    let peak = peak_bytes(binary, file);
    let first = start.elapsed();
    let floor_peak = peak_bytes(floor, file);
    let [time, floor_time] = if first < TIME_PER_ROW {
        medians([&|| run(binary), &|| run(floor)])
    } else {
        [first.as_secs_f64(), medians([&|| run(floor)])[0]]
    };
    let textbook = row.has_textbook.then(|| {
        let ours = || black_box((row.binary.library)(input.as_bytes()).unwrap());
        let theirs = || black_box((row.binary.textbook)(&input, common::textbook::NONE));
        assert_eq!(ours(), theirs(), "{}", row.name);
        let [ours, theirs] = medians([&|| drop(ours()), &|| drop(theirs())]);
        format!("{:.0}x", theirs / ours)
    });
    print_row([
        row.name,
        &if time < 1.0 { format!("{:.2} ms", time * 1e3) } else { format!("{time:.1} s") },
        &format!("{:.*}", if time < 20.0 * floor_time { 2 } else { 0 }, time / floor_time),
        &row.target.map_or(String::new(), |target| target.to_string()),
        &textbook.unwrap_or_default(),
        &format!("{:.0}", peak / 1e6),
        &format!("{:.1}", peak / floor_peak),
    ]);
    fs::remove_file(file).unwrap();
}

/// The median time of each job in seconds. The jobs take turns, so that other load affects all
/// alike.
fn medians<const N: usize>(jobs: [&dyn Fn(); N]) -> [f64; N] {
    let (begin, mut times) = (Instant::now(), jobs.map(|_| Vec::new()));
    while begin.elapsed() < TIME_PER_ROW {
        for (job, times) in jobs.iter().zip(&mut times) {
            let start = Instant::now();
            job();
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2].as_secs_f64()
    })
}

/// The peak memory of `program` on the input in `file`. On Linux a child's peak starts from its
/// parent's, so the program is started by a fresh copy of this benchmark, which holds no input.
fn peak_bytes(program: &Path, file: &Path) -> f64 {
    let mut command = Command::new(std::env::current_exe().unwrap());
    let output = command.arg("--peak-of").arg(program).stdin(File::open(file).unwrap()).output();
    String::from_utf8(output.unwrap().stdout).unwrap().parse().unwrap()
}

fn print_row([name, cells @ ..]: [&str; 7]) {
    println!("| {name:<32} |{}", cells.map(|cell| format!(" {cell:>9} |")).concat());
}
