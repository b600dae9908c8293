//! Visits every position once, without remembering those that have been seen.
//!
//! Many games reach a position, and the walk follows one of them: the one whose last move is on
//! the latest square that could have been played last.

use numtac::{Mode, Move, Position, Record, Square};

/// Calls `visit` with a game that ends in each position, the empty board first. An error from it
/// ends the walk.
pub fn each_position<E>(
    mode: Mode,
    mut visit: impl FnMut(&Record) -> Result<(), E>,
) -> Result<(), E> {
    walk(&mut Record::new(Position::new(mode)), &mut visit)
}

fn walk<E>(game: &mut Record, visit: &mut impl FnMut(&Record) -> Result<(), E>) -> Result<(), E> {
    visit(game)?;
    for next in game.position().legal_moves() {
        if is_the_latest_last_move(&game.position(), next) {
            game.play(next).expect("the move is legal");
            walk(game, visit)?;
            game.undo();
        }
    }
    Ok(())
}

fn is_the_latest_last_move(position: &Position, next: Move) -> bool {
    let mut board = *position.board();
    board.put(next.square(), next.mark()).expect("the move is legal");
    let could_be_last = |square: Square| {
        board.get(square).is_some_and(|mark| mark.player() == next.mark().player())
            && board.winning_lines().all(|line| line.contains(&square))
    };
    let later_squares = board.mode().squares().skip_while(|&square| square != next.square());
    !later_squares.skip(1).any(could_be_last)
}
