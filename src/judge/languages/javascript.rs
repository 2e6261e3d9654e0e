//! JavaScript, under Node.

use super::launch::Launch;
use super::source::C_LIKE;
use super::tools::Wanted;
use super::workshop::{Built, Files, Recipe, Workshop};
use std::ffi::OsString;

pub(super) const RECIPE: Recipe = Recipe {
    tool: Wanted { variable: None, programs: &["node", "nodejs"], probe: &["--version"] },
    copy: |_| "attempt.cjs".to_owned(),
    not_code: &[C_LIKE, r"`(?:\\(?s:.)|[^`\\])*`|'(?:\\.|[^'\\\n])*'"],
    // A Node that is older than the site's fails on this syntax.
    trivial: |_| "function solution(a) { return a?.b ?? 0; }",
    build,
    files: Files::FromDriver,
    // Node's own trace gives the line of a crash.
    look: |_, _, _, _| None,
};

fn build(shop: &mut Workshop) -> Built {
    let copy = OsString::from(shop.write_copy()?);
    let mut check = shop.run_tool(&["--check", &shop.copy])?;
    check.stderr.truncate(check.stderr.find("\n    at ").unwrap_or(check.stderr.len()));
    shop.check(&check)?;
    let calls_function = shop.site.calls_function;
    if calls_function && shop.source.find(r"\bsolution\b").is_empty() {
        return Err(shop.missing("function solution(...)", ""));
    }
    shop.write("worker.cjs", include_str!("javascript/worker.cjs"))?;
    shop.write("ease.cjs", include_str!("javascript/ease.cjs"))?;
    let driver = shop.write("driver.cjs", include_str!("javascript/driver.cjs"))?;
    let entry = if calls_function { "solution" } else { "main" };
    let driver_args = vec![driver.into(), copy.clone(), entry.into()];
    Ok(Launch {
        program: shop.tool.path.clone(),
        args: if calls_function { driver_args.clone() } else { vec![copy] },
        driver_args: Some(driver_args),
        calls_function,
        eased: None,
    })
}
