//! Checks that the modules form layers: each imports only those below it.

use itertools::Itertools;
use regex::Regex;
use std::fs;
use std::path::{Path, PathBuf};

/// Folders in `src`, each with all its modules. A module may use only those listed before it.
/// Modules that are joined by `+` may not use each other.
const LAYERS: [(&str, &str); 5] = [
    ("", "grid bfs marker common tools bread+lunch+pickup"),
    ("common", "locale error direction text generate site mistake problem"),
    ("tools", "cargo compare dep_info run paste samples judge cli"),
    (
        "tools/judge",
        "timing options source snapshot languages trial diagnosis findings save program \
         inspection report",
    ),
    (
        "tools/judge/languages",
        "error redirect tools launch build_dir debugger toolchain patch native checked c \
         cpp+java+javascript+python+rust attempt",
    ),
];
/// The names that `lib.rs` re-exports, with their modules.
const EXPORTS: [(&str, &str); 3] =
    [("Error", "common/error"), ("Point", "grid"), ("Point1", "marker")];

fn in_src(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// The modules in `folder`. A folder without `mod.rs` holds none, and `main.rs` is a crate of its own.
fn modules(folder: &str) -> Vec<String> {
    let is_module = |path: &PathBuf| {
        path.extension().is_some_and(|end| end == "rs") || path.join("mod.rs").exists()
    };
    let paths = entries(&in_src(folder)).into_iter().filter(is_module);
    let names = paths.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned());
    names.filter(|name| !["mod", "lib", "main", "build"].contains(&&**name)).collect()
}

/// Every path in `code` that starts with `crate` or `super`. `a::{b, c}` gives `a::b` and `a::c`.
fn paths(code: &str) -> Vec<String> {
    let innermost = Regex::new(r"([\w:]+::)\{([^{}]*)\}").unwrap();
    let mut code =
        Regex::new(r#"//.*|"(\\.|[^"\\\n])*""#).unwrap().replace_all(code, "").into_owned();
    while let Some(found) = innermost.captures(&code) {
        let each =
            found[2].split(',').map(|item| format!("{}{}", &found[1], item.trim())).join(",");
        code.replace_range(found.get(0).unwrap().range(), &each);
    }
    let path = Regex::new(r"\b(crate|super)(::\w+)+").unwrap();
    path.find_iter(&code).map(|found| found.as_str().to_owned()).collect()
}

/// What `module` and the modules inside it use, as paths from `src`.
fn imports(module: &str) -> Vec<PathBuf> {
    let is_folder = in_src(module).join("mod.rs").exists();
    let file = in_src(&format!("{module}{}.rs", if is_folder { "/mod" } else { "" }));
    let resolve = |path: String| {
        let mut resolved = PathBuf::from(module);
        for part in path.split("::") {
            match part {
                "crate" => resolved.clear(),
                "super" => _ = resolved.pop(),
                _ => resolved
                    .push(EXPORTS.iter().find(|row| row.0 == part).map_or(part, |row| row.1)),
            }
        }
        resolved
    };
    let inner = if is_folder { modules(module) } else { Vec::new() };
    let own = paths(&fs::read_to_string(file).unwrap()).into_iter().map(resolve);
    own.chain(inner.iter().flat_map(|name| imports(&format!("{module}/{name}")))).collect()
}

#[test]
fn each_module_uses_only_those_before_it() {
    for (folder, order) in LAYERS {
        let listed = order.split([' ', '+']).sorted().collect_vec();
        assert_eq!(modules(folder).into_iter().sorted().collect_vec(), listed);
        let layer = |name: &str| order.split(' ').position(|all| all.split('+').contains(&name));
        let mut count = 0;
        for name in &listed {
            for import in imports(format!("{folder}/{name}").trim_start_matches('/')) {
                let Ok(inside) = import.strip_prefix(folder) else { continue };
                let used = inside.iter().next().unwrap().to_str().unwrap();
                let is_before = layer(used).is_some_and(|used| Some(used) < layer(name));
                assert!(is_before || used == *name, "{folder}/{name} uses {}", import.display());
                count += 1;
            }
        }
        assert!(count > listed.len(), "too few imports were found in {folder}");
    }
}

#[test]
fn imports_are_found_inside_braces() {
    let code = "use crate::{Error, judge::{run::Exit,\n  report}}; // crate::cli\nsuper::solve(\"crate::x\");";
    let expected =
        ["crate::Error", "crate::judge::run::Exit", "crate::judge::report", "super::solve"];
    assert_eq!(paths(code), expected);
}
