//! The help, which opens over any screen.

use crossterm::event::KeyCode::{Char, Enter, Esc};

use super::keys::{ARROWS, Binding, Keys, QUIT, bind};
use super::screen::{Controls, Next};
use super::{Action, Shared};

const CLOSE: Keys = &[(Esc, Action::Back), (Enter, Action::Back), (Char('?'), Action::Back)];

pub struct Help {
    /// Wraps round the pages that the window needs.
    pub page: isize,
    pub heading: &'static str,
    /// The keys of the screen below.
    pub bindings: Vec<Binding>,
}

impl Help {
    pub fn new(heading: &'static str, bindings: Vec<Binding>) -> Self {
        Self { page: 0, heading, bindings }
    }
}

impl Controls for Help {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        vec![
            bind(ARROWS, "←→", "page", "turn the page"),
            bind(CLOSE, "Esc", "close", "close"),
            QUIT,
        ]
    }

    fn update(&mut self, action: Action, _: &mut Shared) -> Next {
        let Action::Go(direction) = action else { return Next::Back };
        self.page += direction.sign();
        Next::Stay
    }
}
