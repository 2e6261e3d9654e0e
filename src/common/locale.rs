//! The language of messages, English or Korean, and the macros that write a message in both.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Locale {
    English,
    Korean,
}

impl Locale {
    pub fn of_system() -> Locale {
        sys_locale::get_locale().and_then(|tag| Locale::named(&tag)).unwrap_or(Locale::English)
    }

    /// Reads a tag such as `ko` or `en-US`.
    pub fn named(tag: &str) -> Option<Locale> {
        let language = tag.split(['-', '_']).next()?;
        let mut all = [Locale::English, Locale::Korean].into_iter();
        all.find(|locale| locale.tag().eq_ignore_ascii_case(language))
    }

    pub fn tag(self) -> &'static str {
        match self {
            Locale::English => "en",
            Locale::Korean => "ko",
        }
    }
}

/// A message in both English and Korean, for code that runs without knowing the user's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    english: String,
    korean: String,
}

impl Message {
    pub fn new(text: impl Fn(Locale) -> String) -> Message {
        Message { english: text(Locale::English), korean: text(Locale::Korean) }
    }

    pub fn get(&self, locale: Locale) -> &str {
        match locale {
            Locale::English => &self.english,
            Locale::Korean => &self.korean,
        }
    }
}

/// Formats a text in the reader's language. Without both versions, it does not compile.
///
/// A Korean particle depends on the sound before it, so none that varies may follow a `{value}`.
/// Put a counter or a noun between them, as in `{number}번 사람이` or `{cell} 칸으로`.
macro_rules! say {
    ($locale:expr, $english:literal, $korean:literal $(,)?) => {{
        const { assert!(!$korean.is_ascii(), "this is not Korean") };
        match $locale {
            $crate::common::locale::Locale::English => format!($english),
            $crate::common::locale::Locale::Korean => format!($korean),
        }
    }};
}

/// Like [`say!`], but gives a closure that takes the [`Locale`], so the language can be chosen
/// later.
macro_rules! localized {
    ($english:literal, $korean:literal $(,)?) => {
        |locale: $crate::common::locale::Locale| {
            $crate::common::locale::say!(locale, $english, $korean)
        }
    };
}

/// [`say!`] in both languages, as a [`Message`].
macro_rules! message {
    ($english:literal, $korean:literal $(,)?) => {
        $crate::common::locale::Message::new($crate::common::locale::localized!($english, $korean))
    };
}

pub(crate) use {localized, message, say};
