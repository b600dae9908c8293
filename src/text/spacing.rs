//! Rows in which a space is an empty square, so that only a mark's column tells where it is.

use super::glyph::{self, Glyph, Line};
use super::split::Grid;

/// Wider boards have two-digit numbers, which need separators.
const SIDE: usize = 3;
/// A reading is dropped when another needs this many fewer departures from the exact format.
const CLEAR_LEAD: usize = 2;

/// Where the squares could stand: at `indent`, and every `stride` characters after it.
#[derive(Clone, Copy)]
struct Columns {
    indent: usize,
    stride: usize,
}

impl Columns {
    fn places(self) -> [usize; SIDE] {
        std::array::from_fn(|square| self.indent + square * self.stride)
    }

    fn hold(self, row: &[Glyph]) -> bool {
        row.iter()
            .enumerate()
            .all(|(place, glyph)| glyph.is_space() || self.places().contains(&place))
    }

    /// Trimming is not counted: editors do it unasked.
    fn departures(self, rows: &[Line]) -> usize {
        let width = self.places()[SIDE - 1] + 1;
        let padded =
            rows.iter().any(|row| row.len() != width && row.last().is_some_and(Glyph::is_space));
        usize::from(padded) + usize::from(self.indent > 0) + self.indent % 2 + 2 * (self.stride - 1)
    }

    fn read(self, rows: &[Line]) -> Grid {
        let square = |row: &Line, place: usize| {
            glyph::trim(row.get(place..=place).unwrap_or_default()).to_vec()
        };
        rows.iter().map(|row| self.places().map(|place| square(row, place)).to_vec()).collect()
    }
}

pub fn readings(rows: &[Line]) -> Vec<Grid> {
    let rows = without_tab_indent(rows);
    if rows.len() != SIDE
        || rows.iter().flatten().any(Glyph::is_empty_sign)
        || rows.iter().any(|row| has_mark_after_tab(row))
    {
        return Vec::new();
    }
    let exact = Columns { indent: 0, stride: 1 };
    if rows.iter().all(|row| row.len() <= SIDE) {
        return vec![exact.read(&rows)];
    }
    let first_mark = rows
        .iter()
        .filter_map(|row| row.iter().position(|glyph| !glyph.is_space()))
        .min()
        .unwrap_or(0);
    let indents = first_mark.saturating_sub(2 * (SIDE - 1))..=first_mark;
    let candidates = indents.flat_map(|indent| [1, 2].map(|stride| Columns { indent, stride }));
    let fitting: Vec<Columns> =
        candidates.filter(|columns| rows.iter().all(|row| columns.hold(row))).collect();
    let fewest = fitting.iter().map(|columns| columns.departures(&rows)).min().unwrap_or(0);
    let plausible =
        fitting.into_iter().filter(|columns| columns.departures(&rows) < fewest + CLEAR_LEAD);
    plausible.map(|columns| columns.read(&rows)).collect()
}

fn has_mark_after_tab(row: &[Glyph]) -> bool {
    row.iter().skip_while(|glyph| glyph.char != '\t').any(Glyph::is_mark)
}

fn without_tab_indent(rows: &[Line]) -> Vec<Line> {
    let tabs = |row: &Line| row.iter().take_while(|glyph| glyph.char == '\t').count();
    let shared =
        rows.iter().filter(|row| !glyph::trim(row).is_empty()).map(tabs).min().unwrap_or(0);
    rows.iter().map(|row| row[shared.min(row.len())..].to_vec()).collect()
}

/// A frame fixes the columns, so the spaces that only set squares off can go: `| X   O |`.
pub fn inside_frame(rows: &[Line]) -> Vec<Line> {
    let squeeze = |row: &Line| {
        let is_spaced = row.len() == 2 * SIDE + 1 && row.iter().step_by(2).all(Glyph::is_space);
        match &row[..] {
            _ if is_spaced => Some(row.iter().skip(1).step_by(2).copied().collect()),
            [left, inside @ .., right]
                if inside.len() == SIDE && left.is_space() && right.is_space() =>
            {
                Some(inside.to_vec())
            }
            _ => None,
        }
    };
    rows.iter().map(squeeze).collect::<Option<_>>().unwrap_or_else(|| rows.to_vec())
}
