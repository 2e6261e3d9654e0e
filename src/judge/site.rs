//! What a judge's site demands of a submission.

use super::attempt::Language;
use std::time::Duration;

pub(crate) struct Site {
    pub name: &'static str,
    /// Whether it calls the function `solution`, where others run a program on stdin.
    pub calls_function: bool,
    pub java_class: &'static str,
    /// The Java version, if it is known and old enough to refuse everyday code.
    pub java_release: Option<&'static str>,
    pub cpp_standard: &'static str,
    pub runs_pypy: bool,
    /// The languages that it takes, each with its time limit. C++ comes first.
    pub seconds: &'static [(Language, u64)],
    pub max_source_bytes: Option<usize>,
    pub bans: &'static [Ban],
}

/// Something that a site refuses on sight.
pub(crate) struct Ban {
    pub language: Language,
    /// A regular expression, for code without its comments and the contents of its strings.
    pub pattern: &'static str,
    pub advice: &'static str,
}

impl Site {
    /// The time limit, and the language that it is for: C++, if the site does not take `language`.
    pub fn limit(&self, language: Option<Language>) -> (Language, Duration) {
        let own = self.seconds.iter().find(|(taken, _)| Some(*taken) == language);
        let &(language, seconds) = own.unwrap_or(&self.seconds[0]);
        (language, Duration::from_secs(seconds))
    }
}
