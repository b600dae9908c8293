//! Every way to cut rows into squares that leaves each other column a role: index, frame or filler.
//!
//! Row indices come off first, then a frame. What is left is cut at its separators, or else by its
//! spacing.

use super::cut::{Cut, Footing};
use super::glyph::{self, Glyph, Grid, Line, SEPARATORS};
use super::{margins, separated, spacing};

/// `header` holds the column indices, if the board has them.
pub fn cuts(rows: &[Line], header: Option<&[Glyph]>) -> Vec<Cut> {
    let indices_are_certain = margins::indices_are_certain(rows);
    let mut cuts = cuts_after_indices(rows, header);
    for cut in &mut cuts {
        if header.is_some() {
            // Column indices confirm that these are row indices.
            cut.footing = Footing::Indexed;
        } else if !indices_are_certain {
            // Taking a column for indices is then a guess.
            cut.footing = Footing::Inferred;
        }
    }
    // What looks like row indices may also be the first column of the board.
    if cuts.is_empty() || !indices_are_certain {
        cuts.extend(framed_or_bare(rows, header));
    }
    cuts
}

/// The cuts that take the first column for row indices, outside a frame or inside it.
fn cuts_after_indices(rows: &[Line], header: Option<&[Glyph]>) -> Vec<Cut> {
    let mut cuts = Vec::new();
    if let Some(rests) = margins::without_indices(rows) {
        cuts.extend(framed_or_bare(&rests, header));
    }
    if let Some(inside) = margins::without_frame(rows)
        && let Some(rests) = margins::without_indices(&inside)
    {
        cuts.extend(bare(&rests, header));
    }
    // What stands under a column index is a square, unless every square is there without it.
    if header.is_some_and(|header| starts_under(header, &rows[0])) {
        cuts.retain(|cut| !cut.has_blanks());
    }
    cuts
}

fn starts_under(header: &[Glyph], row: &[Glyph]) -> bool {
    let first = row.iter().find(|glyph| !glyph.is_one_of(" \t|"));
    first.is_some_and(|first| first.column >= header[0].column)
}

fn framed_or_bare(rows: &[Line], header: Option<&[Glyph]>) -> Vec<Cut> {
    let Some(inside) = margins::without_frame(rows) else { return bare(rows, header) };
    let mut cuts = inside_a_frame(&inside, header);
    if cuts.is_empty() || could_be_middle_column(&rows[0], &inside[0]) {
        cuts.extend(bare(rows, header));
    }
    cuts
}

fn inside_a_frame(inside: &[Line], header: Option<&[Glyph]>) -> Vec<Cut> {
    let evenly_spaced = spacing::in_frame(inside);
    if !evenly_spaced.is_empty() {
        return Cut::all(evenly_spaced, Footing::Written);
    }
    let mut cuts = bare(inside, header);
    // Inside a frame nothing has been trimmed, and so nothing is to be guessed.
    cuts.retain(|cut| cut.footing == Footing::Written || !cut.has_blanks());
    cuts
}

/// Two bars are no frame in `   | X |`, where there is room for a square before them.
fn could_be_middle_column(row: &[Glyph], between_bars: &[Glyph]) -> bool {
    let indent = row.iter().take_while(|glyph| glyph.is_space()).count();
    // A drawing may leave out the first square's left padding.
    let first_square_width = between_bars.len().saturating_sub(1);
    glyph::count(row, '|') == 2 && indent >= first_square_width
}

/// The cuts of rows that have no frame and no row indices.
pub fn bare(rows: &[Line], header: Option<&[Glyph]>) -> Vec<Cut> {
    let is_used = |&separator: &char| rows.iter().any(|row| glyph::count(row, separator) > 0);
    match SEPARATORS.into_iter().find(is_used) {
        Some('\t') => by_tabs(rows, header),
        Some(separator) => separated::cuts(rows, separator),
        None => by_spaces(rows, header),
    }
}

/// A tab may separate, but may also be indentation, or stand in for a space.
fn by_tabs(rows: &[Line], header: Option<&[Glyph]>) -> Vec<Cut> {
    let mut as_spaces = by_spaces(rows, None);
    if header.is_some() {
        as_spaces.retain(|cut| !cut.has_blanks());
    }
    let mut cuts = separated::cuts(rows, '\t');
    cuts.extend(as_spaces);
    cuts
}

fn by_spaces(rows: &[Line], header: Option<&[Glyph]>) -> Vec<Cut> {
    if let Some(cut) = spelled_out(rows) {
        return vec![cut];
    }
    if let Some(header) = header {
        return Cut::all(spacing::under(header, rows), Footing::Inferred);
    }
    let side = rows.len();
    let is_untrimmed = rows.iter().all(|row| row.len() == side);
    Cut::all(spacing::readings(rows), Footing::written_if(is_untrimmed))
}

/// The cut of rows in which every square has a character.
pub fn spelled_out(rows: &[Line]) -> Option<Cut> {
    let side = rows.len();
    let grid: Grid = rows.iter().map(|row| spelled_squares(row)).collect();
    if grid.iter().any(|squares| squares.len() != side) {
        return None;
    }
    // A wide gap may be an empty square, and the word before it an index.
    let has_no_wide_gap = grid.iter().all(|squares| stand_close(squares));
    let has_empty_signs = rows.iter().flatten().any(Glyph::is_empty_sign);
    let footing = Footing::written_if(has_no_wide_gap || has_empty_signs);
    Some(Cut { grid, footing })
}

/// The squares of a row such as `X . O` or `X.O`.
pub fn spelled_squares(row: &[Glyph]) -> Vec<Line> {
    match glyph::words(row)[..] {
        [word] => word.iter().map(|&glyph| vec![glyph]).collect(),
        ref words => words.iter().map(|word| word.to_vec()).collect(),
    }
}

/// Whether one space follows each square, which may have been padded to two digits.
fn stand_close(squares: &[Line]) -> bool {
    const PADDED_WIDTH: usize = 2;
    squares.iter().zip(&squares[1..]).all(|(left, right)| {
        let end_of_left = left[0].column + left.len().max(PADDED_WIDTH);
        right[0].column <= end_of_left + 1
    })
}
