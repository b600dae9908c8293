//! Collects, in tests, the text that a frame cuts off, hides or draws over.
//!
//! ratatui clips silently, so the widgets that draw text report here first.

use std::cell::RefCell;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

thread_local! {
    static FLAWS: RefCell<Vec<String>> = RefCell::default();
}

/// Returns the flaws in whatever `render` draws. A finished screen has none.
pub fn flaws_of(render: impl FnOnce()) -> Vec<String> {
    FLAWS.take();
    render();
    FLAWS.take()
}

/// Notes a flaw if `line` does not fit `place`, or if `place` already has words.
pub fn check(line: &Line, place: Rect, buf: &Buffer) {
    let text = line.to_string();
    let text = text.trim_end();
    let visible = place.intersection(buf.area);
    if !text.is_empty() && (visible.is_empty() || text.width() > visible.width.into()) {
        FLAWS.with_borrow_mut(|flaws| flaws.push(format!("cut off: {text}")));
    }
    let under: String = visible.positions().map(|cell| buf[cell].symbol()).collect();
    if under.contains(char::is_alphabetic) {
        FLAWS.with_borrow_mut(|flaws| flaws.push(format!("{text} is drawn over {under}")));
    }
}
