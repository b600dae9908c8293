//! A whole board on one line.

use super::cut::{Cut, Footing};
use super::glyph::{self, Glyph, Line, SEPARATORS};
use super::{columns, separated};

pub fn cuts(line: &[Glyph], side: usize) -> Vec<Cut> {
    let separated = SEPARATORS.into_iter().map(|separator| glyph::fields(line, separator));
    let splits: Vec<Vec<&[Glyph]>> = separated.chain([glyph::words(line)]).collect();
    let is_square = |piece: &&[Glyph]| {
        glyph::words(piece).len() <= 1 && !piece.iter().any(|glyph| glyph.is_one_of("/|;,"))
    };
    if let Some(squares) =
        splits.iter().find(|pieces| pieces.len() == side * side && pieces.iter().all(is_square))
    {
        let grid =
            squares.chunks(side).map(|row| row.iter().copied().map(separated::unpadded).collect());
        return vec![Cut { grid: grid.collect(), footing: Footing::Written }];
    }
    let mut cuts: Vec<Cut> = splits
        .iter()
        .filter(|pieces| pieces.len() == side)
        .flat_map(|pieces| trimmed_rows(pieces))
        .collect();
    let slashed = glyph::fields(line, '/');
    if slashed.len() == side {
        cuts.extend(between_slashes(&slashed));
    }
    // No separators at all: a character per square.
    let run = [line, glyph::trim(line)].into_iter().find(|run| run.len() == side * side);
    if let Some(run) =
        run.filter(|run| run.iter().all(|glyph| !glyph.is_separator() && !glyph.is_one_of("/[]()")))
    {
        cuts.extend(columns::bare(
            &run.chunks(side).map(<[Glyph]>::to_vec).collect::<Vec<_>>(),
            None,
        ));
    }
    cuts
}

/// Spaces can stand for empty squares only if the rows have their exact width.
fn between_slashes(pieces: &[&[Glyph]]) -> Vec<Cut> {
    let side = pieces.len();
    let exact = |margin: usize| -> Option<Vec<Line>> {
        let row = |(index, piece): (usize, &&[Glyph])| {
            let (before, rest) = piece.split_at_checked(if index == 0 { 0 } else { margin })?;
            let (row, after) = rest.split_at(side.min(rest.len()));
            let has_width = index == side - 1 || rest.len() == side + margin;
            (has_width && before.iter().chain(after).all(Glyph::is_space)).then(|| row.to_vec())
        };
        pieces.iter().enumerate().map(row).collect()
    };
    exact(0)
        .or_else(|| exact(1))
        .map_or_else(|| trimmed_rows(pieces), |rows| columns::bare(&rows, None))
}

fn trimmed_rows(pieces: &[&[Glyph]]) -> Vec<Cut> {
    let rows: Vec<Line> = pieces.iter().map(|piece| glyph::trim(piece).to_vec()).collect();
    if rows.iter().all(|row| row.iter().any(Glyph::is_separator)) {
        columns::bare(&rows, None)
    } else {
        columns::spelled_out(&rows).into_iter().collect()
    }
}
