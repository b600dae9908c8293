//! The arithmetic on the board, for the lines that one more number completes.

use numtac::{Move, Square};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board::{BoardView, Note};
use crate::coach::{BoardLine, Completion, LineDirection, LineSum, open_completions};
use crate::tui::area::last_line;
use crate::tui::canvas::Canvas;
use crate::tui::layout::{Grid, LONG_MARGIN, Layout};
use crate::tui::row::Row;
use crate::tui::theme::{self, PLAIN};

impl BoardView {
    /// Labels each square that completes a line with the number that it needs, and each such line
    /// with its sum.
    pub fn note_needs(&mut self) {
        let completions = open_completions(&self.position);
        self.summed = completions.iter().map(|completion| completion.line).collect();
        let mut moves = Vec::new();
        for Completion { winning, .. } in completions {
            if !moves.contains(&winning) {
                moves.push(winning);
            }
        }
        self.note_winning_moves(&moves);
    }

    pub fn note_winning_moves(&mut self, moves: &[Move]) {
        for square in self.position.mode().squares() {
            let here: Vec<Move> =
                moves.iter().copied().filter(|win| win.square() == square).collect();
            self.notes.extend(needs_notes(square, &here, &self.grid));
        }
    }
}

/// `needs 8` for each, or in a square of one line `+8+9`, as many as fit.
fn needs_notes(square: Square, wins: &[Move], grid: &Grid) -> Vec<Note> {
    let style = |win: &Move| theme::player(win.mark().player());
    if grid.square.height > 1 {
        let note = |win: &Move| Note::new(square, format!("needs {}", win.mark()), style(win));
        return wins.iter().map(note).collect();
    }
    let mut row = Row::default();
    for win in wins {
        let longer = row.clone().then(format!("+{}", win.mark()), style(win));
        if longer.width() <= grid.square.width {
            row = longer;
        }
    }
    if wins.is_empty() { Vec::new() } else { vec![Note { square, row }] }
}

/// Draws the board, with the sums at the ends of its lines. A small one shows only a winning sum.
pub fn render(board: &BoardView, layout: &Layout, canvas: &mut Canvas) {
    board.render(canvas);
    let Some(target) = board.position.mode().target() else { return };
    let has_words = layout.margin.width >= LONG_MARGIN && layout.grid.square.height > 1;
    for line in board.position.board().winning_lines() {
        let gap = if has_words { " " } else { "" };
        place(&format!("={gap}{target}"), board.win_style, line, layout, canvas);
    }
    let summed = board.summed.iter().filter(|_| has_words);
    for sum in summed.filter_map(|line| LineSum::of(&board.position, line)) {
        // A corner alone does not say that its label is a diagonal's.
        let sign = match LineDirection::of(sum.line) {
            LineDirection::Falling => "╲ ",
            LineDirection::Rising => "╱ ",
            LineDirection::Row(_) | LineDirection::Column(_) => "",
        };
        let style = sum.completed_by.map_or(PLAIN, |mark| theme::player(mark.player()).not_bold());
        place(&format!("{sign}sum {}", sum.total), style, sum.line, layout, canvas);
    }
}

/// A column's label stands in the board's bottom edge, and the others' in the margin.
fn place(label: &str, style: Style, line: BoardLine, layout: &Layout, canvas: &mut Canvas) {
    let frame = layout.grid.frame(line[line.len() - 1]);
    let margin = layout.margin;
    let y = match LineDirection::of(line) {
        LineDirection::Column(_) => return place_under(label, style, frame, &layout.grid, canvas),
        LineDirection::Rising => margin.y,
        LineDirection::Falling => margin.bottom() - 1,
        LineDirection::Row(_) => frame.y + frame.height / 2,
    };
    canvas.put(&Row::new(format!(" {label}"), style), Rect { y, height: 1, ..margin });
}

fn place_under(label: &str, style: Style, last_square: Rect, grid: &Grid, canvas: &mut Canvas) {
    let padding = if grid.square.height > 1 { " " } else { "" };
    canvas.centre(&Row::new(format!("{padding}{label}{padding}"), style), last_line(last_square));
}
