//! The diagnosis, in words.

use crate::common::locale::{Locale, say};
use crate::common::mistake::{Described, KnownMistake};
use crate::common::problem::Problem;
use crate::tools::judge::diagnosis::{Conclusion, Diagnosis, Named};
use crate::tools::judge::trial::Trial;
use itertools::Itertools;

pub(super) fn causes<P: Problem>(
    diagnosis: &Diagnosis<P>,
    shown: &Trial<P>,
    locale: Locale,
) -> String {
    let symptoms = diagnosis.symptoms.iter().map(|seen| format!("{}\n", seen.get(locale))).join("");
    symptoms
        + &match &diagnosis.conclusion {
            Conclusion::Named(named) => mistakes(named, shown, locale),
            Conclusion::Unnamed => String::new(),
            Conclusion::OutOfTime => say!(
                locale,
                "Not every known mistake was checked in time. A larger --timeout allows more.\n",
                "시간이 모자라 흔한 실수를 다 확인하지 못했습니다. --timeout 값을 늘려 보세요.\n"
            ),
        }
}

fn mistakes<P: Problem>(named: &Named<P::Mistake>, shown: &Trial<P>, locale: Locale) -> String {
    let name = P::Mistake::NAME;
    let mut text = String::new();
    for &mistake in &named.mistakes {
        let advice = mistake.advice(locale);
        let mut lines = advice.lines().map(str::to_owned).collect_vec();
        // Scripts match `Likely mistake: NAME`, so that part stays in English and the Korean title
        // follows.
        text += &match locale {
            Locale::English => format!("Likely mistake: {}\n", name(mistake)),
            Locale::Korean => format!("Likely mistake: {} ({})\n", name(mistake), lines.remove(0)),
        };
        let mut others = named.ties.iter().flatten();
        if others.any(|&other| name(other) == name(mistake) && !other.is_like(mistake)) {
            lines.push(say!(
                locale,
                "Another form of it fits too.",
                "조금 다른 형태일 수도 있습니다."
            ));
        }
        text += &lines.iter().map(|line| format!("  {line}\n")).join("");
    }
    let count = named.matches;
    let is_one = named.mistakes.len() == 1;
    let (these, plural) = if is_one { ("this mistake", "") } else { ("these mistakes", "들") };
    if let Some(place) = P::Mistake::first_difference(&shown.cases, &named.mistakes, locale) {
        let indent = if is_one { "  " } else { "" };
        text += &say!(
            locale,
            "{indent}Here, a program with {these} first goes wrong:\n{indent}  {place}.\n",
            "{indent}반례에서 이 실수{plural}만 한 프로그램이 처음 틀리는 곳:\n{indent}  {place}.\n"
        );
    }
    text += &say!(
        locale,
        "On {count} inputs, your answers match those of a program with {these}.\n",
        "입력 {count}개에서 내 코드의 답이 이 실수{plural}만 한 프로그램과 같았습니다.\n"
    );
    let names = |mistakes: &[P::Mistake]| {
        mistakes.iter().map(|&mistake| name(mistake)).sorted().join(" + ")
    };
    let ties = named.ties.iter().map(|tie| names(tie)).filter(|tie| *tie != names(&named.mistakes));
    let ties = ties.unique().take(3).join(", ");
    if !ties.is_empty() {
        text +=
            &say!(locale, "They also match: {ties}.\n", "다음 실수와도 답이 같았습니다: {ties}.\n");
    }
    text
}
