//! A box to type in, and the keys of a form with two of them.

use crossterm::event::KeyCode::{BackTab, Backspace, Down, Enter, Tab, Up};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use unicode_segmentation::UnicodeSegmentation;

use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Binding, ESCAPE, Keys, bind};
use crate::tui::row::Row;
use crate::tui::text;
use crate::tui::theme::{FAINT, PLAIN, STRONG};

const SWITCH: Keys = &[
    (Tab, Action::NextField),
    (BackTab, Action::NextField),
    (Up, Action::NextField),
    (Down, Action::NextField),
];

pub const FIELD_HEIGHT: u16 = 3;

const CARET: &str = "▏";

pub struct Field<'a> {
    /// Among the fields of its form, for clicks.
    pub index: usize,
    pub label: &'a str,
    pub text: &'a str,
    pub style: Style,
    pub has_focus: bool,
}

impl Field<'_> {
    pub fn render(&self, area: Rect, canvas: &mut Canvas) {
        let label = Row::new(format!(" {} ", self.label), self.style);
        let inside = canvas.frame(
            area,
            self.has_focus,
            if self.has_focus { self.style } else { FAINT },
            &label,
        );
        let typed = Row::new(
            format!(" {}", text::cut_start(self.text, usize::from(inside.width) - 3)),
            STRONG,
        );
        if self.has_focus {
            canvas.selection = Position::new(inside.x + typed.width(), inside.y);
        }
        canvas.put(&typed.then(if self.has_focus { CARET } else { "" }, PLAIN), inside);
        canvas.on_click(area, Action::Choose(self.index));
    }
}

/// The keys of a form with two fields, given the word for Enter.
pub fn form_keys(enter: &'static str) -> Vec<Binding> {
    vec![
        bind(SWITCH, "Tab", "switch", "the other field"),
        bind(&[(Backspace, Action::Erase)], "Backspace", "erase", "erase"),
        bind(&[(Enter, Action::Confirm)], "Enter", enter, enter).pinned(),
        bind(ESCAPE, "Esc", "cancel", "cancel").pinned(),
    ]
}

pub fn erase_last(field: &mut String) {
    field.truncate(field.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
}
