//! The build script. It lists the golden inputs, so that an installed binary has them.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=inputs");
    let mut entries: Vec<(PathBuf, String)> = Vec::new();
    for folder in fs::read_dir("inputs")? {
        let folder = folder?;
        if !folder.path().is_dir() {
            continue;
        }
        for file in fs::read_dir(folder.path())? {
            let path = file?.path();
            if path.extension().is_some_and(|extension| extension == "in") {
                let binary = folder.file_name();
                let bytes =
                    format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {path:?}))");
                entries.push((path, format!("({binary:?}, {bytes})")));
            }
        }
    }
    entries.sort();
    let entries: Vec<String> = entries.into_iter().map(|(_, entry)| entry).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("golden.rs"), format!("&[{}]", entries.join(",\n")))
}
