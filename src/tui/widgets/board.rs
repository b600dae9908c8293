//! The board widget.

use numtac::{Mark, Move, Position, Square};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::widgets::{Block, BorderType, Widget};

use super::piece::{Look, Piece};
use crate::coach::{BoardLine, LineDirection};
use crate::modes;
use crate::tui::action::Action;
use crate::tui::area::{centred, last_line};
use crate::tui::canvas::Canvas;
use crate::tui::layout::Grid;
use crate::tui::row::Row;
use crate::tui::theme::{self, FAINT, GOOD, PLAIN};

const PLAIN_PIECE_HEIGHT: u16 = 3;
/// In a square this tall, the digits are too thin to read as holes. So are those of ASCII.
const THIN_DIGITS_HEIGHT: u16 = 3;
const SMALL_PIECE_HEIGHT: u16 = 5;

/// A line of text in an empty square. A square shows the first few, as many as it has room for.
pub struct Note {
    pub square: Square,
    pub row: Row,
}

impl Note {
    pub fn new(square: Square, text: impl Into<String>, style: Style) -> Self {
        Self { square, row: Row::new(text, style) }
    }
}

/// A piece over an empty square.
pub struct Hover {
    pub square: Square,
    pub text: String,
    pub style: Style,
    /// A word in its bottom edge.
    pub tag: &'static str,
}

impl Hover {
    pub fn of(next: Move) -> Self {
        let style = theme::player(next.mark().player()).not_bold();
        Self { square: next.square(), text: next.mark().to_string(), style, tag: "" }
    }
}

/// One real position, and what is drawn over it.
pub struct BoardView {
    pub grid: Grid,
    pub position: Position,
    pub last_move: Option<Square>,
    pub cursor: Option<(Square, Style)>,
    pub hover: Option<Hover>,
    pub notes: Vec<Note>,
    /// Lines whose sum is shown.
    pub summed: Vec<BoardLine>,
    /// Lines that the coach points at.
    pub marked: Vec<(BoardLine, Style)>,
    /// Green, unless the win is not the player's to be glad of.
    pub win_style: Style,
}

impl BoardView {
    pub fn new(grid: Grid, position: Position, last_move: Option<Move>) -> Self {
        let last_move = last_move.map(Move::square);
        let notes = Vec::new();
        Self {
            grid,
            position,
            last_move,
            cursor: None,
            hover: None,
            notes,
            summed: Vec::new(),
            marked: Vec::new(),
            win_style: GOOD,
        }
    }

    pub fn render(&self, canvas: &mut Canvas) {
        let winners: Vec<Square> =
            self.position.board().winning_lines().flatten().copied().collect();
        self.render_frames(&winners, canvas);
        if winners.is_empty() {
            for &(line, style) in &self.marked {
                self.render_trace(line, style, canvas);
            }
        }
        if !modes::info(self.position.mode()).has_square_keys {
            self.render_indices(canvas);
        }
        for (square, digit) in self.position.mode().squares().zip(1..) {
            let inside = self.grid.inside(square);
            match self.position.board().get(square) {
                Some(mark) => self.render_mark(square, mark, &winners, canvas),
                None => self.render_empty(square, digit, canvas),
            }
            canvas.on_click(inside, Action::PlaceAt(square));
            if self.cursor.map(|(at, _)| at).or(self.last_move) == Some(square) {
                canvas.selection = centred(inside, 1, 1).as_position();
            }
        }
    }

    fn render_frames(&self, winners: &[Square], canvas: &mut Canvas) {
        let all = self.position.mode().squares().map(|square| (square, BorderType::Rounded, FAINT));
        let marked = self.marked.iter().flat_map(|&(line, style)| {
            line.iter().map(move |&square| (square, BorderType::Rounded, style.not_bold()))
        });
        let won = winners.iter().map(|&square| (square, BorderType::Thick, self.win_style));
        let cursor = self.cursor.map(|(square, style)| (square, BorderType::Thick, style));
        for (square, kind, style) in all.chain(marked).chain(won).chain(cursor) {
            let block = Block::bordered().border_type(kind).merge_borders(MergeStrategy::Fuzzy);
            block
                .border_style(Style::reset().patch(style))
                .render(self.grid.frame(square), canvas.buf);
        }
    }

    /// A dashed stroke through the middle of the line's squares. Marks and notes go over it.
    fn render_trace(&self, line: BoardLine, style: Style, canvas: &mut Canvas) {
        let whole = self.grid.frame(line[0]).union(self.grid.frame(line[line.len() - 1]));
        let right = whole.width - 1;
        let bottom = whole.height - 1;
        let across = |y: u16| (u32::from(y) * u32::from(right) / u32::from(bottom)) as u16;
        let cells: Vec<(u16, u16, &str)> = match LineDirection::of(line) {
            LineDirection::Row(_) => (1..right).map(|x| (x, whole.height / 2, "╍")).collect(),
            LineDirection::Column(_) => (1..bottom).map(|y| (whole.width / 2, y, "╏")).collect(),
            LineDirection::Falling => (0..=bottom).map(|y| (across(y), y, "╲")).collect(),
            LineDirection::Rising => (0..=bottom).map(|y| (right - across(y), y, "╱")).collect(),
        };
        let is_on_cursor = |cell: Rect| {
            self.cursor.is_some_and(|(at, _)| {
                self.grid.frame(at).intersects(cell) && !self.grid.inside(at).intersects(cell)
            })
        };
        for (x, y, stroke) in cells {
            let cell = Rect::new(whole.x + x, whole.y + y, 1, 1);
            if !is_on_cursor(cell) {
                canvas.put(&Row::new(stroke, style), cell);
            }
        }
    }

    fn render_indices(&self, canvas: &mut Canvas) {
        for index in 0..self.position.mode().size() {
            canvas.centre(
                &Row::new(format!(" {index} "), FAINT),
                self.grid.frame(Square::new(0, index)),
            );
            let left = self.grid.frame(Square::new(index, 0));
            let place = Rect::new(left.x - self.grid.gutter(), left.y + left.height / 2, 1, 1);
            canvas.put(&Row::new(index.to_string(), FAINT), place);
        }
    }

    fn render_mark(&self, square: Square, mark: Mark, winners: &[Square], canvas: &mut Canvas) {
        let inside = self.grid.inside(square);
        let mut paper = PLAIN;
        let mut style = theme::player(mark.player());
        if winners.contains(&square) {
            let is_thin = inside.height == THIN_DIGITS_HEIGHT
                || (self.grid.ascii && self.grid.lettering.is_some());
            style = if is_thin { self.win_style } else { self.win_style.reversed() };
            paper = style;
            canvas.buf.set_style(inside, paper);
        } else if !winners.is_empty() {
            style = style.not_bold().dim();
        }
        let text = mark.to_string();
        let lines = match self.grid.lettering {
            Some(lettering) => lettering.draw(&text, inside.height),
            None => vec![text],
        };
        // The spaces keep a stroke through the square clear of the mark.
        let pad = |line: String| {
            if inside.height > 1 && line.chars().count() + 2 <= inside.width.into() {
                format!(" {line} ")
            } else {
                line
            }
        };
        let rows: Vec<Row> = lines.into_iter().map(|line| Row::new(pad(line), style)).collect();
        canvas.centre_rows(&rows, inside);
        if self.last_move == Some(square) {
            canvas.put_right(&Row::new("•", paper), last_line(inside));
        }
    }

    /// The piece over the square and its notes, one under the other. In classic the square has a digit.
    fn render_empty(&self, square: Square, digit: usize, canvas: &mut Canvas) {
        let inside = self.grid.inside(square);
        let mode = self.position.mode();
        let notes = self.notes.iter().filter(|note| note.square == square);
        let mut rows: Vec<Row> = notes.map(|note| note.row.clone()).collect();
        rows.truncate(inside.height.into());
        let free = inside.height - rows.len() as u16;
        if let Some(hover) = self.hover.as_ref().filter(|hover| hover.square == square && free > 0)
        {
            // Well short of a placed mark, where the square is large. The fonts have digits only.
            let is_lettered = !hover.text.contains('_');
            let tallest = if is_lettered {
                (inside.height * 2 / 3).max(SMALL_PIECE_HEIGHT)
            } else {
                PLAIN_PIECE_HEIGHT
            };
            let fits = |size: Size| size.width <= inside.width && size.height <= tallest.min(free);
            let piece = Piece::largest(mode, self.grid.ascii, fits);
            let tag = if hover.tag.len() + 2 <= piece.size.width.into() { hover.tag } else { "" };
            rows.splice(..0, piece.rows(&hover.text, Look::Hovering, hover.style, tag));
        }
        if modes::info(mode).has_square_keys && (inside.height > 1 || rows.is_empty()) {
            let area = if inside.height > 1 {
                inside
            } else {
                Rect { x: inside.x + inside.width / 2, ..inside }
            };
            canvas.put(&Row::new(digit.to_string(), FAINT), area);
        }
        canvas.centre_rows(&rows, inside);
    }
}
