//! What either side may claim in a view.

use numtac::Move;

use crate::game::Game;
use crate::net::View;

/// The other side's view holds something that is not theirs to say.
pub struct InvalidUpdate;

/// Whether `view` is the other side's, and of this game as far as both have got.
fn is_same_play(view: &View, game: &Game) -> bool {
    let mut pairs = view.record.moves().iter().zip(game.record().moves());
    view.side == game.seats.own_side().other()
        && view.record.start() == game.record().start()
        && pairs.all(|(sent, known)| sent == known)
}

/// The move by which `view` is ahead of `game`. It may be one at most, and the sender's own.
pub fn new_move(view: &View, game: &Game) -> Result<Option<Move>, InvalidUpdate> {
    if !is_same_play(view, game) {
        return Err(InvalidUpdate);
    }
    let moves_known = game.record().moves().len();
    match view.record.moves().get(moves_known..) {
        None | Some([]) => Ok(None),
        Some(&[next]) if next.mark().player() == view.side => Ok(Some(next)),
        Some(_) => Err(InvalidUpdate),
    }
}
