//! Writes the line that a bot reads, and reads the line that it writes.

use numtac::{Mark, Move, NotationError, Player, Position, Record, Square};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use thiserror::Error;

use crate::json::{JsonGrid, JsonMove};

/// The JSON line that asks a bot for a move.
#[derive(Serialize)]
struct JsonQuestion {
    /// The squares, row by row. This stays the first field, where `scanf` can find it.
    squares: Vec<u8>,
    mode: String,
    grid: JsonGrid,
    turn: Option<u8>,
    record: String,
    moves: Vec<JsonMove>,
}

/// The one field of a [`JsonQuestion`] from which all the others follow.
#[derive(Deserialize)]
struct QuestionRecord {
    record: String,
}

/// A bot's move as JSON.
#[derive(Deserialize)]
struct JsonAnswer {
    row: f64,
    col: f64,
    mark: Option<Value>,
}

/// Why a line is not a question for a bot.
#[derive(Debug, Error)]
pub enum QuestionError {
    #[error("expected JSON with a record, as in {{\"record\":\"classic: X at 0,0\"}}")]
    NoRecord,
    #[error(transparent)]
    Record(#[from] NotationError),
}

pub(super) fn question(game: &Record) -> String {
    question_with(game, game.position().legal_moves())
}

/// Returns the question about `game` with only the first legal move listed, for a message to quote.
pub(super) fn shortened_question(game: &Record) -> String {
    let question = question_with(game, game.position().legal_moves().take(1));
    let has_more = game.position().legal_moves().nth(1).is_some();
    if has_more { question.replace("}]}", "},...]}") } else { question }
}

fn question_with(game: &Record, moves: impl Iterator<Item = Move>) -> String {
    let position = game.position();
    let squares = position.mode().squares().map(|square| position.board().get(square));
    let question = JsonQuestion {
        squares: squares.map(|mark| mark.map_or(0, as_a_number)).collect(),
        mode: position.mode().to_string(),
        grid: JsonGrid(*position.board()),
        turn: position.turn().map(Player::number),
        record: game.to_string(),
        moves: moves.map(JsonMove::from).collect(),
    };
    serde_json::to_string(&question).expect("it is plain data")
}

pub fn read_question(line: &[u8]) -> Result<Record, QuestionError> {
    let asked: QuestionRecord =
        serde_json::from_slice(line).map_err(|_| QuestionError::NoRecord)?;
    Ok(asked.record.parse()?)
}

pub fn answer(chosen: Move) -> String {
    serde_json::to_string(&JsonMove::from(chosen)).expect("it is plain data")
}

/// Returns the number of a mark, where X is 1 and O is 2.
pub fn as_a_number(mark: Mark) -> u8 {
    mark.number().unwrap_or(mark.player().number())
}

/// Reads a move that is given as JSON or in words. Where there is no choice of mark, the square is
/// enough.
pub(super) fn read_answer(line: &str, position: &Position) -> Option<Move> {
    if let Ok(next) = line.parse() {
        return Some(next);
    }
    let JsonAnswer { row, col, mark } =
        if line.starts_with('{') { serde_json::from_str(line).ok()? } else { in_words(line)? };
    let mark = match mark {
        Some(Value::String(text)) => text.parse().ok()?,
        Some(number) => Mark::Number(whole(number.as_f64()?)?.try_into().ok()?),
        None => position.hand(position.turn()?).find(|mark| mark.number().is_none())?,
    };
    Some(Move::new(Square::new(whole(row)?, whole(col)?), mark))
}

fn in_words(line: &str) -> Option<JsonAnswer> {
    let is_a_gap = |char: char| char.is_whitespace() || ",()[]".contains(char);
    let words: Vec<&str> = line.split(is_a_gap).filter(|word| !word.is_empty()).collect();
    let (mark, row, col) = match words[..] {
        [row, col] => (None, row, col),
        [mark, "at", row, col] => (Some(mark.parse().unwrap_or_else(|_| mark.into())), row, col),
        _ => return None,
    };
    Some(JsonAnswer { row: row.parse().ok()?, col: col.parse().ok()?, mark })
}

/// Returns `number` as an index if it is whole. NumPy writes 1 as 1.0.
fn whole(number: f64) -> Option<usize> {
    (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
}

#[test]
fn a_question_is_as_documented() {
    let game = "classic: X at 0,0".parse().unwrap();
    let expected = r#"{"squares":[1,0,0,0,0,0,0,0,0],"mode":"classic","grid":[["X",null,null],[null,null,null],[null,null,null]],"turn":2,"record":"classic: X at 0,0","moves":[{"row":0,"col":1,"mark":"O"},...]}"#;
    assert_eq!(shortened_question(&game), expected);
    assert_eq!(read_question(question(&game).as_bytes()).unwrap(), game);
}

#[test]
fn an_answer_is_json_or_words() {
    let read = |answer| read_answer(answer, &"numerical".parse().unwrap());
    for answer in [
        "5 at 0,1",
        "5 AT 0, 1",
        "5.0 at 0.0,1.0",
        r#"{"row":0,"col":1,"mark":5}"#,
        r#"{"row":0.0,"col":1.0,"mark":5.0}"#,
        r#"{"mark": "5", "col": 1, "row": 0, "score": 3}"#,
    ] {
        assert_eq!(read(answer), "5 at 0,1".parse().ok(), "{answer}");
    }
    for answer in [
        "0 1",
        "5 0 1",
        "[0, 1, 5]",
        r#"{"row":0,"col":1}"#,
        r#"{"row":-1,"col":1,"mark":5}"#,
        r#"{"row":0.5,"col":1,"mark":5}"#,
    ] {
        assert_eq!(read(answer), None, "{answer}");
    }
}

#[test]
fn in_classic_the_square_is_enough() {
    let read = |answer| read_answer(answer, &"classic from X../.../...".parse().unwrap());
    for answer in ["1 2", "1,2", "(1, 2)", "[1. 2.]", r#"{"row":1,"col":2}"#] {
        assert_eq!(read(answer), "O at 1,2".parse().ok(), "{answer}");
    }
    for answer in ["5", "1 2 3", "1.2", "nan inf"] {
        assert_eq!(read(answer), None, "{answer}");
    }
}
