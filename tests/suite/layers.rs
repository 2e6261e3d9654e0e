//! The modules import one way.

use regex::Regex;
use std::fs;
use std::path::{Path, PathBuf};

/// The modules of a folder. Each may use only those before it.
const TOP: &str = "locale error grid bfs marker direction text paste samples generate site mistake problem judge cli";
const PROBLEMS: [&str; 3] = ["bread", "lunch", "pickup"];
const JUDGE: &str = "timing options run source snapshot languages trial diagnosis findings save program inspection report";

fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|extension| extension == "rs") => {
            vec![(path.into(), fs::read_to_string(path).unwrap())]
        }
        Err(_) => Vec::new(),
    }
}

fn in_src(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)
}

/// `prefix` is how a path to one of `order` starts, from anywhere.
fn assert_one_way(folder: &str, prefix: &str, order: &[&str]) {
    let mut imports = 0;
    for (index, module) in order.iter().enumerate() {
        let path = in_src(folder).join(module);
        let is_file = !path.is_dir();
        let files = sources(&if is_file { path.with_extension("rs") } else { path });
        for (file, text) in files {
            let from_parent =
                if is_file || file.ends_with(format!("{module}/mod.rs")) { "|super" } else { "" };
            let import = Regex::new(&format!("(?:{prefix}{from_parent})::([a-z_]+)")).unwrap();
            for used in import.captures_iter(&text) {
                let place = order.iter().position(|part| *part == &used[1]);
                assert!(place <= Some(index), "{} uses {}", file.display(), &used[0]);
                imports += 1;
            }
        }
    }
    assert!(imports > order.len(), "the pattern finds too little");
}

#[test]
fn the_top_imports_one_way() {
    // In every rotation, so that no problem uses another.
    for first in 0..PROBLEMS.len() {
        let problems = PROBLEMS.into_iter().cycle().skip(first).take(PROBLEMS.len());
        assert_one_way("", "crate", &TOP.split(' ').chain(problems).collect::<Vec<_>>());
    }
}

#[test]
fn the_judge_imports_one_way() {
    assert_one_way("judge", "crate::judge", &JUDGE.split(' ').collect::<Vec<_>>());
}

#[test]
fn every_module_of_the_judge_has_its_place() {
    for entry in fs::read_dir(in_src("judge")).unwrap() {
        let name = entry.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned();
        assert!(JUDGE.split(' ').chain(["README", "mod"]).any(|part| part == name), "{name}");
    }
}
