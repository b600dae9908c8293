use std::str::FromStr;

use super::error::{NotationError, NotationErrorKind};
use crate::engine::levels::Level;
use crate::engine::rules::{Board, Mark, Mode, Move, Position, Record, Square};

/// The characters that are trimmed from around a text: quotes, the marker of quoted mail, and the
/// byte order mark that some editors put first.
const SURROUNDINGS: &str = "\"'`“”„‘’«»>\u{feff}";
const BRACKETS: [(char, char); 2] = [('(', ')'), ('[', ']')];
const EMPTY_SQUARE: &str = ".";

impl FromStr for Mode {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        mode(text).map_err(NotationError)
    }
}

impl FromStr for Mark {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        mark(text).map_err(NotationError)
    }
}

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        square(text).ok_or_else(|| NotationError(NotationErrorKind::NotASquare(text.trim().into())))
    }
}

impl FromStr for Level {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        named(Self::ALL, text)
            .ok_or_else(|| NotationError(NotationErrorKind::NotALevel(text.trim().into())))
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        one_move(text).map_err(NotationError)
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        position(text).map_err(NotationError)
    }
}

impl FromStr for Record {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        record(text).map_err(NotationError)
    }
}

fn mode(text: &str) -> Result<Mode, NotationErrorKind> {
    named(Mode::ALL, text).ok_or_else(|| NotationErrorKind::NotAMode(text.trim().into()))
}

fn named<T: Copy + ToString>(options: &[T], name: &str) -> Option<T> {
    options.iter().copied().find(|option| option.to_string().eq_ignore_ascii_case(name.trim()))
}

fn square(text: &str) -> Option<Square> {
    let inside = |(open, close)| text.trim().strip_prefix(open)?.strip_suffix(close);
    let (row, col) = BRACKETS.into_iter().find_map(inside).unwrap_or(text).split_once(',')?;
    Some(Square::new(number(row)?, number(col)?))
}

fn mark(text: &str) -> Result<Mark, NotationErrorKind> {
    match text.trim() {
        "X" | "x" => Ok(Mark::X),
        "O" | "o" => Ok(Mark::O),
        other => {
            number(other).map(Mark::Number).ok_or_else(|| NotationErrorKind::NotAMark(other.into()))
        }
    }
}

/// Parses a number made of digits only. `parse` alone would take a plus sign too.
fn number<T: FromStr>(text: &str) -> Option<T> {
    let digits = text.trim();
    digits.parse().ok().filter(|_| digits.bytes().all(|digit| digit.is_ascii_digit()))
}

fn one_move(text: &str) -> Result<Move, NotationErrorKind> {
    let not_a_move = || NotationErrorKind::NotAMove(text.trim().into());
    let (what, place) = split_at_word(text, "at").ok_or_else(not_a_move)?;
    let square = square(place).ok_or_else(not_a_move)?;
    Ok(Move::new(square, mark(what)?))
}

fn position(text: &str) -> Result<Position, NotationErrorKind> {
    let Some((name, rows)) = split_at_word(text, "from") else {
        return mode(text).map(Position::new);
    };
    let mut board = Board::new(mode(name)?);
    let rows: Vec<Vec<&str>> = rows.split('/').map(|row| squares(row, board.size())).collect();
    if rows.len() != board.size() || rows.iter().any(|row| row.len() != board.size()) {
        return Err(NotationErrorKind::WrongSize(board.mode()));
    }
    for (square, text) in board.mode().squares().zip(rows.concat()) {
        if text != EMPTY_SQUARE {
            board.put(square, mark(text)?).map_err(NotationErrorKind::Illegal)?;
        }
    }
    Position::try_from(board).map_err(NotationErrorKind::Unreachable)
}

/// Splits a row into its squares. Spaces set them apart, unless the row has exactly one character
/// for each.
fn squares(row: &str, size: usize) -> Vec<&str> {
    match row.split_whitespace().collect::<Vec<_>>()[..] {
        [word] if word.chars().count() == size => word.split_inclusive(|_| true).collect(),
        ref words => words.to_vec(),
    }
}

fn record(text: &str) -> Result<Record, NotationErrorKind> {
    let is_around = |char: char| char.is_whitespace() || SURROUNDINGS.contains(char);
    let (start, moves) =
        text.trim_matches(is_around).split_once(':').ok_or(NotationErrorKind::NoColon)?;
    let mut record = Record::new(position(start)?);
    let moves = moves.trim_end_matches(|char| is_around(char) || char == '.');
    for entry in entries(moves) {
        let move_number = record.position().board().mark_count() + 1;
        one_move(without_move_number(&entry))
            .and_then(|next| record.play(next).map_err(NotationErrorKind::Illegal))
            .map_err(|fault| NotationErrorKind::InMove(move_number, fault.into()))?;
    }
    Ok(record)
}

/// Returns the text of each move. A line break ends a move that is whole; inside one it is only
/// spacing, such as a chat window adds when it wraps the line.
fn entries(moves: &str) -> Vec<String> {
    let mut entries = Vec::new();
    for part in moves.split(';') {
        let mut entry = String::new();
        let mut has_comma = false;
        for line in part.split(['\n', '\r']).filter(|line| !line.trim().is_empty()) {
            entry.extend([line, " "]);
            has_comma |= line.contains(',');
            if has_comma && !line.trim_end().ends_with(',') {
                entries.push(std::mem::take(&mut entry));
                has_comma = false;
            }
        }
        entries.push(entry);
    }
    entries.retain(|entry| !entry.is_empty());
    entries
}

fn without_move_number(entry: &str) -> &str {
    match entry.split_once(['.', ')']) {
        Some((label, rest)) if number::<u8>(label).is_some() => rest,
        _ => entry,
    }
}

/// Returns what stands before and after the first `word`, in either case.
fn split_at_word<'a>(text: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let start = text.to_ascii_lowercase().find(word)?;
    Some((&text[..start], &text[start + word.len()..]))
}
