//! The lines under the board.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::row::{Row, wrap};
use super::theme::{BAD, PLAIN};
use crate::app::{App, Notice};

/// Shows `rows`, unless a notice takes their place.
pub fn render(app: &App, rows: Vec<Row>, area: Rect, canvas: &mut Canvas) {
    let rows = match &app.shared.notice {
        Some(Notice::Remark(remark)) => wrap(remark, area.width, PLAIN),
        Some(Notice::Refusal(reason) | Notice::Warning { text: reason, .. }) => {
            wrap(reason, area.width, BAD)
        }
        None => rows,
    };
    canvas.centre_rows(&rows, area);
}
