//! The text of the progress line, which a terminal shows while a program is judged.

use crate::common::locale::{Locale, say};
use crate::common::text::seconds;
use crate::tools::judge::trial::Stage;

pub(crate) fn progress(stage: Stage, locale: Locale) -> String {
    match stage {
        Stage::Building => say!(locale, "Building", "빌드하는 중"),
        Stage::Searching { done, total } => {
            say!(locale, "Testing: {done} of {total}", "채점하는 중: {done}/{total}")
        }
        Stage::Shrinking => say!(locale, "Looking for a smaller input", "더 작은 반례를 찾는 중"),
        Stage::Diagnosing => say!(locale, "Looking for the mistake", "틀린 이유를 찾는 중"),
        Stage::Inspecting => say!(locale, "Looking for the line", "틀린 줄을 찾는 중"),
        Stage::Waiting(limit) => {
            let limit = seconds(limit);
            say!(
                locale,
                "Waiting for it to end, up to {limit} s",
                "끝나기를 기다리는 중 (최대 {limit}초)"
            )
        }
    }
}
