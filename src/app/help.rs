//! The help, which opens over any screen.

use crossterm::event::KeyCode::{Char, Enter, Esc};
use numtac::Mode;

use super::keys::{ARROWS, Binding, Keys, QUIT, bind};
use super::screen::{Component, Next};
use super::{Action, Shared};

const CLOSE: Keys = &[(Esc, Action::Back), (Enter, Action::Back), (Char('?'), Action::Back)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Rules,
    Keys,
    Signs,
}

impl Topic {
    pub const ALL: [Self; 3] = [Self::Rules, Self::Keys, Self::Signs];
}

pub struct Help {
    pub mode: Mode,
    pub topic: Topic,
    /// Counts from the first page of `topic`, and wraps round all the pages that the window needs.
    pub page: isize,
    /// The keys of the screen below.
    pub bindings: Vec<Binding>,
}

impl Help {
    pub fn new(topic: Topic, mode: Mode, bindings: Vec<Binding>) -> Self {
        Self { mode, topic, page: 0, bindings }
    }
}

impl Component for Help {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        vec![
            bind(ARROWS, "←→", "page", "turn the page"),
            bind(CLOSE, "Esc", "close", "close"),
            QUIT,
        ]
    }

    fn update(&mut self, action: Action, _: &mut Shared) -> Next {
        match action {
            Action::Go(direction) => self.page += direction.sign(),
            Action::Choose(topic) => (self.topic, self.page) = (Topic::ALL[topic], 0),
            _ => return Next::Back,
        }
        Next::Stay
    }
}
