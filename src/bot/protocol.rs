//! The line that a bot reads, and the line that it writes.

use numtac::{Move, NotationError, Player, Record, Square};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use thiserror::Error;

use crate::json::{Grid, JsonMove};

#[derive(Serialize)]
struct Question {
    mode: String,
    grid: Grid,
    turn: Option<u8>,
    record: String,
    moves: Vec<JsonMove>,
}

/// The part of a question that says it all.
#[derive(Deserialize)]
struct Asked {
    record: String,
}

#[derive(Deserialize)]
struct Answer {
    row: usize,
    col: usize,
    mark: Value,
}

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

/// With only the first of the moves.
pub(super) fn shortened_question(game: &Record) -> String {
    let question = question_with(game, game.position().legal_moves().take(1));
    let has_more = game.position().legal_moves().nth(1).is_some();
    if has_more { question.replace("}]}", "},...]}") } else { question }
}

fn question_with(game: &Record, moves: impl Iterator<Item = Move>) -> String {
    let position = game.position();
    let question = Question {
        mode: position.mode().to_string(),
        grid: Grid(*position.board()),
        turn: position.turn().map(Player::number),
        record: game.to_string(),
        moves: moves.map(JsonMove::from).collect(),
    };
    serde_json::to_string(&question).expect("it is plain data")
}

pub fn read_question(line: &[u8]) -> Result<Record, QuestionError> {
    let asked: Asked = serde_json::from_slice(line).map_err(|_| QuestionError::NoRecord)?;
    Ok(asked.record.parse()?)
}

pub fn answer(chosen: Move) -> String {
    serde_json::to_string(&JsonMove::from(chosen)).expect("it is plain data")
}

/// A move as JSON, or in words.
pub(super) fn read_answer(line: &str) -> Option<Move> {
    if !line.starts_with('{') {
        return line.parse().ok();
    }
    let Answer { row, col, mark } = serde_json::from_str(line).ok()?;
    let mark = match mark {
        Value::String(text) => text,
        other => other.to_string(),
    };
    Some(Move::new(Square::new(row, col), mark.parse().ok()?))
}

#[test]
fn a_question_is_as_documented() {
    let game = "classic: X at 0,0".parse().unwrap();
    let expected = r#"{"mode":"classic","grid":[["X",null,null],[null,null,null],[null,null,null]],"turn":2,"record":"classic: X at 0,0","moves":[{"row":0,"col":1,"mark":"O"},...]}"#;
    assert_eq!(shortened_question(&game), expected);
    assert_eq!(read_question(question(&game).as_bytes()).unwrap(), game);
}

#[test]
fn an_answer_is_json_or_words() {
    for answer in [
        "5 at 0,1",
        "5 AT 0, 1",
        r#"{"row":0,"col":1,"mark":5}"#,
        r#"{"mark": "5", "col": 1, "row": 0, "score": 3}"#,
    ] {
        assert_eq!(read_answer(answer), "5 at 0,1".parse().ok(), "{answer}");
    }
    for answer in ["5 0 1", "[0, 1, 5]", r#"{"row":0,"col":1}"#, r#"{"row":-1,"col":1,"mark":5}"#] {
        assert_eq!(read_answer(answer), None, "{answer}");
    }
}
