//! The `--explain` command suggested at the end of a report. It works as printed in cmd, PowerShell
//! and sh.

use super::outputs::failing_case;
use crate::common::locale::{Locale, say};
use crate::common::problem::Problem;
use crate::common::text::shell::{own_command, quote_argument};
use crate::tools::judge::trial::Trial;
use itertools::Itertools;
use std::path::Path;

/// The longest input, in characters, that the suggested command passes with `echo`.
const LONGEST_ECHO: usize = 300;

/// Suggests the command that explains the failing input, or `--save` if the input is too long to
/// echo. `saved` is the file that `--save` wrote, if any.
pub(super) fn hint<P: Problem>(trial: &Trial<P>, saved: Option<&Path>, locale: Locale) -> String {
    let mut explain = format!("{} --explain", own_command(P::BINARY));
    if trial.cases.len() > 1 {
        explain += &format!(" --case {}", failing_case(trial));
    }
    if locale != Locale::of_system() {
        explain += &format!(" --lang {}", locale.tag());
    }
    let one_line = trial.input.split_whitespace().join(" ");
    let name = saved.map(Path::to_string_lossy);
    let name = name.and_then(|name| {
        quote_argument(&if name.starts_with('-') { format!("./{name}") } else { name.into() })
    });
    let command = match name {
        Some(name) => format!("{explain} {name}"),
        // On Windows, cmd's `echo` prints the quotes too. Our reader, `input_text`, strips them.
        None if one_line.len() <= LONGEST_ECHO => format!("echo \"{one_line}\" | {explain}"),
        None => {
            return say!(
                locale,
                "To keep the input in a file, run this again with: --save small.in\n",
                "반례를 파일로 저장하려면 이 옵션을 붙여 다시 실행하세요: --save small.in\n"
            );
        }
    };
    let title =
        say!(locale, "To see how the right answer comes about:", "정답이 나오는 과정을 보려면:");
    format!("{title}\n  {command}\n")
}
