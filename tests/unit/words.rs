//! Tests of messages that the end-to-end tests do not reach, such as Windows' crash codes.

use crate::common::locale::Locale::{English, Korean};
use crate::common::mistake::KnownMistake;
use crate::common::text::took;
use crate::tools::judge::source::regex;
use crate::tools::run::Exit;
use std::fs;
use std::path::Path;
use unicode_width::UnicodeWidthStr;

#[test]
fn windows_crash_codes_are_put_into_words() {
    for (code, words) in [(0xC0000005_u32, "memory"), (0xC0000094, "zero")] {
        assert!(Exit::Code(code as i32).crash().unwrap().meaning(English).contains(words));
    }
    assert!(Exit::Code(11).crash().is_none());
}

/// The numbers are those of signal(7) on x86 and Arm: 7 is SIGBUS, and 10 is SIGUSR1.
#[test]
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
fn signal_10_is_no_bad_access_on_linux() {
    assert_eq!([7, 10, 11].map(|number| Exit::Signal(number).is_bad_access()), [true, false, true]);
}

#[test]
fn a_short_time_is_not_rounded_to_nothing() {
    let times = [700, 42_000, 1_234_000].map(std::time::Duration::from_micros);
    assert_eq!(times.map(|time| took(time, English)), ["0.7 ms", "42 ms", "1.23 s"]);
}

fn has_a_title_and_fits<M: KnownMistake>() {
    for mistake in M::ALL() {
        let [english, korean] = [English, Korean].map(|locale| mistake.advice(locale));
        assert!(
            matches!((english.lines().count(), korean.lines().count()), (2 | 3, 3)),
            "{english}"
        );
        assert!(korean.lines().nth(1).unwrap().starts_with("내 코드는 "), "{korean}");
        assert!(korean.lines().all(|line| line.width() <= 78), "{korean}");
        assert!(english.lines().all(|line| line.len() <= 78), "{english}");
        for other in M::ALL() {
            assert_eq!(
                mistake.is_like(other),
                english == other.advice(English),
                "{mistake:?} {other:?}"
            );
        }
    }
}

#[test]
fn every_mistake_has_advice_in_both_languages() {
    has_a_title_and_fits::<crate::bread::mistakes::Mistake>();
    has_a_title_and_fits::<crate::lunch::mistakes::Mistake>();
    has_a_title_and_fits::<crate::pickup::mistakes::Mistake>();
}

/// No Korean message may put a particle such as 은/는 after a `{value}`, because the particle's form
/// depends on the value's last sound.
#[test]
fn no_particle_depends_on_a_value() {
    let varying = regex(r"\}[`)]?(은|는|이|가|을|를|와|과|으로|로|이나|나|이라|라)[ .,\\]");
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")];
    while let Some(path) = paths.pop() {
        match fs::read_dir(&path) {
            // Skip `src/bin`, where users keep their own solutions.
            Ok(_) if path.ends_with("src/bin") => {}
            Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => assert_eq!(
                varying.find(&fs::read_to_string(&path).unwrap_or_default()),
                None,
                "{path:?}"
            ),
        }
    }
}
