//! Makes boards from the text of nine or sixteen squares.

use super::error::ReadErrorKind;
use crate::engine::rules::{Board, Mark, Mode, Position, Square};

/// How many rows a board can have.
pub const SIDES: [usize; 2] = [SMALL_SIDE, LARGE_SIDE];
pub const SMALL_SIDE: usize = 3;
pub const LARGE_SIDE: usize = 4;
pub const EMPTY_SIGNS: [char; 7] = ['.', '_', '-', '?', '*', 'b', 'B'];
const WORDS_FOR_EMPTY: [&str; 8] =
    ["none", "null", "nan", "nil", "na", "undefined", "empty", "false"];
/// How programs number the squares that are still free: from 1, from 0, and as on a keypad.
const OWN_NUMBERS: [[i8; 9]; 3] =
    [[1, 2, 3, 4, 5, 6, 7, 8, 9], [0, 1, 2, 3, 4, 5, 6, 7, 8], [7, 8, 9, 4, 5, 6, 1, 2, 3]];

/// What is written in a square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Blank,
    /// A sign for an empty square, or the first letter of a word for one.
    Sign(char),
    Letter(Mark),
    Number(i8),
}

impl Content {
    pub fn of_char(char: char) -> Option<Self> {
        match char {
            ' ' => Some(Self::Blank),
            'X' | 'x' => Some(Self::Letter(Mark::X)),
            'O' | 'o' => Some(Self::Letter(Mark::O)),
            '0'..='9' => Some(Self::Number(char as i8 - b'0' as i8)),
            _ => EMPTY_SIGNS.contains(&char).then_some(Self::Sign(char)),
        }
    }

    /// Reads one square. The text may be padded or quoted, and padding may be underscores or
    /// Markdown's stars.
    pub fn of(text: &str) -> Result<Self, ReadErrorKind> {
        let not_a_square = || ReadErrorKind::NotASquare(text.trim().into());
        let text = text.trim_ascii();
        match text.as_bytes() {
            [] => Ok(Self::Blank),
            &[only] => Self::of_char(only.into()).ok_or_else(not_a_square),
            [left @ (b'"' | b'\'' | b'_' | b'*'), .., right] if left == right => {
                Self::of(text.trim_matches(char::from(*left)))
            }
            [first, ..] if is_word_for_empty(text) => Ok(Self::Sign(char::from(*first))),
            _ => whole_number(text).map(Self::Number).ok_or_else(not_a_square),
        }
    }

    pub fn number(self) -> Option<i8> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn letter(self) -> Option<Mark> {
        if let Self::Letter(mark) = self { Some(mark) } else { None }
    }

    pub fn is_empty(self) -> bool {
        matches!(self, Self::Blank | Self::Sign(_))
    }
}

pub fn is_word_for_empty(text: &str) -> bool {
    WORDS_FOR_EMPTY.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Parses a whole number, which number libraries may print as `5.` or `5.0`.
fn whole_number(text: &str) -> Option<i8> {
    let (whole, zeros) = text.split_once('.').unwrap_or((text, ""));
    let is_plain = whole.trim_start_matches('-').len() <= 2 && !whole.starts_with('+');
    whole.parse().ok().filter(|_| is_plain && zeros.bytes().all(|digit| digit == b'0'))
}

pub fn side_of(squares: usize) -> Option<usize> {
    SIDES.into_iter().find(|side| side * side == squares)
}

pub fn is_legal(board: &Board) -> bool {
    Position::try_from(*board).is_ok()
}

/// Returns whether the empty squares are written in more than one way, which nobody does on
/// purpose.
pub fn mix_empty_signs(squares: &[Content]) -> bool {
    let zero_is_empty = squares.iter().all(|square| square.letter().is_none());
    let is_empty = |it: &&Content| it.is_empty() || (zero_is_empty && it.number() == Some(0));
    let mut empty = squares.iter().filter(is_empty);
    empty.next().is_some_and(|first| empty.any(|other| other != first))
}

/// Returns the board that the squares hold. `mode` is what the user says it is.
pub fn board(squares: &[Content], mode: Option<Mode>) -> Result<Board, ReadErrorKind> {
    let board = with_signs_as_empty(squares, mode);
    // An editor saves what its encoding lacks as question marks.
    let has_no_mark = squares.iter().all(|square| square.is_empty());
    let is_illegal = board.as_ref().is_ok_and(|board| !is_legal(board));
    let may_lack_marks = has_no_mark || is_illegal || mix_empty_signs(squares);
    if squares.contains(&Content::Sign('?')) && may_lack_marks {
        return Err(ReadErrorKind::QuestionMarks);
    }
    board
}

fn with_signs_as_empty(squares: &[Content], mode: Option<Mode>) -> Result<Board, ReadErrorKind> {
    let has = |content| squares.contains(&content);
    if let Some(letter) = squares.iter().find_map(|square| square.letter()) {
        return with_letters(squares, letter);
    }
    // A zero among dots or blanks is not one more way of writing an empty square.
    if has(Content::Number(0)) && uses_only(squares, &[0]) && mix_empty_signs(squares) {
        return with_letters(squares, Mark::O);
    }
    let as_numbers = with_numbers(squares);
    // Numbers are taken as themselves where they can be, since that is how numtac writes them.
    let is_meant = |coded: &Board| match (mode, &as_numbers) {
        (Some(mode), _) => mode == Mode::Classic,
        (None, Ok(board)) => !is_legal(board) && is_legal(coded),
        (None, Err(_)) => true,
    };
    coded_players(squares).filter(is_meant).map_or(as_numbers, Ok)
}

fn with_letters(squares: &[Content], letter: Mark) -> Result<Board, ReadErrorKind> {
    if squares.len() != Mode::Classic.size().pow(2) {
        return Err(ReadErrorKind::ClassicSize);
    }
    let numbers_are_empty = classic(squares, |_| None);
    if uses_only(squares, &[]) || shows_own_numbers(squares) {
        return Ok(numbers_are_empty);
    }
    if !uses_only(squares, &[0]) {
        // Among squares that show their own numbers, a zero can only be typed for O.
        let as_letter = |&square: &Content| {
            if square.number() == Some(0) {
                Content::of_char('O').unwrap_or(square)
            } else {
                square
            }
        };
        let lettered: Vec<Content> = squares.iter().map(as_letter).collect();
        let board = shows_own_numbers(&lettered).then(|| classic(&lettered, |_| None));
        return board.ok_or(ReadErrorKind::MixedMarks(letter));
    }
    // Beside X's, a zero is typed for O, or printed for an empty square.
    let zero_is_o = classic(squares, |_| Some(Mark::O));
    if squares.iter().any(|square| square.is_empty()) || !is_legal(&numbers_are_empty) {
        Ok(zero_is_o)
    } else if is_legal(&zero_is_o) {
        Err(ReadErrorKind::two_boards(zero_is_o, numbers_are_empty))
    } else {
        Ok(numbers_are_empty)
    }
}

fn uses_only(squares: &[Content], numbers: &[i8]) -> bool {
    squares.iter().filter_map(|square| square.number()).all(|number| numbers.contains(&number))
}

pub fn shows_own_numbers(squares: &[Content]) -> bool {
    let fits = |(it, own): (&Content, &i8)| it.letter().is_some() || it.number() == Some(*own);
    OWN_NUMBERS.iter().any(|own| own.len() == squares.len() && squares.iter().zip(own).all(fits))
}

/// Returns a classic board as programs keep it: 1 for X, and 2 or -1 for O; or with no mark on it
/// yet.
fn coded_players(squares: &[Content]) -> Option<Board> {
    if shows_own_numbers(squares) {
        return Some(Board::new(Mode::Classic));
    }
    let is_coded = uses_only(squares, &[0, 1, 2]) || uses_only(squares, &[0, 1, -1]);
    let player = |code| (code != 0).then_some(if code == 1 { Mark::X } else { Mark::O });
    (is_coded && squares.len() == Mode::Classic.size().pow(2)).then(|| classic(squares, player))
}

fn classic(squares: &[Content], for_number: impl Fn(i8) -> Option<Mark>) -> Board {
    let mark = |square: Content| square.letter().or_else(|| for_number(square.number()?));
    filled(Mode::Classic, squares, mark).expect("they are all X and O")
}

fn with_numbers(squares: &[Content]) -> Result<Board, ReadErrorKind> {
    let is_small = squares.len() == Mode::Numerical.size().pow(2);
    let mode = if is_small { Mode::Numerical } else { Mode::Numerical4 };
    let mark = |square: Content| square.number().filter(|&it| it != 0).map(|it| it as u8);
    filled(mode, squares, |square| mark(square).map(Mark::Number))
}

fn filled(
    mode: Mode,
    squares: &[Content],
    mark_of: impl Fn(Content) -> Option<Mark>,
) -> Result<Board, ReadErrorKind> {
    let mut board = Board::new(mode);
    for (index, &content) in squares.iter().enumerate() {
        let square = Square::new(index / mode.size(), index % mode.size());
        if mark_of(content).is_some_and(|mark| board.put(square, mark).is_err()) {
            let number = content.number().unwrap_or_default();
            return Err(ReadErrorKind::OutOfRange(number, mode));
        }
    }
    Ok(board)
}
