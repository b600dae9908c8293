//! The review screen.

use crossterm::event::KeyCode::{Char, Esc};

use super::keys::{ARROWS, Binding, CONFIRM, HELP, QUIT, REPLAY, bind};
use super::screen::{Controls, Next};
use super::{Action, Direction, Shared};
use crate::coach::review::{Turning, turning_point};
use crate::coach::{Depth, Knowledge, Question};
use crate::game::{Game, Kind, move_number};

pub struct Review {
    pub game: Game,
    /// The move that the player stepped to. Until then the review goes to the deciding move.
    chosen: Option<usize>,
}

impl Review {
    pub(super) fn new(game: Game) -> Self {
        Self { game, chosen: None }
    }

    pub(super) fn from_the_end(game: Game, direction: Direction) -> Self {
        let mut review = Self::new(game);
        review.choose(review.game.record().moves().len().saturating_add_signed(direction.sign()));
        review
    }

    pub fn turning_point(&self, knowledge: &Knowledge) -> Turning {
        turning_point(self.game.record().positions(), knowledge)
    }

    /// The move on show, counted from 1.
    pub fn step(&self, knowledge: &Knowledge) -> usize {
        let positions = self.game.record().positions();
        self.chosen.unwrap_or_else(|| match turning_point(positions, knowledge) {
            Turning::At(step) => step,
            Turning::NoMistakes => 1,
            Turning::Unproved(before)
                if knowledge.has_searched(&positions[before], Depth::Best) =>
            {
                before + 1
            }
            Turning::Unproved(_) => positions.len() - 1,
        })
    }

    fn choose(&mut self, step: usize) {
        self.chosen = Some(step.clamp(1, self.game.record().moves().len()));
    }

    fn retry(&self, step: usize, shared: &mut Shared) -> Next {
        let start = self.game.record().positions()[step - 1];
        shared.remark(format!("Practice from move {}. It is not scored.", move_number(&start) + 1));
        Next::Start(Game::new(start, self.game.seats.clone(), Kind::Practice, self.game.seed))
    }
}

impl Controls for Review {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        vec![
            bind(ARROWS, "←→", "step", "step through the game"),
            bind(CONFIRM, "Enter", "retry", "retry this move, unscored"),
            bind(
                &[(Esc, Action::Back), (Char('a'), Action::Back)],
                "Esc",
                "back",
                "back to the result",
            ),
            REPLAY,
            HELP,
            QUIT,
        ]
    }

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next {
        let step = self.step(&shared.knowledge);
        match action {
            Action::Go(direction) => self.choose(step.saturating_add_signed(direction.sign())),
            Action::Choose(step) => self.choose(step),
            Action::Confirm => return self.retry(step, shared),
            Action::Back => return Next::Back,
            Action::Restart | Action::SwitchMode(_) => return Next::BackAnd(action),
            _ => {}
        }
        Next::Stay
    }

    /// The move on show comes first, then the game from its end, where proofs are quickest.
    fn question(&self, shared: &Shared) -> Option<Question> {
        let (positions, step) = (self.game.record().positions(), self.step(&shared.knowledge));
        let mut wanted = positions[step - 1..=step].iter().rev().chain(positions.iter().rev());
        let position =
            *wanted.find(|position| !shared.knowledge.has_searched(position, Depth::Best))?;
        Some(Question::Analyse { position, depth: Depth::Best })
    }
}
