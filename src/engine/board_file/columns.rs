//! Every way to cut rows into squares that leaves each other column a role: index, frame or filler.

use super::glyph::{self, Glyph, Grid, Line, SEPARATORS};
use super::{roles, spacing};

/// How much of a reading stands in the text. Only the firmest readings compete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    /// Indices above and beside the board confirm each other.
    Indexed,
    /// Every square is written, if only as a blank between separators.
    Written,
    /// Something has been trimmed, or is filler.
    Inferred,
}

pub struct Cut {
    pub grid: Grid,
    pub footing: Footing,
}

impl Cut {
    pub fn new(grid: Grid, is_written: bool) -> Self {
        Self { grid, footing: if is_written { Footing::Written } else { Footing::Inferred } }
    }
}

pub fn cuts(rows: &[Line], header: Option<&[Glyph]>) -> Vec<Cut> {
    let inside = unframe(rows);
    let rests = without_indices(rows);
    let indexed = rests.iter().flat_map(|rows| framed_or_not(rows, header));
    let indexed_inside =
        inside.as_deref().and_then(without_indices).map(|rows| plain(&rows, header));
    // A frame with room for a whole row cannot be a square, and so what stands before it is no mark.
    let is_framed = rests
        .as_deref()
        .and_then(unframe)
        .is_some_and(|inside| inside[0].len() > 2 * rows.len() - 2);
    let is_sure = is_framed || stand_apart(rows);
    // What stands under the first column index is a square, unless every square is there without it.
    let first_column =
        rows[0].iter().find(|glyph| !glyph.is_one_of(" \t|")).map(|glyph| glyph.column);
    let is_under_header = header.is_some_and(|header| Some(header[0].column) <= first_column);
    let is_possible = |cut: &Cut| !is_under_header || !has_blanks(&cut.grid);
    let footing = |cut: Cut| match (header, cut.footing) {
        (Some(_), _) => Cut { footing: Footing::Indexed, ..cut },
        (None, _) if is_sure => cut,
        (None, _) => Cut { footing: Footing::Inferred, ..cut },
    };
    let mut cuts: Vec<Cut> = indexed
        .chain(indexed_inside.into_iter().flatten())
        .filter(is_possible)
        .map(footing)
        .collect();
    if cuts.is_empty() || !is_sure {
        cuts.extend(framed_or_not(rows, header));
    }
    cuts
}

fn framed_or_not(rows: &[Line], header: Option<&[Glyph]>) -> Vec<Cut> {
    let Some(inside) = unframe(rows) else { return plain(rows, header) };
    let mut cuts: Vec<Cut> =
        spacing::in_frame(&inside).into_iter().map(|grid| Cut::new(grid, true)).collect();
    if cuts.is_empty() {
        cuts = plain(&inside, header);
        // Inside a frame nothing has been trimmed, and so nothing is to be guessed.
        cuts.retain(|cut| cut.footing == Footing::Written || !has_blanks(&cut.grid));
    }
    // Two bars may also stand around the middle column, if there is room for a square before them.
    let indent = rows[0].iter().take_while(|glyph| glyph.is_space()).count();
    if cuts.is_empty() || (glyph::count(&rows[0], '|') == 2 && indent + 1 >= inside[0].len()) {
        cuts.extend(plain(rows, header));
    }
    cuts
}

/// With no frame and no row indices.
pub fn plain(rows: &[Line], header: Option<&[Glyph]>) -> Vec<Cut> {
    let has = |&separator: &char| rows.iter().any(|row| glyph::count(row, separator) > 0);
    match SEPARATORS.into_iter().find(has) {
        // A tab may also be indentation, or stand in for a space.
        Some('\t') => between(rows, '\t')
            .into_iter()
            .chain(
                by_spaces(rows, None)
                    .into_iter()
                    .filter(|cut| header.is_none() || !has_blanks(&cut.grid)),
            )
            .collect(),
        Some(separator) => between(rows, separator),
        None => by_spaces(rows, header),
    }
}

fn has_blanks(grid: &Grid) -> bool {
    grid.iter().flatten().any(Line::is_empty)
}

/// A spreadsheet may leave blank columns on either side, and an editor trims trailing tabs.
fn between(rows: &[Line], separator: char) -> Vec<Cut> {
    let side = rows.len();
    let mut table: Grid = rows
        .iter()
        .map(|row| glyph::fields(row, separator).into_iter().map(square).collect())
        .collect();
    let is_written = table.iter().all(|squares| squares.len() == side);
    if separator == '\t' && !rows.iter().flatten().any(Glyph::is_empty_sign) {
        let widest = table.iter().map(Vec::len).fold(side, usize::max);
        for squares in &mut table {
            squares.resize(widest, Line::new());
        }
    }
    let filled = || {
        table.iter().flat_map(|squares| {
            squares.iter().enumerate().filter(|(_, it)| !it.is_empty()).map(|(col, _)| col)
        })
    };
    let lefts = filled().max().map_or(0, |last| (last + 1).saturating_sub(side))
        ..=filled().min().unwrap_or(0);
    let window = |left: usize| {
        table.iter().map(|squares| squares.get(left..left + side).map(<[Line]>::to_vec)).collect()
    };
    let mut grids: Vec<Grid> = lefts.filter_map(window).collect();
    // Where every square has a character, a blank column is not squares.
    if !grids.iter().all(has_blanks) {
        grids.retain(|grid| !has_blanks(grid));
    }
    grids.into_iter().map(|grid| Cut::new(grid, is_written)).collect()
}

/// A field without its padding, which may be underscores, as in `_X_|___`, or Markdown's stars.
pub fn square(field: &[Glyph]) -> Line {
    match glyph::trim(field) {
        [left, inside @ .., right] if left.is_one_of("_*") && right.char == left.char => {
            glyph::trim_by(inside, |glyph| glyph.char == left.char).to_vec()
        }
        text => text.to_vec(),
    }
}

fn by_spaces(rows: &[Line], header: Option<&[Glyph]>) -> Vec<Cut> {
    if let Some(cut) = spelled_out(rows) {
        return vec![cut];
    }
    if let Some(header) = header {
        return spacing::under(header, rows)
            .map(|grid| Cut::new(grid, false))
            .into_iter()
            .collect();
    }
    let is_untrimmed = !rows[0].is_empty() && rows.iter().all(|row| row.len() == rows.len());
    spacing::readings(rows).into_iter().map(|grid| Cut::new(grid, is_untrimmed)).collect()
}

/// The squares of a row in which each has a character: `X . O` or `X.O`.
pub fn spelled_squares(row: &[Glyph]) -> Vec<Line> {
    match glyph::words(row)[..] {
        [word] => word.iter().map(|&glyph| vec![glyph]).collect(),
        ref words => words.iter().map(|word| word.to_vec()).collect(),
    }
}

pub fn spelled_out(rows: &[Line]) -> Option<Cut> {
    let grid: Grid = rows
        .iter()
        .map(|row| Some(spelled_squares(row)).filter(|it| it.len() == rows.len()))
        .collect::<Option<_>>()?;
    // A gap in a row that the others do not have may be an empty square, and its first word an index.
    let is_even = |row: &Vec<Line>| {
        row.windows(2).all(|pair| pair[1][0].column <= pair[0][0].column + pair[0].len().max(2) + 1)
    };
    let is_written =
        grid.iter().all(is_even) || grid.iter().flatten().flatten().any(Glyph::is_empty_sign);
    Some(Cut::new(grid, is_written))
}

/// What stands between bars or brackets at both ends of every row. `[X][O][ ]` becomes `X|O| `.
fn unframe(rows: &[Line]) -> Option<Vec<Line>> {
    let inside =
        |row: &Line| match glyph::trim_by(row, |glyph| glyph.is_space() || glyph.char == ',') {
            [left, inside @ .., right] if left.char == '|' && right.char == '|' => {
                Some(inside.to_vec())
            }
            [left, inside @ .., right] if left.is_one_of("[(") && right.is_one_of("])") => {
                let squares = inside.split(|glyph| glyph.is_one_of("[(")).map(|piece| {
                    piece
                        .iter()
                        .position(|glyph| glyph.is_one_of("])"))
                        .map_or(piece, |end| &piece[..end])
                });
                Some(squares.collect::<Vec<_>>().join(&left.becomes('|')))
            }
            _ => None,
        };
    rows.iter().map(inside).collect()
}

/// The rows without the index that each begins with, and perhaps ends with too.
fn without_indices(rows: &[Line]) -> Option<Vec<Line>> {
    let places: Vec<(usize, usize)> =
        rows.iter().map(|row| roles::row_index(row)).collect::<Option<_>>()?;
    let indices = || rows.iter().zip(&places).map(|(row, &(at, _))| &row[at]);
    let is_framed =
        rows.iter().zip(&places).any(|(row, &(at, _))| glyph::count(&row[..at], '|') > 0);
    if is_framed || !(roles::counts_up(indices()) || roles::counts_up(indices().rev())) {
        return None;
    }
    let mut rests: Vec<&[Glyph]> =
        rows.iter().zip(&places).map(|(row, &(_, end))| &row[end..]).collect();
    let repeats = |(rest, index): (&&[Glyph], &Glyph)| matches!(glyph::trim(rest), [.., gap, last] if last.char == index.char && gap.is_one_of(" |]"));
    if rests.iter().zip(indices()).all(repeats) {
        rests.iter_mut().for_each(|rest| {
            *rest = &rest[..rest.iter().rposition(|glyph| !glyph.is_space()).unwrap_or(0)]
        });
    }
    let strip = |rest: &[Glyph]| {
        // An index in a column of its own takes its separator with it, and any other one space.
        let is_own = |glyph: &Glyph| {
            glyph.char == '\t'
                || (glyph.is_separator() && glyph::count(rest, glyph.char) == rows.len())
        };
        let own =
            rest.iter().position(|glyph| glyph.char != ' ').filter(|&next| is_own(&rest[next]));
        let mut row = rest
            [own.map_or(usize::from(rest.first().is_some_and(Glyph::is_space)), |next| next + 1)..]
            .to_vec();
        // If that was the row's only tab, another must show that tabs are what separates.
        row.extend(
            own.map(|next| rest[next])
                .filter(|it| it.char == '\t' && glyph::count(rest, '\t') == 1),
        );
        row
    };
    Some(rests.into_iter().map(strip).collect())
}

/// Whether each row starts with an index and still has room for a square before its first `|`.
fn stand_apart(rows: &[Line]) -> bool {
    let has_room = |row: &Line| match glyph::fields(&row[roles::row_index(row)?.0..], '|')[..] {
        [first, second, _, ..] => Some(first.len() > second.len() + 1),
        _ => None,
    };
    rows.iter().all(|row| has_room(row) == Some(true))
}
