//! The table of languages.

use super::build::{self, Built, Workshop};
use super::java;
use super::tools::Tool;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Language {
    Java,
    Python,
    Cpp,
    JavaScript,
    Rust,
}

pub(crate) struct Spec {
    language: Language,
    pub title: &'static str,
    /// Its names after `--submission`, the usual one first.
    pub names: &'static [&'static str],
    extensions: &'static [&'static str],
    /// What our copy of the learner's file is called.
    pub(super) copy: &'static str,
    pub(super) tool: Tool,
    /// A regular expression for a comment or a string.
    pub(super) not_code: &'static str,
    /// A regular expression for a call that opens a file, up to the bracket before the file's name.
    pub(super) opens_file: &'static str,
    /// Whether its runtime has a limit on memory of its own.
    pub(super) limits_memory: bool,
    pub(super) build: fn(&mut Workshop) -> Built,
}

const C_LIKE: &str =
    r#"//.*|/\*(?s:.*?)\*/|(?s:#if\s+0\b.*?#e(?:ndif|lse))|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#;

const TABLE: [Spec; 5] = [
    Spec {
        language: Language::Java,
        title: "Java",
        names: &["java"],
        extensions: &["java"],
        copy: "attempt.java",
        tool: Tool {
            variable: Some(("JAVA_HOME", "bin/javac")),
            programs: &["javac"],
            probe: &["-version"],
            to_install: "a JDK",
        },
        not_code: C_LIKE,
        opens_file: r"\b(new\s+(java\.io\.)?File(InputStream|Reader|OutputStream|Writer)?|Paths\.get|Path\.of)\s*\(",
        limits_memory: true,
        build: java::build,
    },
    Spec {
        language: Language::Python,
        title: "Python",
        names: &["python", "py"],
        extensions: &["py"],
        copy: "attempt.py",
        tool: Tool {
            variable: Some(("PYTHON", "")),
            programs: &["python3", "python", "py"],
            // The path that it prints saves starting a launcher or a version manager for each run.
            probe: &["-c", "import sys; assert sys.version_info[0] == 3; print(sys.executable)"],
            to_install: "Python 3",
        },
        not_code: r#"#.*|(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
        opens_file: r"(?m)(^|[^.\w]|\b(io|codecs)\.)open\s*\(",
        limits_memory: false,
        build: build::python,
    },
    Spec {
        language: Language::Cpp,
        title: "C++",
        names: &["cpp", "c++"],
        extensions: &["cpp", "cc", "cxx", "c++"],
        copy: "attempt.cpp",
        tool: Tool {
            variable: Some(("CXX", "")),
            programs: &["g++", "clang++", "c++"],
            probe: &["--version"],
            to_install: "g++ or clang++ (on Windows, MinGW-w64)",
        },
        not_code: C_LIKE,
        opens_file: r"(\bfreopen|\bfopen|\b[io]?fstream\s+\w+|\w+\.open)\s*\(",
        limits_memory: false,
        build: build::cpp,
    },
    Spec {
        language: Language::JavaScript,
        title: "JavaScript",
        names: &["javascript", "js"],
        extensions: &["js", "cjs"],
        copy: "attempt.cjs",
        tool: Tool {
            variable: None,
            programs: &["node", "nodejs"],
            probe: &["--version"],
            to_install: "Node.js",
        },
        not_code: r#"//.*|/\*(?s:.*?)\*/|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
        opens_file: r"\b(readFileSync|createReadStream)\s*\(",
        limits_memory: true,
        build: build::javascript,
    },
    Spec {
        language: Language::Rust,
        title: "Rust",
        names: &["rust"],
        extensions: &["rs"],
        copy: "attempt.rs",
        tool: Tool {
            variable: None,
            programs: &["rustc"],
            probe: &["--version"],
            to_install: "Rust",
        },
        not_code: C_LIKE,
        opens_file: r"\b(File::open|fs::read_to_string)\s*\(",
        limits_memory: false,
        build: build::rust,
    },
];

impl Language {
    pub fn spec(self) -> &'static Spec {
        &TABLE[self as usize]
    }

    pub fn named(name: &str) -> Option<Language> {
        let name = name.to_lowercase();
        TABLE.iter().find(|spec| spec.names.contains(&&*name)).map(|spec| spec.language)
    }

    pub fn of_file(path: &Path) -> Option<Language> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        TABLE.iter().find(|spec| spec.extensions.contains(&&*extension)).map(|spec| spec.language)
    }

    /// The usual extension of each.
    pub(super) fn extensions() -> String {
        TABLE.map(|spec| format!(".{}", spec.extensions[0])).join(", ")
    }
}
