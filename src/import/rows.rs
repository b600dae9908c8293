//! Finds the lines that could be the rows of a board.

use std::collections::BTreeSet;
use std::ops::Range;

use super::error::ReadErrorKind;
use super::lines::{self, LineKind, SourceLine};
use super::squares::{LARGE_SIDE, SIDES};
use crate::import::prose;

/// The most lines that a row of a drawn grid takes: three for a square, and a ruled one.
const TALLEST_ROW: usize = 4;
const TALLEST_BOARD: usize = TALLEST_ROW * LARGE_SIDE;
/// The most lines of board characters that a page can have: the rows, two headers, a turn, a count
/// and one more.
const MAX_MARKED: usize = LARGE_SIDE + 5;

/// A text as lines, each with what it could be.
pub struct Page {
    pub lines: Vec<SourceLine>,
}

/// The lines that could be a board's rows, or the one line that could hold them all.
pub struct RowChoice {
    pub rows: Vec<usize>,
    /// Where the column indices stand.
    pub header: Option<Vec<usize>>,
    /// The lines that belong to the board: its rows and its indices.
    pub used: Vec<usize>,
    /// Whether lines beside the rows could have been rows of empty squares themselves.
    pub has_filler: bool,
    /// A line that looks like part of a board, and has no role in this one.
    pub left_over: Option<usize>,
}

impl Page {
    pub fn new(text: &str) -> Self {
        let mut lines: Vec<SourceLine> = text.lines().map(SourceLine::new).collect();
        for at in 0..lines.len() {
            if is_table_heading(&lines[at..]) {
                lines[at].kind = LineKind::Rule;
                lines[at + 1].kind = LineKind::Rule;
            }
        }
        Self { lines }
    }

    pub fn of_kind(&self, kind: LineKind) -> impl Iterator<Item = usize> {
        (0..self.lines.len()).filter(move |&at| self.kind(at) == kind)
    }

    pub fn kind(&self, at: usize) -> LineKind {
        self.lines[at].kind
    }

    pub fn text(&self, at: usize) -> &str {
        &self.lines[at].text
    }

    pub fn left_over(&self, at: usize) -> ReadErrorKind {
        ReadErrorKind::LeftOver(at + 1, self.text(at).into())
    }

    pub fn stray(&self, at: usize) -> Option<ReadErrorKind> {
        let (char, column) = self.lines[at].stray()?;
        Some(ReadErrorKind::Stray((self.lines.len() > 1).then_some(at + 1), column, char))
    }

    /// Returns every choice of `count` lines for a board of `side`.
    pub fn choices(&self, count: usize, side: usize) -> Vec<RowChoice> {
        let marked: Vec<usize> = self.of_kind(LineKind::Marked).collect();
        if marked.len() > MAX_MARKED {
            return Vec::new();
        }
        let first_drawn = self.lines.iter().position(|line| line.kind.could_be_an_empty_row());
        let mut picks = BTreeSet::new();
        for anchor in marked.iter().copied().chain(first_drawn).chain([0]) {
            for start in anchor.saturating_sub(TALLEST_BOARD)..anchor + TALLEST_BOARD {
                picks.extend(self.picks_from(start, count));
            }
        }
        picks.into_iter().map(|rows| self.choice(rows, side, &marked)).collect()
    }

    /// Returns the sets of `count` lines from `start` on that could be rows. Rows stand at even
    /// distances, or have only blank and ruled lines between them.
    fn picks_from(&self, start: usize, count: usize) -> Vec<Vec<usize>> {
        let below = start..self.lines.len().min(start + TALLEST_BOARD);
        let below = below.take_while(|&at| !self.kind(at).is_text());
        let is_hollow = |&at: &usize| matches!(self.kind(at), LineKind::Blank | LineKind::Rule);
        let even = (1..=TALLEST_ROW).map(|step| below.clone().step_by(step).take(count).collect());
        let uneven = below.clone().filter(|at| !is_hollow(at)).take(count).collect();
        let is_whole = |rows: &Vec<usize>| {
            rows.len() == count
                && rows.iter().all(|&at| self.kind(at) != LineKind::Rule)
                && rows.windows(2).all(|pair| self.may_lie_between_rows(pair[0] + 1..pair[1]))
        };
        even.chain([uneven]).filter(is_whole).collect()
    }

    /// Returns whether the lines of `gap` can lie between two rows. Only a tall drawing has lines
    /// of separators there: bars, and then also a rule.
    fn may_lie_between_rows(&self, gap: Range<usize>) -> bool {
        let has_marks = gap.clone().any(|at| self.kind(at) == LineKind::Marked);
        let fillers: Vec<usize> =
            gap.clone().filter(|&at| self.kind(at) == LineKind::Filler).collect();
        let is_tall = fillers.len() < gap.len() && fillers.iter().all(|&at| self.is_frame(at));
        !has_marks && (fillers.is_empty() || is_tall)
    }

    fn is_frame(&self, at: usize) -> bool {
        self.kind(at) == LineKind::Filler && self.text(at).contains('|')
    }

    /// Returns whether the line has neither words nor marks.
    fn is_decoration(&self, at: usize) -> bool {
        !self.kind(at).is_text() && self.kind(at) != LineKind::Marked
    }

    fn choice(&self, rows: Vec<usize>, side: usize, marked: &[usize]) -> RowChoice {
        let headers = self.headers_beside(&rows, side);
        let mut used = rows.clone();
        used.extend(headers.iter().map(|(at, _)| at));
        let has_role = |at: &usize| {
            used.contains(at)
                || lines::is_count(self.text(*at))
                || prose::is_turn_letter(self.text(*at))
        };
        RowChoice {
            header: headers.into_iter().next().map(|(_, columns)| columns),
            has_filler: self.has_spare_empty_rows(&rows),
            left_over: marked.iter().copied().find(|at| !has_role(at)).or(self.second_frame(&rows)),
            rows,
            used,
        }
    }

    /// Returns the lines above `rows` and those below, each going outwards.
    fn around(&self, rows: &[usize]) -> [Box<dyn Iterator<Item = usize>>; 2] {
        [Box::new((0..rows[0]).rev()), Box::new(rows[rows.len() - 1] + 1..self.lines.len())]
    }

    /// Returns the lines of column indices beside `rows`, each with where its indices stand.
    fn headers_beside(&self, rows: &[usize], side: usize) -> Vec<(usize, Vec<usize>)> {
        let header = |mut outwards: Box<dyn Iterator<Item = usize>>| {
            let at = outwards.find(|&at| !self.is_decoration(at)).filter(|_| rows.len() > 1)?;
            Some((at, lines::header(self.text(at), side)?))
        };
        self.around(rows).into_iter().filter_map(header).collect()
    }

    /// Returns whether there are more empty lines around `rows` than between them, which a drawing
    /// does not have.
    fn has_spare_empty_rows(&self, rows: &[usize]) -> bool {
        self.around(rows).into_iter().any(|outwards| {
            let near = outwards.take_while(|&at| self.is_decoration(at));
            near.filter(|&at| self.kind(at).could_be_an_empty_row()).count() > first_gap(rows).len()
        })
    }

    fn second_frame(&self, rows: &[usize]) -> Option<usize> {
        let own = first_gap(rows).filter(|&at| self.is_frame(at)).count();
        let mut sides = self.around(rows).into_iter();
        sides.find_map(|outwards| outwards.filter(|&at| self.is_frame(at)).nth(own))
    }
}

fn first_gap(rows: &[usize]) -> Range<usize> {
    rows.get(1).map_or(0..0, |&second| rows[0] + 1..second)
}

/// Returns whether the first line is a Markdown table's empty heading, over as many rows as it has
/// columns.
fn is_table_heading(lines: &[SourceLine]) -> bool {
    let [heading, rule, below @ ..] = lines else { return false };
    let bars = |line: &SourceLine| line.text.matches('|').count();
    let is_in_table =
        |line: &&SourceLine| bars(line) == bars(heading) && line.kind != LineKind::Rule;
    let is_dashed =
        bars(rule) == bars(heading) && rule.text.contains('-') && rule.kind != LineKind::Marked;
    if heading.kind != LineKind::Filler || !is_dashed {
        return false;
    }
    let rows = below.iter().take(bars(heading)).take_while(is_in_table).count();
    SIDES.contains(&rows) && rows + 1 == bars(heading)
}
