//! Fake solutions and compilers for the tests. This test program acts as each of them, by role.

use crate::common::judges::{is_legal, records, rectangles};
use crate::common::textbook::NONE;
use crate::common::{BINARIES, BREAD, LUNCH, PICKUP};
use std::io::{self, Write};
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, fs, thread};

pub fn play(role: &[&str]) -> ExitCode {
    let input = || io::read_to_string(io::stdin()).unwrap();
    match role {
        ["textbook", name, mistake] => {
            let (binary, input) = (BINARIES.iter().find(|b| b.name == *name).unwrap(), input());
            assert!(is_legal(*binary, &input), "illegal input");
            print!("{}\r\n", (binary.textbook)(&input, mistake).replace('\n', " \r\n"));
        }
        ["exam", problem] => crate::exams::play(problem),
        ["on-real-crates", solution] => crate::pastes::play(solution),
        ["search", problem, form] => crate::searches::play(problem, form),
        ["small-arrays"] => print!("{}", small_arrays(&input())),
        ["fails-on", bad] => match input() {
            input if input == *bad => println!("0"),
            input => print!("{}", (PICKUP.textbook)(&input, NONE)),
        },
        // A lunch program that is right on up to two rooms, wrong on three, and crashes on more.
        ["crash"] => {
            let input = input();
            let rooms = records(&input)[0][0];
            if rooms > 3 {
                eprintln!("{}the last words", "noise\n".repeat(300_000));
                return ExitCode::from(3);
            } else if rooms < 3 {
                print!("{}", (LUNCH.textbook)(&input, NONE));
            }
        }
        ["slow-on-many-rooms"] => {
            let input = input();
            if records(&input)[0][0] >= 8 {
                thread::sleep(Duration::from_secs(120));
            }
            print!("{}", (LUNCH.textbook)(&input, NONE));
        }
        // Detects too many parallel runs. Each run keeps a file in `folder`, and gives no answer if
        // it sees more than `most` files there.
        ["wrong-in-a-crowd", most, folder] => {
            let _own = tempfile::NamedTempFile::new_in(folder).unwrap();
            thread::sleep(Duration::from_millis(200));
            if fs::read_dir(folder).unwrap().count() <= most.parse().unwrap() {
                print!("{}", (PICKUP.textbook)(&input(), NONE));
            }
        }
        ["hang-with-child", file] => {
            let mut child = Command::new(env::current_exe().unwrap());
            child.args(["play", "hold", file]).status().unwrap();
        }
        ["hold", file] => {
            let mut file = fs::File::options().append(true).open(file).unwrap();
            file.lock_shared().unwrap();
            file.write_all(b"held\n").unwrap();
            thread::sleep(Duration::from_secs(120));
        }
        // Answers wrongly or hangs on the first run only, which creates `file`.
        ["once", file, how] => {
            let input = input();
            match (fs::File::create_new(file).is_ok(), *how) {
                (true, "wrong") => println!("0"),
                (true, _) => thread::sleep(Duration::from_secs(120)),
                (false, _) => print!("{}", (PICKUP.textbook)(&input, NONE)),
            }
        }
        // Creates `file` to show that it has started, and answers once the test deletes the file.
        ["gated", file] => {
            fs::write(file, "held").unwrap();
            while fs::exists(file).unwrap() {
                thread::sleep(Duration::from_millis(5));
            }
            print!("{}", (PICKUP.textbook)(&input(), NONE));
        }
        // A bread program that is wrong on 8 or more people and hangs on fewer, so shrinking
        // stalls.
        ["wrong-then-hold", file] => {
            let input = input();
            let people = records(&input)[0][1];
            if people < 8 {
                return play(&["hold", file]);
            }
            println!("0");
        }
        ["crash-at-y-50"] => {
            let input = input();
            assert!(rectangles(&records(&input)).iter().all(|r| r[3] < 50));
            print!("{}", (PICKUP.textbook)(&input, NONE));
        }
        ["leaves-it-to-a-child"] => {
            let mut child = Command::new(env::current_exe().unwrap());
            drop(child.args(["play", "late", &(PICKUP.textbook)(&input(), NONE)]).spawn());
        }
        ["late", text] => {
            thread::sleep(Duration::from_millis(200));
            print!("{text}");
        }
        // Fills its stderr pipe before it reads, which would deadlock a judge that only wrote
        // input.
        ["reads-late"] => {
            eprintln!("{}", "noise\n".repeat(100_000));
            print!("{}", (LUNCH.textbook)(&input(), NONE));
        }
        ["wrong-on-four-rectangles-at", x] => {
            let input = input();
            let all = rectangles(&records(&input));
            let is_wrong = all.len() == 4 && all.iter().any(|r| r[0] == x.parse().unwrap());
            print!("{}", if is_wrong { "0".to_owned() } else { (PICKUP.textbook)(&input, NONE) });
        }
        // Prints the right output, with `from` replaced by `to`.
        ["replaces", name, from, to] => {
            let binary = BINARIES.iter().find(|b| b.name == *name).unwrap();
            print!("{}", (binary.textbook)(&input(), NONE).replace(from, to));
        }
        ["wrong-at-minute", minute] => {
            print!("{}", (BREAD.textbook)(&input(), NONE).replace(minute, "0"))
        }
        ["fills-memory"] => loop {
            std::hint::black_box(vec![1_u8; 1 << 20]).leak();
        },
        ["leaves-a-child-to", role] => {
            Command::new(env::current_exe().unwrap()).args(["play", role]).status().unwrap();
        }
        ["adds", amount] => {
            let right: i64 = (BREAD.textbook)(&input(), NONE).trim().parse().unwrap();
            println!("{}", right + amount.parse::<i64>().unwrap());
        }
        // Prints `factor * answer + amount` if the right answer is even, and else the right answer.
        ["changes-even", factor, amount] => {
            let right: i64 = (PICKUP.textbook)(&input(), NONE).trim().parse().unwrap();
            let [factor, amount] = [factor, amount].map(|number| number.parse::<i64>().unwrap());
            println!("{}", if right % 2 == 0 { factor * right + amount } else { right });
        }
        ["debugs", mistake] => print!("debug: 0 0\n{}", (BREAD.textbook)(&input(), mistake)),
        ["crashes-when-stuck", mistake] => {
            println!("{}", (BREAD.textbook)(&input(), mistake).trim().parse::<u32>().unwrap());
        }
        ["says", text] => println!("{text}"),
        ["flood"] => while io::stdout().write_all(&[b'7'; 4096]).is_ok() {},
        _ => panic!("no role {role:?}"),
    }
    ExitCode::SUCCESS
}

/// Makes a symlink to this test program that acts as the fake compiler `name`. Returns the
/// temporary folder and the link in it.
#[cfg(unix)]
pub fn compiler(name: &str) -> (tempfile::TempDir, std::path::PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join(name);
    std::os::unix::fs::symlink(env::current_exe().unwrap(), &link).unwrap();
    (folder, link)
}

/// Acts as a fake compiler, if this program was started through a link made by `compiler`.
pub fn play_compiler(args: &[String]) -> Option<ExitCode> {
    let is_probe = args == ["--version"];
    let name = std::path::PathBuf::from(env::args().next()?);
    let works = match name.file_name()?.to_str()? {
        "g++" => {
            eprintln!("no C++17 here");
            is_probe
        }
        "mingw-8.1" => {
            let is_broken =
                |arg: &String| fs::read_to_string(arg).is_ok_and(|text| text.contains("bits/"));
            !args.iter().any(is_broken)
                && Command::new("g++").args(args).status().unwrap().success()
        }
        "killed" if !is_probe => std::process::abort(),
        "killed" => true,
        "mingw" => {
            !args.iter().any(|arg| arg.contains("=address"))
                && Command::new("g++").args(args).status().unwrap().success()
        }
        _ => return None,
    };
    Some(ExitCode::from(u8::from(!works)))
}

/// A bread solution that goes wrong with more than 6 people on a grid wider than 5.
fn small_arrays(input: &str) -> String {
    let (answer, header) = ((BREAD.textbook)(input, NONE), &records(input)[0]);
    if header[1] > 6 && header[0] > 5 { "0".to_owned() } else { answer }
}
