//! The side whose word counts: what the other side's view adds to the game.

use super::claim::{InvalidUpdate, new_move};
use crate::game::Game;
use crate::net::GameSnapshot;

#[derive(Default)]
pub struct Referee {
    /// The id of the game whose end the other side has saved.
    pub result_known: Option<u64>,
}

impl Referee {
    pub fn owes_result(&self, game: &Game) -> bool {
        game.is_over() && self.result_known != Some(game.id)
    }

    /// Whether there is anything to go on with at the next meeting.
    pub fn is_open(&self, game: &Game) -> bool {
        self.owes_result(game) || (!game.is_over() && game.last_move().is_some())
    }
}

/// Whatever reaches the referee first counts, and after the end nothing does.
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
