//! Asks for a move: the number, the row and the column.

use numtac::{Mark, Move, MoveError, Player, Position, Square};

use super::prompt::{Coach, Stop, ask, say};
use crate::coach;

/// Returns a legal move. `undo` half way through starts the move again.
pub fn ask_for_move(position: &Position, name: &str, coach: Coach) -> Result<Move, Stop> {
    loop {
        let mut is_half_way = false;
        match ask_for_parts(position, name, coach, &mut is_half_way) {
            Err(Stop::Undo) if is_half_way => say("Starting this move again.")?,
            answer => return answer,
        }
    }
}

fn ask_for_parts(
    position: &Position,
    name: &str,
    coach: Coach,
    is_half_way: &mut bool,
) -> Result<Move, Stop> {
    let player = position.turn().unwrap_or(Player::One);
    let size = position.board().size();
    let question = |what: &str| format!("{name}, please enter {what}: ");
    let marks: Vec<Mark> = position.mode().marks(player).collect();
    let mark = match marks[..] {
        [lowest, .., highest] => {
            let parity = coach::parity(player);
            let question = question(&format!("an {parity} number ({lowest}-{highest})"));
            ask(&question, coach, |answer| playable(position, answer))?
        }
        _ => marks[0],
    };
    *is_half_way = marks.len() > 1;
    loop {
        let row = ask(&question("a row"), coach, |answer| index(answer, "row", size))?;
        *is_half_way = true;
        let col = ask(&question("a column"), coach, |answer| index(answer, "column", size))?;
        let next = Move::new(Square::new(row, col), mark);
        match position.play(next) {
            Ok(_) => return Ok(next),
            Err(reason) => say(&format!("{reason}."))?,
        }
    }
}

fn number(answer: &str) -> Result<Option<u8>, String> {
    let digits = answer.strip_prefix(['-', '+']).unwrap_or(answer);
    match answer {
        "" => Err("Nothing was entered. Please type a number.".into()),
        _ if !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit()) => {
            Ok(answer.parse().ok())
        }
        _ => Err(format!("\"{answer}\" is not a whole number.")),
    }
}

fn playable(position: &Position, answer: &str) -> Result<Mark, String> {
    let mark = Mark::Number(number(answer)?.unwrap_or(u8::MAX));
    // The rules check the mark before the square, so any square will do.
    match position.play(Move::new(Square::new(0, 0), mark)) {
        Ok(_) | Err(MoveError::Taken) => Ok(mark),
        Err(reason) => Err(format!("{reason}.")),
    }
}

fn index(answer: &str, what: &str, size: usize) -> Result<usize, String> {
    let on_board = number(answer)?.map(usize::from).filter(|&index| index < size);
    on_board
        .ok_or_else(|| format!("There is no {what} {answer}: {what}s go from 0 to {}.", size - 1))
}
