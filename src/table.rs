//! Lays out a table, each row under a name.

use unicode_width::UnicodeWidthStr;

const GAP: &str = "  ";

/// Returns a table of figures, with the first column set to the left and the others to the right.
pub fn table<const COLUMNS: usize>(
    headings: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> String {
    lay_out(headings, rows, 1)
}

/// Returns a table of words, with every column set to the left.
pub fn text_table<const COLUMNS: usize>(
    headings: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> String {
    lay_out(headings, rows, COLUMNS)
}

fn lay_out<const COLUMNS: usize>(
    headings: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
    set_to_the_left: usize,
) -> String {
    let rows: Vec<[String; COLUMNS]> =
        [headings.map(String::from)].into_iter().chain(rows).collect();
    let widths: Vec<usize> = (0..COLUMNS)
        .map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0))
        .collect();
    let cell = |(column, text): (usize, &String)| {
        let padding = " ".repeat(widths[column] - text.width());
        if column < set_to_the_left {
            format!("{text}{padding}")
        } else {
            format!("{padding}{text}")
        }
    };
    let line = |row: &[String; COLUMNS]| {
        let cells: Vec<String> = row.iter().enumerate().map(cell).collect();
        cells.join(GAP).trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
