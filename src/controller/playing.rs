//! Plays moves, undoes them and resigns, and updates the save and the score to match.

use numtac::{Move, MoveError, SolveError};

use super::{Controller, GameEvent, GameStage, Refusal, SearchRequest, SeatFailure};
use crate::game::{Permission, Seat, Seats};

/// What an undo has taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undone {
    /// This move, and the other seat's reply if there was one.
    Move(Move),
    /// A new game without a move has given way to the unfinished one.
    NewGame,
}

impl Controller {
    /// Plays a move for the person at this keyboard.
    pub fn play(&mut self, next: Move) -> Result<(), Refusal> {
        self.ensure_opponent_is_there()?;
        if let GameStage::Meeting | GameStage::Waiting(_) = self.stage() {
            return Err(Refusal::NotYourTurn);
        }
        self.make_move(next)?;
        self.after_local_action();
        Ok(())
    }

    /// Returns the search that finds the move of the computer or a bot, if it is their turn.
    pub fn search_request(&self) -> Option<SearchRequest> {
        if self.failure.is_some() {
            return None;
        }
        match self.game.awaited_seat()? {
            &Seat::Computer(level) => Some(SearchRequest::Reply {
                position: self.game.position(),
                level,
                seed: self.game.seed,
            }),
            Seat::Bot => {
                Some(SearchRequest::BotMove(self.bot.clone()?, self.game.record().clone()))
            }
            Seat::Person(_) | Seat::Remote(_) => None,
        }
    }

    /// Plays the reply that [`Self::search_request`] asked for, or notes why there is none.
    pub fn receive_reply(&mut self, reply: Result<Move, SeatFailure>) {
        // A bot's move has been checked already.
        let illegal = |reason| SeatFailure::Computer(SolveError::Illegal(reason));
        let Err(failure) = reply.and_then(|next| self.make_move(next).map_err(illegal)) else {
            return;
        };
        let ending = failure.ending();
        self.fail(failure);
        if let Some(ending) = ending {
            self.game.end_early(ending);
            self.game_changed();
        }
    }

    /// Goes back to before the last move at this keyboard. A finished game leaves the score.
    pub fn undo(&mut self) -> Result<Undone, Refusal> {
        self.ensure_allowed(Permission::Undo, Refusal::NoHelp)?;
        if self.return_to_displaced_game() {
            return Ok(Undone::NewGame);
        }
        let before = self.game.clone();
        let undone = self.game.undo().ok_or(Refusal::NothingToUndo)?;
        if before.is_over() {
            self.saved.take_back(&before);
        }
        self.failure = None;
        self.game_changed();
        Ok(Undone::Move(undone))
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        if !self.game.redo() {
            return Err(Refusal::NothingToRedo);
        }
        self.game_changed();
        Ok(())
    }

    pub fn can_resign(&self) -> bool {
        !self.game.seats.allow(Permission::Resume) && !self.game.is_over()
    }

    pub fn resign(&mut self) -> Result<(), Refusal> {
        self.ensure_opponent_is_there()?;
        if !self.can_resign() {
            return Err(Refusal::NoResigning);
        }
        self.game.resign(self.game.seats.own_side());
        self.game_changed();
        self.after_local_action();
        Ok(())
    }

    /// Notes in the game that its player has had help. It is called before cues, a hint or the
    /// analysis are shown, and refuses where help is not allowed.
    pub fn mark_as_helped(&mut self) -> Result<(), Refusal> {
        self.ensure_allowed(Permission::Help, Refusal::NoHelp)?;
        if !self.game.had_help && !self.game.is_over() {
            self.game.had_help = true;
            self.game_changed();
        }
        Ok(())
    }

    /// Says who played the game that has just ended, and moves its result to them.
    pub fn name_the_players(&mut self, seats: Seats) {
        self.saved.take_back(&self.game);
        self.game.seats = seats;
        self.game_changed();
    }

    /// Plays a move for any seat.
    fn make_move(&mut self, next: Move) -> Result<(), MoveError> {
        self.game.play(next)?;
        self.events.push(GameEvent::Moved(next));
        self.game_changed();
        Ok(())
    }

    /// Keeps the game for later, or scores it. Playing also uses up its seed, and makes its seats
    /// the usual ones.
    pub(super) fn game_changed(&mut self) {
        let is_resumable = self.game.is_begun() && self.game.seats.allow(Permission::Resume);
        if is_resumable {
            self.default_seats = self.game.seats.clone();
            self.seeds.use_up(self.game.seed);
        }
        if self.stage() == GameStage::Over {
            self.unsaved_games.remove(&self.game);
            self.offer_if_new(&self.game.clone());
            self.saved.add_finished(&self.game, self.now.date);
            self.events.push(GameEvent::Ended);
        } else if is_resumable && self.game.seats.allow(Permission::Save) {
            self.saved.keep_unfinished(&self.game);
        } else if is_resumable {
            self.unsaved_games.put(self.game.clone());
        }
        self.save_the_open_game();
    }

    fn after_local_action(&mut self) {
        self.idle_since = self.now.instant;
        if self.stage() == GameStage::Unconfirmed {
            self.events.push(GameEvent::AwaitsReferee);
        }
    }

    pub(super) fn ensure_allowed(
        &self,
        permission: Permission,
        otherwise: Refusal,
    ) -> Result<(), Refusal> {
        if self.game.seats.allow(permission) { Ok(()) } else { Err(otherwise) }
    }

    /// Refuses if the other seat is empty, since nothing can be won or lost against it.
    fn ensure_opponent_is_there(&self) -> Result<(), Refusal> {
        if self.is_opponent_gone() { Err(Refusal::OpponentGone) } else { Ok(()) }
    }
}
