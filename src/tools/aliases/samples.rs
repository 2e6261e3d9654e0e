//! `cargo samples`: builds one solution, and runs it on its samples or on one input.

use crate::{Outcome, print, remark};
use judge_solutions::tools::samples::{self, NOT_COMPARED, Sample};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub fn run_all(asked: &OsStr) -> Outcome {
    let name = samples::locate_binary(asked)?;
    let found = samples::find(&samples::folder(&name))?;
    for (file, why) in &found.not_run {
        print(&format!("not run  {file}: {why}\n"))?;
    }
    if found.list.is_empty() {
        return Err(samples::none_found(&name).into());
    }
    let program = build(&name)?;
    let mut failed = 0;
    for sample in &found.list {
        let checked = sample.check(&program);
        if samples::is_interrupted() {
            return Ok(ExitCode::FAILURE);
        }
        let time = checked.time_in_brackets();
        match checked.result {
            Ok(()) => print(&format!("ok       {}{time}\n", sample.name))?,
            Err(why) => {
                failed += 1;
                print(&format!("FAILED   {}{time}\n{why}\n\n", sample.name))?;
            }
        }
    }
    let is_compared = found.list.iter().all(Sample::is_compared);
    let remark = if is_compared { String::new() } else { format!(" {NOT_COMPARED}") };
    print(&format!("{} passed, {failed} failed.{remark}\n", found.list.len() - failed))?;
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

pub fn run_one(asked: &OsStr, file: &Path) -> Outcome {
    let name = samples::locate_binary(asked)?;
    let input = samples::read(file)?;
    samples::run_in_view(&build(&name)?, &input)?;
    Ok(ExitCode::SUCCESS)
}

fn build(name: &str) -> Outcome<PathBuf> {
    let built = samples::build(name).map_err(|why| format!("{name} does not build\n{why}"))?;
    if !built.warnings.is_empty() {
        remark(built.warnings.trim_end());
    }
    samples::catch_signals();
    Ok(built.program)
}
