//! Describes the board in words, and what its lines need.

use numtac::{Board, Mark, Mode, Player, Position, Record, Square};

use crate::coach::{
    self, BoardLine, LineSum, MoveDescriber, SquareNames, capitalised, gaps, join_words, parity,
};

/// Returns the last move, the rows, and then the numbers that are left or the lines that won.
pub fn board(record: &Record, describer: &MoveDescriber) -> String {
    let position = record.position();
    let board = position.board();
    let mut lines = Vec::from_iter(last_move(record, describer));
    lines.extend((0..board.size()).map(|index| row(board, index)));
    lines.extend(board.winning_lines().map(|line| winning_line(board, line, describer)));
    if position.turn().is_some() && position.mode().target().is_some() {
        lines.extend([Player::One, Player::Two].map(|player| numbers_left(&position, player)));
    }
    lines.join("\n")
}

pub fn rules(mode: Mode) -> String {
    let hand = |player: Player| {
        let marks: Vec<Mark> = mode.marks(player).collect();
        format!("Player {} has {}.", player.number(), join_words(&marks, "and"))
    };
    let hands = [Player::One, Player::Two].map(hand);
    [&hands[..], &coach::rules(mode)].concat().join("\n")
}

pub fn last_move(record: &Record, describer: &MoveDescriber) -> Option<String> {
    let describer = describer.clone().with_square_names(SquareNames::Spoken);
    record
        .moves()
        .last()
        .map(|&last| format!("Last move: {}.", describer.describe_owned_move(last)))
}

fn row(board: &Board, row: usize) -> String {
    let content =
        |col| board.get(Square::new(row, col)).map_or("empty".into(), |it| it.to_string());
    let squares: Vec<String> = (0..board.size()).map(content).collect();
    format!("Row {row}: {}", squares.join(", "))
}

fn winning_line(board: &Board, line: BoardLine, describer: &MoveDescriber) -> String {
    let marks = join_words(&marks_in(board, line), "and");
    let sum = board.mode().target().map(|sum| format!(" make {sum}")).unwrap_or_default();
    format!("The winning line is {}: {marks}{sum}.", describer.describe_line(line))
}

fn numbers_left(position: &Position, player: Player) -> String {
    let hand: Vec<Mark> = position.hand(player).collect();
    let numbers = if hand.is_empty() { "none".into() } else { join_words(&hand, "and") };
    format!("{} numbers left: {numbers}.", capitalised(parity(player)))
}

/// Returns a sentence on what each line needs. This is arithmetic only, so it does not count as
/// help.
pub fn needs(position: &Position, describer: &MoveDescriber) -> String {
    let sentence = |line: BoardLine| {
        let state = match LineSum::of(position, line) {
            Some(sum) => state_of_numbers(position, sum, describer),
            None => state_of_letters(position.board(), line, describer),
        };
        format!("{} {state}.", capitalised(&describer.describe_line(line)))
    };
    position.mode().lines().map(sentence).collect::<Vec<_>>().join("\n")
}

fn state_of_numbers(position: &Position, sum: LineSum, describer: &MoveDescriber) -> String {
    let total = sum.total;
    match (sum.needs, &gaps(position.board(), sum.line)[..]) {
        (_, []) if Some(total) == position.mode().target() => format!("makes {total}, and has won"),
        (_, []) => format!("is full, and makes {total}"),
        (None, _) => format!("has {total} before it is full, which is too high"),
        (Some(rest), &[gap]) => {
            let holder = sum.completed_by.map_or("nobody", |mark| describer.name(mark.player()));
            format!("needs {rest} {}, held by {holder}", describer.describe_square(gap))
        }
        (Some(rest), gaps) => format!("needs {rest} in {} squares", gaps.len()),
    }
}

fn state_of_letters(board: &Board, line: BoardLine, describer: &MoveDescriber) -> String {
    let marks = marks_in(board, line);
    let Some(&mark) = marks.first() else { return "is empty".into() };
    match gaps(board, line)[..] {
        _ if marks.iter().any(|&other| other != mark) => "is blocked".into(),
        [] => format!("has won for {mark}"),
        [gap] => format!("needs {mark} {}", describer.describe_square(gap)),
        ref gaps => format!("needs {mark} in {} squares", gaps.len()),
    }
}

fn marks_in(board: &Board, line: BoardLine) -> Vec<Mark> {
    line.iter().filter_map(|&square| board.get(square)).collect()
}
