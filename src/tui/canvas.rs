//! The frame being drawn. Clicks are recorded while drawing, so the two cannot disagree.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

use super::area::centred;
use super::row::Row;
use crate::tui::action::Action;

pub struct Canvas<'a> {
    pub buf: &'a mut Buffer,
    /// Where the real cursor belongs.
    pub selection: Position,
    clicks: Vec<(Rect, Action)>,
    /// Text that did not fit or was drawn over. A finished screen has none.
    #[cfg(test)]
    pub damaged: Vec<String>,
}

impl<'a> Canvas<'a> {
    pub fn new(buf: &'a mut Buffer) -> Self {
        Self {
            buf,
            selection: Position::ORIGIN,
            clicks: Vec::new(),
            #[cfg(test)]
            damaged: Vec::new(),
        }
    }

    pub fn area(&self) -> Rect {
        self.buf.area
    }

    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.clicks.push((area, action));
    }

    /// What was drawn last lies on top.
    pub fn action_at(&self, point: Position) -> Option<Action> {
        self.clicks.iter().rfind(|(area, _)| area.contains(point)).map(|&(_, action)| action)
    }

    /// Draws from the start of the first line of `area`, and leaves the rest of that line alone.
    pub fn put(&mut self, row: &Row, area: Rect) {
        #[cfg(test)]
        self.note_damage(row, area);
        let mut x = area.x;
        for (span, click) in row.parts() {
            let place = Rect::new(x, area.y, span.width() as u16, 1).intersection(area);
            self.buf.set_style(place, Style::reset());
            span.render(place, self.buf);
            if row.is_selected && x == area.x {
                self.selection = place.as_position();
            }
            if let Some(action) = click {
                self.on_click(place, *action);
            }
            x = x.saturating_add(place.width);
        }
    }

    pub fn centre(&mut self, row: &Row, area: Rect) {
        let indent = area.width.saturating_sub(row.width()) / 2;
        self.put(row, Rect { x: area.x + indent, width: area.width - indent, ..area });
    }

    pub fn put_right(&mut self, row: &Row, area: Rect) {
        let width = row.width().min(area.width);
        self.put(row, Rect { x: area.right() - width, width, ..area });
    }

    /// From the top of `area`.
    pub fn put_rows(&mut self, rows: &[Row], area: Rect) {
        #[cfg(test)]
        self.note_hidden(rows, area);
        for (row, line) in rows.iter().zip(area.rows()) {
            self.put(row, line);
        }
    }

    /// In the middle of `area`, both ways.
    pub fn centre_rows(&mut self, rows: &[Row], area: Rect) {
        let middle = centred(area, area.width, rows.len() as u16);
        #[cfg(test)]
        self.note_hidden(rows, area);
        for (row, line) in rows.iter().zip(middle.rows()) {
            self.centre(row, line);
        }
    }

    /// Draws a box with `title` on its top edge, and returns its inside.
    pub fn frame(&mut self, area: Rect, is_thick: bool, style: Style, title: &Row) -> Rect {
        let kind = if is_thick { BorderType::Thick } else { BorderType::Rounded };
        Block::bordered().border_type(kind).border_style(style).render(area, self.buf);
        self.put(title, area.inner(Margin::new(1, 0)));
        area.inner(Margin::new(1, 1))
    }
}

#[cfg(test)]
impl Canvas<'_> {
    fn note_damage(&mut self, row: &Row, area: Rect) {
        use unicode_width::UnicodeWidthStr;

        let text = text_of(row);
        let visible = area.intersection(self.area());
        if !text.is_empty() && (visible.is_empty() || text.width() > visible.width.into()) {
            self.damaged.push(format!("cut off: {text}"));
        }
        let place = Rect { width: row.width(), height: 1, ..area }.intersection(visible);
        let under: String = place.positions().map(|cell| self.buf[cell].symbol()).collect();
        if under.contains(char::is_alphabetic) {
            self.damaged.push(format!("{text} is drawn over {under}"));
        }
    }

    fn note_hidden(&mut self, rows: &[Row], area: Rect) {
        let hidden = rows.iter().skip(area.height.into()).map(text_of);
        let lost = hidden.filter(|text| !text.is_empty());
        self.damaged.extend(lost.map(|text| format!("hidden: {text}")));
    }
}

#[cfg(test)]
fn text_of(row: &Row) -> String {
    let text: String = row.parts().iter().map(|(span, _)| span.content.as_ref()).collect();
    text.trim_end().into()
}
