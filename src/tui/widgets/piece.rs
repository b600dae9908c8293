//! A mark that is not on the board yet. Unlike a placed mark, it has a frame.

use numtac::Mode;
use ratatui::layout::Size;
use ratatui::style::Style;

use crate::tui::font::{LARGE, Lettering, NARROW, SMALL};
use crate::tui::layout::widest_mark;
use crate::tui::row::Row;
use crate::tui::text;
use crate::tui::theme::{FAINT, PLAIN, STRONG};

/// From the largest to the smallest.
const LETTERINGS: &[Lettering] = &[LARGE.times(2), SMALL.times(2), LARGE, SMALL];
const ASCII_LETTERINGS: &[Lettering] = &[LARGE.times(2), SMALL.times(2), NARROW];
/// On both sides together.
const FRAME: u16 = 2;
/// The frame and a space, on both sides.
const AROUND: u16 = 4;
/// With the mark as plain text: the cells around it, and the height. From the largest to the smallest.
const PLAIN_PIECES: [(u16, u16); 3] = [(AROUND + 2, 5), (AROUND, 3), (FRAME, 3)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    InHand,
    Picked,
    /// Over a square, where it could go.
    Hovering,
    /// Only its place in the hand is left.
    Played,
}

impl Look {
    /// The top left, top, top right, side, bottom left and bottom right of the frame.
    fn frame(self) -> [&'static str; 6] {
        match self {
            Self::InHand => ["╭", "─", "╮", "│", "╰", "╯"],
            Self::Picked => ["┏", "━", "┓", "┃", "┗", "┛"],
            Self::Hovering => ["╭", "╌", "╮", "╎", "╰", "╯"],
            Self::Played => [" "; 6],
        }
    }

    /// The whole frame, where there is only one line.
    fn brackets(self) -> [&'static str; 2] {
        match self {
            Self::InHand | Self::Played => [" ", " "],
            Self::Picked => ["[", "]"],
            Self::Hovering => ["(", ")"],
        }
    }
}

#[derive(Clone, Copy)]
pub struct Piece {
    pub size: Size,
    lettering: Option<Lettering>,
}

impl Piece {
    /// The largest piece of `mode` that passes `fits`, or else the smallest.
    pub fn largest(mode: Mode, ascii: bool, fits: impl Fn(Size) -> bool) -> Self {
        let widest = widest_mark(mode);
        let usable = if ascii { ASCII_LETTERINGS } else { LETTERINGS };
        // An ASCII frame fills its cells, and would touch the digits.
        let paddings: &[u16] = if ascii { &[AROUND] } else { &[AROUND, FRAME] };
        let lettered = usable.iter().flat_map(|&lettering| {
            let Size { width, height } = lettering.size(&widest);
            paddings.iter().map(move |around| Self {
                size: Size::new(width + around, height + FRAME),
                lettering: Some(lettering),
            })
        });
        let plain = |(around, height)| Self {
            size: Size::new(widest.len() as u16 + around, height),
            lettering: None,
        };
        let mut pieces = lettered.chain(PLAIN_PIECES.map(plain));
        pieces.find(|piece| fits(piece.size)).unwrap_or(plain((FRAME, 1)))
    }

    /// `tag` stands in the bottom edge, if there is one.
    pub fn rows(self, text: &str, look: Look, style: Style, tag: &str) -> Vec<Row> {
        let width = usize::from(self.size.width - FRAME);
        let text = if look == Look::Played { "·" } else { text };
        // Large digits are hard to read as holes, so there the frame alone shows the pick.
        let face = match look {
            Look::Picked if self.lettering.is_none() => style.reversed(),
            Look::Hovering if self.lettering.is_some() => style.dim(),
            _ => style,
        };
        let style = match look {
            Look::InHand => FAINT,
            Look::Picked => STRONG,
            Look::Hovering | Look::Played => style,
        };
        if self.size.height == 1 {
            let [left, right] = look.brackets();
            return vec![Row::new(format!("{left}{text:>width$}{right}"), face)];
        }
        let [top_left, edge, top_right, side, bottom_left, bottom_right] = look.frame();
        let height = self.size.height - FRAME;
        let lines = match self.lettering.filter(|_| look != Look::Played) {
            Some(lettering) => lettering.draw(text, height),
            None => {
                (0..height).map(|line| if line == height / 2 { text } else { "" }.into()).collect()
            }
        };
        let middle = lines.iter().map(|line| {
            Row::new(side, style).then(text::centre(line, width), face).then(side, style)
        });
        let top = Row::new(format!("{top_left}{}{top_right}", edge.repeat(width)), style);
        let free = width.saturating_sub(tag.len());
        let bottom = Row::new(format!("{bottom_left}{}", edge.repeat(free / 2)), style)
            .then(tag, PLAIN)
            .then(format!("{}{bottom_right}", edge.repeat(free.div_ceil(2))), style);
        [top].into_iter().chain(middle).chain([bottom]).collect()
    }
}
