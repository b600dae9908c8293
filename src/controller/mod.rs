//! Owns the game, and applies every change to it. It does no I/O: a [`Session`] does that for it.
//!
//! | A front end gives it | And takes from it |
//! |---|---|
//! | What the player wants, such as [`Controller::play`] | A [`Refusal`], or [`GameEvent`] to tell |
//! | [`Controller::receive_reply`] | [`Controller::search_request`], for the computer or a bot |
//! | [`Controller::receive_event`] | [`Controller::take_messages`], for another machine |
//! | [`Controller::set_time`] | [`SavedState::take_changes`], for the saver |
//!
//! Its other methods are in `playing.rs`, `starting.rs` and `remote/`.

mod environment;
mod event;
mod playing;
mod puzzle_driver;
mod remote;
mod saved;
mod search;
mod session;
mod starting;
#[cfg(test)]
mod tests;

use std::mem;
use std::time::Instant;

pub use environment::{Seeds, Timestamp};
pub use event::{GameEvent, QuitWarning, Refusal, SeatFailure};
use numtac::{Mode, Player};
pub use playing::Undone;
pub use puzzle_driver::{NextPuzzle, PuzzleDriver, PuzzleInput, PuzzleKind, PuzzleTask};
pub use remote::Remote;
pub use saved::SavedState;
pub use search::{SearchRequest, SearchResult, WorkerMessage, analyse_all, analyse_blocking};
pub use session::{NotSaved, Session, SessionOptions};
pub use starting::Rematch;

use crate::bot::Bot;
use crate::game::{Game, Seats, Setup};
use crate::save::SaveData;
use crate::save::Tally;
use crate::save::UnfinishedGames;

/// The one owner of the game and the scores, which both front ends drive.
pub struct Controller {
    /// The current game. Until one is started, and after one is left, it is blank.
    game: Game,
    pub saved: SavedState,
    pub seeds: Seeds,
    /// The program that answers for a bot's seat.
    pub bot: Option<Bot>,
    now: Timestamp,
    /// The series with another machine. While there is one, the link is wanted.
    remote: Option<Remote>,
    /// Why the other seat does not answer.
    failure: Option<SeatFailure>,
    /// Who plays a new game after a mode switch.
    default_seats: Seats,
    /// The unfinished games that the save file must not hold.
    unsaved_games: UnfinishedGames,
    /// The game that was last left for the menu, or the practice for another mode. Without a move
    /// it is kept nowhere else.
    last_left: Option<Game>,
    /// When the player last did something, or was called.
    idle_since: Instant,
    events: Vec<GameEvent>,
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStage {
    /// The game waits for somebody on another machine, with whom there is no game yet.
    Meeting,
    /// The game waits for a move at this keyboard.
    Turn(Player),
    /// The game waits for the computer, a bot or the other machine.
    Waiting(Player),
    /// The game waits for the referee on the other machine to confirm how it ended.
    Unconfirmed,
    /// The game has ended, and has been scored and saved.
    Over,
}

impl Controller {
    /// Makes a controller with a blank game. `saved` is `None` when there is no save file to keep.
    pub fn new(saved: Option<SaveData>, seeds: Seeds, now: Timestamp) -> Self {
        Self {
            game: blank_game(),
            saved: SavedState::new(saved),
            seeds,
            bot: None,
            now,
            remote: None,
            failure: None,
            default_seats: Seats::two_people(None),
            unsaved_games: UnfinishedGames::default(),
            last_left: None,
            idle_since: now.instant,
            events: Vec::new(),
        }
    }

    pub fn set_time(&mut self, now: Timestamp) {
        self.now = now;
    }

    pub fn now(&self) -> Timestamp {
        self.now
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stage(&self) -> GameStage {
        if self.remote.as_ref().is_some_and(|remote| !remote.has_game()) {
            return GameStage::Meeting;
        }
        match self.game.turn() {
            Some(player) if self.game.seats.is_here(player) => GameStage::Turn(player),
            Some(player) => GameStage::Waiting(player),
            None if self.remote.as_ref().is_none_or(Remote::is_result_final) => GameStage::Over,
            None => GameStage::Unconfirmed,
        }
    }

    pub fn failure(&self) -> Option<&SeatFailure> {
        self.failure.as_ref()
    }

    /// Returns whether the other seat is empty for good.
    pub fn is_opponent_gone(&self) -> bool {
        self.failure.as_ref().is_some_and(SeatFailure::is_final)
    }

    /// Returns the all-time score between the game's seats, as [`Seats::own_side`] sees it. Two
    /// machines show the referee's figures, since either may have lost or reset its own.
    pub fn standing(&self) -> Tally {
        let own = self.saved.data().results.scores.standing(&self.game);
        self.remote.as_ref().and_then(Remote::referees_standing).unwrap_or(own)
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// Takes the events that have happened since the last call, in order.
    pub fn take_events(&mut self) -> Vec<GameEvent> {
        mem::take(&mut self.events)
    }

    fn fail(&mut self, failure: SeatFailure) {
        self.failure = Some(failure);
        self.events.push(GameEvent::SeatFailed);
    }
}

fn blank_game() -> Game {
    Game::new(0, Setup::new(Mode::default(), Seats::two_people(None), 0))
}
