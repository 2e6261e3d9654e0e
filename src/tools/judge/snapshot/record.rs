//! Parses the record that our debugger scripts write. Each line has tab-separated fields.
//!
//! | First field | The others |
//! |---|---|
//! | `moment` | `crash`, `running` or `return` |
//! | `cause` | The error |
//! | `stack` | One sample of the learner's stack frames, as `function:line`, the outermost first |
//! | `loop` | The first line of the loop that the program stays in, if the debugger can tell |
//! | `state` | None. Starts the `variable` lines of one pause, as the innermost frame sees them |
//! | `variable` | A name; `shared` if its rows are one list, or `field` for a Java field; and a [value](super::value) |

use super::{Moment, Value, Variable};
use itertools::Itertools;

#[derive(Default)]
pub(crate) struct Record {
    pub moment: Moment,
    pub cause: Option<String>,
    pub stacks: Vec<Vec<Frame>>,
    pub loop_line: Option<usize>,
    pub states: Vec<Vec<Variable>>,
}

pub(crate) struct Frame {
    pub function: String,
    pub line: usize,
}

impl Record {
    /// Parses the file that a debugger script wrote. `None` if the file is empty.
    pub fn parse(text: &str) -> Option<Record> {
        let mut record = Record::default();
        for line in text.lines() {
            match line.split('\t').collect_vec()[..] {
                ["moment", "crash"] => record.moment = Moment::Crash,
                ["moment", "running"] => record.moment = Moment::Running,
                ["cause", cause] => record.cause = Some(cause.to_owned()),
                ["stack", ref frames @ ..] => {
                    record.stacks.push(frames.iter().copied().filter_map(frame).collect())
                }
                ["loop", line] => record.loop_line = line.parse().ok(),
                ["state"] => record.states.push(Vec::new()),
                ["variable", name, note, ref tokens @ ..] => {
                    record.states.last_mut()?.extend(Value::parse(tokens).map(|value| Variable {
                        name: name.to_owned(),
                        value,
                        shares_rows: note == "shared",
                        is_field: note == "field",
                        ..Variable::default()
                    }));
                }
                _ => {}
            }
        }
        (!text.is_empty()).then_some(record)
    }
}

fn frame(text: &str) -> Option<Frame> {
    let (function, line) = text.rsplit_once(':')?;
    Some(Frame { function: function.to_owned(), line: line.parse().ok()? })
}
