//! Lays out a table of figures, each row under a name.

use unicode_width::UnicodeWidthStr;

const GAP: &str = "  ";

/// Returns the table as text, with the first column set to the left and the others to the right.
pub fn table<const COLUMNS: usize>(
    headings: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> String {
    let rows: Vec<[String; COLUMNS]> =
        [headings.map(String::from)].into_iter().chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let cell = |(column, text): (usize, &String)| {
        let padding = " ".repeat(width(column) - text.width());
        if column == 0 { format!("{text}{padding}") } else { format!("{GAP}{padding}{text}") }
    };
    let lines: Vec<String> =
        rows.iter().map(|row| row.iter().enumerate().map(cell).collect()).collect();
    lines.join("\n")
}
