//! `cargo bench -- reading`: a paste's stand-in for proconio against the real crate.

use crate::medians;
use itertools::Itertools;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

const COUNT: usize = 1_000_000;

/// Prints the sum of the numbers on stdin, read with `$input` in one call or in a call for each.
macro_rules! sum {
    ($input:path, $calls:expr) => {{
        use $input as input;
        let sum: i64 = if $calls == "one" {
            input! { numbers: [i64; COUNT] }
            numbers.iter().sum()
        } else {
            let next = |_| {
                input! { number: i64 }
                number
            };
            (0..COUNT).map(next).sum()
        };
        print!("{sum}");
    }};
}

pub fn read(reader: &str, calls: &str) {
    if reader == "real" {
        sum!(proconio::input, calls)
    } else {
        sum!(crate::proconio::input, calls)
    }
}

pub fn measure(folder: &Path) {
    let rng = &mut oorandom::Rand32::new(1);
    let numbers = (0..COUNT).map(|_| i64::from(rng.rand_range(0..1_000_000_000))).collect_vec();
    let sum = numbers.iter().sum::<i64>().to_string();
    let file = folder.join("numbers.in");
    println!("| A million numbers | proconio | Stand-in | x proconio |\n|---|---:|---:|---:|");
    for (name, gap, calls) in [
        ("on one line, as a list", " ", "one"),
        ("one on each line, as a list", "\n", "one"),
        ("on one line, with a call for each", " ", "many"),
        ("one on each line, with a call for each", "\n", "many"),
    ] {
        fs::write(&file, numbers.iter().join(gap)).unwrap();
        let run = |reader: &str| {
            let mut command = Command::new(std::env::current_exe().unwrap());
            command.args(["--read", reader, calls]).stdin(File::open(&file).unwrap());
            assert_eq!(command.output().unwrap().stdout, sum.as_bytes());
        };
        let [real, ours] = medians([&|| run("real"), &|| run("stand-in")]).map(|time| time * 1e3);
        println!("| {name} | {real:.0} ms | {ours:.0} ms | {:.2} |", ours / real);
    }
}
