//! The help, which opens over any screen.

use crossterm::event::KeyCode::{Char, Enter, Esc};
use numtac::Mode;

use super::keys::{ARROWS, Binding, DIGITS, Keys, QUIT, bind};
use super::screen::{Component, Next};
use super::{Action, Lesson, Screen, Shared};
use crate::puzzle::Idea;

const CLOSE: Keys = &[(Esc, Action::Back), (Enter, Action::Back), (Char('?'), Action::Back)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Rules,
    Keys,
    Signs,
    Lessons,
}

impl Topic {
    pub const ALL: [Self; 4] = [Self::Rules, Self::Keys, Self::Signs, Self::Lessons];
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

    /// `number` counts from 1.
    fn open_lesson(&self, number: u8, shared: &mut Shared) -> Next {
        let ideas = Idea::all(self.mode);
        match usize::from(number).checked_sub(1).and_then(|index| ideas.get(index)) {
            Some(&idea) => Next::Open(Screen::Lesson(Lesson::in_the_course(idea, self.mode))),
            None => shared.refuse(format!("The lessons are numbered 1 to {}", ideas.len())),
        }
    }
}

impl Component for Help {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        vec![
            bind(ARROWS, "←→", "page", "turn the page"),
            bind(DIGITS, "1 2 3", "lesson", "open that lesson"),
            bind(CLOSE, "Esc", "close", "close").pinned(),
            QUIT,
        ]
    }

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Go(direction) => self.page += direction.sign(),
            Action::Choose(topic) => (self.topic, self.page) = (Topic::ALL[topic], 0),
            Action::Digit(number) => return self.open_lesson(number, shared),
            _ => return Next::Back,
        }
        Next::Stay
    }
}
