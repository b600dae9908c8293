//! The page that shows one idea by an example.

use numtac::{Mode, Position};

use super::keys::{Binding, CONFIRM, ESCAPE, HELP, QUIT, bind};
use super::screen::{Component, Next};
use super::{Action, Help, Shared, Topic};
use crate::controller::{Question, Response};
use crate::puzzle::Idea;

pub struct Lesson {
    pub mode: Mode,
    pub idea: Idea,
    pub example: Option<Position>,
    /// It was opened from the help, and leads to the next lesson instead of a puzzle.
    is_in_the_course: bool,
}

impl Lesson {
    pub(super) fn for_a_puzzle(idea: Idea, mode: Mode) -> Self {
        Self { mode, idea, example: None, is_in_the_course: false }
    }

    pub(super) fn in_the_course(idea: Idea, mode: Mode) -> Self {
        Self { mode, idea, example: None, is_in_the_course: true }
    }

    pub fn way_on(&self) -> Binding {
        let what = match self.next_idea() {
            Some(_) => "next lesson",
            None if self.is_in_the_course => "done",
            None => "to the puzzle",
        };
        bind(CONFIRM, "Enter", what, what)
    }

    fn next_idea(&self) -> Option<Idea> {
        let mut from_here = Idea::all(self.mode).iter().skip_while(|&&idea| idea != self.idea);
        from_here.nth(1).copied().filter(|_| self.is_in_the_course)
    }
}

impl Component for Lesson {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        vec![self.way_on(), bind(ESCAPE, "Esc", "close", "close"), HELP, QUIT]
    }

    fn help(&self, shared: &Shared) -> Help {
        Help::new(Topic::Keys, self.mode, self.keys(shared))
    }

    fn update(&mut self, action: Action, _: &mut Shared) -> Next {
        match (action, self.next_idea()) {
            (Action::Confirm, Some(next)) => *self = Self::in_the_course(next, self.mode),
            (Action::Confirm | Action::Back, _) => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn question(&self, _: &Shared) -> Option<Question> {
        self.example.is_none().then_some(Question::Example(self.idea, self.mode))
    }

    fn on_response(&mut self, response: Response, _: &mut Shared) -> Next {
        if let Response::Example(example) = response {
            self.example = Some(example);
        }
        Next::Stay
    }
}
