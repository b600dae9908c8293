//! Keeps text from outside the program from acting on the terminal.

use std::fmt::Display;
use std::io::{self, Write};

pub const BELL: char = '\x07';

/// Returns whether `char` is a control character, or one that reorders the text around it.
pub fn is_unsafe(char: char) -> bool {
    char.is_control() || matches!(char, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Returns `text` with every unsafe character spelled out, as in `\u{1b}`.
pub fn printable(text: impl ToString) -> String {
    let text = text.to_string();
    let spell =
        |char: char| if is_unsafe(char) { char.escape_default().to_string() } else { char.into() };
    if text.contains(is_unsafe) { text.chars().map(spell).collect() } else { text }
}

/// Writes an error to standard error. Unlike `eprintln!`, this does not panic when that is gone.
pub fn print_error(message: impl Display) {
    let _ = writeln!(io::stderr(), "numtac: {}", printable(message));
}
