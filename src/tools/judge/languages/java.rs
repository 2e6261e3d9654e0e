//! The Java toolchain. It accepts any package, file name and class name.

use super::build_dir::{BuildDir, Built};
use super::debugger::{self, Inspection};
use super::error::BuildError;
use super::launch::{Launch, needs_file_beside};
use super::redirect::Redirect;
use super::toolchain::{Runtime, Toolchain};
use super::tools::{self, ToolSpec};
use crate::common::locale::message;
use crate::common::text::message_line;
use crate::tools::judge::source::{C_LIKE, Fault, Source, regex};
use crate::tools::run::Run;
use regex::Captures;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::ops::Range;
use std::path::PathBuf;
use std::{env, fs, io, thread};

pub(super) const TOOLCHAIN: Toolchain = Toolchain {
    tool: ToolSpec {
        variable: Some("JAVA_HOME"),
        in_folder: Some("bin/javac"),
        probe: &["-version"],
        ..ToolSpec::new("JDK 8+", &["javac"])
    },
    runtime: Runtime::Jvm,
    copy: |site| format!("{}.java", site.java_class),
    not_code: &[r#"(?s:"""(?:\\.|[^\\])*?""")"#, C_LIKE],
    trivial: |_| TRIVIAL.to_owned(),
    build,
    redirect: Some(Redirect {
        opens_file: r#"\b(new\s+(java\.io\.)?(File(InputStream|Reader|OutputStream|Writer)?|RandomAccessFile)|Paths\.get|Path\.of)\s*\(|\bPrint(Writer|Stream)\s*\(\s*""#,
        writes,
        call: "JudgeFiles.opens",
        around_name: ["String.valueOf(", ")"],
        before: "",
        after: LOG_OPENS,
    }),
    inspect: |asked| {
        debugger::inspect(Inspection { launch: &build_debugger(asked.dir, asked.launch)?, ..asked })
    },
    unflushed_line: |dir| unflushed_line(&dir.source).filter(|_| !dir.launch.calls_function),
    missing_package: |_, _| None,
};

const TRIVIAL: &str = "class A { public static void main(String[] a) {} \
    int solution(int[][] r, int a, int b, int c, int d) { return 0; } }";
const MAIN: &str = "public static void main(String[] args)";

const LOG_OPENS: &str = r#"class JudgeFiles {
    static String opens(String entry, String key, String name, String own) {
        // `own` is our name already if it comes from a File that another line has made.
        boolean isStdin = own.equals("/dev/stdin") || own.equals(name);
        if (!isStdin && own.startsWith("/dev/")) return own;
        try (java.io.Writer log = new java.io.FileWriter("patched.txt", true)) {
            log.write(isStdin ? "0 device\n" : entry);
        } catch (java.io.IOException ignored) {}
        String keys = System.getenv("JUDGE_FILES");
        return isStdin || keys == null || keys.contains(key) ? name : "no/such/file";
    }
}"#;

const DRIVER: [(&str, &str); 2] = [
    ("driver/JudgeDriver.java", include_str!("java/JudgeDriver.java")),
    ("driver/JudgeWorker.java", include_str!("java/JudgeWorker.java")),
];
const DEBUGGER: [(&str, &str); 2] = [
    ("debugger/JudgeDebugger.java", include_str!("java/JudgeDebugger.java")),
    ("debugger/JudgeRecord.java", include_str!("java/JudgeRecord.java")),
];

/// JVM options for the compiler and the program, mainly to get UTF-8 and English messages. Java
/// versions differ in which encoding properties they read, so all are set.
const JVM: [&str; 8] = [
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
    "-XX:-UsePerfData",
];
/// JVM options for a fast start, used for javac, the debugger and JVMs reused from input to input.
/// A run in a new process does without them, so that it is timed as on the sites.
const QUICK: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

/// Whether `call` opens a file for writing. A `File` or a `Path` counts as written if it is passed to
/// a writer, directly or through a variable.
fn writes(source: &Source, call: Range<usize>) -> bool {
    let writer = r"\b(new\s+(java\.io\.)?(File(OutputStream|Writer)|Print(Writer|Stream))|Files\.(write(String)?|newBufferedWriter|newOutputStream))\s*\(";
    let ends_in_writer = regex(&format!(r"{writer}[\s\w.]*$"));
    let variable = regex(r"(\w+)\s*=[\s\w.]*$").captures(&source.code[..call.start]);
    [call.start, call.end].iter().any(|&end| ends_in_writer.is_match(&source.code[..end]))
        || variable.is_some_and(|found| source.has(&format!(r"{writer}\s*{}\s*[,)]", &found[1])))
}

fn build(dir: &mut BuildDir) -> Built {
    for (name, text) in DRIVER {
        dir.write(name, text)?;
    }
    dir.write("classes/.keep", "")?;
    dir.write_copy()?;
    let release = dir
        .site
        .java_release
        .map_or(Vec::new(), |version| vec!["--release".into(), version.into()]);
    let (driver, as_on_site) = thread::scope(|scope| {
        let driver = scope.spawn(|| javac(dir, "driver", &DRIVER.map(|(name, _)| name.into())));
        let as_on_site = compile(dir, &release);
        (driver.join().expect("javac does not panic"), as_on_site)
    });
    dir.check(&driver?)?;
    let as_on_site = as_on_site?;
    if !as_on_site.is_success() {
        compile_with_help(dir, release, as_on_site)?;
    }

    let calls_function = dir.site.calls_function;
    let entry = if calls_function { "solution" } else { "main" };
    // Use a relative class path: Java may garble Korean letters in the build folder's path.
    let driver_args = ["-cp", "../driver", "JudgeDriver", entry, dir.site.java_class];
    let args: Vec<OsString> =
        ["-Xmx256m"].iter().chain(&JVM).chain(&driver_args).map(OsString::from).collect();
    let launch = Launch {
        program: java(dir),
        worker_args: Some([&QUICK.map(OsString::from)[..], &args[..]].concat()),
        args,
        calls_function,
        ..Launch::default()
    };
    check_entry(dir, &launch)?;
    Ok(launch)
}

/// The `java` beside the compiler, or else the one on PATH, which is often an older version.
fn java(dir: &BuildDir) -> PathBuf {
    let beside = dir.tool.path.with_file_name(format!("java{EXE_SUFFIX}"));
    if beside.is_file() { beside } else { "java".into() }
}

fn javac(dir: &BuildDir, folder: &str, more: &[OsString]) -> io::Result<Run> {
    let for_jvm = JVM.iter().chain(&QUICK).map(|option| format!("-J{option}").into());
    // `-XDstringConcat=inline` joins strings with StringBuilder: invokedynamic is slow to start.
    let options = [
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-proc:none",
        "-XDstringConcat=inline",
        "-cp",
        folder,
        "-d",
        folder,
    ];
    let args: Vec<OsString> =
        for_jvm.chain(options.map(OsString::from)).chain(more.to_vec()).collect();
    dir.run_tool(&args)
}

fn compile(dir: &BuildDir, options: &[OsString]) -> io::Result<Run> {
    javac(dir, "classes", &[options, &["-g".into(), dir.copy.clone().into()]].concat())
}

/// Retries a failed compilation with workarounds: removing `public` from a misnamed class, using a
/// newer Java than the site's, and finding classes beside the file. The lines that needed one go
/// into `dir.faults`, since the site would refuse them.
fn compile_with_help(
    dir: &mut BuildDir,
    mut options: Vec<OsString>,
    mut run: Run,
) -> Result<(), BuildError> {
    let errors = |run: &Run| -> Vec<(usize, String)> {
        let found = regex(r"\.java:(\d+): error: (.*\S)");
        let error = |found: Captures<'_>| (found[1].parse().unwrap_or(1), message_line(&found[2]));
        found.captures_iter(&run.stderr).map(error).collect()
    };
    if !options.is_empty() && errors(&run).is_empty() {
        // If no error names a source line, javac refused `--release` itself: this JDK lacks that
        // flag, or the site's Java version. Retry without the flag.
        options.clear();
        run = compile(dir, &options)?;
    }
    let public = regex(r"(\w+) is public, should be declared in a file named");
    if public.is_match(&run.stderr) {
        for (line, message) in errors(&run) {
            if let Some(found) = public.captures(&message) {
                make_private(dir, &found[1]);
                let wanted = dir.site.java_class;
                let advice = message!(
                    "only the class `{wanted}` may be public",
                    "`{wanted}` 클래스만 public일 수 있습니다"
                );
                dir.faults.push(Fault { line, advice });
            }
        }
        dir.write_copy()?;
        run = compile(dir, &options)?;
    }
    if !run.is_success() && !options.is_empty() {
        options.clear();
        let newer = compile(dir, &options)?;
        if newer.is_success() {
            let version = dir.site.java_release.unwrap_or_default();
            for (line, error) in errors(&run) {
                let advice = message!(
                    "the site has Java {version}, which says: {error}",
                    "사이트의 Java {version}에서는 컴파일되지 않습니다: {error}"
                );
                dir.faults.push(Fault { line, advice });
            }
        }
        run = newer;
    }
    if run.stderr.contains("cannot find symbol") {
        options.extend(["-sourcepath".into(), dir.home().into()]);
        if compile(dir, &options)?.is_success() {
            let fault = |(line, _)| Fault { line, advice: needs_file_beside() };
            dir.faults.extend(errors(&run).into_iter().take(1).map(fault));
            return Ok(());
        }
    }
    dir.check(&run)
}

/// Removes `public` from `class`. Java requires a public class to be named after its file, and the
/// site fixes the file's name.
fn make_private(dir: &mut BuildDir, class: &str) {
    if let Some(found) = dir.source.find(&format!(r"\bpublic(\s+\w+)+\s+{class}[\s{{<(]")).first() {
        dir.source.replace(found.start..found.start + "public".len(), "");
    }
}

/// Asks `JudgeDriver` which of the learner's classes has `main` or `solution`. Reports that class's
/// line unless it is a top-level class with the name that the site requires, such as `Main`.
fn check_entry(dir: &mut BuildDir, launch: &Launch) -> Result<(), BuildError> {
    let mut command = tools::command(&launch.program, &launch.args);
    command.current_dir(dir.path("driver")).env("JUDGE_MODE", "find");
    let found = tools::run(command)?;
    dir.check(&found)?;
    let wanted = dir.site.java_class;
    let (name, advice) = match found.stdout.trim().split_once(' ') {
        Some(("top", name)) if name == wanted => return Ok(()),
        Some(("top", name)) => (
            name,
            message!(
                "rename the class `{name}` to `{wanted}`",
                "클래스 이름을 바꾸세요: `{name}` -> `{wanted}`"
            ),
        ),
        Some((_, name)) => (
            name,
            message!(
                "make this a top-level class `{wanted}`",
                "이 클래스를 맨 바깥의 `{wanted}` 클래스로 만드세요"
            ),
        ),
        None => return Err(dir.missing("public int solution(...)", MAIN)),
    };
    let declared =
        dir.source.find(&format!(r"\b(class|enum|interface)\s+{}[\s{{<]", regex::escape(name)));
    let line = declared.first().map_or(1, |place| dir.source.line_of(place.start));
    dir.faults.push(Fault { line, advice });
    Ok(())
}

/// Compiles `JudgeDebugger`, and returns how to start the learner's program under it.
fn build_debugger(dir: &BuildDir, launch: &Launch) -> Option<Launch> {
    DEBUGGER.iter().try_for_each(|(name, text)| dir.write(name, text).map(drop)).ok()?;
    // Java 8 keeps the debugger interface (JDI) in tools.jar, which is not on the class path.
    let library = fs::canonicalize(&dir.tool.path).ok()?.ancestors().nth(2)?.join("lib/tools.jar");
    let library = library.to_string_lossy().trim_start_matches(r"\\?\").to_owned();
    let class_path = env::join_paths(["../debugger", &library]).ok()?;
    let mut args = vec!["-cp".into(), class_path];
    let sources = DEBUGGER.map(|(name, _)| name.into());
    javac(dir, "debugger", &[&args[..], &sources].concat()).ok().filter(Run::is_success)?;
    args.extend(JVM.iter().chain(&QUICK).chain(&["JudgeDebugger"]).map(OsString::from));
    Some(Launch { args: [args, launch.worker_args.clone()?].concat(), ..launch.clone() })
}

/// The line that creates a buffered writer which is never flushed or closed, if there is one.
fn unflushed_line(source: &Source) -> Option<usize> {
    let buffers = regex(
        r"(try\s*\([^;{]*)?\b(\w+)\s*=\s*new\s+[\w.]*(Writer|BufferedOutputStream)\s*\(|\bSystem\.(out)\.write\b",
    );
    buffers.captures_iter(&source.code).find_map(|found| {
        let name = found.get(2).or(found.get(4))?;
        let is_emptied = found.get(1).is_some()
            || source.has(&format!(r"\b{}\s*\.\s*(flush|close)\b", name.as_str()));
        (!is_emptied).then(|| source.line_of(name.start()))
    })
}
