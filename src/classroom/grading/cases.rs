//! Lists the cases that each member is tried on, with the results that the engine expects.

use std::convert::Infallible;
use std::sync::LazyLock;

use numtac::{Board, Mark, Mode, Player, Square};

use super::exercise::{Exercise, Member};
use super::numerical_boards;
use crate::classroom::boards::each_position;

/// The sampling interval for a member that takes a square: it gets each square of one board in so
/// many.
const SQUARES_STRIDE: usize = 25;
/// The sampling interval for drawing, which may be slow, as when it runs a command to clear the
/// screen.
const DRAWING_STRIDE: usize = 50;

const FILE: &str = "numtac-example.txt";

static NUMERICAL: LazyLock<Vec<Board>> = LazyLock::new(numerical_boards::all);
static FINISHED_CLASSIC: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let mut boards = Vec::new();
    let Ok(()) = each_position(Mode::Classic, |game| {
        boards.extend(game.position().outcome().map(|_| *game.position().board()));
        Ok::<(), Infallible>(())
    });
    boards.sort_by_key(|board| board.marks().count());
    boards
});

/// One trial of a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    NewObject,
    /// A square in each row of a new object is changed.
    ChangedObject,
    /// Another object is made after that.
    SecondObject,
    Look(Board),
    At(Board, Square),
}

/// What has to be done twice for a case to fail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeat {
    Nothing,
    Call,
    Object,
}

/// Returns the cases for `member`, the smallest first.
pub fn cases(member: Member) -> Vec<Case> {
    let some = |stride| NUMERICAL.iter().step_by(stride).chain(NUMERICAL.last());
    let each_square = |&board: &Board| board.mode().squares().map(move |at| Case::At(board, at));
    match member {
        Member::Board => vec![Case::NewObject, Case::ChangedObject, Case::SecondObject],
        Member::DrawBoard => some(DRAWING_STRIDE).copied().map(Case::Look).collect(),
        Member::SquareIsEmpty | Member::Update => {
            some(SQUARES_STRIDE).flat_map(each_square).collect()
        }
        Member::BoardFull | Member::IsWinner => NUMERICAL.iter().copied().map(Case::Look).collect(),
        Member::Grid | Member::Text | Member::Winner => {
            FINISHED_CLASSIC.iter().copied().map(Case::Look).collect()
        }
    }
}

impl Case {
    /// Returns the case as `class_checks.py` reads it.
    pub fn input(self, member: Member) -> String {
        match self {
            Self::NewObject => "new".into(),
            Self::ChangedObject => "changed".into(),
            Self::SecondObject => "second".into(),
            Self::Look(board) if board.mode() == Mode::Classic => board.rows().join("/"),
            Self::Look(board) | Self::At(board, _) => {
                let digits = numbers(&board).concat().into_iter().chain(self.arguments(member));
                digits.map(|digit| digit.to_string()).collect()
            }
        }
    }

    /// Returns what the example prints, if the class is right.
    pub fn expected(self, exercise: Exercise, member: Member) -> String {
        let empty = Board::new(Mode::Numerical);
        match (self, member) {
            (Self::NewObject, _) => format!("{:?} 3", numbers(&empty)),
            (Self::ChangedObject, _) => "[[1, 0, 0], [0, 2, 0], [0, 0, 3]]".into(),
            (Self::SecondObject, _) => format!("{:?}", numbers(&empty)),
            (Self::At(mut board, square), Member::Update) => {
                let is_placed =
                    board.put(square, Mark::Number(number_to_place(&board, square))).is_ok();
                format!("{} {:?}", truth(is_placed), numbers(&board))
            }
            (Self::At(board, square), _) => truth(board.is_empty(square)).into(),
            (Self::Look(board), Member::DrawBoard) => board.drawing(),
            (Self::Look(board), Member::BoardFull) => truth(board.is_full()).into(),
            (Self::Look(board), Member::Grid) => format!("['{}']", board.rows().join("', '")),
            (Self::Look(board), Member::Text) => {
                format!("'{}'", board.to_string().replace('\n', "\\n"))
            }
            (Self::Look(board), Member::Winner) => format!("'{}'", verdict(&board, exercise)),
            (Self::Look(board), _) => truth(board.has_winning_line()).into(),
        }
    }

    /// Returns what the example with this `repeat` prints, if the class is right.
    pub fn expected_with(self, exercise: Exercise, member: Member, repeat: Repeat) -> String {
        let expected = self.expected(exercise, member);
        match (self, repeat, exercise) {
            (Self::Look(board) | Self::At(board, _), Repeat::Call, Exercise::Numerical) => {
                format!("{expected}\n{:?}\n{expected}", numbers(&board))
            }
            (_, Repeat::Call, _) => {
                format!("{expected}\n{}\n{expected}", self.expected(exercise, Member::Grid))
            }
            _ => expected,
        }
    }

    /// Returns the lines to paste into Python to see the case.
    pub fn example(self, exercise: Exercise, member: Member, repeat: Repeat) -> Vec<String> {
        let class = exercise.class();
        let name = exercise.name_of(member);
        let new = format!("game = {class}()");
        let change = "game.board[0][0], game.board[1][1], game.board[2][2] = 1, 2, 3".into();
        let board = match self {
            Self::NewObject => return vec![new, "print(game.board, game.size)".into()],
            Self::ChangedObject => return vec![new, change, "print(game.board)".into()],
            Self::SecondObject => return vec![new, change, format!("print({class}().board)")],
            Self::Look(board) | Self::At(board, _) => board,
        };
        let arguments: Vec<String> = self.arguments(member).iter().map(u8::to_string).collect();
        let call = match member {
            Member::Grid => format!("game.{name}"),
            Member::Text => "str(game)".into(),
            _ => format!("game.{name}({})", arguments.join(", ")),
        };
        let shown = match member {
            Member::DrawBoard => call,
            Member::Update => format!("print(repr({call}), game.board)"),
            _ => format!("print(repr({call}))"),
        };
        let (mut lines, attribute) = if exercise == Exercise::Numerical {
            (vec![new, format!("game.board = {:?}", numbers(&board))], Member::Board)
        } else {
            let content = board.rows().join("\n") + "\n";
            let write =
                format!("import pathlib; _ = pathlib.Path({FILE:?}).write_text({content:?})");
            (vec![write, format!("game = {class}({FILE:?})")], Member::Grid)
        };
        match repeat {
            Repeat::Nothing => lines.push(shown),
            Repeat::Object => lines.extend([lines[1].clone(), shown]),
            Repeat::Call => lines.extend([
                shown.clone(),
                format!("print(game.{})", exercise.name_of(attribute)),
                shown,
            ]),
        }
        lines
    }

    fn arguments(self, member: Member) -> Vec<u8> {
        let Self::At(board, square) = self else { return Vec::new() };
        let number = (member == Member::Update).then(|| number_to_place(&board, square));
        [square.row() as u8, square.col() as u8].into_iter().chain(number).collect()
    }
}

fn numbers(board: &Board) -> [[u8; 3]; 3] {
    let number = |row, col| board.get(Square::new(row, col)).and_then(Mark::number).unwrap_or(0);
    [0, 1, 2].map(|row| [0, 1, 2].map(|col| number(row, col)))
}

/// Returns a number that is free, unless the board is full. On the empty board each square gets
/// another.
fn number_to_place(board: &Board, square: Square) -> u8 {
    let is_free = |&number: &u8| board.marks().all(|mark| mark.number() != Some(number));
    (1..=9).filter(is_free).cycle().nth(square.row() * board.size() + square.col()).unwrap_or(1)
}

fn truth(is_so: bool) -> &'static str {
    if is_so { "True" } else { "False" }
}

fn verdict(board: &Board, exercise: Exercise) -> String {
    let [wins, draw] =
        if exercise == Exercise::Dutch { ["wint", "gelijkspel"] } else { ["wins", "draw"] };
    winner(board)
        .map_or(draw.into(), |player| format!("{} {wins}", Mode::Classic.player_name(player)))
}

/// Returns the winner of a classic board.
pub fn winner(board: &Board) -> Option<Player> {
    board.get(board.winning_lines().next()?[0]).map(Mark::player)
}
