//! Draws text that has been made to fit its area.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};

use crate::tui::layout::middle_rows;

/// A widget for lines of text that must be shown whole.
///
/// Unlike a `Paragraph`, it clears the cells under each line and no others, so it can stand on a
/// border or in a square. The tests fail if it is ever cut off.
pub struct Label<'a> {
    text: Text<'a>,
    is_centred_vertically: bool,
}

impl<'a> Label<'a> {
    /// Creates a label that starts at the top of its area, in the alignment of `text`.
    pub fn new(text: impl Into<Text<'a>>) -> Self {
        Self { text: text.into(), is_centred_vertically: false }
    }

    /// Creates a label that stands in the middle of its area, both ways.
    pub fn centred(text: impl Into<Text<'a>>) -> Self {
        Self { text: text.into().centered(), is_centred_vertically: true }
    }
}

impl Widget for Label<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        if self.is_centred_vertically {
            area = middle_rows(area, self.text.height() as u16);
        }
        for (line, y) in self.text.iter().zip(area.y..) {
            let row = Rect { y, height: u16::from(y < area.bottom()), ..area };
            let place = place_of(line, line.alignment.or(self.text.alignment), row);
            #[cfg(test)]
            super::clipping::check(line, place, buf);
            Clear.render(place.intersection(buf.area), buf);
            line.render(place, buf);
        }
    }
}

/// Returns the cells of `row` that `line` covers in this alignment.
pub fn place_of(line: &Line, alignment: Option<Alignment>, row: Rect) -> Rect {
    let width = row.width.min(line.width() as u16);
    let indent = match alignment.unwrap_or_default() {
        Alignment::Left => 0,
        Alignment::Center => (row.width - width) / 2,
        Alignment::Right => row.width - width,
    };
    Rect { x: row.x + indent, width, ..row }
}
