//! Tests of `src/judge` that need its insides. Their programs are closures, so no time passes.

mod diagnosis;
mod programs;
mod waiting;
mod words;
