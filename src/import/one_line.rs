//! Reads a whole board on one line, quickly, since such lines come by the million.

use super::error::ReadErrorKind;
use super::prose;
use super::readings::in_mode;
use super::squares::{self, Content, EMPTY_SIGNS, LARGE_SIDE, SIDES, SMALL_SIDE, side_of};
use crate::engine::rules::{Board, Mode};

const SEPARATORS: [char; 4] = ['/', '|', ';', ','];

/// Reads `text` if it is such a line and nothing else. It may have a data set's label after it.
pub fn as_the_whole_text(text: &str, mode: Option<Mode>) -> Option<Board> {
    let line = text.strip_suffix('\n').unwrap_or(text);
    if line.contains('\n') {
        return None;
    }
    let squares = squares(line).or_else(|| before_a_label(line))?;
    let board = board(&squares, mode).ok()?;
    Some(if mode.is_some() { in_mode(board, mode) } else { prose::with_its_mode(board, line) })
}

pub fn board(squares: &[Content], mode: Option<Mode>) -> Result<Board, ReadErrorKind> {
    let board = squares::board(squares, mode)?;
    // On one line, 1 to 9 in order are more often the free squares or numbers than a full board.
    let counts_up = (1..).zip(squares).all(|(number, square)| square.number() == Some(number));
    if counts_up && mode.is_none() && board.mode() == Mode::Numerical {
        return Err(ReadErrorKind::two_boards(board, Board::new(Mode::Classic)));
    }
    Ok(board)
}

/// Reads the squares before a label, which is a word, or after letters a digit. It must not pass
/// for one more square.
fn before_a_label(line: &str) -> Option<Vec<Content>> {
    let line = line.trim_end();
    let gap = line.rfind([',', ';', '\t']).or_else(|| line.rfind(' '))?;
    let label = line[gap + 1..].trim_matches([' ', '"', '\'']);
    let squares = squares(&line[..gap])?;
    let is_label = match Content::of(label) {
        Ok(Content::Number(_)) => squares.iter().all(|square| square.number().is_none()),
        Ok(sign @ Content::Sign(_)) => label.len() > 1 && !squares.contains(&sign),
        Ok(Content::Blank | Content::Letter(_)) => false,
        Err(_) => is_a_word(label),
    };
    let has_a_mark = squares.iter().any(|square| *square != Content::Blank);
    (is_label && has_a_mark).then_some(squares)
}

fn is_a_word(label: &str) -> bool {
    let letters = label.matches(|it: char| it.is_alphabetic() && Content::of_char(it).is_none());
    letters.count() > 1 && label.chars().all(|it| it.is_alphabetic() || " _-".contains(it))
}

pub fn squares(line: &str) -> Option<Vec<Content>> {
    if line.contains(SEPARATORS) {
        return between(line, SEPARATORS).or_else(|| with_spaces_between_rows(line));
    }
    let by_characters = |run: &str| {
        let has_padding =
            run.contains(' ') && (run.len() > SMALL_SIDE.pow(2) || run.contains(EMPTY_SIGNS));
        side_of(run.len()).filter(|_| !has_padding).and_then(|_| characters(run))
    };
    let by_words = || in_pieces(&line.split_ascii_whitespace().collect::<Vec<_>>());
    let by_tabs = || between(line, ['\t']);
    by_characters(line).or_else(by_words).or_else(by_tabs).or_else(|| by_characters(line.trim()))
}

fn with_spaces_between_rows(line: &str) -> Option<Vec<Content>> {
    let rows: Vec<&str> = line.split_whitespace().collect();
    let is_whole = SIDES.contains(&rows.len()) && !line.contains('/');
    is_whole.then(|| between(&rows.join("/"), SEPARATORS))?
}

fn between<const N: usize>(line: &str, separators: [char; N]) -> Option<Vec<Content>> {
    let fields: Vec<&str> = line.split(separators).collect();
    let Some(side) = side_of(fields.len()) else {
        return in_pieces(&fields).or_else(|| rows_with_blanks(&fields, line));
    };
    // One separator may stand between rows and another within them, but each in its place.
    let used: Vec<char> = line.chars().filter(|char| separators.contains(char)).collect();
    let is_in_place = |(index, separator): (usize, &char)| {
        *separator == if index % side == side - 1 { used[side - 1] } else { used[0] }
    };
    in_pieces(&fields).filter(|_| used.iter().enumerate().all(is_in_place))
}

/// Reads the squares, if each piece is one, or each is a row in which every square has a character.
pub fn in_pieces(pieces: &[&str]) -> Option<Vec<Content>> {
    let mut squares = Vec::with_capacity(LARGE_SIDE.pow(2));
    if side_of(pieces.len()).is_some() {
        for piece in pieces {
            squares.push(Content::of(piece).ok()?);
        }
        return Some(squares);
    }
    let side = SIDES.into_iter().find(|&side| side == pieces.len())?;
    for (row, piece) in pieces.iter().enumerate() {
        for text in spelled_out(piece) {
            squares.push(Content::of(text).ok()?);
        }
        if squares.len() != (row + 1) * side {
            return None;
        }
    }
    Some(squares)
}

/// Returns the squares of a row such as `X . O` or `X.O`.
pub fn spelled_out(row: &str) -> impl Iterator<Item = &str> {
    let row = row.trim_ascii();
    let has_gaps = row.bytes().any(|byte| byte.is_ascii_whitespace());
    let ends_a_square = move |char: char| !has_gaps || char.is_ascii_whitespace();
    row.split_inclusive(ends_a_square).map(str::trim_ascii).filter(|square| !square.is_empty())
}

/// Reads rows with spaces for empty squares, which is possible only between slashes, in rows of
/// their exact width.
fn rows_with_blanks(pieces: &[&str], line: &str) -> Option<Vec<Content>> {
    let ([first, second, third], 2) = (pieces, line.matches('/').count()) else { return None };
    let side = SMALL_SIDE;
    let margin = " ".repeat(first.len().checked_sub(side).filter(|&width| width <= 1)?);
    let second = second.strip_prefix(&margin)?.strip_suffix(&margin)?;
    // The end of the line may have been trimmed.
    let third = format!("{:side$}", third.get(margin.len()..).unwrap_or(third).trim_end());
    let rows = [first.strip_suffix(&margin)?, second, &third];
    rows.iter().all(|row| row.len() == side).then(|| characters(&rows.concat()))?
}

pub fn characters(run: &str) -> Option<Vec<Content>> {
    let mut squares = Vec::with_capacity(run.len());
    for char in run.chars() {
        squares.push(Content::of_char(char)?);
    }
    Some(squares)
}
