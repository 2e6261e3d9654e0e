//! Unit tests of `src/tools/judge`. The programs under test are closures, so no test waits in real time.

mod diagnosis;
mod programs;
mod waiting;
mod words;
