//! The review screen.

use super::{Action, App, Finished, Game, Notice, Screen};
use crate::coach::review::{Turning, turning_point};
use crate::coach::{Depth, Knowledge, Question};

#[derive(Clone, Debug)]
pub struct Review {
    pub finished: Finished,
    /// The move that the player stepped to. Until then the review goes to the deciding move.
    pub chosen: Option<usize>,
}

impl Review {
    pub fn turning_point(&self, knowledge: &Knowledge) -> Turning {
        turning_point(&self.finished.game.positions(), knowledge)
    }

    /// The move on show, counted from 1.
    pub fn step(&self, knowledge: &Knowledge) -> usize {
        let positions = self.finished.game.positions();
        self.chosen.unwrap_or_else(|| match turning_point(&positions, knowledge) {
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

    /// The move on show comes first, then the game from its end, where proofs are quickest.
    pub(super) fn question(&self, knowledge: &Knowledge) -> Option<Question> {
        let (positions, step) = (self.finished.game.positions(), self.step(knowledge));
        let mut wanted = positions[step - 1..=step].iter().rev().chain(positions.iter().rev());
        let position = *wanted.find(|position| !knowledge.has_searched(position, Depth::Best))?;
        Some(Question::Analyse { position, depth: Depth::Best })
    }
}

impl App {
    pub(super) fn on_review(&mut self, mut review: Review, action: Action) {
        let (game, step) = (&review.finished.game, review.step(&self.knowledge));
        let last = game.played().len();
        review.chosen = match action {
            Action::Go(direction) => {
                Some(step.saturating_add_signed(direction.sign()).clamp(1, last))
            }
            Action::ShowMove(number) => Some(number.clamp(1, last)),
            Action::Confirm => return self.retry(game, step),
            Action::Back => return self.screen = Screen::Result(review.finished),
            _ => return self.on_result(review.finished, action),
        };
        self.screen = Screen::Review(review);
    }

    fn retry(&mut self, game: &Game, step: usize) {
        self.open_game(Game::practice(game.setup(), game.position_after(step - 1)));
        self.notice.get_or_insert(Notice::Remark(format!(
            "Practice from move {}. It is not scored.",
            game.move_number(step)
        )));
    }
}
