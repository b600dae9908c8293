//! Applies the referee's snapshots on the other machine, and rejects one that adds a move for this
//! player.

use super::claim::{InvalidUpdate, new_move};
use super::snapshot::as_a_game;
use crate::controller::QuitWarning;
use crate::game::{Game, Name};
use crate::net::GameSnapshot;
use crate::save::{Meeting, Tally};

/// The state of the side that does not referee.
#[derive(Default)]
pub struct Follower {
    /// The score of the series, once the referee has told it.
    pub standing: Option<Tally>,
    /// The ids of the games so far, so that a late snapshot cannot bring one back.
    followed: Vec<u64>,
    /// How many moves of the game the referee has shown. One more may be on its way there.
    confirmed_moves: usize,
    has_result: bool,
    /// Whether no snapshot has come on this connection yet. The referee may have moved on
    /// meanwhile.
    pub has_just_reconnected: bool,
}

/// Which game a snapshot is of.
enum Subject {
    OnTheBoard,
    /// A game that has been left behind. The snapshot has come late.
    Earlier,
    New,
}

impl Follower {
    pub fn has_game(&self) -> bool {
        !self.followed.is_empty()
    }

    /// Returns whether the referee has said how the game ended.
    pub fn has_result(&self) -> bool {
        self.has_result
    }

    /// Returns the game as it stands after `snapshot`, or `None` if that is out of date.
    pub fn follow(
        &mut self,
        snapshot: &GameSnapshot,
        game: &Game,
        meeting: &Meeting,
        wants_again: bool,
    ) -> Result<Option<Game>, InvalidUpdate> {
        let mut referees_game = as_a_game(snapshot, meeting).ok_or(InvalidUpdate)?;
        match self.subject_of(snapshot) {
            Subject::OnTheBoard => {
                check_claims(snapshot, game)?;
                if self.is_out_of_date(&referees_game, game) {
                    return Ok(None);
                }
                self.confirm(&referees_game);
                add_unconfirmed(&mut referees_game, game);
            }
            Subject::Earlier => return Ok(None),
            Subject::New if self.may_start(&referees_game, wants_again) => {
                self.followed.push(snapshot.id);
                self.confirm(&referees_game);
            }
            Subject::New => return Err(InvalidUpdate),
        }
        Ok(Some(referees_game))
    }

    fn subject_of(&self, snapshot: &GameSnapshot) -> Subject {
        if self.followed.last() == Some(&snapshot.id) {
            Subject::OnTheBoard
        } else if self.followed.contains(&snapshot.id) && !self.has_just_reconnected {
            Subject::Earlier
        } else {
            Subject::New
        }
    }

    pub fn quit_warning(
        &self,
        game: &Game,
        referee: Name,
        wants_again: bool,
    ) -> Option<QuitWarning> {
        if self.has_result {
            // The referee may have started the next game already.
            (wants_again || self.has_just_reconnected).then_some(QuitWarning::Unfinished(referee))
        } else if game.is_over() {
            Some(QuitWarning::UnconfirmedResult(referee))
        } else if game.record().moves().len() > self.confirmed_moves {
            Some(QuitWarning::UndeliveredMove(referee))
        } else {
            Some(QuitWarning::Unfinished(referee))
        }
    }

    fn is_out_of_date(&self, referees_game: &Game, own_game: &Game) -> bool {
        if self.has_result {
            return referees_game.record() != own_game.record()
                || referees_game.resigned() != own_game.resigned();
        }
        referees_game.record().moves().len() < self.confirmed_moves
    }

    fn confirm(&mut self, referees_game: &Game) {
        self.has_just_reconnected = false;
        self.confirmed_moves = referees_game.record().moves().len();
        self.has_result = referees_game.is_over();
    }

    /// Returns whether the referee may start `game`. A follower who has just joined takes the game
    /// as it finds it, since it may be coming back to it.
    fn may_start(&self, game: &Game, wants_again: bool) -> bool {
        let own_side = game.seats.own_side();
        let is_untouched = !game.has_move_by(own_side) && game.resigned() != Some(own_side);
        !self.has_game() || (is_untouched && (wants_again || self.has_just_reconnected))
    }
}

/// Checks that the referee has made no move for the follower, and has not resigned for it.
fn check_claims(snapshot: &GameSnapshot, own_game: &Game) -> Result<(), InvalidUpdate> {
    new_move(snapshot, own_game)?;
    let blames_the_follower = snapshot.resigned == Some(own_game.seats.own_side());
    if blames_the_follower && own_game.resigned() != snapshot.resigned {
        Err(InvalidUpdate)
    } else {
        Ok(())
    }
}

/// Adds the follower's move or resignation that the referee has not seen. It lapses if the game has
/// ended.
fn add_unconfirmed(referees_game: &mut Game, own_game: &Game) {
    let confirmed = referees_game.record().moves().len();
    if let Some(&sent) = own_game.record().moves().get(confirmed) {
        let _ = referees_game.play(sent);
    }
    if let Some(loser) = own_game.resigned() {
        referees_game.resign(loser);
    }
}
