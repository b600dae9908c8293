//! Every choice of rows that leaves each other line a role.

use std::ops::Range;

use super::glyph::{self, Line, SIDES};
use super::roles::{self, Kind};

/// In a drawn grid: three lines for a square, and a ruled one.
const TALLEST_ROW: usize = 4;

pub struct Page {
    pub lines: Vec<Line>,
    pub kinds: Vec<Kind>,
}

/// The lines that could be a board's rows, or the one line that could hold them all.
pub struct Choice {
    pub rows: Vec<Line>,
    pub header: Option<Line>,
    /// From the first row to the last.
    pub span: Range<usize>,
    /// Lines beside the rows could have been rows of empty squares themselves.
    pub has_filler: bool,
    /// The lines of board characters that this choice leaves without a role.
    pub unexplained: Vec<usize>,
}

impl Page {
    pub fn new(lines: Vec<Line>) -> Self {
        let mut kinds: Vec<Kind> = lines.iter().map(|line| Kind::of(line)).collect();
        for at in 0..lines.len() {
            if is_table_heading(&lines[at..], &kinds[at..]) {
                kinds[at] = Kind::Prose;
                kinds[at + 1] = Kind::Rule;
            }
        }
        Self { lines, kinds }
    }

    pub fn lines_of(&self, kind: Kind) -> impl Iterator<Item = &Line> {
        self.lines.iter().zip(&self.kinds).filter(move |&(_, &it)| it == kind).map(|(line, _)| line)
    }

    /// Choices of `count` lines for a board of `side`, with at most one line unexplained.
    pub fn choices(&self, count: usize, side: usize) -> Vec<Choice> {
        let marked: Vec<usize> =
            (0..self.lines.len()).filter(|&at| self.kinds[at] == Kind::Marked).collect();
        // The rows, and besides them two headers, a turn, a count and one more.
        if marked.len() > count + 5 {
            return Vec::new();
        }
        let mut picks: Vec<Vec<usize>> =
            (0..self.lines.len()).filter(|&at| self.could_be_row(at)).map(|at| vec![at]).collect();
        for _ in 1..count {
            picks = picks.iter().flat_map(|rows| self.with_another_row(rows)).collect();
        }
        let choices = picks.iter().filter_map(|rows| self.choice(rows, side, &marked));
        choices.filter(|choice| choice.unexplained.len() <= 1).collect()
    }

    fn could_be_row(&self, at: usize) -> bool {
        // All alone, `_________` is an empty board on one line.
        let is_alone = || self.kinds.iter().filter(|&&kind| kind != Kind::Blank).count() == 1;
        !self.kinds[at].is_text() && (self.kinds[at] != Kind::Rule || is_alone())
    }

    fn with_another_row(&self, rows: &[usize]) -> Vec<Vec<usize>> {
        let after = rows[rows.len() - 1] + 1;
        let can_skip = |at: usize| !self.kinds[at].is_text() && self.kinds[at] != Kind::Marked;
        let reachable = (after..self.lines.len().min(after + TALLEST_ROW))
            .take_while(|&at| at == after || can_skip(at - 1));
        reachable.filter(|&at| self.could_be_row(at)).map(|at| [rows, &[at]].concat()).collect()
    }

    fn choice(&self, rows: &[usize], side: usize, marked: &[usize]) -> Option<Choice> {
        let span = rows[0]..rows[rows.len() - 1] + 1;
        let gaps: Vec<&[Kind]> =
            rows.windows(2).map(|pair| &self.kinds[pair[0] + 1..pair[1]]).collect();
        let height = gaps.first().map_or(0, |gap| gap.len());
        let above = self.kinds[..span.start].iter().rev();
        let has_filler =
            row_like(above) > height || row_like(self.kinds[span.end..].iter()) > height;
        let has_blank_row = rows.iter().any(|&at| self.kinds[at] == Kind::Blank);
        // A line that could be a row may stand between rows only where one does in every gap.
        let is_divider = |gap: &&[Kind]| {
            gap.len() == height && (height == 0 || gap.iter().any(|&it| it != Kind::Filler))
        };
        let is_no_row =
            |kind: &Kind| *kind == Kind::Rule || (*kind == Kind::Blank && !has_blank_row);
        if !gaps.iter().all(is_divider) && (has_filler || !gaps.concat().iter().all(is_no_row)) {
            return None;
        }
        let header_at = |at: usize| roles::header(&self.lines[at], side).filter(|_| rows.len() > 1);
        let is_drawing = |&at: &usize| {
            matches!(self.kinds[at], Kind::Blank | Kind::Rule | Kind::RuleOrRow | Kind::Filler)
        };
        let over = (0..span.start).rev().find(|at| !is_drawing(at));
        let under = (span.end..self.lines.len()).find(|at| !is_drawing(at));
        let has_role = |at: usize| {
            let line = &self.lines[at];
            rows.contains(&at)
                || roles::is_count(line)
                || roles::is_turn_letter(line)
                || ([over, under].contains(&Some(at)) && header_at(at).is_some())
        };
        Some(Choice {
            rows: rows.iter().map(|&at| self.lines[at].clone()).collect(),
            header: over.and_then(header_at).or_else(|| under.and_then(header_at)),
            has_filler,
            unexplained: marked.iter().copied().filter(|&at| !has_role(at)).collect(),
            span,
        })
    }
}

/// Whether the first line is a Markdown table's heading, with as many rows under it as it has columns.
fn is_table_heading(lines: &[Line], kinds: &[Kind]) -> bool {
    let ([heading, rule, below @ ..], [kind, Kind::Rule | Kind::RuleOrRow, kinds_below @ ..]) =
        (lines, kinds)
    else {
        return false;
    };
    let bars = glyph::count(heading, '|');
    let is_in_table = |line: &Line| glyph::count(line, '|') == bars;
    let rows = below
        .iter()
        .zip(kinds_below)
        .take(bars)
        .take_while(|(line, kind)| is_in_table(line) && **kind != Kind::Rule)
        .count();
    let is_dashed = is_in_table(rule) && glyph::count(rule, '-') > 0;
    is_dashed
        && SIDES.contains(&rows)
        && rows + 1 == bars
        && (*kind == Kind::Filler || roles::header(heading, rows).is_some())
}

/// How many of the lines up to the next text could be rows of empty squares.
fn row_like<'a>(kinds: impl Iterator<Item = &'a Kind>) -> usize {
    let near = kinds.take_while(|kind| !kind.is_text()).take(2 * TALLEST_ROW);
    near.filter(|kind| matches!(kind, Kind::Filler | Kind::RuleOrRow)).count()
}
