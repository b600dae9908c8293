//! Changes which game is on the board: new games, rematches, the other modes, leaving and resuming.

use std::mem;

use numtac::{Mode, Position, Record};

use super::{Controller, GameEvent, Refusal, blank_game};
use crate::game::{Game, GameKind, Permission, Seat, Seats, Setup};
use crate::save::{Matchup, Setting, UnfinishedGames};

/// A choice of the game after this one, which has the next seed.
pub enum Rematch {
    /// A game from the same start. In a series the other person opens it.
    Usual,
    /// The usual rematch, but from the empty board even after practice.
    FromEmptyBoard,
    SidesSwapped,
    /// A game against this level, from this side.
    Against(Matchup),
    /// A game between these seats, with the opener that their series calls for.
    Between(Seats),
}

impl Controller {
    /// Starts a game that the player has chosen. A series decides who opens it.
    pub fn start(&mut self, mut setup: Setup) {
        if let Some(names) = setup.seats.names() {
            self.saved.change_setting(Setting::Names(Some(names)));
        }
        setup.seats = self.fair_seats(setup.record.start().mode(), &setup.seats);
        self.seeds.next_game = setup.seed;
        self.begin(setup);
    }

    /// Starts a new game from the same start. Until its first move, undo brings this one back.
    pub fn restart(&mut self) -> Result<(), Refusal> {
        self.ensure_allowed(Permission::Restart, Refusal::NoRestart)?;
        self.begin(self.game.restart());
        Ok(())
    }

    /// Starts the next game. Another machine is asked for the usual one, which starts once both
    /// want it.
    pub fn rematch(&mut self, rematch: Rematch) {
        if self.remote.is_some() {
            return self.ask_for_rematch();
        }
        let mode = self.game.mode();
        let mut next = self.game.rematch();
        match rematch {
            Rematch::Usual => {}
            Rematch::FromEmptyBoard => {
                next.record = Record::new(Position::new(mode));
                next.kind = GameKind::Scored;
            }
            Rematch::SidesSwapped => next.seats = self.game.seats.swapped(),
            Rematch::Against(matchup) => {
                self.saved.choose_matchup(matchup);
                next.seats = Seats::against(matchup.level, matchup.side);
            }
            Rematch::Between(seats) => next.seats = self.fair_seats(mode, &seats),
        }
        self.begin(next);
    }

    /// Switches to the unfinished game of `mode`, or else to a new one between the usual seats.
    pub fn switch_mode(&mut self, mode: Mode) -> Result<(), Refusal> {
        self.ensure_allowed(Permission::Restart, Refusal::NoRestart)?;
        if self.game.kind == GameKind::Practice && !self.game.is_over() {
            self.last_left = Some(self.game.clone());
        }
        let last_left = self.last_left.take_if(|game| game.mode() == mode);
        let kept = self.kept_games().in_mode(mode).cloned();
        let game = last_left.or(kept).unwrap_or_else(|| {
            let seats = self.fair_seats(mode, &self.default_seats);
            Game::new(self.seeds.game_id(), Setup::new(mode, seats, self.seeds.next_game))
        });
        self.set_game(game);
        Ok(())
    }

    /// Clears the board, and ends a series with another machine.
    pub fn leave(&mut self) {
        let left = mem::replace(&mut self.game, blank_game());
        if is_worth_resuming(&left) {
            self.last_left = Some(left);
        }
        self.remote = None;
        self.failure = None;
    }

    /// Returns the games that can be resumed, the latest first.
    pub fn unfinished_games(&self) -> Vec<&Game> {
        let last_left_id = self.last_left.as_ref().map(|game| game.id);
        let kept =
            self.saved.data().unfinished.games().iter().chain(self.unsaved_games.games()).rev();
        let others = kept.filter(|game| Some(game.id) != last_left_id);
        self.last_left.iter().chain(others).collect()
    }

    /// Resumes the game at index `place` of [`Self::unfinished_games`].
    pub fn resume(&mut self, place: usize) {
        if let Some(&game) = self.unfinished_games().get(place) {
            self.set_chosen_game(game.clone());
        }
    }

    /// Returns the unfinished game that a first move in this one would replace.
    pub fn displaced_game(&self) -> Option<&Game> {
        if self.game.is_over() || !self.game.seats.allow(Permission::Resume) {
            return None;
        }
        self.kept_games().displaced_by(&self.game)
    }

    /// Goes back to the [`Self::displaced_game`], and returns whether there was one.
    pub fn return_to_displaced_game(&mut self) -> bool {
        let Some(earlier) = self.displaced_game() else { return false };
        self.game = earlier.clone();
        self.failure = None;
        true
    }

    /// Returns `seats`, swapped if their series says that the other person opens.
    pub fn fair_seats(&self, mode: Mode, seats: &Seats) -> Seats {
        self.saved.data().results.scores.fair_seats(mode, seats)
    }

    /// Returns the unfinished games that the current game belongs among: the saved ones, or this
    /// window's.
    fn kept_games(&self) -> &UnfinishedGames {
        if self.game.seats.allow(Permission::Save) {
            &self.saved.data().unfinished
        } else {
            &self.unsaved_games
        }
    }

    fn begin(&mut self, setup: Setup) {
        let id = self.seeds.game_id();
        self.set_chosen_game(Game::new(id, setup));
    }

    /// Puts a game on the board that the player has chosen, and is not only passing on the way
    /// through the modes.
    fn set_chosen_game(&mut self, game: Game) {
        self.default_seats = game.seats.clone();
        self.last_left = None;
        self.set_game(game);
    }

    pub(super) fn set_game(&mut self, game: Game) {
        self.game = game;
        self.failure = None;
        self.events.push(GameEvent::Started);
    }
}

fn is_worth_resuming(game: &Game) -> bool {
    // A new game gives the same anyway, unless it is against a bot, which the menu cannot start.
    let is_against_a_bot = *game.seats.opposite() == Seat::Bot;
    let is_blank = !game.is_begun() && game.kind == GameKind::Scored && !is_against_a_bot;
    game.seats.allow(Permission::Resume) && !game.is_over() && !is_blank
}
