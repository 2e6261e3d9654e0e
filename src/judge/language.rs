//! The languages that learners write.

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Language {
    Rust,
    Cpp,
    Java,
    Python,
    JavaScript,
}

const NAMES: [(Language, &[&str]); 5] = [
    (Language::Rust, &["rust"]),
    (Language::Cpp, &["cpp", "c++"]),
    (Language::Java, &["java"]),
    (Language::Python, &["python", "py"]),
    (Language::JavaScript, &["javascript", "js"]),
];

impl Language {
    pub fn named(name: &str) -> Option<Language> {
        let name = name.to_lowercase();
        NAMES.iter().find(|row| row.1.contains(&name.as_str())).map(|row| row.0)
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].1[0]
    }
}
