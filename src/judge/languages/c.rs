//! C.

use super::checked;
use super::native;
use super::toolchain::Toolchain;
use super::tools::ToolSpec;

pub(super) const TOOLCHAIN: Toolchain = Toolchain {
    tool: ToolSpec {
        title: "gcc",
        variable: Some("CC"),
        programs: &["gcc", "clang", "cc"],
        probe: &["--version"],
    },
    copy: |_| "attempt.c".to_owned(),
    not_code: &native::NOT_CODE,
    trivial: "#include <stdio.h>\nint solution() { return 0; }\nint main() { return puts(\"\"); }",
    build: |dir| {
        dir.write("driver.c", include_str!("c/driver.c"))?;
        native::build(dir, &LENIENT)
    },
    redirect: Some(native::REDIRECT),
    inspect: checked::inspect,
};

/// Old habits of C that the sites' compilers only warn of, and that newer compilers refuse.
const LENIENT: [&str; 6] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-error=return-type",
];
