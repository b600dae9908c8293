//! Errors and JSON, safe to show on a terminal.

use std::fmt::Display;
use std::io::{self, Write};

use numtac::Mark;
use serde::Serialize;
use serde_json::Value;

use crate::printable::{is_unsafe, printable};

/// Unlike `eprintln!`, this does not panic when standard error is gone.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "numtac: {}", printable(message));
}

/// One line of JSON. JSON lets some control characters through unescaped; this does not.
pub fn json_line(value: &impl Serialize) -> serde_json::Result<String> {
    let escape = |char: char| {
        if is_unsafe(char) { format!("\\u{:04x}", u32::from(char)) } else { char.into() }
    };
    Ok(serde_json::to_string(value)?.chars().map(escape).collect())
}

/// A number as a JSON number, X and O as strings.
pub fn json_mark(mark: Mark) -> Value {
    mark.number().map_or_else(|| mark.to_string().into(), Value::from)
}
