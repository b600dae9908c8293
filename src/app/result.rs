//! The result screen.

use std::time::{Duration, Instant};

use super::{Action, App, Game, Play, Review, Screen, Setup};

/// Longer than a double press, and than the usual wait before a held key repeats.
const ENTER_GUARD: Duration = Duration::from_millis(700);
/// Longer than the gap between the repeats of a held key.
const REPEAT_GAP: Duration = Duration::from_millis(200);

/// A game that has ended and has been scored.
#[derive(Clone, Debug)]
pub struct Finished {
    pub game: Game,
    enter_works_from: Instant,
}

impl App {
    pub(super) fn finish(&mut self, game: Game) {
        self.since_launch.count(&game, 1);
        self.notice = None;
        self.screen = Screen::Result(Finished { game, enter_works_from: self.now + ENTER_GUARD });
    }

    pub(super) fn on_result(&mut self, mut finished: Finished, action: Action) {
        match action {
            Action::Confirm if self.now < finished.enter_works_from => {
                finished.enter_works_from = finished.enter_works_from.max(self.now + REPEAT_GAP);
                self.screen = Screen::Result(finished);
            }
            Action::Confirm | Action::Restart => self.open_game(Game::new(self.setup)),
            Action::SwapSides => {
                self.open_game(Game::new(Setup { side: self.setup.side.other(), ..self.setup }))
            }
            Action::Review => self.screen = Screen::Review(Review { finished, chosen: None }),
            Action::Go(_) => {
                let chosen = Some(finished.game.played().len());
                self.on_review(Review { finished, chosen }, action);
            }
            Action::Undo => self.reopen(finished.game),
            Action::NextMode => self.switch_mode(self.setup.next_mode()),
            Action::SwitchMode(mode) => self.switch_mode(mode),
            Action::Back => self.open_menu(),
            _ => {}
        }
    }

    fn reopen(&mut self, game: Game) {
        let mut play = Play::new(game.clone());
        if !play.game.undo() {
            return self.refuse("Nothing to undo");
        }
        self.since_launch.count(&game, -1);
        if let Some(&undone) = game.played().get(play.game.played().len()) {
            play.aim_at(undone);
        }
        self.show(play);
    }
}
