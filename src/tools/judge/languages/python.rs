//! The Python toolchain.

use super::build_dir::{BuildDir, Built};
use super::debugger::{self, STEPS};
use super::launch::Launch;
use super::toolchain::{Runtime, Toolchain};
use super::tools::ToolSpec;
use crate::Error;
use crate::common::locale::localized;
use crate::common::text::file_name;
use crate::tools::judge::source::regex;

pub(super) const TOOLCHAIN: Toolchain = Toolchain {
    tool: ToolSpec {
        variable: Some("PYTHON"),
        preferred: |site| if site.runs_pypy { &["pypy3", "pypy"] } else { &[] },
        probe: &["-c", "import sys; assert sys.version_info >= (3, 8); print(sys.executable)"],
        ..ToolSpec::new("Python 3.8+", &["python3", "python", "py"])
    },
    runtime: Runtime::Interpreter,
    copy: |_| "attempt.py".to_owned(),
    not_code: &[
        "#.*",
        r#"(?s:"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?''')"#,
        r#""(?:\\(?s:.)|[^"\\\n])*"|'(?:\\(?s:.)|[^'\\\n])*'"#,
    ],
    trivial: |_| "def solution(): pass".to_owned(),
    build,
    redirect: None,
    inspect: debugger::inspect,
    unflushed_line: |_| None,
    missing_package,
};

const DRIVER: [(&str, &str); 6] = [
    ("judge_driver.py", include_str!("python/judge_driver.py")),
    ("judge_patch.py", include_str!("python/judge_patch.py")),
    ("judge_worker.py", include_str!("python/judge_worker.py")),
    STEPS,
    ("judge_inspect.py", include_str!("python/judge_inspect.py")),
    ("judge_record.py", include_str!("python/judge_record.py")),
];

/// A Python script that checks a file's syntax, and prints whether its top level has the name
/// `solution`.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    print('solution' in compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec').co_names)";

/// The error for a run that failed to import a well-known package such as numpy. The site may have
/// the package, so its absence here is not the file's fault.
fn missing_package(dir: &BuildDir, stderr: &str) -> Option<Error> {
    let missing = regex(r"No module named '(numpy|pandas|scipy|sortedcontainers)'\s*\z");
    let (python, package) = (file_name(&dir.tool.path), &missing.captures(stderr)?[1]);
    Some(Error::new(localized!(
        "the package `{package}` is not installed, so your file was not judged.\n\
         Install it with pip for `{python}`, and check that the site has it too.",
        "`{package}` 패키지가 설치되어 있지 않아서 채점하지 못했습니다.\n\
         `{python}`의 `pip` 명령으로 설치하고, 사이트에도 있는지 확인하세요."
    )))
}

fn build(dir: &mut BuildDir) -> Built {
    // Disable a declaration such as `# coding: cp949`, because our copy is always UTF-8.
    if let Some(found) = regex(r"\A(.*\n)?[ \t]*#.*coding[:=]").find(&dir.source.text) {
        dir.source.replace(found.end() - 1..found.end(), " ");
    }
    dir.write_copy()?;
    let check = dir.run_tool(&["-c", CHECK, &dir.copy])?;
    dir.check(&check)?;
    if dir.site.calls_function && !check.stdout.contains("True") {
        return Err(dir.missing("def solution(...)", ""));
    }
    for (name, text) in DRIVER {
        dir.write(&format!("driver/{name}"), text)?;
    }
    let calls_function = dir.site.calls_function;
    let driver_args = dir.driver_args(dir.path("driver").join(DRIVER[0].0));
    Ok(Launch {
        program: dir.tool.path.clone(),
        args: if calls_function { driver_args.clone() } else { vec![dir.path(&dir.copy).into()] },
        driver_args: Some(driver_args.clone()),
        worker_args: Some(driver_args),
        calls_function,
        ..Launch::default()
    })
}
