//! What a judge's site demands of a submission, and the names of the languages.

use crate::common::locale::Locale;
use std::path::Path;
use std::time::Duration;

pub(crate) struct Site {
    pub name: &'static str,
    /// The name of our executable for the site's problem, for the commands that messages suggest.
    pub binary: &'static str,
    /// Whether the site calls the function `solution`. If not, it runs a program on stdin.
    pub calls_function: bool,
    /// Whether the site is known to run a submission that tries to open a file, such as a leftover
    /// `input.txt`. The open call fails there, but the submission is not refused for it.
    pub lets_opening_fail: bool,
    pub java_class: &'static str,
    /// The site's Java version, if it is known and so old that common newer code does not compile.
    pub java_release: Option<&'static str>,
    pub cpp_standard: &'static str,
    pub runs_pypy: bool,
    /// The languages that the site takes, each with its time limit. C++ comes first.
    pub seconds: &'static [(Language, u64)],
    /// The limit on memory, if it is known.
    pub max_megabytes: Option<u64>,
    pub max_source_kilobytes: Option<usize>,
    pub bans: &'static [Ban],
}

impl Site {
    /// The time limit for `language`, with the language that the limit is for. Falls back to the
    /// C++ limit if `language` is `None` or the site does not take it.
    pub fn limit(&self, language: Option<Language>) -> (Language, Duration) {
        let own = self.seconds.iter().find(|(taken, _)| Some(*taken) == language);
        let &(language, seconds) = own.unwrap_or(&self.seconds[0]);
        (language, Duration::from_secs(seconds))
    }
}

/// Code for which a site refuses a submission without running it, such as `import sys`.
pub(crate) struct Ban {
    pub languages: &'static [Language],
    /// The regex that finds the banned code in a learner's source, such as `\bpackage\s`. Comments
    /// and the contents of strings are blanked first.
    pub pattern: &'static str,
    /// What to do about a line that matches.
    pub advice: fn(Locale) -> String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Language {
    Java,
    Python,
    Cpp,
    C,
    JavaScript,
    Rust,
}

/// A programming language, its display name (`C++`), the names that `--submission` takes for it
/// (`cpp`, `c++`), and its file extensions.
type Names = (Language, &'static str, &'static [&'static str], &'static [&'static str]);

/// Each language's title, the names that `--submission` takes for it, and its file extensions, with
/// the usual ones first. The rows are in the order of [`Language`].
const NAMES: [Names; 6] = [
    (Language::Java, "Java", &["java"], &["java"]),
    (Language::Python, "Python", &["python", "py", "pypy"], &["py"]),
    (Language::Cpp, "C++", &["cpp", "c++"], &["cpp", "cc", "cxx", "c++"]),
    (Language::C, "C", &["c"], &["c"]),
    (Language::JavaScript, "JavaScript", &["javascript", "js", "node"], &["js", "cjs"]),
    (Language::Rust, "Rust", &["rust"], &["rs"]),
];

impl Language {
    pub fn title(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].2[0]
    }

    /// The language with this name. A version may follow the name, as in the sites' menus:
    /// `Python 3`, `C++17`.
    pub fn named(name: &str) -> Option<Language> {
        let is_version = |c: char| c.is_ascii_digit() || " .".contains(c);
        let name = name.trim_end_matches(is_version).to_lowercase();
        NAMES.iter().find(|row| row.2.contains(&&*name)).map(|row| row.0)
    }

    pub fn of_file(path: &Path) -> Option<Language> {
        let extension = extension(path)?;
        NAMES.iter().find(|row| row.3.contains(&&*extension)).map(|row| row.0)
    }

    /// Each programming language's usual file extension, for a message: `.java, .py, ...`.
    pub fn extensions() -> String {
        NAMES.map(|row| format!(".{}", row.3[0])).join(", ")
    }
}

/// A language that people use on the sites, and that `--judge` does not build.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Foreign {
    extension: &'static str,
    pub title: &'static str,
    /// An example of starting a built program in this language, such as `java -jar main.jar`.
    pub command: &'static str,
}

const FOREIGN: [Foreign; 4] = [
    Foreign { extension: "kt", title: "Kotlin", command: "java -jar main.jar" },
    Foreign { extension: "cs", title: "C#", command: "dotnet main.dll" },
    Foreign { extension: "swift", title: "Swift", command: "./main" },
    Foreign { extension: "go", title: "Go", command: "./main" },
];

impl Foreign {
    pub fn of_file(path: &Path) -> Option<Foreign> {
        let extension = extension(path)?;
        FOREIGN.into_iter().find(|foreign| foreign.extension == extension)
    }
}

fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_lowercase())
}
