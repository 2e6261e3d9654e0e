//! Python.

use super::driver;
use super::tools::{Variable, Wanted};
use super::workshop::{Built, Files, Recipe, Workshop};
use crate::text::regex;

pub(super) const RECIPE: Recipe = Recipe {
    tool: Wanted {
        variable: Some(Variable::Program("PYTHON")),
        programs: &["python3", "python", "py"],
        probe: &["-c", "import sys; assert sys.version_info >= (3, 8); print(sys.executable)"],
    },
    copy: |_| "attempt.py".to_owned(),
    not_code: &[
        "#.*",
        r#"(?s:"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?''')"#,
        r#""(?:\\(?s:.)|[^"\\\n])*"|'(?:\\(?s:.)|[^'\\\n])*'"#,
    ],
    trivial: |_| "def solution(): pass",
    build,
    files: Files::FromDriver,
    look: driver::look,
};

const DRIVER: [(&str, &str); 5] = [
    ("judge_driver.py", include_str!("python/judge_driver.py")),
    ("judge_ease.py", include_str!("python/judge_ease.py")),
    ("judge_worker.py", include_str!("python/judge_worker.py")),
    ("judge_look.py", include_str!("python/judge_look.py")),
    ("judge_values.py", include_str!("python/judge_values.py")),
];

/// Compiles the file, and prints whether it has the name `solution` at its top level.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    print('solution' in compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec').co_names)";

fn build(shop: &mut Workshop) -> Built {
    // Our copy is UTF-8, whatever a comment at its top says of the original.
    if let Some(found) = regex(r"\A(.*\n)?[ \t]*#.*coding[:=]").find(&shop.source.text) {
        shop.source.replace(found.end() - 1..found.end(), " ");
    }
    shop.write_copy()?;
    let check = shop.run_tool(&["-c", CHECK, &shop.copy])?;
    shop.check(&check)?;
    if shop.site.calls_function && !check.stdout.contains("True") {
        return Err(shop.missing("def solution(...)", ""));
    }
    for (name, text) in DRIVER {
        shop.write(&format!("driver/{name}"), text)?;
    }
    Ok(shop.interpreted(shop.path("driver").join(DRIVER[0].0)))
}
