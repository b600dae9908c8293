//! From squares to a board.

use super::error::Fault;
use super::glyph::{self, Glyph, Line};
use super::split::Grid;
use crate::{Board, Mark, Mode};

const MOST_DIGITS: usize = 2;
const LONGEST_QUOTE: usize = 12;

pub fn board(grid: &Grid) -> Result<Board, Fault> {
    let squares: Vec<&Line> = grid.iter().flatten().collect();
    let mut marks: Vec<Option<Mark>> =
        squares.iter().map(|square| mark(square)).collect::<Result<_, _>>()?;
    let letter = marks.iter().flatten().copied().find(|mark| mark.number().is_none());
    let has_numbers =
        marks.iter().flatten().any(|mark| mark.number().is_some_and(|number| number > 0));
    let only_zeros = marks.iter().all(|&mark| mark == Some(Mark::Number(0)));
    let is_classic = match letter {
        Some(letter) if has_numbers => return Err(Fault::MixedMarks(letter)),
        // A zero among dots or blanks is not one more way of writing an empty square.
        _ => !has_numbers && !only_zeros && marks.iter().any(Option::is_some),
    };
    for zero in marks.iter_mut().filter(|mark| **mark == Some(Mark::Number(0))) {
        *zero = is_classic.then_some(Mark::O);
    }

    let side = grid.len();
    let mode =
        Mode::ALL.iter().find(|mode| mode.size() == side && mode.target().is_none() == is_classic);
    let mut board = Board::new(*mode.ok_or(Fault::ClassicSize(side))?);
    for ((square, mark), text) in board.mode().squares().zip(marks).zip(squares) {
        if mark.is_some_and(|mark| board.put(square, mark).is_err()) {
            return Err(Fault::OutOfRange { at: text[0], text: quote(text), highest: side * side });
        }
    }
    Ok(board)
}

fn mark(square: &[Glyph]) -> Result<Option<Mark>, Fault> {
    match square {
        [] => Ok(None),
        [sign] if sign.is_empty_sign() => Ok(None),
        [letter] if letter.is_one_of("Xx") => Ok(Some(Mark::X)),
        [letter] if letter.is_one_of("Oo") => Ok(Some(Mark::O)),
        // A number with too many digits is out of range like any other.
        _ if is_number(square) => {
            let number = glyph::text(square).parse().ok().filter(|_| square.len() <= MOST_DIGITS);
            Ok(Some(Mark::Number(number.unwrap_or(u8::MAX))))
        }
        // Number libraries print whole numbers as `5.` or `5.0`.
        [number @ .., point] if point.char == '.' && is_number(number) => mark(number),
        [number @ .., point, zero]
            if [point.char, zero.char] == ['.', '0'] && is_number(number) =>
        {
            mark(number)
        }
        [stray] => Err(Fault::Stray(*stray)),
        [first, ..] => Err(Fault::NotOneMark { at: *first, text: quote(square) }),
    }
}

fn is_number(text: &[Glyph]) -> bool {
    !text.is_empty() && text.iter().all(|glyph| glyph.char.is_ascii_digit())
}

fn quote(square: &[Glyph]) -> String {
    let ellipsis = if square.len() > LONGEST_QUOTE { "..." } else { "" };
    glyph::text(&square[..square.len().min(LONGEST_QUOTE)]) + ellipsis
}
