//! Rows with a separator between their squares.

use super::cut::{Cut, Footing};
use super::glyph::{self, Glyph, Grid, Line};

/// There can be several, since a spreadsheet may leave blank columns on either side.
pub fn cuts(rows: &[Line], separator: char) -> Vec<Cut> {
    let side = rows.len();
    let mut table: Grid = rows.iter().map(|row| squares(row, separator)).collect();
    let is_written = table.iter().all(|squares| squares.len() == side);
    let has_empty_signs = rows.iter().flatten().any(Glyph::is_empty_sign);
    if separator == '\t' && !has_empty_signs {
        restore_trailing_tabs(&mut table);
    }
    let mut cuts = Cut::all(square_parts(&table), Footing::written_if(is_written));
    // Where every square has a character, a blank column is not squares.
    let is_some_complete = cuts.iter().any(|cut| !cut.has_blanks());
    if is_some_complete {
        cuts.retain(|cut| !cut.has_blanks());
    }
    cuts
}

fn squares(row: &[Glyph], separator: char) -> Vec<Line> {
    glyph::fields(row, separator).into_iter().map(unpadded).collect()
}

/// A field without its padding, which may be underscores, as in `_X_|___`, or Markdown's stars.
pub fn unpadded(field: &[Glyph]) -> Line {
    match glyph::trim(field) {
        [left, inside @ .., right] if left.is_one_of("_*") && right.char == left.char => {
            glyph::trim_by(inside, |glyph| glyph.char == left.char).to_vec()
        }
        text => text.to_vec(),
    }
}

/// An editor trims them, and with them the blank squares at the end of a row.
fn restore_trailing_tabs(table: &mut Grid) {
    let widest = table.iter().map(Vec::len).fold(table.len(), usize::max);
    for squares in table {
        squares.resize(widest, Line::new());
    }
}

/// The square grids that hold all the table's text. Three rows like `,X,O,` have two: with the blank
/// column on the left, and with that on the right.
fn square_parts(table: &Grid) -> Vec<Grid> {
    let side = table.len();
    let firsts = table.iter().filter_map(|row| row.iter().position(|text| !text.is_empty()));
    let lasts = table.iter().filter_map(|row| row.iter().rposition(|text| !text.is_empty()));
    let earliest_start = lasts.max().map_or(0, |last| (last + 1).saturating_sub(side));
    let latest_start = firsts.min().unwrap_or(0);
    let part_from = |start: usize| -> Option<Grid> {
        table.iter().map(|row| Some(row.get(start..start + side)?.to_vec())).collect()
    };
    (earliest_start..=latest_start).filter_map(part_from).collect()
}
