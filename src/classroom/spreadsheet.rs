//! Writes CSV for a gradebook.

use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};
use serde::Serialize;

use crate::printable::printable;

/// Writes the rows, under a header with the names of their fields.
pub fn write(out: impl Write, rows: impl IntoIterator<Item = impl Serialize>) -> io::Result<()> {
    // Quotes also hold a name together where the spreadsheet splits at semicolons.
    let mut writer = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(out);
    for row in rows {
        writer.serialize(row)?;
    }
    writer.flush()
}

/// Returns `name` with an apostrophe before what a spreadsheet would take for a formula, a number
/// or a date.
pub fn as_text(name: impl ToString) -> String {
    let name = printable(name);
    let is_a_formula = name.trim_start().starts_with(['=', '+', '-', '@']);
    let is_a_value = !name.contains(char::is_alphabetic)
        || name.parse::<f64>().is_ok()
        || name.to_lowercase().parse::<bool>().is_ok();
    if is_a_formula || is_a_value { format!("'{name}") } else { name }
}

#[test]
fn a_name_stays_text() {
    for name in ["=1+1.py", " @SUM(A1)", "-x.py", "+1", "007", "1e5", "3/4", "TRUE"] {
        assert_eq!(as_text(name), format!("'{name}"));
    }
    for name in ["ann/bot.py", "20260417/tictactoe.py", "./bot", "python3 a=b.py"] {
        assert_eq!(as_text(name), name);
    }
}
