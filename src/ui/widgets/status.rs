//! The lines under the board.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::app::{App, Notice};
use crate::controller::Stage;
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

/// Why the other seat does not answer, and whether the result waits for it.
pub fn trouble(app: &App) -> Option<(String, Style)> {
    let controller = &app.shared.controller;
    let Some(remote) = controller.remote().filter(|_| controller.stage() == Stage::Unconfirmed)
    else {
        return Some((controller.failure()?.to_string(), BAD));
    };
    let waiting = format!("Waiting for {} to confirm the result.", remote.friend);
    Some(match controller.failure() {
        None => (waiting, PLAIN),
        Some(failure) if controller.is_deserted() => {
            (format!("{failure} This game does not count here."), BAD)
        }
        Some(failure) => (format!("{waiting} {failure}"), BAD),
    })
}
