//! The arithmetic on the board: which squares win, and what a number would do to its lines.

use numtac::{Move, Square};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board::{BoardView, Note};
use crate::coach::{Line, Slant, Sum, sums_after, winning_moves};
use crate::tui::area::last_line;
use crate::tui::canvas::Canvas;
use crate::tui::layout::{Grid, LONG_MARGIN, Layout};
use crate::tui::row::Row;
use crate::tui::theme::{self, FAINT, GOOD, PLAIN};

/// At the end of a line, in one or two parts.
struct Label {
    line: Line,
    parts: Vec<String>,
    style: Style,
}

impl BoardView {
    /// Labels each winning square with the number that wins there.
    pub fn note_wins(&mut self) {
        self.note_winning_moves(&winning_moves(&self.position));
    }

    pub fn note_winning_moves(&mut self, moves: &[Move]) {
        for square in self.position.mode().squares() {
            let here: Vec<Move> =
                moves.iter().copied().filter(|win| win.square() == square).collect();
            self.notes.extend(win_notes(square, &here, &self.grid));
        }
    }
}

/// `8 wins` for each, or in a square of one line `+8+9`, as many as fit.
fn win_notes(square: Square, wins: &[Move], grid: &Grid) -> Vec<Note> {
    let style = |win: &Move| theme::player(win.mark().player());
    if grid.square.height > 1 {
        let note = |win: &Move| Note::new(square, format!("{} wins", win.mark()), style(win));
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

/// Draws the board, and at the ends of lines what a winning one makes or what `next` would.
pub fn render(board: &BoardView, next: Option<Move>, layout: &Layout, canvas: &mut Canvas) {
    board.render(canvas);
    let Some(target) = board.position.mode().target() else { return };
    let has_words = layout.margin.width >= LONG_MARGIN && layout.grid.square.height > 1;
    for line in board.position.board().winning_lines() {
        let gap = if has_words { " " } else { "" };
        let label = Label { line, parts: vec![format!("={gap}{target}")], style: board.win_style };
        place(&label, layout, canvas);
    }
    for sum in next.map(|next| sums_after(&board.position, next)).unwrap_or_default() {
        let parts = if has_words { in_words(sum, target) } else { vec![in_brief(sum)] };
        let mut label = Label { line: sum.line, parts, style: style_of(sum, target) };
        if has_words {
            name_the_diagonal(&mut label);
        }
        place(&label, layout, canvas);
    }
}

fn in_words(sum: Sum, target: u8) -> Vec<String> {
    let outlook = match sum.needs {
        Some(rest) => format!("needs {rest}"),
        None if sum.gaps > 0 || sum.total > target => "too high".into(),
        None if sum.total == target => "wins".into(),
        None => "too low".into(),
    };
    vec![format!("sum {}", sum.total), outlook]
}

/// `7+8` is a sum of 7 that needs 8.
fn in_brief(sum: Sum) -> String {
    match sum.needs {
        Some(rest) => format!("{}+{rest}", sum.total),
        None if sum.gaps > 0 => "high".into(),
        None => format!("={}", sum.total),
    }
}

/// A line that one number would complete has its owner's colour.
fn style_of(sum: Sum, target: u8) -> Style {
    match sum.completed_by {
        Some(mark) => theme::player(mark.player()),
        None if sum.gaps == 0 && sum.total == target => GOOD,
        None if sum.gaps > 1 && sum.needs.is_some() => PLAIN,
        None => FAINT,
    }
}

/// A corner alone does not say that its label is a diagonal's.
fn name_the_diagonal(label: &mut Label) {
    match Slant::of(label.line) {
        Slant::Falling => label.parts[0].insert_str(0, "╲ "),
        Slant::Rising => label.parts[0].insert_str(0, "╱ "),
        Slant::Row(_) | Slant::Column(_) => {}
    }
}

/// A column's label stands in the board's bottom edge, and the others' in the margin.
fn place(label: &Label, layout: &Layout, canvas: &mut Canvas) {
    let frame = layout.grid.frame(label.line[label.line.len() - 1]);
    let margin = layout.margin;
    let height = label.parts.len() as u16;
    let middle = frame.y + frame.height / 2;
    let top = match Slant::of(label.line) {
        Slant::Column(_) => return place_under(label, frame, &layout.grid, canvas),
        Slant::Rising => margin.y,
        Slant::Falling => margin.bottom() - height,
        // The last row's label keeps clear of the diagonal's.
        Slant::Row(_) => middle.min(margin.bottom() - 2 * height),
    };
    let row = |part: &String| {
        // The gap before the sidebar matters more than the one after the board.
        let indent = if part.chars().count() + 1 < margin.width.into() { " " } else { "" };
        Row::new(format!("{indent}{part}"), label.style)
    };
    let rows: Vec<Row> = label.parts.iter().map(row).collect();
    canvas.put_rows(&rows, Rect { y: top, height, ..margin });
}

fn place_under(label: &Label, last_square: Rect, grid: &Grid, canvas: &mut Canvas) {
    let padding = if grid.square.height > 1 { " " } else { "" };
    let row = Row::new(format!("{padding}{}{padding}", label.parts.join(", ")), label.style);
    let centred = (last_square.x + last_square.width / 2).saturating_sub(row.width() / 2);
    let x = centred.min(grid.area.right() - 1 - row.width()).max(grid.area.x + 1);
    canvas.put(&row, Rect { x, width: row.width(), ..last_line(last_square) });
}
