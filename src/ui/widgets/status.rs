//! The lines under the board.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::app::{App, Notice};
use crate::ui::canvas::Canvas;
use crate::ui::row::wrap;
use crate::ui::text;
use crate::ui::theme::{BAD, PLAIN};

/// Shows `text`, unless a notice takes its place.
pub fn render(app: &App, text: &str, style: Style, area: Rect, canvas: &mut Canvas) {
    let (text, style) = match app.shared.notice() {
        Some(Notice::Remark(remark)) => (remark.as_str(), PLAIN),
        Some(Notice::Refusal(reason)) => (reason.as_str(), BAD),
        None => (text, style),
    };
    canvas.centre_rows(&wrap(text::whole_sentences(text, area.as_size()), area.width, style), area);
}

/// Why the other seat does not answer.
pub fn trouble(app: &App) -> Option<(String, Style)> {
    Some((app.shared.controller.failure()?.to_string(), BAD))
}
