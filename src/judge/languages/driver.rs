//! Reads what a driver has seen. It writes lines of fields, with tabs between them:
//!
//! | First field | The others |
//! |---|---|
//! | `scene` | `crash`, `stuck` or `end` |
//! | `cause` | The error |
//! | `stack` | The lines of the calls, from the outermost. A stuck program may give many samples |
//! | `loop` | The line of the loop, if the driver can tell |
//! | `value` | A name, any of the words `changing` and `shared`, and the value unless it is a grid |
//! | `row` | The cells of the next row of that grid |

use super::launch::{EASED_FILE, Launch, Mode, written};
use super::loops::{Stack, common_loop};
use super::sight::{Place, Scene, Sight, Variable};
use super::source::{Fault, Source};
use super::workshop::Workshop;
use crate::judge::run::Task;
use crate::site::Refusal;
use itertools::Itertools;
use std::path::Path;

const SIGHT_FILE: &str = "sight.txt";

pub(super) fn look(
    shop: &Workshop,
    launch: &Launch,
    task: Task<'_>,
    expected: Scene,
) -> Option<Sight> {
    let (_, folder) = shop.run(launch, Mode::Look(expected), task).ok()?;
    let mut sight = None;
    let mut samples: Vec<Stack> = Vec::new();
    let mut known_loop = None;
    for line in written(&folder.path().join(SIGHT_FILE)).lines() {
        match (&line.split('\t').collect_vec()[..], &mut sight) {
            (["scene", "crash"], _) => sight = Some(Sight::of(Scene::Crash)),
            (["scene", "stuck"], _) => sight = Some(Sight::of(Scene::Line)),
            (["scene", "end"], _) => sight = Some(Sight::of(Scene::End)),
            (["cause", cause], Some(sight)) => sight.cause = Some(shop.in_own_names(cause)),
            (["stack", lines @ ..], _) => {
                samples.push(lines.iter().flat_map(|it| it.parse()).collect())
            }
            (["loop", line], _) => known_loop = line.parse().ok(),
            (["value", name, words, text], Some(sight)) => sight.variables.push(Variable {
                name: name.to_string(),
                text: text.to_string(),
                rows: Vec::new(),
                shares_rows: words.contains("shared"),
                is_changing: words.contains("changing"),
            }),
            (["row", cells @ ..], Some(sight)) => {
                sight
                    .variables
                    .last_mut()?
                    .rows
                    .push(cells.iter().map(|it| it.to_string()).collect());
            }
            _ => {}
        }
    }
    Some(located(sight?, &shop.source, samples, known_loop))
}

/// `sight` with the place that these samples of the stack give.
pub(super) fn located(
    mut sight: Sight,
    source: &Source,
    mut samples: Vec<Stack>,
    known_loop: Option<usize>,
) -> Sight {
    samples.retain(|stack| !stack.is_empty());
    let mut callers = samples.last().cloned().unwrap_or_default();
    let mut line = callers.pop();
    let in_loop = match known_loop {
        Some(line) => Some((line, callers.clone())),
        None if samples.len() > 1 => common_loop(source, &samples),
        None => None,
    };
    if let Some((first, outer)) = in_loop {
        sight.scene = Scene::Loop;
        line = Some(first);
        callers = outer;
    }
    sight.place = line.and_then(|line| place(source, line));
    sight.callers = callers.into_iter().rev().unique().filter(|&it| Some(it) != line).collect();
    sight
}

pub(super) fn place(source: &Source, line: usize) -> Option<Place> {
    Some(Place { line, code: source.line(line)?.trim().to_owned() })
}

/// The lines that a driver has helped in a run in `folder`. It lists each as a number and a word.
pub(super) fn eased_lines(folder: &Path) -> Vec<Fault> {
    let fault = |entry: &str| {
        let (line, word) = entry.split_once(' ')?;
        let refusal = match word {
            "read" => Refusal::ReadsFile,
            "write" => Refusal::WritesFile,
            "beside" => Refusal::NeedsFileBeside,
            _ => Refusal::OwnTest,
        };
        Some(Fault { line: line.parse().ok()?, refusal })
    };
    written(&folder.join(EASED_FILE)).lines().filter_map(fault).collect()
}
