//! The C toolchain.

use super::toolchain::{Runtime, Toolchain};
use super::{checked, native};

pub(super) const TOOLCHAIN: Toolchain = Toolchain {
    tool: native::GCC,
    runtime: Runtime::Native,
    copy: |_| "attempt.c".to_owned(),
    not_code: &native::NOT_CODE,
    trivial: |_| {
        "#include <stdio.h>\nint solution() { return 0; }\nint main() { puts(\"\"); }".into()
    },
    build: |dir| {
        dir.write("driver.c", include_str!("c/driver.c"))?;
        native::build(dir, &LENIENT)
    },
    redirect: Some(native::REDIRECT),
    inspect: checked::inspect,
    unflushed_line: |_| None,
    missing_package: |_, _| None,
};

/// Flags that allow old C, such as calling an undeclared function. The sites' compilers only warn
/// about such code, but newer compilers reject it.
const LENIENT: [&str; 6] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-error=return-type",
];
