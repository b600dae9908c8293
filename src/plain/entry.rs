//! Asks for a move: the number, the row and the column in turn, or all of it on one line.

use std::mem;

use numtac::{Mark, Move, MoveError, Player, Position, Square};

use super::prompt::{BadAnswer, Dialogue, PromptExit, ask, say};
use crate::coach::parity;
use crate::plain::sentences;

/// What may stand between the parts of a move, so that a hint can be typed as it was given.
const GAPS: [char; 5] = [' ', '\t', ',', '(', ')'];
const FILLER: [&str; 5] = ["", "at", "row", "column", "col"];

/// The next part of the move, with the parts before it.
#[derive(Clone, Copy)]
enum MovePart {
    Number,
    Row(Mark),
    Column(Mark, usize),
}

/// What an answer leads to: the next question, or a move to try.
enum ParsedAnswer {
    Ask(MovePart),
    Try(Move),
}

/// Asks until it has a legal move. `undo` half way through starts the move again.
pub fn ask_for_move(
    position: &Position,
    name: &str,
    dialogue: &mut impl Dialogue,
) -> Result<Move, PromptExit> {
    let mut half_way = None;
    loop {
        let wanted = half_way.unwrap_or(MovePart::first(position));
        let question = format!("{name}, please enter {}: ", wanted.words(position));
        half_way = match ask(&question, dialogue, |answer| wanted.take(answer, position)) {
            Ok(ParsedAnswer::Ask(next_part)) => Some(next_part),
            Ok(ParsedAnswer::Try(next)) => {
                let Err(reason) = position.play(next) else { return Ok(next) };
                say(BadAnswer::Illegal(reason))?;
                Some(MovePart::Row(next.mark()))
            }
            Err(PromptExit::Undo) if half_way.is_some() => {
                say(sentences::MOVE_AGAIN)?;
                None
            }
            Err(stop) => return Err(stop),
        };
    }
}

impl MovePart {
    /// Returns the first part to ask for. In classic there is only one mark, and no question about
    /// it.
    fn first(position: &Position) -> Self {
        match marks_of_the_mover(position)[..] {
            [only] => Self::Row(only),
            _ => Self::Number,
        }
    }

    fn words(self, position: &Position) -> String {
        match self {
            Self::Number => {
                let marks = marks_of_the_mover(position);
                let (lowest, highest) = (marks[0], marks[marks.len() - 1]);
                format!("an {} number ({lowest}-{highest})", parity(lowest.player()))
            }
            Self::Row(_) => "a row".into(),
            Self::Column(..) => "a column".into(),
        }
    }

    fn take(self, answer: &str, position: &Position) -> Result<ParsedAnswer, BadAnswer> {
        match (self, &parts(answer)[..]) {
            (_, &[mark, row, col]) => whole_move(playable(position, mark)?, row, col, position),
            (Self::Row(mark) | Self::Column(mark, _), &[row, col]) => {
                whole_move(mark, row, col, position)
            }
            (Self::Number, _) => Ok(ParsedAnswer::Ask(Self::Row(playable(position, answer)?))),
            (Self::Row(mark), _) => {
                let row = index("row", answer, position)?;
                Ok(ParsedAnswer::Ask(Self::Column(mark, row)))
            }
            (Self::Column(mark, row), _) => {
                let col = index("column", answer, position)?;
                Ok(ParsedAnswer::Try(Move::new(Square::new(row, col), mark)))
            }
        }
    }
}

fn marks_of_the_mover(position: &Position) -> Vec<Mark> {
    position.mode().marks(position.turn().unwrap_or(Player::One)).collect()
}

/// Returns the marks and numbers in `answer`, with the row before the column, or nothing if it
/// holds anything else.
fn parts(answer: &str) -> Vec<&str> {
    let words: Vec<&str> = answer.trim_end_matches('.').split(GAPS).collect();
    let mut parts = without_filler(&words);
    if let [.., first, second] = &mut parts[..]
        && has_the_column_first(&words)
    {
        mem::swap(first, second);
    }
    let is_a_part = |part: &&str| letter(part).is_some() || number(part).is_ok();
    if parts.iter().all(is_a_part) { parts } else { Vec::new() }
}

fn without_filler<'a>(words: &[&'a str]) -> Vec<&'a str> {
    words.iter().copied().filter(|word| !FILLER.contains(word)).collect()
}

/// Returns whether the column comes first, as in `column 2, row 0`, even if only one of the two is
/// named.
fn has_the_column_first(words: &[&str]) -> bool {
    words.iter().enumerate().any(|(place, &word)| {
        let parts_after = without_filler(&words[place..]).len();
        matches!((word, parts_after), ("column" | "col", 2) | ("row", 1))
    })
}

/// Reads a whole move from one line. It is refused as a whole, so that the same question is asked
/// again.
fn whole_move(
    mark: Mark,
    row: &str,
    col: &str,
    position: &Position,
) -> Result<ParsedAnswer, BadAnswer> {
    let square = Square::new(index("row", row, position)?, index("column", col, position)?);
    let next = Move::new(square, mark);
    position.play(next).map_err(BadAnswer::Illegal)?;
    Ok(ParsedAnswer::Try(next))
}

fn index(what: &'static str, answer: &str, position: &Position) -> Result<usize, BadAnswer> {
    let last = position.board().size() - 1;
    match number(answer)?.map(usize::from) {
        Some(index) if index <= last => Ok(index),
        _ => Err(BadAnswer::OffTheBoard { what, answer: answer.into(), last }),
    }
}

/// Parses a number. Returns `None` for a whole number that is negative, or too large to mean
/// anything.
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

fn letter(answer: &str) -> Option<Mark> {
    match answer {
        "x" => Some(Mark::X),
        "o" => Some(Mark::O),
        _ => None,
    }
}

fn playable(position: &Position, answer: &str) -> Result<Mark, BadAnswer> {
    let mark = match letter(answer) {
        Some(letter) if position.mode().target().is_none() => letter,
        _ => Mark::Number(number(answer)?.unwrap_or(u8::MAX)),
    };
    // The rules check the mark before the square, so any square will do.
    match position.play(Move::new(Square::new(0, 0), mark)) {
        Ok(_) | Err(MoveError::Taken) => Ok(mark),
        Err(reason) => Err(BadAnswer::Illegal(reason)),
    }
}
