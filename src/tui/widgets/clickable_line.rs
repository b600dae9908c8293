//! Draws a line of text whose parts can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::label::{Label, place_of};
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::theme::{FAINT, STRONG};

/// A widget for one line in which each span may have an action, as in the key bar or a row of tabs.
#[derive(Clone, Default)]
pub struct ClickableLine {
    spans: Vec<(Span<'static>, Option<Action>)>,
    alignment: Alignment,
    /// Whether the terminal's cursor goes to the start of this line.
    has_cursor: bool,
}

impl ClickableLine {
    /// Creates a row of tabs from their titles and actions, with the one at `current` in brackets.
    pub fn tabs<'a>(
        tabs: impl IntoIterator<Item = (&'a str, Option<Action>)>,
        current: usize,
    ) -> Self {
        let mut line = Self::default();
        for (index, (title, action)) in tabs.into_iter().enumerate() {
            let tab = if index == current {
                Span::styled(format!("[{title}]"), STRONG)
            } else {
                Span::styled(format!(" {title} "), FAINT)
            };
            line.push_clickable(tab, action);
        }
        line
    }

    /// Appends text on which a click does nothing.
    pub fn push(&mut self, span: impl Into<Span<'static>>) {
        self.push_clickable(span, None);
    }

    /// Appends text on which a click does `action`.
    pub fn push_clickable(
        &mut self,
        span: impl Into<Span<'static>>,
        action: impl Into<Option<Action>>,
    ) {
        self.spans.push((span.into(), action.into()));
    }

    pub fn append(&mut self, other: Self) {
        self.spans.extend(other.spans);
    }

    pub fn centred(self) -> Self {
        Self { alignment: Alignment::Center, ..self }
    }

    /// Sets whether the terminal's cursor goes to the start of this line.
    pub fn with_cursor(self, has_cursor: bool) -> Self {
        Self { has_cursor, ..self }
    }

    pub fn width(&self) -> u16 {
        self.spans.iter().map(|(span, _)| span.width() as u16).sum()
    }
}

impl From<Line<'static>> for ClickableLine {
    fn from(line: Line<'static>) -> Self {
        let styled = |span: Span<'static>| (span.patch_style(line.style), None);
        Self { spans: line.spans.into_iter().map(styled).collect(), ..Self::default() }
    }
}

impl StatefulWidget for ClickableLine {
    type State = ClickMap;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let line: Line = self.spans.iter().map(|(span, _)| span.clone()).collect();
        let place =
            place_of(&line, Some(self.alignment), Rect { height: area.height.min(1), ..area });
        Label::new(line).render(place, buf);
        if self.has_cursor {
            clicks.cursor = place.as_position();
        }
        let mut x = place.x;
        for (span, action) in self.spans {
            let width = span.width() as u16;
            if let Some(action) = action {
                clicks.add(Rect { x, width, ..place }.intersection(place), action);
            }
            x += width;
        }
    }
}
