//! Draws the top line of a screen.

use numtac::Mode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::clickable_line::ClickableLine;
use super::key_bar;
use super::label::Label;
use crate::modes;
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::keys::{Binding, MODE};
use crate::tui::theme::STRONG;

/// A widget for the program's name and the mode switch, with a label on the right.
pub struct Header<'a> {
    mode: Mode,
    label: &'a str,
    /// Whether the mode can be switched here. If not, only its own name is shown.
    can_switch: bool,
}

impl<'a> Header<'a> {
    /// Creates the header of a screen that has these `keys`.
    pub fn new(mode: Mode, label: &'a str, keys: &[Binding]) -> Self {
        let can_switch = keys.iter().any(|binding| binding.click() == Some(Action::NextMode));
        Self { mode, label, can_switch }
    }

    /// Returns the mode switch: a tab for each mode.
    pub fn mode_tabs(current: Mode) -> ClickableLine {
        let tab = |&mode: &Mode| {
            (modes::info(mode).title, (mode != current).then_some(Action::SwitchMode(mode)))
        };
        let index = Mode::ALL.iter().take_while(|&&mode| mode != current).count();
        ClickableLine::tabs(Mode::ALL.iter().map(tab), index)
    }
}

impl StatefulWidget for Header<'_> {
    type State = ClickMap;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let mut short = ClickableLine::default();
        if self.can_switch {
            short.append(Self::mode_tabs(self.mode));
        } else {
            short.push(Span::styled(modes::info(self.mode).title, STRONG));
        }
        let mut full = ClickableLine::default();
        full.push_clickable(Span::styled("numtac", STRONG), Action::Back);
        full.push("   ");
        full.append(short.clone());
        if self.can_switch {
            full.push("  ");
            full.append(key_bar::entries(&[MODE]));
        }
        let label = Line::from(self.label).right_aligned();
        let left = if full.width() + (label.width() as u16) < area.width { full } else { short };
        left.render(area, buf, clicks);
        Label::new(label).render(area, buf);
    }
}
