//! Writes CSV for a gradebook.

use std::io::{self, Write};

use csv::{QuoteStyle, Terminator, WriterBuilder};
use serde::Serialize;

use crate::printable::printable;

/// Writes the rows as a spreadsheet opens them rightly. Rows that are structs get a header with the
/// names of their fields.
pub fn write(
    mut out: impl Write,
    rows: impl IntoIterator<Item = impl Serialize>,
) -> io::Result<()> {
    // Without a byte order mark, Excel takes the text for its own code page.
    out.write_all("\u{feff}".as_bytes())?;
    let mut builder = WriterBuilder::new();
    // Quotes also hold a name together where the spreadsheet splits at semicolons.
    builder.quote_style(QuoteStyle::NonNumeric).terminator(Terminator::CRLF);
    let mut writer = builder.from_writer(out);
    for row in rows {
        writer.serialize(row)?;
    }
    writer.flush()
}

/// Returns `name` with an apostrophe before what a spreadsheet would take for a formula, a number
/// or a date.
pub fn as_text(name: impl ToString) -> String {
    // Where a spreadsheet splits at semicolons, each of these parts can start a cell.
    let guarded = |part: &str| {
        let is_a_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_a_formula { format!("'{part}") } else { part.into() }
    };
    let name = printable(name).split(';').map(guarded).collect::<Vec<_>>().join(";");
    let is_a_value = !name.contains(char::is_alphabetic)
        || name.parse::<f64>().is_ok()
        || name.to_lowercase().parse::<bool>().is_ok();
    if is_a_value && !name.starts_with('\'') { format!("'{name}") } else { name }
}

#[test]
fn a_name_stays_text() {
    for name in ["=1+1.py", " @SUM(A1)", "-x.py", "+1", "007", "1e5", "3/4", "TRUE"] {
        assert_eq!(as_text(name), format!("'{name}"));
    }
    assert_eq!(as_text("ann;=1+1; \"@x"), "ann;'=1+1;' \"@x");
    for name in ["ann/bot.py", "20260417/tictactoe.py", "./bot", "python3 a=b.py"] {
        assert_eq!(as_text(name), name);
    }
}
