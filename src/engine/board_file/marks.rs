//! From the text of the squares to boards.

use super::error::Fault;
use super::glyph::{self, Glyph, Grid, Line};
use crate::engine::rules::{Board, Mark, Mode, Position};

const MOST_DIGITS: usize = 2;
/// How programs number the squares that are still free: from 1, from 0, and as on a keypad.
const OWN_NUMBERS: [[i16; 9]; 3] =
    [[1, 2, 3, 4, 5, 6, 7, 8, 9], [0, 1, 2, 3, 4, 5, 6, 7, 8], [7, 8, 9, 4, 5, 6, 1, 2, 3]];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Empty,
    Letter(Mark),
    Number(i16),
}

/// The boards that the squares can mean: nearly always one. `mode` is what the user says it is.
pub fn boards(grid: &Grid, mode: Option<Mode>) -> Result<Vec<Board>, Fault> {
    let squares: Vec<&Line> = grid.iter().flatten().collect();
    let contents: Vec<Content> =
        squares.iter().map(|square| content(square)).collect::<Result<_, _>>()?;
    let letter = contents
        .iter()
        .find_map(|content| if let Content::Letter(mark) = content { Some(*mark) } else { None });
    // A zero among dots or blanks is not one more way of writing an empty square.
    let only_zeros = contents.contains(&Content::Empty)
        && numbers(&contents).next().is_some()
        && numbers(&contents).all(|it| it == 0);
    let side = grid.len();
    if letter.is_some() || only_zeros {
        let boards = if side == Mode::Classic.size() {
            with_letters(&contents)
        } else {
            return Err(Fault::ClassicSize(side));
        };
        return if boards.is_empty() {
            Err(Fault::MixedMarks(letter.unwrap_or(Mark::O)))
        } else {
            Ok(boards)
        };
    }
    let as_numbers = with_numbers(&contents, &squares, side);
    let is_legal = |board: &Board| Position::try_from(*board).is_ok();
    // Numbers are taken as themselves where they can be, since that is how numtac writes them.
    let is_meant = |coded: &Board| match (mode, &as_numbers) {
        (Some(mode), _) => mode == Mode::Classic,
        (None, Ok(board)) => !is_legal(board) && is_legal(coded),
        (None, Err(_)) => true,
    };
    match coded_players(&contents).filter(is_meant) {
        Some(coded) => Ok(vec![coded]),
        None => as_numbers.map(|board| vec![board]),
    }
}

/// Whoever writes a board writes its empty squares in one way.
pub fn mixes_empty_signs(grid: &Grid) -> bool {
    let has_letters =
        grid.iter().flatten().any(|square| matches!(content(square), Ok(Content::Letter(_))));
    let is_empty = |square: &&Line| match content(square) {
        Ok(Content::Empty) => true,
        other => !has_letters && other.is_ok_and(|it| it == Content::Number(0)),
    };
    let mut signs =
        grid.iter().flatten().filter(is_empty).map(|square| glyph::text(square).replace('_', ""));
    signs.next().is_some_and(|first| signs.any(|other| other != first))
}

fn numbers(contents: &[Content]) -> impl Iterator<Item = i16> {
    contents.iter().filter_map(|content| {
        if let Content::Number(number) = content { Some(*number) } else { None }
    })
}

fn shows_own_numbers(contents: &[Content]) -> bool {
    let fits = |(content, own): (&Content, &i16)| {
        matches!(content, Content::Letter(_)) || *content == Content::Number(*own)
    };
    OWN_NUMBERS.iter().any(|own| contents.iter().zip(own).all(fits))
}

fn classic(contents: &[Content], for_number: impl Fn(i16) -> Option<Mark>) -> Board {
    let mut board = Board::new(Mode::Classic);
    for (square, content) in Mode::Classic.squares().zip(contents) {
        let mark = match *content {
            Content::Empty => None,
            Content::Letter(mark) => Some(mark),
            Content::Number(number) => for_number(number),
        };
        if let Some(mark) = mark {
            board.put(square, mark).expect("each square comes once");
        }
    }
    board
}

/// Beside X's, a zero is typed for O, or printed for an empty square. There is no board if other
/// numbers are mixed in.
fn with_letters(contents: &[Content]) -> Vec<Board> {
    let zero_is_o = classic(contents, |_| Some(Mark::O));
    let numbers_are_empty = classic(contents, |_| None);
    if numbers(contents).any(|number| number != 0) {
        return shows_own_numbers(contents).then_some(numbers_are_empty).into_iter().collect();
    }
    let mut boards = vec![zero_is_o, numbers_are_empty];
    boards.retain(|&board| Position::try_from(board).is_ok());
    if contents.contains(&Content::Empty) || boards.is_empty() { vec![zero_is_o] } else { boards }
}

/// A classic board as programs keep it: 1 for X, and 2 or -1 for O; or with no mark on it yet.
fn coded_players(contents: &[Content]) -> Option<Board> {
    let uses_only = |codes: [i16; 3]| numbers(contents).all(|number| codes.contains(&number));
    if contents.len() != OWN_NUMBERS[0].len() {
        None
    } else if shows_own_numbers(contents) {
        Some(Board::new(Mode::Classic))
    } else {
        let player = |code| (code != 0).then_some(if code == 1 { Mark::X } else { Mark::O });
        (uses_only([0, 1, 2]) || uses_only([0, 1, -1])).then(|| classic(contents, player))
    }
}

fn with_numbers(contents: &[Content], squares: &[&Line], side: usize) -> Result<Board, Fault> {
    let mut board =
        Board::new(if side == Mode::Numerical.size() { Mode::Numerical } else { Mode::Numerical4 });
    for ((square, content), text) in board.mode().squares().zip(contents).zip(squares) {
        if let &Content::Number(number) = content
            && number != 0
            && board.put(square, Mark::Number(number.try_into().unwrap_or(u8::MAX))).is_err()
        {
            return Err(Fault::OutOfRange {
                at: text[0],
                text: glyph::quote(text),
                highest: side * side,
            });
        }
    }
    Ok(board)
}

fn content(square: &[Glyph]) -> Result<Content, Fault> {
    let text = glyph::text(square);
    // Number libraries print whole numbers as `5.` or `5.0`.
    let whole = text
        .split_once('.')
        .filter(|(_, zeros)| zeros.bytes().all(|it| it == b'0'))
        .map_or(&*text, |(whole, _)| whole);
    let digits = whole.strip_prefix('-').unwrap_or(whole);
    match square {
        [] => Ok(Content::Empty),
        [sign] if sign.is_empty_sign() => Ok(Content::Empty),
        [letter] if letter.is_one_of("Xx") => Ok(Content::Letter(Mark::X)),
        [letter] if letter.is_one_of("Oo") => Ok(Content::Letter(Mark::O)),
        // A number with too many digits is out of range like any other.
        _ if !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit()) => {
            Ok(Content::Number(
                whole.parse().ok().filter(|_| digits.len() <= MOST_DIGITS).unwrap_or(i16::MAX),
            ))
        }
        [stray] => Err(Fault::Stray(*stray)),
        [first, ..] => Err(Fault::NotOneMark { at: *first, text: glyph::quote(square) }),
    }
}
