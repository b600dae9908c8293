//! Every released item of the library, with its signature and its traits. If this file stops
//! compiling, so does somebody's program.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use numtac::{
    Board, Level, Mark, Mode, Move, MoveError, NotationError, Outcome, Player, Position,
    PositionError, Rating, ReadError, Record, Solution, SolveError, Solver, Square, Value,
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

#[test]
fn records_and_notation() -> Result<(), NotationError> {
    let mut record = Record::new(START);
    assert_eq!(record.play(CENTRE.to_string().parse()?), Ok(()));
    assert_eq!((record.start(), record.moves()), (START, &[CENTRE][..]));
    assert_eq!(record.positions(), [START, record.position().to_string().parse()?]);
    assert_eq!(record.to_string().parse::<Record>()?.undo(), Some(CENTRE));
    let unread = Board::from_reader_as(&b"?"[..], "classic".parse()?).unwrap_err();
    assert_eq!(unread.boards_found(), None);
    let _: (Level, Mark, Square) = ("hard".parse()?, "X".parse()?, "1,1".parse()?);
    Ok(())
}

#[test]
fn the_solver() -> Result<(), SolveError> {
    let _ = [is_shown::<Level>, is_shown::<Rating>, is_shown::<Value>];
    let _ = [is_error::<NotationError>, is_error::<SolveError>];
    let solver = Solver::new()
        .time_limit(Duration::from_secs(600))
        .cancel_flag(Arc::default())
        .without_book();
    let solution: Solution = solver.solve(&START)?;
    let best: Rating = solver.rate(&START, solution.best())?;
    assert_eq!((best.value().for_opponent(), solution.rating().plies()), (Value::Loss, Some(9)));
    assert!(solver.rate_moves(&START)?.contains(&(solution.best(), best)));
    solver.rate_each(&START, |_: Move, rating: Rating| assert!(rating <= best))?;
    for &level in Level::ALL {
        assert!(START.play(solver.choose(&START, level, 0)?).is_ok());
    }
    Ok(())
}
