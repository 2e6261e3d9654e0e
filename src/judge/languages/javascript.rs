//! JavaScript, under Node.

use super::source::C_LIKE;
use super::tools::Wanted;
use super::workshop::{Built, Files, Recipe, Workshop};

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
    shop.write_copy()?;
    let mut check = shop.run_tool(&["--check", &shop.copy])?;
    check.stderr.truncate(check.stderr.find("\n    at ").unwrap_or(check.stderr.len()));
    shop.check(&check)?;
    if shop.site.calls_function && shop.source.find(r"\bsolution\b").is_empty() {
        return Err(shop.missing("function solution(...)", ""));
    }
    shop.write("worker.cjs", include_str!("javascript/worker.cjs"))?;
    shop.write("ease.cjs", include_str!("javascript/ease.cjs"))?;
    let driver = shop.write("driver.cjs", include_str!("javascript/driver.cjs"))?;
    Ok(shop.interpreted(driver))
}
