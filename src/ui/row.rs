//! A line of text whose parts can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::Action;

/// What a click does, by area. Widgets fill this in as they draw, so the two cannot disagree.
#[derive(Default)]
pub struct Targets(Vec<(Rect, Action)>);

impl Targets {
    pub fn add(&mut self, area: Rect, action: Action) {
        self.0.push((area, action));
    }

    pub fn at(&self, point: Position) -> Option<Action> {
        self.0.iter().rfind(|(area, _)| area.contains(point)).map(|&(_, action)| action)
    }
}

#[derive(Clone, Default)]
pub struct Row {
    parts: Vec<(Span<'static>, Option<Action>)>,
}

impl Row {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self::default().then(text, style)
    }

    pub fn then(mut self, text: impl Into<String>, style: Style) -> Self {
        self.parts.push((Span::styled(text.into(), style), None));
        self
    }

    pub fn join(mut self, other: Self) -> Self {
        self.parts.extend(other.parts);
        self
    }

    pub fn on_click(mut self, action: impl Into<Option<Action>>) -> Self {
        let action = action.into();
        self.parts.iter_mut().for_each(|(_, click)| *click = action);
        self
    }

    pub fn width(&self) -> u16 {
        self.parts.iter().map(|(span, _)| span.width() as u16).sum()
    }

    /// Draws in the middle of the first line of `area`, leaving the rest of that line alone.
    pub fn render_centred(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let indent = area.width.saturating_sub(self.width()) / 2;
        self.render(Rect { x: area.x + indent, width: area.width - indent, ..area }, buf, targets);
    }
}

impl StatefulWidget for &Row {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let mut x = area.x;
        for (span, click) in &self.parts {
            let place = Rect::new(x, area.y, span.width() as u16, 1).intersection(area);
            buf.set_style(place, Style::reset());
            span.render(place, buf);
            if let Some(action) = click {
                targets.add(place, *action);
            }
            x = x.saturating_add(place.width);
        }
    }
}

/// Breaks `text` between words, and inside a word only if that is wider than a line.
pub fn wrap(text: &str, width: u16, style: Style) -> Vec<Row> {
    let width = usize::from(width.max(1));
    let mut lines: Vec<Vec<char>> = Vec::new();
    for word in text.split(' ') {
        for piece in word.chars().collect::<Vec<_>>().chunks(width) {
            match lines.last_mut() {
                Some(line) if line.len() + 1 + piece.len() <= width => {
                    line.extend([&[' '], piece].concat())
                }
                _ => lines.push(piece.to_vec()),
            }
        }
    }
    lines.into_iter().map(|line| Row::new(String::from_iter(line), style)).collect()
}

/// Draws as many of `rows` as fit, from the top of `area`.
pub fn render_rows(rows: &[Row], area: Rect, buf: &mut Buffer, targets: &mut Targets) {
    for (row, line) in rows.iter().zip(area.rows()) {
        row.render(line, buf, targets);
    }
}
