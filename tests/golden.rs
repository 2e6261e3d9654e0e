//! Runs every pair of files in `inputs/NAME/` through the binary `NAME`, as a test of its own.

use itertools::Itertools;
use libtest_mimic::{Arguments, Failed, Trial};
use similar::TextDiff;
use std::env::consts::EXE_SUFFIX;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// Cargo builds every binary into this one's folder.
const A_BINARY: &str = env!("CARGO_BIN_EXE_codetree_bread");
/// A solution that takes longer is taken to hang.
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// Past this many bytes a pipe is closed, so that a loop that prints cannot fill the memory.
const OUTPUT_LIMIT: u64 = 16 << 20;
/// How many lines of a difference or of stderr are shown.
const SHOWN: usize = 60;

fn main() -> ExitCode {
    let folders = entries(&Path::new(ROOT).join("inputs")).filter(|path| path.is_dir());
    let trials = folders.flat_map(|folder| trials(&folder));
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

/// What a folder holds, but for hidden files, which editors and macOS leave there.
fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| !path.file_name().unwrap().as_encoded_bytes().starts_with(b".")).sorted()
}

fn trials(folder: &Path) -> Vec<Trial> {
    let binary = folder.file_name().unwrap().to_string_lossy().into_owned();
    let failure = |message: String| vec![Trial::test(&binary, || Err(message.into()))];
    // The source decides, because a program stays in `target` after its source is deleted.
    let sources = [format!("src/bin/{binary}.rs"), format!("src/bin/{binary}/main.rs")];
    if !sources.iter().any(|source| Path::new(ROOT).join(source).is_file()) {
        return failure(format!("inputs/{binary} has no solution: {} is missing", sources[0]));
    }
    let files = entries(folder)
        .filter(|path| path.extension().is_some_and(|end| end == "in" || end == "out"));
    let cases = files.map(|path| path.file_stem().unwrap().to_string_lossy().into_owned());
    let trial = |case: String| {
        let binary = binary.clone();
        Trial::test(format!("{binary}::{case}"), move || check(&binary, &case))
    };
    match cases.unique().map(trial).collect_vec() {
        none if none.is_empty() => {
            failure(format!("inputs/{binary} has no cases: save each as CASE.in and CASE.out"))
        }
        trials => trials,
    }
}

fn check(binary: &str, case: &str) -> Result<(), Failed> {
    let input = read(&format!("inputs/{binary}/{case}.in"))?;
    let expected = tidy(&read(&format!("inputs/{binary}/{case}.out"))?);
    let (status, stdout, stderr) = run(binary, &input)?;
    let actual = tidy(&stdout);
    let message = match status {
        None => format!("{binary} was stopped after {} s\n", TIME_LIMIT.as_secs()),
        Some(status) if !status.success() => format!("{binary} failed ({status})\n"),
        Some(_) if actual == expected => return Ok(()),
        Some(_) => {
            let diff = TextDiff::configure().timeout(TIME_LIMIT).diff_lines(&expected, &actual);
            start_of(&diff.unified_diff().header(&format!("{case}.out"), "actual").to_string())
        }
    };
    Err((message + &start_of(&stderr)).into())
}

/// A file as a judge would send it: in UTF-8, with no byte order mark and no carriage returns.
fn read(path: &str) -> Result<String, String> {
    let bytes = fs::read(Path::new(ROOT).join(path));
    let bytes = bytes.map_err(|error| format!("cannot read {path}: {error}"))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n"))
}

/// Judges ignore the space at the end of a line, and at the end of the output.
fn tidy(output: &str) -> String {
    output.trim_end().lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

fn start_of(text: &str) -> String {
    let more = if text.lines().count() > SHOWN { "...\n" } else { "" };
    text.split_inclusive('\n').take(SHOWN).chain([more]).collect()
}

/// The exit status, unless it had to be stopped, and then stdout and stderr.
fn run(binary: &str, input: &str) -> io::Result<(Option<ExitStatus>, String, String)> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let program = Path::new(A_BINARY).with_file_name(format!("{binary}{EXE_SUFFIX}"));
    let mut child =
        Command::new(program).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
    let stdout = thread::spawn(|| capture(stdout));
    let stderr = thread::spawn(|| capture(stderr));
    let status = wait(&mut child)?;
    Ok((status, stdout.join().unwrap()?, stderr.join().unwrap()?))
}

fn capture(pipe: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    pipe.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn wait(child: &mut Child) -> io::Result<Option<ExitStatus>> {
    let start = Instant::now();
    while start.elapsed() < TIME_LIMIT {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
        thread::sleep(Duration::from_millis(2));
    }
    child.kill()?;
    child.wait().map(|_| None)
}
