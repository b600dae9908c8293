//! Every released item of the library, with its signature and its traits. If this file stops
//! compiling, so does somebody's program.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use numtac::{
    Board, Mark, Mode, Move, MoveError, Outcome, Player, Position, PositionError, ReadError, Square,
};

fn is_plain_value<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}
fn is_shown<T: Display>() {}
fn is_error<T: Error + Send + Sync + 'static>() {}
fn is_comparable<T: Clone + Eq>() {}

/// These stay usable in constants.
const CENTRE: Move = Move::new(Square::new(1, 1), Mark::Number(5));
const START: Position = Position::new(Mode::Numerical);
const SIZES: [usize; 3] =
    [START.mode().size(), START.board().size(), Board::new(Mode::Classic).mode().size()];
const FACTS: (usize, usize, Option<u8>, Option<u8>, u8, Option<Player>, &str) = (
    CENTRE.square().row(),
    CENTRE.square().col(),
    CENTRE.mark().number(),
    Mode::Numerical4.target(),
    CENTRE.mark().player().other().number(),
    Outcome::Win(Player::One).winner(),
    Mode::Classic.player_name(Player::Two),
);

#[test]
fn the_rules() {
    is_plain_value::<(Board, Mark, Mode, Move, Outcome, Player, Position, Square)>();
    let _ = [is_shown::<Board>, is_shown::<Mark>, is_shown::<Mode>, is_shown::<Move>];
    let _ = [is_shown::<Square>, is_comparable::<(MoveError, PositionError)>];
    let _ = [is_error::<MoveError>, is_error::<PositionError>, is_error::<ReadError>];
    assert_eq!((SIZES, FACTS), ([3; 3], (1, 1, Some(5), Some(34), 2, Some(Player::One), "O")));

    let modes: &'static [Mode] = Mode::ALL;
    assert!(modes.starts_with(&[Mode::default(), Mode::Classic, Mode::Numerical4]));
    let lines: Vec<&'static [Square]> = Mode::Classic.lines().collect();
    assert_eq!((lines.len(), Mode::Classic.squares().count()), (8, 9));
    assert!(Mode::Classic.marks(Player::One).chain([Mark::O]).eq([Mark::X, Mark::O]));

    let next: Result<Position, MoveError> = START.play(CENTRE);
    let next = next.unwrap();
    assert_eq!((next.turn(), next.outcome()), (Some(Player::Two), None::<Outcome>));
    assert_eq!((next.hand(Player::One).count(), next.legal_moves().count()), (4, 32));
    assert_eq!(Outcome::Draw.winner(), None);
}

#[test]
fn boards() {
    let mut board: Board = Board::from_reader(&b"XX./OO./..."[..]).unwrap();
    let corner = Square::new(0, 2);
    assert!(board.is_empty(corner) && !board.is_full() && !board.has_winning_line());
    assert_eq!(board.put(corner, Mark::X), Ok(()));
    assert_eq!((board.get(corner), board.marks().count()), (Some(Mark::X), 5));
    assert_eq!(board.winning_lines().collect::<Vec<&'static [Square]>>().len(), 1);
    assert_eq!((board.rows()[0].as_str(), board.drawing().lines().count()), ("XXX", 6));
    let verdict: Result<String, PositionError> = board.verdict();
    assert_eq!(verdict, Position::try_from(board).map(|position| position.verdict()));
    let unread: [Result<Board, ReadError>; 2] = [Board::from_file("no such file"), "?".parse()];
    assert!(unread.iter().all(Result::is_err));
}

#[test]
fn the_fields_of_a_move_error() {
    let describe = |error| match error {
        MoveError::GameOver | MoveError::Taken => String::new(),
        MoveError::OffBoard { square, size, .. } => format!("{square} {size}"),
        MoveError::Used { mark, .. } => mark.to_string(),
        MoveError::NotInHand { player, hand, .. } => format!("{player:?} {}", hand.len()),
        MoveError::UnknownMark { mark, mode, .. } => format!("{mark} {mode}"),
        _ => unreachable!(),
    };
    assert_eq!(describe(START.play(Move::new(Square::new(0, 0), Mark::O)).unwrap_err()), "One 5");
}
