//! What C and C++ share: building with GCC or clang.

use super::build_dir::{BuildDir, Built};
use super::error::use_stress;
use super::launch::{Launch, needs_file_beside};
use super::redirect::Redirect;
use super::tools::{self, ToolSpec};
use crate::common::locale::{Locale, Message, message, say};
use crate::common::site::{Language, Site};
use crate::tools::judge::source::{C_LIKE, Fault, Source, regex};
use crate::tools::run::Run;
use itertools::Itertools;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::ops::Range;
use std::process::Command;

/// The stack size in bytes that we link with on Windows, where the default is a quarter of Linux's.
const WINDOWS_STACK: u64 = 16 << 20;

pub(super) const GCC: ToolSpec = ToolSpec {
    variable: Some("CC"),
    install_hint: match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => "\n  winget install BrechtSanders.WinLibs.POSIX.UCRT",
        (_, true) => "\n  xcode-select --install",
        _ => "\n  sudo apt install g++",
    },
    if_missing: not_visual_studio,
    ..ToolSpec::new("gcc", &["gcc", "clang", "cc"])
};

pub(super) const NOT_CODE: [&str; 2] = [r"(?s:#if\s+0\b.*?#e(?:ndif|lse))|\b\d+(?:'\d+)+", C_LIKE];

pub(super) const REDIRECT: Redirect = Redirect {
    opens_file: r"\b(freopen|fopen)\s*\(",
    writes: has_write_mode,
    call: "judge_opens",
    // `&(name)[0]` gives a `const char*` whether the file name is a C string or a `std::string`.
    around_name: ["&(", ")[0]"],
    before: "const char* judge_opens(const char*, const char*, const char*, const char*);\n#line 1\n",
    after: "",
};

/// Whether an argument after the file's name in `call` asks for writing: `"w"`, `ios::out`, `stdout`.
pub(super) fn has_write_mode(source: &Source, call: Range<usize>) -> bool {
    let mode = regex(r#"^,\s*"[wa][bt+]*"|::\s*(out|app)\b|,\s*std(out|err)\s*$"#);
    let rest = source.first_of(call.end, ",)").zip(source.first_of(call.end, ")"));
    rest.is_some_and(|(start, end)| mode.is_match(&source.text[start..end]))
}

/// Compiles a C or C++ file. `flags` make the local compiler accept what the sites' compilers do.
pub(super) fn build(dir: &mut BuildDir, flags: &[&'static str]) -> Built {
    dir.write_copy()?;
    dir.write(&file_for(dir, "io"), include_str!("native/io.c"))?;
    if dir.source.code.contains(REDIRECT.call) {
        dir.write(&file_for(dir, "opens"), include_str!("native/opens.c"))?;
    }
    dir.flags = flags.to_vec();
    let run = tools::run(link(dir, "attempt", &["-O2", "-Wuninitialized"]))?;
    let program = dir.path(&format!("attempt{EXE_SUFFIX}"));
    let launch = Launch { program, calls_function: dir.site.calls_function, ..Launch::default() };
    let only_in_visual_studio = visual_studio_lines(dir);
    if run.is_success() {
        // Ignore warnings in `own_main`: the driver renames the learner's `main` to that, and never
        // calls it.
        let called = run.stderr.split("In function").filter(|part| !part.contains("own_main"));
        let warning =
            regex(r"warning: (?:variable )?['‘](\w+)['’] (may be|is) (used )?uninitialized");
        dir.unset_variable =
            warning.captures(&String::from_iter(called)).map(|found| found[1].into());
        // MinGW compiles Visual Studio's extensions, such as `scanf_s`, but the site does not, so
        // report them. Skip a file that has an `#if` or defines such a name: it may be portable.
        if cfg!(windows) && !dir.source.has(r"#\s*(if|define\s+\w+_s\b)") {
            dir.faults.extend(only_in_visual_studio);
        }
        return Ok(launch);
    }
    // The build failed. Compile the learner's file alone, because its own errors are clearer than
    // those that it causes in our wrapper code or the linker.
    let alone = tools::run(compiler(dir, &[&dir.copy, "-fsyntax-only", "-w"]))?;
    if let Some(line) = missing_header(dir, &alone) {
        dir.faults.push(Fault { line, advice: needs_file_beside() });
        if let Ok(launch) = build(dir, flags) {
            return Ok(launch);
        }
    }
    let entry = if launch.calls_function { r"\bsolution\b" } else { r"\bmain\b" };
    if alone.is_success() && !dir.source.has(entry) {
        return Err(dir.missing("int solution(...)", "int main()"));
    }
    let at_line = |Fault { line, advice }: Fault| {
        Message::new(|locale| format!("{}:{line}: {}", dir.name(), advice.get(locale)))
    };
    let hints = hint(dir).into_iter().chain(only_in_visual_studio.into_iter().map(at_line).take(4));
    let failed = if alone.is_success() { &run } else { &alone };
    Err(dir.compile_error(&failed.stderr, &hints.collect_vec()))
}

fn not_visual_studio(site: &Site, locale: Locale) -> String {
    let text = say!(
        locale,
        "\nVisual Studio's compiler cannot be used.\n",
        "\nVisual Studio의 컴파일러는 쓸 수 없습니다.\n"
    ) + &use_stress(site, "x64/Debug/Project1.exe", locale);
    if cfg!(windows) || which::which("cl").is_ok() { text } else { String::new() }
}

fn hint(dir: &BuildDir) -> Option<Message> {
    let is_cpp = dir.source.has(r"#\s*include\s*<(\w+|bits/.*)>|\busing\s+namespace\b");
    if is_cpp && dir.language == Language::C {
        return Some(message!(
            "This looks like C++, but a .c file is built as C. Rename it to end in .cpp.",
            "C++ 코드 같은데, .c 파일은 C 언어로 빌드합니다. 파일 이름이 .cpp 확장자로 끝나게 하세요."
        ));
    }
    is_clang(dir).then_some(message!(
        "That is what clang says. GCC may take code that clang does not.",
        "clang 컴파일러의 메시지입니다. GCC에서는 컴파일될 수도 있습니다."
    ))
}

pub(super) fn is_clang(dir: &BuildDir) -> bool {
    dir.tool.version.contains("clang")
}

fn has_header_beside(dir: &BuildDir) -> bool {
    dir.faults.iter().any(|fault| fault.advice == needs_file_beside())
}

/// The line of an `#include` whose header was not found. `None` if the learner's folder is already
/// on the include path, so that the build is retried only once.
fn missing_header(dir: &BuildDir, run: &Run) -> Option<usize> {
    let missing = regex(r":(\d+):\d+: fatal error: .*(No such file|file not found)");
    missing.captures(&run.stderr).filter(|_| !has_header_beside(dir))?[1].parse().ok()
}

fn visual_studio_lines(dir: &BuildDir) -> Vec<Fault> {
    let own = r"\b(f?scanf|sscanf|[fs]?printf|freopen|fopen|gets|strn?cpy|strcat|memcpy)_s\b|\b__int64\b|\bvoid\s+main\b";
    let fault = |place: Range<usize>| {
        let found = dir.source.code[place.clone()].split_whitespace().join(" ");
        let standard = match &*found {
            "__int64" => "long long",
            "void main" => "int main",
            name => name.trim_end_matches("_s"),
        };
        let advice = message!(
            "only Visual Studio has this; replace `{found}` with `{standard}`",
            "Visual Studio 전용입니다. `{found}` 대신 `{standard}` 표기를 쓰세요"
        );
        dir.source.fault(&place, advice)
    };
    dir.source.find(own).into_iter().map(fault).collect()
}

/// The file name for one of our support files in the learner's language, such as `io.c` or
/// `io.cpp`.
pub(super) fn file_for(dir: &BuildDir, stem: &str) -> String {
    dir.copy.replace("attempt", stem)
}

fn compiler(dir: &BuildDir, more: &[&str]) -> Command {
    let standard = if dir.language == Language::C { "gnu11" } else { dir.site.cpp_standard };
    let mut args = vec![format!("-std={standard}").into(), "-idirafter".into(), "include".into()];
    args.extend(dir.flags.iter().chain(more).map(OsString::from));
    if has_header_beside(dir) {
        args.extend(["-idirafter".into(), dir.home().into()]);
    }
    dir.command(&dir.tool.path, &args)
}

/// The command that compiles the learner's code into a program called `stem`, with our `main` if
/// the site calls `solution`.
pub(super) fn link(dir: &BuildDir, stem: &str, flags: &[&str]) -> Command {
    let output = format!("{stem}{EXE_SUFFIX}");
    let driver = ["driver", "io"].map(|stem| file_for(dir, stem));
    let files = if dir.site.calls_function { &driver[..] } else { std::slice::from_ref(&dir.copy) };
    let mut args = files.iter().map(String::as_str).collect_vec();
    let opens = file_for(dir, "opens");
    args.extend(dir.path(&opens).exists().then_some(&*opens));
    args.extend(flags.iter().chain(&["-o", &output, "-lm"]));
    let stack = format!("-Wl,--stack,{WINDOWS_STACK}");
    if cfg!(windows) {
        // Link statically, because MinGW's DLLs are not always on PATH.
        args.extend(["-static", &stack]);
    }
    compiler(dir, &args)
}

/// The stack limit of a C or C++ program here. `None` for other languages, or if it is unlimited.
pub(crate) fn stack_megabytes(language: Language) -> Option<u64> {
    #[cfg(unix)]
    let bytes = rustix::process::getrlimit(rustix::process::Resource::Stack).current?;
    #[cfg(not(unix))]
    let bytes = WINDOWS_STACK;
    matches!(language, Language::C | Language::Cpp).then_some(bytes >> 20)
}
