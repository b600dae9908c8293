//! Draws a mark that is not on the board yet.

use numtac::Mode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Clear, Widget};

use super::label::Label;
use crate::tui::font::{LARGE, Lettering, NARROW, SMALL};
use crate::tui::layout::widest_mark;
use crate::tui::text;
use crate::tui::theme::{FAINT, STRONG};

/// The letterings that a piece may have, from the largest to the smallest.
const LETTERINGS: &[Lettering] = &[LARGE.times(2), SMALL.times(2), LARGE, SMALL];
const ASCII_LETTERINGS: &[Lettering] = &[LARGE.times(2), SMALL.times(2), NARROW];
/// The cells that the frame takes, on both sides together.
const FRAME: u16 = 2;
/// The cells that the frame and a space take, on both sides together.
const PADDED_FRAME: u16 = 4;
/// The cells around a mark in plain text, and the piece's height, from the largest to the smallest.
const PLAIN_PIECES: [(u16, u16); 3] = [(PADDED_FRAME + 2, 5), (PADDED_FRAME, 3), (FRAME, 3)];

const DASHED: border::Set = border::Set {
    horizontal_top: "╌",
    horizontal_bottom: "╌",
    vertical_left: "╎",
    vertical_right: "╎",
    ..border::ROUNDED
};

/// A widget for a mark in a hand or over a square. Unlike a placed mark, it has a frame.
pub struct Piece {
    pub size: PieceSize,
    pub text: String,
    pub state: PieceState,
    pub style: Style,
    /// A word for the bottom edge, which is left out if it does not fit.
    pub caption: &'static str,
}

/// Where a piece is, which decides its frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PieceState {
    InHand,
    Picked,
    /// It is over a square, where it could go.
    Preview,
    /// It is on the board, and only its place in the hand is left.
    Played,
}

/// The size of a piece, and the lettering that fills it.
#[derive(Clone, Copy)]
pub struct PieceSize {
    /// The size with the frame.
    pub outer: Size,
    /// The font of the mark, or `None` for plain text.
    lettering: Option<Lettering>,
}

impl Widget for Piece {
    /// Renders the piece in the horizontal middle of `area`.
    fn render(self, area: Rect, buf: &mut Buffer) {
        let width = self.size.outer.width;
        let area = Rect { x: area.x + area.width.saturating_sub(width) / 2, width, ..area };
        if self.size.outer.height == 1 {
            return Label::new(self.one_line()).render(area, buf);
        }
        let block = self.block();
        let inner = block.inner(area);
        Clear.render(area, buf);
        block.render(area, buf);
        Label::new(self.face(inner.as_size())).render(inner, buf);
    }
}

impl Piece {
    fn block(&self) -> Block<'static> {
        let (symbols, style) = match self.state {
            PieceState::InHand => (border::ROUNDED, FAINT),
            PieceState::Picked => (border::THICK, STRONG),
            PieceState::Preview => (DASHED, self.style),
            PieceState::Played => (border::EMPTY, self.style),
        };
        let block = Block::bordered().border_set(symbols).border_style(style);
        if self.caption.len() > usize::from(self.size.outer.width - FRAME) {
            return block;
        }
        block.title_bottom(Line::styled(self.caption, Style::reset()).centered())
    }

    /// Returns the mark as it fills the inside of the frame.
    fn face(&self, inner: Size) -> Text<'static> {
        let lines = match self.size.lettering.filter(|_| self.state != PieceState::Played) {
            Some(lettering) => lettering.draw(self.shown_text(), inner.height),
            None => text::on_middle_line(self.shown_text(), inner.height),
        };
        let centred = |line: &String| text::centre(line, inner.width.into());
        lines.iter().map(|line| Line::styled(centred(line), self.face_style())).collect()
    }

    /// Returns the whole piece for a place of one line, with brackets for its frame.
    fn one_line(&self) -> Line<'static> {
        let [left, right] = match self.state {
            PieceState::InHand | PieceState::Played => [" ", " "],
            PieceState::Picked => ["[", "]"],
            PieceState::Preview => ["(", ")"],
        };
        let width = usize::from(self.size.outer.width - FRAME);
        Line::styled(format!("{left}{:>width$}{right}", self.shown_text()), self.face_style())
    }

    fn shown_text(&self) -> &str {
        if self.state == PieceState::Played { "·" } else { &self.text }
    }

    fn face_style(&self) -> Style {
        // Large digits are hard to read in reverse video, so there the frame alone shows the pick.
        match (self.state, self.size.lettering) {
            (PieceState::Picked, None) => self.style.reversed(),
            (PieceState::Preview, Some(_)) => self.style.dim(),
            _ => self.style,
        }
    }
}

impl PieceSize {
    /// Returns the largest size for the marks of `mode` that passes `fits`, or else the smallest.
    pub fn largest(mode: Mode, ascii: bool, fits: impl Fn(Size) -> bool) -> Self {
        let widest = widest_mark(mode);
        let letterings = if ascii { ASCII_LETTERINGS } else { LETTERINGS };
        // An ASCII frame fills its cells, and would touch the digits.
        let paddings: &[u16] = if ascii { &[PADDED_FRAME] } else { &[PADDED_FRAME, FRAME] };
        let lettered = letterings.iter().flat_map(|&lettering| {
            let Size { width, height } = lettering.size(&widest);
            paddings.iter().map(move |padding| Self {
                outer: Size::new(width + padding, height + FRAME),
                lettering: Some(lettering),
            })
        });
        let plain = |(padding, height)| Self {
            outer: Size::new(widest.len() as u16 + padding, height),
            lettering: None,
        };
        let mut sizes = lettered.chain(PLAIN_PIECES.map(plain));
        sizes.find(|size| fits(size.outer)).unwrap_or(plain((FRAME, 1)))
    }
}
