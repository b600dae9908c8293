//! Defines the parts that the JSON of the commands and of the bots' protocol have in common.

use numtac::{Board, Mark, Mode, Move, Rating, Square};
use serde::{Serialize, Serializer};

use crate::printable::is_unsafe;

pub const UNKNOWN: &str = "unknown";
/// The capacity that a line starts with, which is enough for a judged board. A file may have
/// millions.
const USUAL_LINE_BYTES: usize = 512;

/// A board as JSON: rows of marks, with `null` for an empty square.
pub struct JsonGrid(pub Board);

/// One row of a [`JsonGrid`].
struct JsonRow<'a>(&'a Board, usize);

/// A mark as JSON: a number as a number, and X and O as strings.
struct JsonMark(Mark);

impl Serialize for JsonGrid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.0.size()).map(|row| JsonRow(&self.0, row)))
    }
}

impl Serialize for JsonRow<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(board, row) = *self;
        let marks = (0..board.size()).map(|col| board.get(Square::new(row, col)).map(JsonMark));
        serializer.collect_seq(marks)
    }
}

impl Serialize for JsonMark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.number() {
            Some(number) => serializer.serialize_u8(number),
            None => serializer.serialize_str(Mode::Classic.player_name(self.0.player())),
        }
    }
}

/// A move as JSON.
#[derive(Serialize)]
pub struct JsonMove {
    row: usize,
    col: usize,
    mark: JsonMark,
}

impl From<Move> for JsonMove {
    fn from(played: Move) -> Self {
        Self {
            row: played.square().row(),
            col: played.square().col(),
            mark: JsonMark(played.mark()),
        }
    }
}

/// A move and its rating as JSON.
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

/// Returns `value` as one line of JSON, with even those control characters escaped that JSON lets
/// through.
pub fn line(value: &impl Serialize) -> serde_json::Result<String> {
    let escape = |char: char| {
        if is_unsafe(char) { format!("\\u{:04x}", u32::from(char)) } else { char.into() }
    };
    let mut bytes = Vec::with_capacity(USUAL_LINE_BYTES);
    serde_json::to_writer(&mut bytes, value)?;
    let text = String::from_utf8(bytes).expect("JSON is UTF-8");
    // DEL is the only one in ASCII.
    let is_safe = text.is_ascii() && !text.contains('\x7f');
    Ok(if is_safe { text } else { text.chars().map(escape).collect() })
}
