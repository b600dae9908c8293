//! Rows in which a space is an empty square, so that only a mark's column tells where it is.

use super::glyph::{self, Glyph, Grid, Line};

/// Wider boards have two-digit numbers, which need separators.
const SIDE: usize = 3;
/// A reading is dropped when another needs this many fewer departures from the exact format.
const CLEAR_LEAD: usize = 2;
const WIDEST_MARGIN: usize = 2;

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

/// A frame fixes the columns: the squares stand evenly between its sides, as in `| X   O |`.
pub fn in_frame(rows: &[Line]) -> Vec<Grid> {
    let side = rows.len();
    let width = rows[0].len();
    let is_spelled_out = |glyph: &Glyph| glyph.is_empty_sign() || glyph.is_separator();
    if rows.iter().any(|row| row.len() != width || row.iter().any(is_spelled_out)) {
        return Vec::new();
    }
    let layouts =
        (0..=WIDEST_MARGIN).flat_map(|margin| [1, 2].map(|square_width| (margin, square_width)));
    let layouts = layouts.flat_map(|(margin, square_width)| {
        (square_width..width).map(move |stride| (margin, square_width, stride))
    });
    let read = |(margin, square_width, stride): (usize, usize, usize)| {
        let right_margin = width.checked_sub(margin + (side - 1) * stride + square_width)?;
        let squares = |row: &Line| -> Vec<Line> {
            (0..side)
                .map(|col| glyph::trim(&row[margin + col * stride..][..square_width]).to_vec())
                .collect()
        };
        let grid: Grid = rows.iter().map(squares).collect();
        let holds_all = grid.concat().concat().len()
            == rows.concat().iter().filter(|it| !it.is_space()).count();
        // Squares are two wide only on 4×4, or where some mark needs that.
        let may_be_wide = side > SIDE || grid.concat().iter().any(|square| square.len() > 1);
        (holds_all
            && right_margin.abs_diff(margin) <= 1
            && right_margin <= WIDEST_MARGIN
            && (may_be_wide || square_width == 1)
            && stride >= 2 * square_width - 1)
            .then_some(grid)
    };
    layouts.filter_map(read).collect()
}

/// Indices fix the columns: each mark must stand under one of the `header`'s.
pub fn under(header: &[Glyph], rows: &[Line]) -> Option<Grid> {
    let is_compact = header[1].column == header[0].column + 1;
    let read = |row: &Line| {
        let words = glyph::words(row);
        let marks: Vec<&[Glyph]> =
            if is_compact { words.iter().flat_map(|word| word.chunks(1)).collect() } else { words };
        let mut squares = vec![Line::new(); header.len()];
        for mark in marks {
            let index = header
                .iter()
                .position(|index| mark.iter().any(|glyph| glyph.column == index.column))?;
            squares[index] = mark.to_vec();
        }
        Some(squares)
    };
    rows.iter().map(read).collect()
}
