//! Shows text that has been copied, since not every terminal allows copying.

use crossterm::event::KeyCode::{Char, Enter, Esc};
use numtac::Record;

use super::keys::{Binding, Keys, QUIT, bind};
use super::screen::{Component, Next};
use super::{Action, Shared};

const CLOSE: Keys = &[(Esc, Action::Back), (Enter, Action::Back), (Char('c'), Action::Back)];

pub struct Copied {
    pub text: String,
    /// Otherwise it is the result of the daily five.
    pub is_a_record: bool,
}

impl Copied {
    pub(super) fn record(record: &Record) -> Self {
        Self { text: record.to_string(), is_a_record: true }
    }

    pub(super) fn result(text: String) -> Self {
        Self { text, is_a_record: false }
    }
}

impl Component for Copied {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        vec![bind(CLOSE, "Esc", "back", "back"), QUIT]
    }

    fn has_text_to_select(&self) -> bool {
        true
    }

    fn update(&mut self, _: Action, _: &mut Shared) -> Next {
        Next::Back
    }
}
