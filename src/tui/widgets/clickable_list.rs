//! Draws a scrolling list whose rows can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, List, ListState, StatefulWidget, Widget};

use super::label::place_of;
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;

/// One row of a [`ClickableList`], and what a click on it does.
pub struct ClickableItem {
    pub line: Line<'static>,
    pub action: Option<Action>,
}

impl ClickableItem {
    pub fn new(line: impl Into<Line<'static>>, action: impl Into<Option<Action>>) -> Self {
        Self { line: line.into(), action: action.into() }
    }
}

/// A widget that wraps ratatui's `List`, and records a click for each row that is in view.
pub struct ClickableList {
    items: Vec<ClickableItem>,
    state: ListState,
    block: Block<'static>,
    /// Whether the terminal's cursor goes to the selected row.
    has_cursor: bool,
}

impl ClickableList {
    /// Creates a list that scrolls as far as it must to show the row at `selected`.
    pub fn new(items: impl IntoIterator<Item = ClickableItem>, selected: usize) -> Self {
        Self {
            items: items.into_iter().collect(),
            state: ListState::default().with_selected(Some(selected)),
            block: Block::new(),
            has_cursor: false,
        }
    }

    /// Puts `block` around the list.
    pub fn block(self, block: Block<'static>) -> Self {
        Self { block, ..self }
    }

    /// Sets whether the terminal's cursor goes to the selected row.
    pub fn with_cursor(self, has_cursor: bool) -> Self {
        Self { has_cursor, ..self }
    }
}

impl StatefulWidget for ClickableList {
    type State = ClickMap;

    /// Renders the list, unless there is no room for even one row.
    fn render(mut self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let inner = self.block.inner(area);
        if inner.is_empty() {
            return;
        }
        #[cfg(test)]
        for item in &self.items {
            super::clipping::check(&item.line, inner, buf);
        }
        self.block.render(area, buf);
        let list = List::new(self.items.iter().map(|item| item.line.clone()));
        StatefulWidget::render(list, inner, buf, &mut self.state);

        let in_view = self.items.iter().enumerate().skip(self.state.offset());
        for ((index, item), row) in in_view.zip(inner.rows()) {
            if let Some(action) = item.action {
                clicks.add(place_of(&item.line, None, row), action);
            }
            if self.has_cursor && self.state.selected() == Some(index) {
                clicks.cursor = row.as_position();
            }
        }
    }
}
