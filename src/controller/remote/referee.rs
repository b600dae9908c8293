//! Applies the follower's snapshots on the referee's machine, whose game is the one that counts.

use super::claim::{InvalidUpdate, new_move};
use crate::game::Game;
use crate::net::GameSnapshot;

/// The state of the side that referees.
#[derive(Default)]
pub struct Referee {
    /// The id of the game whose end the other side has saved.
    pub result_known: Option<u64>,
}

impl Referee {
    pub fn owes_result(&self, game: &Game) -> bool {
        game.is_over() && self.result_known != Some(game.id)
    }

    /// Returns whether there is anything to go on with at the next meeting.
    pub fn is_open(&self, game: &Game) -> bool {
        self.owes_result(game) || (!game.is_over() && game.last_move().is_some())
    }
}

/// Returns the game with what `snapshot` adds to it. Whatever reaches the referee first counts, and
/// after the end nothing does.
pub fn judge(snapshot: &GameSnapshot, game: &Game) -> Result<Option<Game>, InvalidUpdate> {
    if snapshot.id != game.id {
        return Ok(None);
    }
    let mut judged = game.clone();
    if let Some(next) = new_move(snapshot, game)?
        && !judged.is_over()
    {
        judged.play(next).map_err(|_| InvalidUpdate)?;
    }
    if snapshot.resigned == Some(snapshot.side) {
        judged.resign(snapshot.side);
    }
    Ok(Some(judged))
}
