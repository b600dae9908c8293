//! Draws the board.

use numtac::{Mark, Move, Position, Square};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, StatefulWidget, Widget};

use super::board_notes::{Note, Preview};
use super::label::Label;
use super::piece::{Piece, PieceSize, PieceState};
use crate::coach::{BoardLine, LineDirection};
use crate::modes;
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::layout::{Grid, centred, last_line, middle_rows};
use crate::tui::move_input::MoveInput;
use crate::tui::theme::{self, FAINT, GOOD, PLAIN};

const PLAIN_PIECE_HEIGHT: u16 = 3;
const SMALL_PIECE_HEIGHT: u16 = 5;
/// The height of a square whose digits are too thin to be read in reverse video, as ASCII's are.
const THIN_DIGITS_HEIGHT: u16 = 3;

/// The board widget: one real position, with the cursor and the coach's marks over it.
///
/// The grid stands at the top left of the area. Any room to its right is used for a winning sum.
pub struct BoardWidget {
    pub grid: Grid,
    pub position: Position,
    pub last_move: Option<Square>,
    /// The square with a thick frame, and the style of that frame.
    pub cursor: Option<(Square, Style)>,
    pub preview: Option<Preview>,
    pub notes: Vec<Note>,
    /// The lines that the coach points at.
    pub marked_lines: Vec<(BoardLine, Style)>,
    /// The style of a winning line. It is green unless the win is the opponent's.
    pub win_style: Style,
}

impl StatefulWidget for BoardWidget {
    type State = ClickMap;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let mode = self.position.mode();
        self.render_frames(area, buf);
        if self.winning_squares().is_empty() {
            for &(line, style) in &self.marked_lines {
                self.render_stroke(line, style, area, buf);
            }
        }
        if !modes::info(mode).has_square_keys {
            self.render_indices(area, buf);
        }
        for (square, digit) in mode.squares().zip(1..) {
            let inside = self.grid.inside(area, square);
            match self.position.board().get(square) {
                Some(mark) => self.render_mark(square, mark, inside, buf),
                None => self.render_empty(square, digit, inside, buf),
            }
            clicks.add(inside, Action::ChooseSquare(square));
        }
        self.render_sums(area, buf);
        if let Some(square) = self.cursor.map(|(square, _)| square).or(self.last_move) {
            clicks.cursor = centred(self.grid.inside(area, square), 1, 1).as_position();
        }
    }
}

impl BoardWidget {
    /// Creates a board that shows `position` and nothing more.
    pub fn new(grid: Grid, position: Position, last_move: Option<Move>) -> Self {
        Self {
            grid,
            position,
            last_move: last_move.map(Move::square),
            cursor: None,
            preview: None,
            notes: Vec::new(),
            marked_lines: Vec::new(),
            win_style: GOOD,
        }
    }

    /// Shows the move that is being made: the cursor in the mover's colour, and the picked piece.
    pub fn show_input(&mut self, input: &MoveInput) {
        let Some(mark) = input.picked(&self.position) else { return };
        let mut preview = Preview::of(Move::new(input.cursor, mark));
        preview.awaits_digit = input.awaits_digit;
        self.cursor = Some((input.cursor, theme::player(mark.player())));
        self.preview = Some(preview);
    }

    fn winning_squares(&self) -> Vec<Square> {
        self.position.board().winning_lines().flatten().copied().collect()
    }

    /// Draws a frame round every square, and then again round those that stand out.
    fn render_frames(&self, area: Rect, buf: &mut Buffer) {
        let mut render_frame = |square: Square, border: BorderType, style: Style| {
            Block::bordered()
                .border_type(border)
                .border_style(Style::reset().patch(style))
                .merge_borders(MergeStrategy::Fuzzy)
                .render(self.grid.frame(area, square), buf);
        };
        for square in self.position.mode().squares() {
            render_frame(square, BorderType::Rounded, FAINT);
        }
        for &(line, style) in &self.marked_lines {
            for &square in line {
                render_frame(square, BorderType::Rounded, style.not_bold());
            }
        }
        for square in self.winning_squares() {
            render_frame(square, BorderType::Thick, self.win_style);
        }
        if let Some((square, style)) = self.cursor {
            render_frame(square, BorderType::Thick, style);
        }
    }

    /// Draws a dashed stroke through the middle of the line's squares. Marks and notes go over it.
    fn render_stroke(&self, line: BoardLine, style: Style, area: Rect, buf: &mut Buffer) {
        let first = self.grid.frame(area, line[0]);
        let whole = first.union(self.grid.frame(area, line[line.len() - 1]));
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
            self.cursor.is_some_and(|(square, _)| {
                self.grid.frame(area, square).intersects(cell)
                    && !self.grid.inside(area, square).intersects(cell)
            })
        };
        for (x, y, stroke) in cells {
            let cell = Rect::new(whole.x + x, whole.y + y, 1, 1);
            if !is_on_cursor(cell) {
                Label::new(Line::styled(stroke, style)).render(cell, buf);
            }
        }
    }

    /// Numbers the columns along the top edge, and the rows down the left one.
    fn render_indices(&self, area: Rect, buf: &mut Buffer) {
        for index in 0..self.position.mode().size() {
            let top = self.grid.frame(area, Square::new(0, index));
            Label::new(Line::styled(format!(" {index} "), FAINT).centered()).render(top, buf);
            let left = self.grid.frame(area, Square::new(index, 0));
            let cell = Rect::new(area.x, left.y + left.height / 2, 1, 1);
            Label::new(Line::styled(index.to_string(), FAINT)).render(cell, buf);
        }
    }

    fn render_mark(&self, square: Square, mark: Mark, inside: Rect, buf: &mut Buffer) {
        let winning_squares = self.winning_squares();
        let mut background = PLAIN;
        let mut style = theme::player(mark.player());
        if winning_squares.contains(&square) {
            let is_thin = inside.height == THIN_DIGITS_HEIGHT
                || (self.grid.ascii && self.grid.lettering.is_some());
            style = if is_thin { self.win_style } else { self.win_style.reversed() };
            background = style;
            buf.set_style(inside, background);
        } else if !winning_squares.is_empty() {
            style = style.not_bold().dim();
        }
        let lines = match self.grid.lettering {
            Some(lettering) => lettering.draw(&mark.to_string(), inside.height),
            None => vec![mark.to_string()],
        };
        // The spaces keep a stroke through the square clear of the mark.
        let padded = |line: String| {
            let has_room = inside.height > 1 && line.chars().count() + 2 <= inside.width.into();
            Line::styled(if has_room { format!(" {line} ") } else { line }, style)
        };
        Label::centred(lines.into_iter().map(padded).collect::<Text>()).render(inside, buf);
        if self.last_move == Some(square) {
            Label::new(Line::styled("•", background).right_aligned())
                .render(last_line(inside), buf);
        }
    }

    /// Draws the preview on an empty square, with its notes below. In classic the square has a digit.
    fn render_empty(&self, square: Square, digit: usize, inside: Rect, buf: &mut Buffer) {
        let notes = self.notes.iter().filter(|note| note.square == square);
        let notes: Text = notes.take(inside.height.into()).map(|note| note.line.clone()).collect();
        let notes_height = notes.height() as u16;
        let piece =
            self.preview_piece(square, Size::new(inside.width, inside.height - notes_height));
        let piece_height = piece.as_ref().map_or(0, |piece| piece.size.outer.height);

        if modes::info(self.position.mode()).has_square_keys {
            let key = Line::styled(digit.to_string(), FAINT);
            if inside.height > 1 {
                Label::new(key).render(inside, buf);
            } else if piece_height + notes_height == 0 {
                Label::new(key).render(centred(inside, 1, 1), buf);
            }
        }
        let content = middle_rows(inside, piece_height + notes_height);
        piece.render(Rect { height: piece_height, ..content }, buf);
        let below = Rect { y: content.y + piece_height, height: notes_height, ..content };
        Label::centred(notes).render(below, buf);
    }

    /// Returns the preview as a piece, if it is on `square` and there is `room` for it.
    fn preview_piece(&self, square: Square, room: Size) -> Option<Piece> {
        let preview = self.preview.filter(|it| it.next.square() == square && room.height > 0)?;
        let mark = preview.next.mark();
        // It stays well short of a placed mark. The fonts have no glyph for a digit that is to come.
        let (text, tallest) = if preview.awaits_digit {
            ("1_".into(), PLAIN_PIECE_HEIGHT)
        } else {
            (mark.to_string(), (self.grid.square.height * 2 / 3).max(SMALL_PIECE_HEIGHT))
        };
        let fits = |size: Size| size.width <= room.width && size.height <= tallest.min(room.height);
        Some(Piece {
            size: PieceSize::largest(self.position.mode(), self.grid.ascii, fits),
            text,
            state: PieceState::Preview,
            style: theme::player(mark.player()).not_bold(),
            caption: preview.caption,
        })
    }

    /// Writes the sum at the end of each winning line.
    fn render_sums(&self, area: Rect, buf: &mut Buffer) {
        let margin = self.grid.margin(area);
        let Some(target) = self.position.mode().target().filter(|_| !margin.is_empty()) else {
            return;
        };
        let gap = if self.grid.square.height > 1 { " " } else { "" };
        for line in self.position.board().winning_lines() {
            self.render_sum(&format!("={gap}{target}"), line, area, buf);
        }
    }

    /// Writes a column's sum in the board's bottom edge, and any other line's in the margin.
    fn render_sum(&self, sum: &str, line: BoardLine, area: Rect, buf: &mut Buffer) {
        let style = self.win_style;
        let last_square = self.grid.frame(area, line[line.len() - 1]);
        let margin = self.grid.margin(area);
        let y = match LineDirection::of(line) {
            LineDirection::Rising => margin.y,
            LineDirection::Falling => margin.bottom() - 1,
            LineDirection::Row(_) => last_square.y + last_square.height / 2,
            LineDirection::Column(_) => {
                let padding = if self.grid.square.height > 1 { " " } else { "" };
                let sum = Line::styled(format!("{padding}{sum}{padding}"), style);
                return Label::centred(sum).render(last_line(last_square), buf);
            }
        };
        Label::new(Line::styled(format!(" {sum}"), style))
            .render(Rect { y, height: 1, ..margin }, buf);
    }
}
