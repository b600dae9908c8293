//! A line of text whose parts can be clicked.

use ratatui::style::Style;
use ratatui::text::Span;

use super::text;
use crate::tui::action::Action;

#[derive(Clone, Default)]
pub struct Row {
    /// The real cursor goes to the start of this row.
    pub is_selected: bool,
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
        self.is_selected |= other.is_selected;
        self
    }

    /// Joins the two so that they share a cell: one of the spaces where they meet is left out.
    pub fn overlap(mut self, mut other: Self) -> Self {
        if let Some((last, _)) =
            self.parts.last_mut().filter(|(last, _)| last.content.ends_with(' '))
        {
            last.content.to_mut().pop();
        } else if let Some((first, _)) =
            other.parts.first_mut().filter(|(first, _)| first.content.starts_with(' '))
        {
            first.content.to_mut().remove(0);
        }
        self.join(other)
    }

    pub fn selected_if(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    pub fn on_click(mut self, action: impl Into<Option<Action>>) -> Self {
        let action = action.into();
        for (_, click) in &mut self.parts {
            *click = action;
        }
        self
    }

    pub fn width(&self) -> u16 {
        self.parts.iter().map(|(span, _)| span.width() as u16).sum()
    }

    pub fn parts(&self) -> &[(Span<'static>, Option<Action>)] {
        &self.parts
    }
}

impl FromIterator<Self> for Row {
    fn from_iter<T: IntoIterator<Item = Self>>(rows: T) -> Self {
        rows.into_iter().fold(Self::default(), Self::join)
    }
}

pub fn wrap(text: &str, width: u16, style: Style) -> Vec<Row> {
    text::lines(text, width.into()).into_iter().map(|line| Row::new(line, style)).collect()
}

/// As many of `rows` as `height` holds, with the one at `focus` among them.
pub fn in_view(rows: &[Row], focus: usize, height: u16) -> &[Row] {
    let first = (focus + 1).saturating_sub(height.into()).min(rows.len());
    &rows[first..rows.len().min(first + usize::from(height))]
}
