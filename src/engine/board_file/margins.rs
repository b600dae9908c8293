//! What stands at the ends of rows and is no square: a frame, and row indices.

use super::glyph::{self, Glyph, Line};
use super::roles;

/// What stands between bars or brackets, if every row has them at both ends.
pub fn without_frame(rows: &[Line]) -> Option<Vec<Line>> {
    rows.iter().map(|row| inside_frame(row)).collect()
}

fn inside_frame(row: &[Glyph]) -> Option<Line> {
    let row = glyph::trim_by(row, |glyph| glyph.is_space() || glyph.char == ',');
    let [left, inside @ .., right] = row else { return None };
    if left.char == '|' && right.char == '|' {
        Some(inside.to_vec())
    } else if left.is_one_of("[(") && right.is_one_of("])") {
        // `[X][O][ ]` becomes `X|O| `.
        let pieces = inside.split(|glyph| glyph.is_one_of("[("));
        let squares: Vec<&[Glyph]> = pieces.map(up_to_closing_bracket).collect();
        Some(squares.join(&left.becomes('|')))
    } else {
        None
    }
}

fn up_to_closing_bracket(text: &[Glyph]) -> &[Glyph] {
    let length = text.iter().take_while(|glyph| !glyph.is_one_of("])")).count();
    &text[..length]
}

/// A row that starts with what could be its index.
struct IndexedRow<'a> {
    indent: String,
    index: &'a Glyph,
    rest: &'a [Glyph],
}

impl<'a> IndexedRow<'a> {
    /// An index inside a frame does not count.
    fn new(row: &'a [Glyph]) -> Option<Self> {
        let (start, end) = roles::row_index(row)?;
        if glyph::count(&row[..start], '|') > 0 {
            return None;
        }
        Some(Self { indent: glyph::text(&row[..start]), index: &row[start], rest: &row[end..] })
    }

    fn ends_with_its_index(&self) -> bool {
        let [.., gap, last] = glyph::trim(self.rest) else { return false };
        last.char == self.index.char && gap.is_one_of(" |]")
    }

    fn drop_final_index(&mut self) {
        let last = self.rest.iter().rposition(|glyph| !glyph.is_space());
        self.rest = &self.rest[..last.unwrap_or(0)];
    }

    /// An index in a column of its own takes its separator with it. Otherwise one space is dropped.
    fn squares(&self, side: usize) -> Line {
        let spaces = self.rest.iter().take_while(|glyph| glyph.char == ' ').count();
        match &self.rest[spaces..] {
            [tab, squares @ ..] if tab.char == '\t' => {
                let mut row = squares.to_vec();
                // If that was the only tab, another must show that tabs are what separates.
                if glyph::count(squares, '\t') == 0 {
                    row.push(*tab);
                }
                row
            }
            [next, squares @ ..]
                if next.is_separator() && glyph::count(self.rest, next.char) == side =>
            {
                squares.to_vec()
            }
            _ => self.rest[spaces.min(1)..].to_vec(),
        }
    }
}

/// The rows without the index that each begins with, and perhaps ends with too.
pub fn without_indices(rows: &[Line]) -> Option<Vec<Line>> {
    let mut indexed = rows.iter().map(|row| IndexedRow::new(row)).collect::<Option<Vec<_>>>()?;
    let indices = indexed.iter().map(|row| row.index);
    if !roles::counts_up(indices.clone()) && !roles::counts_up(indices.rev()) {
        return None;
    }
    // Indices stand under each other. Otherwise they are marks, in different columns.
    if indexed.iter().any(|row| row.indent != indexed[0].indent) {
        return None;
    }
    if indexed.iter().all(IndexedRow::ends_with_its_index) {
        for row in &mut indexed {
            row.drop_final_index();
        }
    }
    Some(indexed.iter().map(|row| row.squares(rows.len())).collect())
}

/// Whether the rows' first characters cannot be marks.
pub fn indices_are_certain(rows: &[Line]) -> bool {
    is_whole_row_framed(rows) || rows.iter().all(|row| has_square_after_index(row))
}

/// As in `1 | X . O |`, where the frame has room for a whole row and so is no square.
fn is_whole_row_framed(rows: &[Line]) -> bool {
    let spaced_row_width = 2 * rows.len() - 1;
    let inside = without_indices(rows).and_then(|rests| without_frame(&rests));
    inside.is_some_and(|inside| inside[0].len() >= spaced_row_width)
}

/// As in `1    | X | O`, where the first field is too wide to be one square.
fn has_square_after_index(row: &[Glyph]) -> bool {
    let Some((start, _)) = roles::row_index(row) else { return false };
    match glyph::fields(&row[start..], '|')[..] {
        [first, second, _, ..] => first.len() > second.len() + 1,
        _ => false,
    }
}
