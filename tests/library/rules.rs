//! Illegal moves give their reason, and the usual mistakes about winning are not made.

use numtac::{Mark, Mode, Move, MoveError, Outcome, Player, Position, Square};

fn play(moves: &[(u8, usize, usize)]) -> Result<Position, MoveError> {
    moves.iter().try_fold(Position::new(Mode::Numerical), |position, &(number, row, col)| {
        position.play(Move::new(Square::new(row, col), Mark::Number(number)))
    })
}

#[test]
fn an_illegal_move_gives_its_reason() {
    let opening = [(5, 1, 1), (2, 1, 0), (1, 0, 2), (4, 2, 2)];
    for (next, reason) in [
        ((6, 0, 0), "Player 1 plays odd numbers: 3, 7 or 9"),
        ((11, 0, 0), "Player 1 plays odd numbers: 3, 7 or 9"),
        ((0, 0, 0), "Player 1 plays odd numbers: 3, 7 or 9"),
        ((5, 0, 0), "5 is already on the board"),
        ((3, 1, 1), "That square is taken"),
        ((3, 3, 0), "3,0 is off the board: rows and columns go from 0 to 2"),
    ] {
        assert_eq!(play(&[&opening[..], &[next]].concat()).unwrap_err().to_string(), reason);
    }
}

#[test]
fn classic_marks_take_turns() {
    let refused = Position::new(Mode::Classic).play(Move::new(Square::new(0, 0), Mark::O));
    assert_eq!(refused.unwrap_err().to_string(), "It is X's turn");
}

#[test]
fn nothing_is_played_after_a_win() {
    let game = [(5, 1, 1), (2, 1, 0), (1, 0, 2), (8, 1, 2), (3, 0, 0)];
    assert_eq!(play(&game), Err(MoveError::GameOver));
    assert_eq!(play(&game[..4]).unwrap().legal_moves().count(), 0);
}

#[test]
fn two_numbers_that_make_fifteen_do_not_win() {
    assert_eq!(play(&[(7, 0, 0), (8, 0, 1)]).unwrap().outcome(), None);
}

#[test]
fn the_last_square_can_win_several_lines() {
    let rim =
        [(7, 0, 1), (4, 0, 0), (1, 1, 0), (8, 0, 2), (9, 1, 2), (2, 2, 0), (3, 2, 1), (6, 2, 2)];
    let game = [&rim[..], &[(5, 1, 1)]].concat();
    let position = play(&game).unwrap();
    assert_eq!(position.outcome(), Some(Outcome::Win(Player::One)));
    assert_eq!(position.board().winning_lines().count(), 4);
}
