//! Asks for a move: the number, the row and the column.

use numtac::{Mark, Move, MoveError, Player, Position, Square};

use super::prompt::{BadAnswer, Dialogue, Stop, ask, say};
use crate::coach::parity;

/// Returns a legal move. `undo` half way through starts the move again.
pub fn ask_for_move(
    position: &Position,
    name: &str,
    dialogue: &mut impl Dialogue,
) -> Result<Move, Stop> {
    loop {
        let mut entry = Entry { position, name, is_half_way: false };
        match entry.ask_for_move(dialogue) {
            Err(Stop::Undo) if entry.is_half_way => say("Starting this move again.")?,
            answer => return answer,
        }
    }
}

struct Entry<'a> {
    position: &'a Position,
    name: &'a str,
    /// Some part of the move has been given.
    is_half_way: bool,
}

impl Entry<'_> {
    fn ask_for_move(&mut self, dialogue: &mut impl Dialogue) -> Result<Move, Stop> {
        let mark = self.ask_for_mark(dialogue)?;
        loop {
            let row = self.ask_for_index("row", dialogue)?;
            let col = self.ask_for_index("column", dialogue)?;
            let next = Move::new(Square::new(row, col), mark);
            match self.position.play(next) {
                Ok(_) => return Ok(next),
                Err(reason) => say(BadAnswer::Illegal(reason))?,
            }
        }
    }

    /// In classic there is only one, and no question.
    fn ask_for_mark(&mut self, dialogue: &mut impl Dialogue) -> Result<Mark, Stop> {
        let player = self.position.turn().unwrap_or(Player::One);
        let marks: Vec<Mark> = self.position.mode().marks(player).collect();
        let [lowest, .., highest] = marks[..] else { return Ok(marks[0]) };
        let question = self.question(&format!("an {} number ({lowest}-{highest})", parity(player)));
        let mark = ask(&question, dialogue, |answer| playable(self.position, answer))?;
        self.is_half_way = true;
        Ok(mark)
    }

    fn ask_for_index(
        &mut self,
        what: &'static str,
        dialogue: &mut impl Dialogue,
    ) -> Result<usize, Stop> {
        let last = self.position.board().size() - 1;
        let on_the_board = |answer: &str| match number(answer)?.map(usize::from) {
            Some(index) if index <= last => Ok(index),
            _ => Err(BadAnswer::OffTheBoard { what, answer: answer.into(), last }),
        };
        let index = ask(&self.question(&format!("a {what}")), dialogue, on_the_board)?;
        self.is_half_way = true;
        Ok(index)
    }

    fn question(&self, what: &str) -> String {
        format!("{}, please enter {what}: ", self.name)
    }
}

/// `None` for a whole number that is negative, or too large to mean anything.
fn number(answer: &str) -> Result<Option<u8>, BadAnswer> {
    if answer.is_empty() {
        return Err(BadAnswer::Empty);
    }
    let digits = answer.strip_prefix(['-', '+']).unwrap_or(answer);
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(BadAnswer::NotANumber(answer.into()));
    }
    Ok(answer.parse().ok())
}

fn playable(position: &Position, answer: &str) -> Result<Mark, BadAnswer> {
    let mark = Mark::Number(number(answer)?.unwrap_or(u8::MAX));
    // The rules check the mark before the square, so any square will do.
    match position.play(Move::new(Square::new(0, 0), mark)) {
        Ok(_) | Err(MoveError::Taken) => Ok(mark),
        Err(reason) => Err(BadAnswer::Illegal(reason)),
    }
}
