//! The parts of a report on the online judge's rules: its time limit, and source lines it refuses.

use super::section::section;
use crate::common::locale::{Locale, say};
use crate::common::site::{Language, Site};
use crate::common::text::took;
use crate::tools::judge::source::Fault;
use itertools::Itertools;
use std::time::Duration;

const MAX_FAULTS: usize = 8;

/// Compares the slowest run with the site's time limit. `language` is `None` for `--stress`.
pub(super) fn speed(
    site: &Site,
    slowest: Duration,
    language: Option<Language>,
    locale: Locale,
) -> String {
    let (limited, limit) = site.limit(language);
    if language.is_none() && slowest <= limit {
        return String::new();
    }
    let name = site.name;
    let took = took(slowest, locale);
    let mut text =
        say!(locale, "The slowest run took {took}.", "가장 느린 실행은 {took} 걸렸습니다.");
    if let Some(title) = language.filter(|&own| own != limited).map(Language::title) {
        let doubt = say!(
            locale,
            "{name} may not take {title}.",
            "{name}에서는 {title} 코드를 받지 않을 수 있습니다."
        );
        return format!("{text} {doubt}\n");
    }
    let applies = |(own, _): &&(Language, u64)| language.is_none() || *own == limited;
    let allowed = site.seconds.iter().filter(applies).map(|&(language, seconds)| {
        let title = language.title();
        say!(locale, "{seconds} s for {title}", "{title} {seconds}초")
    });
    let allowed = allowed.format(", ").to_string();
    text += &say!(locale, " {name} allows {allowed}.\n", " {name}의 제한은 {allowed}입니다.\n");
    if slowest > limit && language.is_some() {
        text += &say!(
            locale,
            "warning: that is over the limit, unless the site's machine is faster than this one\n",
            "warning: 사이트의 채점 서버가 이 컴퓨터보다 빠르지 않다면 시간 초과입니다\n"
        );
    }
    text
}

/// The lines that the site would not accept, each with its advice.
pub(super) fn refusals(site: &Site, file: &str, faults: &[Fault], locale: Locale) -> String {
    let name = site.name;
    let title = say!(
        locale,
        "{name} would refuse the file as it stands:",
        "{name}에 이대로는 제출할 수 없습니다:"
    );
    let line = |fault: &Fault| format!("{file}:{}: {}", fault.line, fault.advice.get(locale));
    section(&title, &faults.iter().map(line).collect_vec(), 0, MAX_FAULTS)
}
