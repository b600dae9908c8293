//! The board widget.

use numtac::{Board, Mark, Square};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::widgets::{Block, BorderType, Widget};

use super::canvas::Canvas;
use super::layout::{Grid, centred, last_line};
use super::row::Row;
use super::theme::{self, FAINT, GOOD, PLAIN, STRONG};
use crate::app::Action;

/// Text in a square that is not a placed mark.
pub struct Note {
    pub square: Square,
    pub text: String,
    pub style: Style,
}

pub struct BoardView {
    pub grid: Grid,
    pub board: Board,
    pub last_move: Option<Square>,
    pub cursor: Option<Square>,
    /// What Enter would place at the cursor.
    pub preview: Option<Row>,
    pub notes: Vec<Note>,
}

impl BoardView {
    pub fn new(grid: Grid, board: Board, last_move: Option<Square>) -> Self {
        Self { grid, board, last_move, cursor: None, preview: None, notes: Vec::new() }
    }

    fn render_frame(&self, square: Square, kind: BorderType, style: Style, buf: &mut Buffer) {
        let block = Block::bordered().border_type(kind).merge_borders(MergeStrategy::Fuzzy);
        block.border_style(Style::reset().patch(style)).render(self.grid.frame(square), buf);
    }

    fn render_lines(&self, winners: &[Square], buf: &mut Buffer) {
        for square in self.board.mode().squares() {
            self.render_frame(square, BorderType::Rounded, FAINT, buf);
        }
        for &square in winners {
            self.render_frame(square, BorderType::Thick, GOOD, buf);
        }
        if let Some(cursor) = self.cursor {
            self.render_frame(cursor, BorderType::Thick, STRONG, buf);
        }
    }

    fn render_indices(&self, canvas: &mut Canvas) {
        for index in 0..self.board.size() {
            let top = self.grid.frame(Square::new(0, index));
            canvas.centre(&Row::new(format!(" {index} "), FAINT), top);
            let left = self.grid.frame(Square::new(index, 0));
            let place = Rect::new(left.x - self.grid.gutter(), left.y + left.height / 2, 1, 1);
            canvas.put(&Row::new(index.to_string(), FAINT), place);
        }
    }

    fn render_mark(&self, mark: Mark, style: Style, inside: Rect, canvas: &mut Canvas) {
        let lines = match self.grid.font {
            Some((font, scale)) => font.draw(&mark.to_string(), scale.into(), inside.height.into()),
            None => vec![mark.to_string()],
        };
        let middle = centred(inside, inside.width, lines.len() as u16);
        for (line, area) in lines.into_iter().zip(middle.rows()) {
            canvas.centre(&Row::new(line, style), area);
        }
    }

    /// The preview and the notes of a square, one under the other. Notes go first where they cannot all fit.
    fn render_texts(&self, square: Square, inside: Rect, canvas: &mut Canvas) {
        let notes = self.notes.iter().filter(|note| note.square == square);
        let mut rows: Vec<Row> = notes.map(|note| Row::new(&note.text, note.style)).collect();
        let area = if self.board.is_empty(square) {
            let preview = self
                .preview
                .clone()
                .filter(|_| self.cursor == Some(square) && rows.len() < inside.height.into());
            rows.splice(..0, preview);
            let y = inside.y + inside.height / 2;
            Rect { y, height: inside.bottom() - y, ..inside }
        } else {
            // Under a mark, on the square's edge.
            Rect { y: inside.bottom(), height: 1, ..inside }
        };
        for (row, line) in rows.iter().zip(area.rows()) {
            canvas.centre(row, line);
        }
    }

    pub fn render(&self, canvas: &mut Canvas) {
        let winners: Vec<Square> = self.board.winning_lines().flatten().copied().collect();
        self.render_lines(&winners, canvas.buf);
        self.render_indices(canvas);
        for square in self.board.mode().squares() {
            let inside = self.grid.frame(square).inner(Margin::new(1, 1));
            if let Some(mark) = self.board.get(square) {
                let style = match (winners.is_empty(), winners.contains(&square)) {
                    (true, _) => theme::player(mark.player()),
                    (false, true) => GOOD,
                    (false, false) => theme::player(mark.player()).not_bold().dim(),
                };
                self.render_mark(mark, style, inside, canvas);
            }
            self.render_texts(square, inside, canvas);
            if self.last_move == Some(square) {
                let corner = Rect { x: inside.right() - 1, width: 1, ..last_line(inside) };
                canvas.put(&Row::new("•", PLAIN), corner);
            }
            canvas.on_click(inside, Action::PlaceAt(square));
        }
    }
}
