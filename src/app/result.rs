//! The result screen.

use std::time::{Duration, Instant};

use super::{Action, App, Game, Play, Screen};

/// Longer than a double press, and than the usual wait before a held key repeats.
const ENTER_GUARD: Duration = Duration::from_millis(700);
/// Longer than the gap between the repeats of a held key.
const REPEAT_GAP: Duration = Duration::from_millis(200);

/// A game that has ended and has been scored.
#[derive(Clone, Debug)]
pub struct Finished {
    pub game: Game,
    /// How many moves are on the board; fewer than all while stepping through the game.
    pub step: usize,
    enter_works_from: Instant,
}

impl App {
    pub(super) fn finish(&mut self, game: Game) {
        self.session.count(&game, 1);
        let (step, enter_works_from) = (game.played().len(), self.now + ENTER_GUARD);
        self.screen = Screen::Result(Finished { game, step, enter_works_from });
    }

    pub(super) fn on_result(&mut self, mut finished: Finished, action: Action) {
        match action {
            Action::Confirm if self.now < finished.enter_works_from => {
                finished.enter_works_from = finished.enter_works_from.max(self.now + REPEAT_GAP);
                self.screen = Screen::Result(finished);
            }
            Action::Confirm | Action::Restart => self.open_game(Game::new(self.setup)),
            Action::Go(direction) => {
                let step = finished.step.saturating_add_signed(direction.sign());
                finished.step = step.min(finished.game.played().len());
                self.screen = Screen::Result(finished);
            }
            Action::Undo => self.reopen(finished.game),
            Action::NextMode => self.switch_mode(self.setup.next_mode()),
            Action::SwitchMode(mode) => self.switch_mode(mode),
            Action::Back => self.open_menu(),
            _ => {}
        }
    }

    fn reopen(&mut self, game: Game) {
        self.session.count(&game, -1);
        let mut play = Play::new(game.clone());
        play.game.undo();
        if let Some(&undone) = game.played().get(play.game.played().len()) {
            play.aim_at(undone);
        }
        self.show(play);
    }
}
