//! JavaScript, under Node.

use super::build_dir::{BuildDir, Built};
use super::debugger;
use super::error::{BuildError, use_stress};
use super::launch::Launch;
use super::toolchain::{Runtime, Toolchain};
use super::tools::ToolSpec;
use crate::common::locale::say;
use crate::tools::judge::source::{C_LIKE, regex};

pub(super) const TOOLCHAIN: Toolchain = Toolchain {
    tool: ToolSpec::new("Node.js", &["node", "nodejs"]),
    runtime: Runtime::Interpreter,
    copy: |_| "attempt.cjs".to_owned(),
    not_code: &[C_LIKE, r"`(?:\\(?s:.)|[^`\\])*`|'(?:\\.|[^'\\\n])*'"],
    // `?.` and `??` make this test program fail on a Node that is older than the site's.
    trivial: |_| "function solution(a) { return a?.b ?? 0; }".to_owned(),
    build,
    redirect: None,
    inspect: debugger::inspect,
    unflushed_line: |_| None,
    missing_package: |_, _| None,
};

fn build(dir: &mut BuildDir) -> Built {
    dir.write_copy()?;
    let mut check = dir.run_tool(&["--no-warnings", "--check", &dir.copy])?;
    check.stderr.truncate(check.stderr.find("\n    at ").unwrap_or(check.stderr.len()));
    if regex("SyntaxError: (Cannot use '?import|Unexpected token 'export')").is_match(&check.stderr)
    {
        return Err(BuildError::setup(|locale| {
            say!(
                locale,
                "--judge runs no file with `import` or `export`. Use `require`.\n",
                "--judge 옵션은 `import`, `export` 문을 실행하지 못합니다. `require` 함수를 쓰세요.\n"
            ) + &use_stress(dir.site, "node main.mjs", locale)
        }));
    }
    dir.check(&check)?;
    if dir.site.calls_function && dir.source.find(r"\bsolution\b").is_empty() {
        return Err(dir.missing("function solution(...)", ""));
    }
    dir.write("patch.cjs", include_str!("javascript/patch.cjs"))?;
    dir.write("inspect.cjs", include_str!("javascript/inspect.cjs"))?;
    let driver = dir.write("driver.cjs", include_str!("javascript/driver.cjs"))?;
    let args = dir.driver_args(driver);
    Ok(Launch {
        program: dir.tool.path.clone(),
        args,
        calls_function: dir.site.calls_function,
        ..Launch::default()
    })
}
