//! Applies the follower's snapshots on the referee's machine, whose game is the one that counts.

use super::claim::{InvalidUpdate, new_move};
use super::snapshot::shows;
use crate::game::Game;
use crate::net::GameSnapshot;

/// The state of the side that referees.
pub struct Referee {
    /// The id of the game whose end the other side has saved.
    pub result_known: Option<u64>,
    /// Whether the game comes from the save, and the other side has not taken it up yet. It may have
    /// ended there while this side could not save, so no end counts here until then.
    pub is_unsure: bool,
}

impl Referee {
    pub fn owes_result(&self, game: &Game) -> bool {
        game.is_over() && self.result_known != Some(game.id)
    }

    /// Returns whether there is anything to go on with at the next meeting.
    pub fn is_open(&self, game: &Game) -> bool {
        self.owes_result(game) || (!game.is_over() && game.last_move().is_some())
    }

    /// Returns the game as it stands after `snapshot`, or `None` if that is of another game or end.
    pub fn judge(
        &mut self,
        snapshot: &GameSnapshot,
        game: &Game,
    ) -> Result<Option<Game>, InvalidUpdate> {
        if snapshot.id != game.id {
            return Ok(None);
        }
        let judged = with_snapshot(snapshot, game);
        let is_finished =
            snapshot.resigned.is_some() || snapshot.record.position().turn().is_none();
        let is_agreed = judged.as_ref().is_ok_and(|judged| shows(snapshot, judged));
        if self.is_unsure && is_finished && !is_agreed {
            return Ok(None);
        }
        self.is_unsure = false;
        judged.map(Some)
    }
}

/// Returns the game with what `snapshot` adds to it. Whatever reaches the referee first counts, and
/// after the end nothing does.
fn with_snapshot(snapshot: &GameSnapshot, game: &Game) -> Result<Game, InvalidUpdate> {
    let mut judged = game.clone();
    if let Some(next) = new_move(snapshot, game)?
        && !judged.is_over()
    {
        judged.play(next).map_err(|_| InvalidUpdate)?;
    }
    if snapshot.resigned == Some(snapshot.side) {
        judged.resign(snapshot.side);
    }
    Ok(judged)
}
