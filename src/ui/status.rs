//! The lines under the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::layout::centred;
use super::row::{Row, Targets, wrap};
use super::theme::{BAD, PLAIN};
use crate::app::{App, Notice};

/// Shows `text`, unless a notice takes its place.
pub fn render(
    app: &App,
    text: &str,
    style: Style,
    area: Rect,
    buf: &mut Buffer,
    targets: &mut Targets,
) {
    let rows = match &app.notice {
        Some(Notice::Remark(remark)) => wrap(remark, area.width, PLAIN),
        Some(Notice::Refusal(reason) | Notice::Warning { text: reason, .. }) => {
            wrap(reason, area.width, BAD)
        }
        None => wrap(text, area.width, style),
    };
    render_centred(&rows, area, buf, targets);
}

pub fn render_centred(rows: &[Row], area: Rect, buf: &mut Buffer, targets: &mut Targets) {
    for (row, line) in rows.iter().zip(centred(area, area.width, rows.len() as u16).rows()) {
        row.render_centred(line, buf, targets);
    }
}
