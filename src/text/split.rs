//! From rows to squares.

use super::error::Fault;
use super::glyph::{self, Glyph, Line, SEPARATORS};
use super::{indices, spacing};

/// The text of each square, row by row. A blank square has none.
pub type Grid = Vec<Vec<Line>>;

/// One way to read the rows, or why that way fails.
pub type Reading = Result<Grid, Fault>;

pub fn split(rows: &[Line]) -> Vec<Reading> {
    let has = |separator: char| rows.iter().any(|row| glyph::count(row, separator) > 0);
    let mut readings = match SEPARATORS.into_iter().find(|&separator| has(separator)) {
        // A tab may also be indentation, or stand in for a space.
        Some('\t') => by_separator(rows, '\t').into_iter().chain(by_spaces(rows)).collect(),
        Some(separator) => by_separator(rows, separator),
        None => by_spaces(rows),
    };
    if let Some(inside) = indices::unframe(rows) {
        let framed = if inside.iter().any(|row| glyph::count(row, '|') > 0) {
            by_separator(&inside, '|')
        } else {
            by_spaces(&spacing::inside_frame(&inside))
        };
        // A whole frame accounts for the outer bars better than two columns of empty squares.
        if glyph::count(&rows[0], '|') >= rows.len() {
            readings.clear();
        }
        readings.extend(framed);
    }
    readings
}

fn by_separator(rows: &[Line], separator: char) -> Vec<Reading> {
    let side = rows.len();
    let mut grid: Grid = rows
        .iter()
        .map(|row| glyph::fields(row, separator).into_iter().map(square).collect())
        .collect();
    for (squares, row) in grid.iter_mut().zip(rows) {
        // Editors trim trailing tabs, as they do spaces.
        if separator == '\t' && squares.len() < side && !row.iter().any(Glyph::is_empty_sign) {
            squares.resize(side, Line::new());
        }
    }
    if let Some(short) = grid.iter().position(|squares| squares.len() < side) {
        return vec![Err(wrong_length(rows, short, grid[short].len()))];
    }
    // A spreadsheet may leave blank columns on either side.
    let narrowest = grid.iter().map(Vec::len).min().unwrap_or(side);
    let is_filled = |square: &Line| !square.is_empty();
    let first =
        grid.iter().filter_map(|squares| squares.iter().position(is_filled)).min().unwrap_or(0);
    let ends =
        grid.iter().map(|squares| squares.iter().rposition(is_filled).map_or(0, |last| last + 1));
    let (long, end) = ends.enumerate().max_by_key(|&(_, end)| end).unwrap_or_default();
    let window =
        |left: usize| Ok(grid.iter().map(|squares| squares[left..left + side].to_vec()).collect());
    let lefts = end.saturating_sub(side)..=first.min(narrowest - side);
    lefts
        .map(window)
        .chain((end > side).then(|| Err(wrong_length(rows, long, grid[long].len()))))
        .collect()
}

/// A field without its padding, which may be underscores, as in `_X_|___`.
pub fn square(field: &[Glyph]) -> Line {
    match glyph::trim(field) {
        [left, inside @ .., right] if left.char == '_' && right.char == '_' => {
            glyph::trim_by(inside, |glyph| glyph.char == '_').to_vec()
        }
        text => text.to_vec(),
    }
}

fn by_spaces(rows: &[Line]) -> Vec<Reading> {
    let spelled = spelled_out(rows);
    if spelled.is_ok() {
        return vec![spelled];
    }
    spacing::readings(rows).into_iter().map(Ok).chain([spelled]).collect()
}

/// Rows in which every square has a character: `X . O` or `X.O`.
pub fn spelled_out(rows: &[Line]) -> Reading {
    let squares = |(index, row): (usize, &Line)| {
        let squares: Vec<Line> = match glyph::words(row)[..] {
            [word] => word.iter().map(|&glyph| vec![glyph]).collect(),
            ref words => words.iter().map(|word| word.to_vec()).collect(),
        };
        if squares.len() == rows.len() {
            Ok(squares)
        } else {
            Err(wrong_length(rows, index, squares.len()))
        }
    };
    rows.iter().enumerate().map(squares).collect()
}

fn wrong_length(rows: &[Line], index: usize, found: usize) -> Fault {
    match glyph::trim(&rows[index]).first() {
        Some(first) => Fault::RowLength { line: first.line, found, rows: rows.len() },
        None => Fault::RowCount(rows.iter().filter(|row| !glyph::trim(row).is_empty()).count()),
    }
}
