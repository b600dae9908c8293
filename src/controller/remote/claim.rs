//! Checks what either side may claim in a snapshot of the game.

use numtac::Move;

use crate::game::Game;
use crate::net::GameSnapshot;

/// The error of a snapshot that holds something which is not its sender's to say.
pub struct InvalidUpdate;

/// Returns whether `snapshot` is the other side's, and of this game as far as both have got.
fn is_same_play(snapshot: &GameSnapshot, game: &Game) -> bool {
    let mut pairs = snapshot.record.moves().iter().zip(game.record().moves());
    snapshot.side == game.seats.own_side().other()
        && snapshot.record.start() == game.record().start()
        && pairs.all(|(sent, known)| sent == known)
}

/// Returns the move by which `snapshot` is ahead of `game`. It may be one at most, and the sender's
/// own.
pub fn new_move(snapshot: &GameSnapshot, game: &Game) -> Result<Option<Move>, InvalidUpdate> {
    if !is_same_play(snapshot, game) {
        return Err(InvalidUpdate);
    }
    let moves_known = game.record().moves().len();
    match snapshot.record.moves().get(moves_known..) {
        None | Some([]) => Ok(None),
        Some(&[next]) if next.mark().player() == snapshot.side => Ok(Some(next)),
        Some(_) => Err(InvalidUpdate),
    }
}
