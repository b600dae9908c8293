//! The parts that the JSON of the commands and of the bots' protocol have in common.

use numtac::{Board, Mark, Move, Rating, Square};
use serde::Serialize;
use serde_json::Value;

use crate::printable::is_unsafe;

pub const UNKNOWN: &str = "unknown";

pub type Grid = Vec<Vec<Option<Value>>>;

#[derive(Serialize)]
pub struct JsonMove {
    row: usize,
    col: usize,
    mark: Value,
}

impl From<Move> for JsonMove {
    fn from(played: Move) -> Self {
        Self { row: played.square().row(), col: played.square().col(), mark: mark(played.mark()) }
    }
}

#[derive(Serialize)]
pub struct RatedMove {
    #[serde(flatten)]
    played: JsonMove,
    value: String,
    plies: Option<u8>,
}

impl RatedMove {
    pub fn new(played: Move, rating: Option<Rating>) -> Self {
        let value = rating.map_or(UNKNOWN.into(), |rating| rating.value().to_string());
        Self { played: played.into(), value, plies: rating.and_then(Rating::plies) }
    }
}

/// One line of JSON. JSON lets some control characters through unescaped; this does not.
pub fn line(value: &impl Serialize) -> serde_json::Result<String> {
    let escape = |char: char| {
        if is_unsafe(char) { format!("\\u{:04x}", u32::from(char)) } else { char.into() }
    };
    Ok(serde_json::to_string(value)?.chars().map(escape).collect())
}

pub fn grid(board: &Board) -> Grid {
    let row =
        |row| (0..board.size()).map(|col| board.get(Square::new(row, col)).map(mark)).collect();
    (0..board.size()).map(row).collect()
}

/// A number as a JSON number, X and O as strings.
fn mark(mark: Mark) -> Value {
    mark.number().map_or_else(|| mark.to_string().into(), Value::from)
}
