//! Draws paragraphs and buttons in a box beside the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::buttons::Buttons;
use super::label::Label;
use super::sidebar_block::SidebarBlock;
use crate::tui::click_map::ClickMap;
use crate::tui::keys::Binding;
use crate::tui::layout::Sidebar;
use crate::tui::text;

/// A widget for what the coach says: paragraphs of whole sentences, and then buttons.
pub struct MessageBox {
    block: SidebarBlock,
    /// The part of the sidebar that it may fill.
    sidebar: Sidebar,
    lines: Vec<Line<'static>>,
    buttons: Buttons,
}

impl MessageBox {
    pub fn titled(title: &str, sidebar: Sidebar) -> Self {
        Self::new(SidebarBlock::titled(title, sidebar), sidebar)
    }

    pub fn with_banner(title: impl Into<String>, style: Style, sidebar: Sidebar) -> Self {
        Self::new(SidebarBlock::with_banner(title, style, sidebar), sidebar)
    }

    fn new(block: SidebarBlock, sidebar: Sidebar) -> Self {
        Self { block, sidebar, lines: Vec::new(), buttons: Buttons::default() }
    }

    /// Adds as many whole sentences of `text` as the sidebar has room for, but at least one.
    pub fn paragraph(mut self, text: &str, style: Style) -> Self {
        self.lines.extend(self.wrapped(text, style));
        self
    }

    /// Adds a paragraph that the screen can do without, if it fits.
    pub fn paragraph_if_room(mut self, text: &str, style: Style) -> Self {
        let lines = self.wrapped(text, style);
        if self.make_room(lines.len() as u16) {
            self.lines.extend(lines);
        }
        self
    }

    /// Adds buttons under the text, if all of them fit.
    pub fn buttons_if_room(mut self, bindings: &[Binding]) -> Self {
        let buttons = Buttons::new(bindings, self.sidebar);
        if self.make_room(buttons.height()) {
            self.buttons = buttons;
        }
        self
    }

    /// Returns the rows that the message needs, with its box.
    pub fn height(&self) -> u16 {
        self.block.edges() + self.lines.len() as u16 + self.buttons.height()
    }

    fn wrapped(&self, text: &str, style: Style) -> Vec<Line<'static>> {
        let room = self.sidebar.room_for_text();
        text::wrap(text::whole_sentences(text, room), room.width, style)
    }

    /// Returns whether `rows` more will fit, and puts a gap before them if that fits too.
    fn make_room(&mut self, rows: u16) -> bool {
        let wanted = self.height() + rows;
        if rows == 0 || wanted > self.sidebar.area.height {
            return false;
        }
        if wanted < self.sidebar.area.height && !self.lines.is_empty() {
            self.lines.push(Line::default());
        }
        true
    }
}

impl StatefulWidget for MessageBox {
    type State = ClickMap;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let inner = self.block.inner(area);
        let text_height = inner.height.min(self.lines.len() as u16);
        let below = Rect { y: inner.y + text_height, height: inner.height - text_height, ..inner };
        self.block.render(area, buf);
        Label::new(self.lines).render(inner.inner(Margin::new(self.sidebar.boxed.into(), 0)), buf);
        self.buttons.render(below, buf, clicks);
    }
}
