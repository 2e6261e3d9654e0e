//! The build script. It lists the golden inputs, so that `--stress` has them in an installed binary.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=inputs");
    let mut entries: Vec<String> = Vec::new();
    for folder in fs::read_dir("inputs")? {
        let folder = folder?;
        if !folder.path().is_dir() {
            continue;
        }
        for file in fs::read_dir(folder.path())? {
            let path = file?.path();
            if path.extension().is_some_and(|extension| extension == "in") {
                let (binary, name) = (folder.file_name(), path.file_stem().unwrap_or_default());
                let bytes =
                    format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {path:?}))");
                entries.push(format!("({binary:?}, {name:?}, {bytes})"));
            }
        }
    }
    entries.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("golden.rs"), format!("&[{}]", entries.join(",\n")))
}
