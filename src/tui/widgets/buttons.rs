//! Draws keys as buttons in the sidebar.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::StatefulWidget;

use super::clickable_line::ClickableLine;
use crate::tui::click_map::ClickMap;
use crate::tui::keys::Binding;
use crate::tui::layout::Sidebar;
use crate::tui::theme::SELECTED;

const GAP: &str = "  ";

/// A widget for a few keys, as many to a row as fit. A small window leaves them to the key bar.
#[derive(Default)]
pub struct Buttons {
    rows: Vec<ClickableLine>,
}

impl Buttons {
    pub fn new(bindings: &[Binding], sidebar: Sidebar) -> Self {
        if !sidebar.boxed {
            return Self::default();
        }
        let room = sidebar.inner_width() - 2 - GAP.len() as u16;
        let mut rows: Vec<ClickableLine> = Vec::new();
        for button in bindings.iter().map(button) {
            match rows.last_mut() {
                Some(row) if row.width() + button.width() <= room => {
                    row.push(GAP);
                    row.append(button);
                }
                _ => rows.push(button),
            }
        }
        Self { rows }
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16
    }
}

impl StatefulWidget for Buttons {
    type State = ClickMap;

    /// Renders a single row in the middle, and several rows from the left.
    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let is_single = self.rows.len() == 1;
        for (row, place) in self.rows.into_iter().zip(area.inner(Margin::new(1, 0)).rows()) {
            let row = if is_single { row.centred() } else { row };
            row.render(place, buf, clicks);
        }
    }
}

fn button(binding: &Binding) -> ClickableLine {
    let mut button = ClickableLine::default();
    button.push_clickable(Span::styled(format!(" {} ", binding.label), SELECTED), binding.click());
    button.push_clickable(format!(" {}", binding.brief), binding.click());
    button
}
