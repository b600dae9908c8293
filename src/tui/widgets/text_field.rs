//! Draws a box to type in.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::label::Label;
use super::sidebar_block::focus_block;
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::text;
use crate::tui::theme::STRONG;

const CARET: &str = "▏";

/// A widget for one field of a form. It shows the end of a text that is too long for it.
pub struct TextField<'a> {
    /// Its place among the fields of its form, which a click on it chooses.
    pub index: usize,
    pub label: &'a str,
    pub text: &'a str,
    pub style: Style,
    pub has_focus: bool,
}

impl TextField<'_> {
    pub const HEIGHT: u16 = 3;
}

impl StatefulWidget for TextField<'_> {
    type State = ClickMap;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let block = focus_block(self.label, self.style, self.has_focus);
        let inner = block.inner(area);
        let end = text::cut_start(self.text, usize::from(inner.width) - 3);
        let mut line = Line::from(Span::styled(format!(" {end}"), STRONG));
        if self.has_focus {
            clicks.cursor = Position::new(inner.x + line.width() as u16, inner.y);
            line.push_span(CARET);
        }
        block.render(area, buf);
        Label::new(line).render(inner, buf);
        clicks.add(area, Action::Choose(self.index));
    }
}
