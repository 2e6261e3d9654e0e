//! Text in and out: decoding, reading numbers, pictures and wording.

mod bounds;
mod decode;
mod format;
mod layout;
mod lines;
pub(crate) mod picture;
mod reader;
mod remarks;
pub(crate) mod shell;
mod wording;

pub(crate) use bounds::{Bounds, check_places};
pub(crate) use decode::{decode, input_text, read_bytes, read_file, read_named};
pub(crate) use format::Format;
pub(crate) use lines::digit_runs;
pub(crate) use reader::Reader;
pub(crate) use remarks::read_past_remarks;
pub(crate) use wording::{
    Warning, clip, counted, file_name, message_line, quote, reason, seconds, took, unread,
};
