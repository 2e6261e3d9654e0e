//! The line on a terminal that says what is going on.

use std::io::{self, IsTerminal, Write};

/// Rewrites that line. An empty `text` clears it.
pub(super) fn show(text: &str) {
    if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("\r{text:79.79}\r").as_bytes());
    }
}
