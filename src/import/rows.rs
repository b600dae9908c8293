//! Which lines could be the rows of a board.

use std::collections::BTreeSet;

use super::error::Fault;
use super::lines::{self, Kind, Line};
use super::squares::SIDES;

/// In a drawn grid: three lines for a square, and a ruled one.
const TALLEST_ROW: usize = 4;
const TALLEST_BOARD: usize = TALLEST_ROW * SIDES[1];
/// The rows, and besides them two headers, a turn, a count and one more.
const MOST_MARKED: usize = SIDES[1] + 5;

pub struct Page {
    pub lines: Vec<Line>,
}

/// The lines that could be a board's rows, or the one line that could hold them all.
pub struct Choice {
    pub rows: Vec<usize>,
    /// Where the column indices stand.
    pub header: Option<Vec<usize>>,
    /// The lines that belong to the board: its rows and its indices.
    pub used: Vec<usize>,
    /// Lines beside the rows could have been rows of empty squares themselves.
    pub has_filler: bool,
    /// A line that looks like part of a board, and has no role in this one.
    pub left_over: Option<usize>,
}

impl Page {
    pub fn new(text: &str) -> Self {
        let mut lines: Vec<Line> = text.lines().map(Line::new).collect();
        for at in 0..lines.len() {
            if is_table_heading(&lines[at..]) {
                lines[at].kind = Kind::Rule;
                lines[at + 1].kind = Kind::Rule;
            }
        }
        Self { lines }
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = usize> {
        (0..self.lines.len()).filter(move |&at| self.kind(at) == kind)
    }

    pub fn kind(&self, at: usize) -> Kind {
        self.lines[at].kind
    }

    pub fn text(&self, at: usize) -> &str {
        &self.lines[at].text
    }

    pub fn left_over(&self, at: usize) -> Fault {
        Fault::LeftOver(at + 1, self.text(at).trim().into())
    }

    pub fn stray(&self, at: usize) -> Option<Fault> {
        let (char, column) = self.lines[at].stray()?;
        Some(Fault::Stray((self.lines.len() > 1).then_some(at + 1), column, char))
    }

    /// Every choice of `count` lines for a board of `side`.
    pub fn choices(&self, count: usize, side: usize) -> Vec<Choice> {
        let marked: Vec<usize> = self.of_kind(Kind::Marked).collect();
        if marked.len() > MOST_MARKED {
            return Vec::new();
        }
        let first_drawn = self.lines.iter().position(|line| line.kind.is_row_like());
        let mut picks = BTreeSet::new();
        for anchor in marked.iter().copied().chain(first_drawn).chain([0]) {
            for start in anchor.saturating_sub(TALLEST_BOARD)..anchor + TALLEST_BOARD {
                picks.extend(self.picks_from(start, count));
            }
        }
        picks.into_iter().map(|rows| self.choice(rows, side, &marked)).collect()
    }

    /// Rows stand at even distances, or have only blank and ruled lines between them.
    fn picks_from(&self, start: usize, count: usize) -> Vec<Vec<usize>> {
        let below = start..self.lines.len().min(start + TALLEST_BOARD);
        let below = below.take_while(|&at| !self.kind(at).is_text());
        let is_hollow = |&at: &usize| matches!(self.kind(at), Kind::Blank | Kind::Rule);
        let even = (1..=TALLEST_ROW).map(|step| below.clone().step_by(step).take(count).collect());
        let uneven = below.clone().filter(|at| !is_hollow(at)).take(count).collect();
        let is_whole = |rows: &Vec<usize>| {
            let is_a_row = |&at: &usize| self.kind(at) != Kind::Rule;
            // Only a tall drawing has lines of separators between its rows, and then also a rule.
            let is_divided = |pair: &[usize]| {
                let mut gap = pair[0] + 1..pair[1];
                let is_filler = |at| self.kind(at) == Kind::Filler;
                gap.clone().all(|at| {
                    self.kind(at) != Kind::Marked && (!is_filler(at) || self.text(at).contains('|'))
                }) && (gap.is_empty() || !gap.all(is_filler))
            };
            rows.len() == count && rows.iter().all(is_a_row) && rows.windows(2).all(is_divided)
        };
        even.chain([uneven]).filter(is_whole).collect()
    }

    fn choice(&self, rows: Vec<usize>, side: usize, marked: &[usize]) -> Choice {
        let (first, last) = (rows[0], rows[rows.len() - 1]);
        let above = || (0..first).rev();
        let below = || last + 1..self.lines.len();
        let is_drawing = |&at: &usize| !self.kind(at).is_text() && self.kind(at) != Kind::Marked;
        let neighbours = [above().find(|at| !is_drawing(at)), below().find(|at| !is_drawing(at))];
        let header_at = |at: usize| Some((at, lines::header(self.text(at), side)?));
        let headers: Vec<(usize, Vec<usize>)> = neighbours
            .into_iter()
            .flatten()
            .filter(|_| rows.len() > 1)
            .filter_map(header_at)
            .collect();
        let used: Vec<usize> =
            rows.iter().chain(headers.iter().map(|(at, _)| at)).copied().collect();

        // A drawing has as many lines around its rows as between them.
        let gap = rows.get(1).map_or(0, |second| second - first - 1);
        let is_row_like = |&at: &usize| self.kind(at).is_row_like();
        let near = [
            above().take_while(is_drawing).filter(is_row_like).count(),
            below().take_while(is_drawing).filter(is_row_like).count(),
        ];
        let is_frame = |&at: &usize| self.kind(at) == Kind::Filler && self.text(at).contains('|');
        let inner_frames = (first + 1..=first + gap).filter(is_frame).count();
        let other_frame = above()
            .filter(is_frame)
            .nth(inner_frames)
            .or(below().filter(is_frame).nth(inner_frames));
        let has_role = |at: &usize| {
            used.contains(at)
                || lines::is_count(self.text(*at))
                || lines::is_turn_letter(self.text(*at))
        };
        Choice {
            header: headers.into_iter().next().map(|(_, columns)| columns),
            has_filler: near.iter().any(|&count| count > gap),
            left_over: marked.iter().copied().find(|at| !has_role(at)).or(other_frame),
            rows,
            used,
        }
    }
}

/// Whether the first line is a Markdown table's empty heading, over as many rows as it has columns.
fn is_table_heading(lines: &[Line]) -> bool {
    let [heading, rule, below @ ..] = lines else { return false };
    let bars = |line: &Line| line.text.matches('|').count();
    let is_in_table = |line: &&Line| bars(line) == bars(heading) && line.kind != Kind::Rule;
    let is_dashed =
        bars(rule) == bars(heading) && rule.text.contains('-') && rule.kind != Kind::Marked;
    if heading.kind != Kind::Filler || !is_dashed {
        return false;
    }
    let rows = below.iter().take(bars(heading)).take_while(is_in_table).count();
    SIDES.contains(&rows) && rows + 1 == bars(heading)
}
