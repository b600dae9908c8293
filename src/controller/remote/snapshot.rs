//! Converts between a game and the snapshot that is sent of it.

use numtac::Position;

use crate::game::{Game, GameKind, Setup};
use crate::net::GameSnapshot;
use crate::save::Meeting;

pub fn snapshot_of(game: &Game) -> GameSnapshot {
    GameSnapshot {
        id: game.id,
        side: game.seats.own_side(),
        resigned: game.resigned(),
        wants_again: false,
        record: game.record().clone(),
    }
}

/// Returns whether `snapshot` has just the moves and the resignation of `game`.
pub fn shows(snapshot: &GameSnapshot, game: &Game) -> bool {
    snapshot.record == *game.record() && snapshot.resigned == game.resigned()
}

/// Returns the game in `snapshot`, or `None` unless that is a whole game from the empty board.
pub fn as_a_game(snapshot: &GameSnapshot, meeting: &Meeting) -> Option<Game> {
    let start = snapshot.record.start();
    if start != Position::new(start.mode()) {
        return None;
    }
    let seats = meeting.seats(snapshot.side.other());
    let setup = Setup { record: snapshot.record.clone(), seats, kind: GameKind::Scored, seed: 0 };
    let mut game = Game::new(snapshot.id, setup);
    if let Some(loser) = snapshot.resigned {
        game.resign(loser);
    }
    Some(game)
}
