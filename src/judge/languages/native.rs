//! What C and C++ share: building with GCC or clang.

use super::launch::Launch;
use super::source::{C_LIKE, Fault};
use super::unbuilt::{Rejection, Unbuilt};
use super::workshop::{Built, Workshop};
use crate::judge::run::Run;
use crate::site::{Refusal, Site};
use crate::text::regex;
use itertools::Itertools;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io;

pub(super) const NOT_CODE: [&str; 2] = [r"(?s:#if\s+0\b.*?#e(?:ndif|lse))|\b\d+(?:'\d+)+", C_LIKE];

pub(super) struct Dialect {
    pub extension: &'static str,
    pub standard: fn(&Site) -> &'static str,
    /// Includes our copy, and calls its `solution`.
    pub driver: &'static str,
    /// Flags with which each compiler takes what the sites' do.
    pub for_gcc: &'static [&'static str],
    pub for_clang: &'static [&'static str],
}

pub(super) fn build(shop: &mut Workshop, dialect: &Dialect) -> Built {
    shop.write_copy()?;
    shop.write(&format!("driver.{}", dialect.extension), dialect.driver)?;
    shop.write(&format!("io.{}", dialect.extension), include_str!("native/io.c"))?;
    let (launch, run) = link(shop, dialect, "attempt", &["-O2"])?;
    let only_in_visual_studio = visual_studio_lines(shop);
    if run.is_success() {
        shop.messages = run.stderr;
        // MinGW has these too, and the site has not. With any macro, they may be taken care of.
        if cfg!(windows) && !shop.source.has(r"#\s*(if|define\s+\w+_s\b)") {
            shop.faults.extend(only_in_visual_studio);
        }
        return Ok(launch);
    }
    // The file's own errors say more than what they cause in the driver or the linker.
    let alone = compile(shop, dialect, &[&shop.copy, "-fsyntax-only", "-w"])?;
    if let Some(line) = missing_header(shop, &alone) {
        shop.faults.push(Fault { line, refusal: Refusal::NeedsFileBeside });
        if let Ok(launch) = build(shop, dialect) {
            return Ok(launch);
        }
    }
    let entry = if launch.calls_function { r"\bsolution\b" } else { r"\bmain\b" };
    if alone.is_success() && !shop.source.has(entry) {
        return Err(shop.missing("int solution(...)", "int main()"));
    }
    Err(Unbuilt::Rejected(Rejection::CompileError {
        message: shop.in_own_names(&if alone.is_success() { run } else { alone }.stderr),
        other_compiler: is_clang(shop).then_some("clang"),
        likely_causes: only_in_visual_studio,
    }))
}

fn is_clang(shop: &Workshop) -> bool {
    shop.tool.version.contains("clang")
}

fn has_header_beside(shop: &Workshop) -> bool {
    shop.faults.iter().any(|fault| fault.refusal == Refusal::NeedsFileBeside)
}

/// The line that includes a header which was not found, unless it was looked for beside the file.
fn missing_header(shop: &Workshop, run: &Run) -> Option<usize> {
    let missing = regex(r":(\d+):\d+: fatal error: .*(No such file|file not found)");
    missing.captures(&run.stderr).filter(|_| !has_header_beside(shop))?[1].parse().ok()
}

fn visual_studio_lines(shop: &Workshop) -> Vec<Fault> {
    let own = r"\b(f?scanf|sscanf|[fs]?printf|freopen|fopen|gets|strn?cpy|strcat|memcpy)_s\b|\b__int64\b|\bvoid\s+main\b";
    let fault = |place: std::ops::Range<usize>| {
        let found = shop.source.code[place.clone()].split_whitespace().join(" ");
        let standard = match &*found {
            "__int64" => "long long",
            "void main" => "int main",
            name => name.trim_end_matches("_s"),
        };
        shop.source.fault(&place, Refusal::VisualStudio(found.clone(), standard.to_owned()))
    };
    shop.source.find(own).into_iter().map(fault).collect()
}

fn compile(shop: &Workshop, dialect: &Dialect, more: &[&str]) -> io::Result<Run> {
    let standard = format!("-std={}", (dialect.standard)(shop.site));
    let common = [&*standard, "-idirafter", "include", "-Wuninitialized", "-Wreturn-type"];
    let lenient = if is_clang(shop) { dialect.for_clang } else { dialect.for_gcc };
    let mut args = common.iter().chain(lenient).chain(more).map(OsString::from).collect_vec();
    if is_clang(shop) {
        args.push("-Wconditional-uninitialized".into());
    }
    if has_header_beside(shop) {
        args.extend(["-idirafter".into(), shop.home().into()]);
    }
    shop.run_tool(&args)
}

/// Compiles our copy, with its driver if it has one, into a program called `stem`.
pub(super) fn link(
    shop: &Workshop,
    dialect: &Dialect,
    stem: &str,
    flags: &[&str],
) -> io::Result<(Launch, Run)> {
    let calls_function = shop.site.calls_function;
    let output = format!("{stem}{EXE_SUFFIX}");
    let driver = ["driver", "io"].map(|stem| format!("{stem}.{}", dialect.extension));
    let files = if calls_function { &driver[..] } else { std::slice::from_ref(&shop.copy) };
    let mut args = files.iter().map(String::as_str).collect_vec();
    args.extend(flags.iter().chain(&["-o", &output, "-lm"]));
    if cfg!(windows) {
        // MinGW's libraries are not always on PATH, and its stack is a quarter of Linux's.
        args.extend(["-static", "-Wl,--stack,16777216"]);
    }
    let run = compile(shop, dialect, &args)?;
    Ok((Launch { program: shop.path(&output), calls_function, ..Launch::default() }, run))
}
