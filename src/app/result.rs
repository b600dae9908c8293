//! The result screen.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::Char;
use numtac::Level;

use super::action::next_mode;
use super::keys::{ARROWS, Binding, CONFIRM, COPY, ESCAPE, HELP, MENU, MODE, QUIT, REPLAY, bind};
use super::screen::{Component, Next};
use super::{Action, GameScreen, NameForm, Review, Screen, Shared};
use crate::game::{Game, NO_HELP, Permission, Seats};
use crate::net::Remote;
use crate::progress::Choice;

/// Longer than a double press, and than the usual wait before a held key repeats.
const ENTER_GUARD: Duration = Duration::from_millis(700);
/// Longer than the gap between the repeats of a held key.
const REPEAT_GAP: Duration = Duration::from_millis(200);

const NEXT_LEVEL: Binding =
    bind(&[(Char('n'), Action::NextLevel)], "n", "next level", "play the next level");
const REVIEW: Binding =
    bind(&[(Char('a'), Action::Review)], "a", "review", "what decided the game");
const STEP: Binding = bind(ARROWS, "←→", "step", "step through the game");
const AGAIN: Binding = bind(CONFIRM, "Enter", "replay", "play again");
const SWAP: Binding = bind(&[(Char('s'), Action::SwapSides)], "s", "swap", "replay, sides swapped");

/// A game that has ended and has been scored.
pub struct ResultScreen {
    pub game: Game,
    enter_works_from: Instant,
}

impl ResultScreen {
    pub(super) fn new(game: Game, shared: &Shared) -> Self {
        Self { game, enter_works_from: shared.now.instant + ENTER_GUARD }
    }

    /// The level that is on offer after a win without hint, analysis or undo.
    pub fn next_level(&self) -> Option<Level> {
        let game = &self.game;
        let is_earned = game.is_scored() && !game.had_help && game.seats.is_here(game.winner()?);
        let beaten = game.seats.level().filter(|_| is_earned)?;
        Level::ALL.iter().copied().skip_while(|&level| level != beaten).nth(1)
    }

    fn move_up(&self, shared: &mut Shared) -> Next {
        let Some(level) = self.next_level() else { return Next::Stay };
        shared.choose(Choice::Level(level));
        Next::Start(self.game.rematch_with(Seats::against(level, self.game.seats.own_side())))
    }

    fn undo(&self, shared: &mut Shared) -> Next {
        let mut game = self.game.clone();
        let Some(undone) = game.undo() else { return shared.refuse("Nothing to undo") };
        shared.take_back(&self.game);
        shared.keep(&game);
        let mut play = GameScreen::open(game, shared);
        play.picker.aim_at(undone);
        Next::Show(Screen::Game(play))
    }
}

impl Component for ResultScreen {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        if !self.game.seats.allow(Permission::Restart) {
            let undo =
                bind(&[(Char('u'), Action::Undo)], "u", "off", "off against another machine");
            return vec![
                REPLAY,
                REVIEW,
                COPY,
                bind(ESCAPE, "Esc", "leave", "leave"),
                STEP,
                AGAIN,
                undo,
                HELP,
                QUIT,
            ];
        }
        let always = [
            REPLAY,
            REVIEW,
            if self.game.seats.level().is_some() { SWAP } else { NameForm::OPEN },
            MODE,
            bind(&[(Char('u'), Action::Undo)], "u", "undo", "undo, with the score"),
            COPY,
            MENU,
            STEP,
            AGAIN,
            HELP,
            QUIT,
        ];
        self.next_level().map(|_| NEXT_LEVEL).into_iter().chain(always).collect()
    }

    fn game(&self) -> Option<Game> {
        Some(self.game.clone())
    }

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next {
        let game = &self.game;
        match action {
            Action::Confirm if shared.now.instant < self.enter_works_from => {
                self.enter_works_from = self.enter_works_from.max(shared.now.instant + REPEAT_GAP);
                Next::Stay
            }
            Action::Confirm | Action::Replay if !game.seats.allow(Permission::Restart) => {
                shared.remote.iter_mut().for_each(Remote::ask_again);
                Next::Stay
            }
            Action::Undo if !game.seats.allow(Permission::Restart) => shared.refuse(NO_HELP),
            Action::Confirm | Action::Replay => Next::Start(game.rematch()),
            Action::SwapSides => Next::Start(game.rematch_with(game.seats.swapped())),
            Action::NextLevel => self.move_up(shared),
            Action::Names => Next::Open(Screen::Names(NameForm::after(game.clone()))),
            Action::Review => Next::Open(Screen::Review(Review::new(game.clone()))),
            Action::Go(direction) => {
                Next::Open(Screen::Review(Review::from_the_end(game.clone(), direction)))
            }
            Action::Undo => self.undo(shared),
            Action::NextMode => shared.switch_mode(game, next_mode(game.mode())),
            Action::SwitchMode(mode) => shared.switch_mode(game, mode),
            Action::Back => Next::Menu,
            _ => Next::Stay,
        }
    }
}
