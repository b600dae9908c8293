//! The page that opens a level of puzzles.

use numtac::Position;

use super::keys::{Binding, CONFIRM, ESCAPE, HELP, QUIT, bind};
use super::screen::{Component, Next};
use super::{Action, Shared};
use crate::controller::{Question, Response};
use crate::puzzle::{Idea, Recipe};

pub struct Lesson {
    pub recipe: Recipe,
    pub idea: Idea,
    pub example: Option<Position>,
}

impl Lesson {
    pub const GO_ON: Binding = bind(CONFIRM, "Enter", "to the puzzle", "on to the puzzle");

    pub(super) fn new(recipe: Recipe) -> Self {
        Self { recipe, idea: Idea::of(recipe.mode, recipe.level), example: None }
    }
}

impl Component for Lesson {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        vec![Self::GO_ON, bind(ESCAPE, "Esc", "close", "close"), HELP, QUIT]
    }

    fn update(&mut self, action: Action, _: &mut Shared) -> Next {
        if matches!(action, Action::Confirm | Action::Back) { Next::Back } else { Next::Stay }
    }

    fn question(&self, _: &Shared) -> Option<Question> {
        self.example.is_none().then_some(Question::Example(self.idea, self.recipe.mode))
    }

    fn on_response(&mut self, response: Response, _: &mut Shared) -> Next {
        if let Response::Position(example) = response {
            self.example = Some(example);
        }
        Next::Stay
    }
}
