//! Java, whatever the file's package, and whatever it and its classes are called.

use super::driver;
use super::launch::Launch;
use super::source::{C_LIKE, Fault};
use super::tools::{self, Variable, Wanted};
use super::unbuilt::Unbuilt;
use super::workshop::{Built, Files, Recipe, Workshop};
use crate::judge::run::Run;
use crate::site::Refusal;
use crate::text::regex;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::PathBuf;
use std::{io, thread};

pub(super) const RECIPE: Recipe = Recipe {
    tool: Wanted {
        variable: Some(Variable::Home("JAVA_HOME", "bin/javac")),
        programs: &["javac"],
        probe: &["-version"],
    },
    copy: |site| format!("{}.java", site.java_class),
    not_code: &[r#"(?s:"""(?:\\.|[^\\])*?""")"#, C_LIKE],
    trivial: |_| {
        "class A { public static void main(String[] a) {} \
         int solution(int[][] r, int a, int b, int c, int d) { return 0; } }"
    },
    build,
    files: Files::FromEdit(
        r"\b(new\s+(java\.io\.)?(File(InputStream|Reader|OutputStream|Writer)?|RandomAccessFile)|Paths\.get|Path\.of)\s*\(",
    ),
    look: driver::look,
};

const DRIVER: [(&str, &str); 4] = [
    ("driver/JudgeDriver.java", include_str!("java/JudgeDriver.java")),
    ("driver/JudgeWorker.java", include_str!("java/JudgeWorker.java")),
    ("driver/JudgeLook.java", include_str!("java/JudgeLook.java")),
    ("driver/JudgeValues.java", include_str!("java/JudgeValues.java")),
];

/// For the compiler and the program alike. Each version of Java reads some of the encodings.
const JVM: [&str; 9] = [
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
];
/// The optimising compiler costs more than it saves on code that runs for a moment.
const QUICK_JIT: &str = "-XX:TieredStopAtLevel=1";

fn build(shop: &mut Workshop) -> Built {
    for (name, text) in DRIVER {
        shop.write(name, text)?;
    }
    shop.write("classes/.keep", "")?;
    shop.write_copy()?;
    let release =
        shop.site.java_release.map_or(Vec::new(), |it| vec!["--release".into(), it.into()]);
    let (driver, as_on_site) = thread::scope(|scope| {
        let driver = scope.spawn(|| javac(shop, "driver", &DRIVER.map(|(name, _)| name.into())));
        let as_on_site = compile(shop, &release);
        (driver.join().expect("javac does not panic"), as_on_site)
    });
    shop.check(&driver?)?;
    let as_on_site = as_on_site?;
    if !as_on_site.is_success() {
        compile_with_help(shop, release, as_on_site)?;
    }

    let calls_function = shop.site.calls_function;
    let entry = if calls_function { "solution" } else { "main" };
    // A run's folder lies in the workshop's, whose own path may have letters that Java loses.
    let driver_args = ["-cp", "../driver", "JudgeDriver", entry, shop.site.java_class];
    let args: Vec<OsString> =
        ["-Xmx256m"].iter().chain(&JVM).chain(&driver_args).map(OsString::from).collect();
    let launch = Launch {
        program: java(shop),
        driver_args: Some([&[QUICK_JIT.into()], &args[..]].concat()),
        args,
        calls_function,
        eased: None,
    };
    check_entry(shop, &launch)?;
    Ok(launch)
}

/// An older `java` often comes first on PATH, so the one beside the compiler is preferred.
fn java(shop: &Workshop) -> PathBuf {
    let beside = shop.tool.path.with_file_name(format!("java{EXE_SUFFIX}"));
    if beside.is_file() { beside } else { "java".into() }
}

fn javac(shop: &Workshop, folder: &str, more: &[OsString]) -> io::Result<Run> {
    let for_jvm = JVM.iter().chain([&QUICK_JIT]).map(|option| format!("-J{option}").into());
    // Joining strings the old way saves each run the start of the machinery for the new.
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
    shop.run_tool(&args)
}

fn compile(shop: &Workshop, options: &[OsString]) -> io::Result<Run> {
    javac(shop, "classes", &[options, &[shop.copy.clone().into()]].concat())
}

/// Takes away, one by one, the reasons for which the site could not compile it.
fn compile_with_help(
    shop: &mut Workshop,
    mut options: Vec<OsString>,
    mut run: Run,
) -> Result<(), Unbuilt> {
    let errors = |run: &Run| -> Vec<(usize, String)> {
        let found = regex(r"\.java:(\d+): error: (.*)");
        found
            .captures_iter(&run.stderr)
            .map(|it| (it[1].parse().unwrap_or(1), it[2].trim().to_owned()))
            .collect()
    };
    if run.stderr.contains("--release") && errors(&run).is_empty() {
        // Java 8 itself does not know the option, and the newest may not know Java 8.
        options.clear();
        run = compile(shop, &options)?;
    }
    if run.stderr.contains("should be declared in a file named") {
        make_private(shop)?;
        run = compile(shop, &options)?;
    }
    if !run.is_success() && !options.is_empty() {
        options.clear();
        let newer = compile(shop, &options)?;
        if newer.is_success() {
            let fault = |(line, message)| Fault { line, refusal: Refusal::NewerJava(message) };
            shop.faults.extend(errors(&run).into_iter().map(fault));
        }
        run = newer;
    }
    if run.stderr.contains("cannot find symbol") {
        options.extend(["-sourcepath".into(), shop.home().into()]);
        if compile(shop, &options)?.is_success() {
            let fault = |(line, _)| Fault { line, refusal: Refusal::NeedsFileBeside };
            shop.faults.extend(errors(&run).into_iter().take(1).map(fault));
            return Ok(());
        }
    }
    shop.check(&run)
}

/// A public class must have its file's name, which on the site is fixed.
fn make_private(shop: &mut Workshop) -> io::Result<()> {
    let public = r"\bpublic\s+((final|abstract|strictfp)\s+)*(class|interface|enum|record)\s+\w+";
    for place in shop.source.find(public) {
        let before = &shop.source.code[..place.start];
        let is_top_level = before.matches('{').count() == before.matches('}').count();
        let name = shop.source.code[place.clone()].split_whitespace().last();
        if is_top_level && name != Some(shop.site.java_class) {
            shop.faults.push(shop.source.fault(&place, Refusal::PublicClass));
            shop.source.replace(place.start..place.start + "public".len(), "      ");
        }
    }
    shop.write_copy()
}

/// Asks the driver which class has the way in.
fn check_entry(shop: &mut Workshop, launch: &Launch) -> Result<(), Unbuilt> {
    let mut command = tools::command(&launch.program, &launch.args);
    command.current_dir(shop.path("driver")).env("JUDGE_MODE", "find");
    let found = tools::run(command)?;
    shop.check(&found)?;
    let (name, refusal) = match found.stdout.trim().split_once(' ') {
        Some(("top", name)) if name == shop.site.java_class => return Ok(()),
        Some(("top", name)) => (name, Refusal::ClassName(name.to_owned())),
        Some((_, name)) => (name, Refusal::NestedClass),
        None => {
            return Err(
                shop.missing("public int solution(...)", "public static void main(String[] args)")
            );
        }
    };
    let declared =
        shop.source.find(&format!(r"\b(class|enum|interface)\s+{}[\s{{<]", regex::escape(name)));
    let line = declared.first().map_or(1, |place| shop.source.line_of(place.start));
    shop.faults.push(Fault { line, refusal });
    Ok(())
}
