//! Parts of a rectangle.

use ratatui::layout::Rect;

/// A `width` by `height` area in the middle of `outer`, cut down to fit.
pub fn centred(outer: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(outer.width);
    let height = height.min(outer.height);
    let left = (outer.width - width).div_ceil(2);
    let top = (outer.height - height) / 2;
    Rect::new(outer.x + left, outer.y + top, width, height)
}

pub fn last_line(area: Rect) -> Rect {
    Rect { y: area.bottom().saturating_sub(1), height: 1, ..area }
}
