//! Draws the bottom line of a screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::StatefulWidget;

use super::clickable_line::ClickableLine;
use crate::tui::click_map::ClickMap;
use crate::tui::keys::Binding;
use crate::tui::theme::{FAINT, STRONG};

/// A widget for a screen's keys: the pinned ones, and as many of the others as fit.
pub struct KeyBar<'a>(pub &'a [Binding]);

impl StatefulWidget for KeyBar<'_> {
    type State = ClickMap;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let with_first = |count: usize| {
            let (first, others) = self.0.split_at(count);
            entries(first.iter().chain(others.iter().filter(|binding| binding.is_pinned)))
        };
        let fitting =
            (1..=self.0.len()).rev().map(with_first).find(|bar| bar.width() <= area.width);
        fitting.unwrap_or_else(|| with_first(0)).centred().render(area, buf, clicks);
    }
}

/// Returns a line with each binding's keys and what they do. A click on one presses it.
pub fn entries<'a>(bindings: impl IntoIterator<Item = &'a Binding>) -> ClickableLine {
    let mut line = ClickableLine::default();
    for (index, binding) in bindings.into_iter().enumerate() {
        if index > 0 {
            line.push("  ");
        }
        for (part, key) in binding.label_parts() {
            line.push_clickable(
                Span::styled(part, STRONG),
                key.and_then(|key| binding.action(key)),
            );
        }
        line.push_clickable(Span::styled(format!(" {}", binding.brief), FAINT), binding.click());
    }
    line
}
