//! Draws the sentences above the key bar.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::label::Label;
use crate::tui::shared::{Notice, SharedState};
use crate::tui::text;
use crate::tui::theme::{BAD, PLAIN};

/// A widget for what a screen has to say, in as many whole sentences as fit.
pub struct StatusLine<'a> {
    text: &'a str,
    style: Style,
}

impl<'a> StatusLine<'a> {
    /// Creates a status that shows `text`, unless the app has a notice to show in its place.
    pub fn new(text: &'a str, style: Style, shared: &'a SharedState) -> Self {
        match shared.notice_on_show() {
            Some(Notice::Remark(remark)) => Self { text: remark, style: PLAIN },
            Some(Notice::Refusal(reason)) => Self { text: reason, style: BAD },
            None => Self { text, style },
        }
    }
}

impl Widget for StatusLine<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let sentences = text::whole_sentences(self.text, area.as_size());
        Label::centred(text::wrap(sentences, area.width, self.style)).render(area, buf);
    }
}
