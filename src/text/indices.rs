//! Frames, and the indices above and beside a board.

use super::glyph::{self, Glyph, Line};

const SEQUENCES: [&str; 3] = ["0123", "1234", "abcd"];
const FEWEST: usize = 3;

/// Whether this could be the column indices. It could also be a row of numbers.
pub fn is_header(line: &[Glyph]) -> bool {
    let text = glyph::text(line).to_lowercase();
    let indices: Vec<&str> =
        text.split([' ', '\t', '|', ',', ';']).filter(|index| !index.is_empty()).collect();
    (indices.len() == 1 || indices.iter().all(|index| index.len() == 1))
        && counts_up(&indices.concat())
}

fn counts_up(indices: &str) -> bool {
    indices.len() >= FEWEST && SEQUENCES.iter().any(|sequence| sequence.starts_with(indices))
}

/// Where the line's first character stands, if it stands alone.
fn index_at(line: &[Glyph]) -> Option<usize> {
    let at = line.iter().position(|glyph| !glyph.is_one_of(" \t|"))?;
    let alone = line.get(at + 1).is_none_or(|next| next.is_one_of(" :)") || next.is_separator());
    (alone && line[at].is_one_of("01234abcdABCD")).then_some(at)
}

/// Where the row starts, after an index and its punctuation.
fn after(line: &[Glyph], at: usize) -> usize {
    at + 1 + usize::from(line.get(at + 1).is_some_and(|next| next.is_one_of(":)")))
}

/// The line without what could be its index, so that `a` or `1:` is not taken for a stray.
pub fn after_letter(line: &[Glyph]) -> &[Glyph] {
    match index_at(line) {
        Some(at) if !line[at].belongs() || after(line, at) > at + 1 => &line[after(line, at)..],
        _ => line,
    }
}

/// The rows without the index that each begins with.
pub fn strip(rows: &[Line]) -> Option<Vec<Line>> {
    let places: Vec<usize> = rows.iter().map(|row| index_at(row)).collect::<Option<_>>()?;
    let indices = rows.iter().zip(&places).map(|(row, &at)| row[at].char.to_ascii_lowercase());
    if !counts_up(&indices.clone().collect::<String>())
        && !counts_up(&indices.rev().collect::<String>())
    {
        return None;
    }
    let strip_one = |(row, &at): (&Line, &usize)| {
        let rest = &row[after(row, at)..];
        // An index in a column of its own takes its separator with it.
        let own_column =
            |glyph: &Glyph| glyph.is_separator() && glyph::count(rest, glyph.char) == rows.len();
        match rest.iter().position(|glyph| glyph.char != ' ') {
            Some(next) if own_column(&rest[next]) => rest[next + 1..].to_vec(),
            // Or else the space that sets it off.
            _ => rest
                .get(usize::from(rest.first().is_some_and(|next| next.char == ' '))..)
                .unwrap_or_default()
                .to_vec(),
        }
    };
    Some(rows.iter().zip(&places).map(strip_one).collect())
}

/// Whether each row starts with an index and still has room for a square before its first `|`.
pub fn stand_apart(rows: &[Line]) -> bool {
    let has_room = |row: &Line| match glyph::fields(&row[index_at(row)?..], '|')[..] {
        [first, second, _, ..] => Some(first.len() > second.len() + 1),
        _ => None,
    };
    rows.iter().all(|row| has_room(row) == Some(true))
}

/// What stands inside `|` at both ends of every row.
pub fn unframe(rows: &[Line]) -> Option<Vec<Line>> {
    let inside = |row: &Line| match glyph::trim(row) {
        [left, inside @ .., right] if left.char == '|' && right.char == '|' => {
            Some(inside.to_vec())
        }
        _ => None,
    };
    rows.iter().map(inside).collect()
}
