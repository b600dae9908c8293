use std::fmt;

use super::mode::MAX_SIDE;
use super::{Mark, Mode, MoveError, Square};

/// What a square holds: a number as itself, or one of the three below.
///
/// With a byte to a square, a board is counted, compared and hashed in a few steps.
type SquareCode = u8;
const EMPTY: SquareCode = 0;
const X: SquareCode = SquareCode::MAX;
const O: SquareCode = SquareCode::MAX - 1;

fn encode(mark: Mark) -> SquareCode {
    match mark {
        Mark::X => X,
        Mark::O => O,
        Mark::Number(number) => number,
    }
}

fn decode(code: SquareCode) -> Option<Mark> {
    match code {
        EMPTY => None,
        X => Some(Mark::X),
        O => Some(Mark::O),
        number => Some(Mark::Number(number)),
    }
}

/// Returns the index of a square that is on the board.
fn index(square: Square) -> usize {
    square.row() * MAX_SIDE + square.col()
}

/// A grid of marks. It knows which lines win, but not whose turn it is.
///
/// ```
/// use numtac::{Board, Mark, Mode, Square};
///
/// let mut board = Board::new(Mode::Numerical);
/// for (col, number) in [1, 5, 9].into_iter().enumerate() {
///     board.put(Square::new(0, col), Mark::Number(number))?;
/// }
/// assert!(board.has_winning_line());
/// # Ok::<(), numtac::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    mode: Mode,
    codes: [SquareCode; MAX_SIDE * MAX_SIDE],
}

impl Board {
    /// Returns an empty board.
    ///
    /// ```
    /// # use numtac::{Board, Mode};
    /// assert_eq!(Board::new(Mode::Classic).marks().count(), 0);
    /// ```
    pub const fn new(mode: Mode) -> Self {
        Self { mode, codes: [EMPTY; MAX_SIDE * MAX_SIDE] }
    }

    /// Returns the game that this board is for.
    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// Returns the number of rows, and of columns.
    ///
    /// ```
    /// # use numtac::{Board, Mode};
    /// assert_eq!(Board::new(Mode::Numerical).size(), 3);
    /// ```
    pub const fn size(&self) -> usize {
        self.mode.size()
    }

    /// Returns the mark on `square`; `None` if it is empty or off the board.
    pub fn get(&self, square: Square) -> Option<Mark> {
        if self.contains(square) { decode(self.codes[index(square)]) } else { None }
    }

    /// Returns the marks on the board, row by row.
    pub fn marks(&self) -> impl Iterator<Item = Mark> + use<> {
        let codes = self.codes;
        (0..codes.len()).filter_map(move |place| decode(codes[place]))
    }

    /// Returns whether `square` is on the board and has no mark.
    ///
    /// ```
    /// # use numtac::{Board, Mode, Square};
    /// let board = Board::new(Mode::Numerical);
    /// assert!(board.is_empty(Square::new(2, 2)));
    /// assert!(!board.is_empty(Square::new(3, 0)));
    /// ```
    pub fn is_empty(&self, square: Square) -> bool {
        self.contains(square) && self.get(square).is_none()
    }

    /// Puts `mark` on `square`, whoever's turn it is and however often it has been used.
    ///
    /// # Errors
    ///
    /// The square is taken or off the board, or the mode has no such mark. Nothing changes.
    ///
    /// ```
    /// # use numtac::{Board, Mark, Mode, MoveError, Square};
    /// let mut board = Board::new(Mode::Numerical);
    /// let centre = Square::new(1, 1);
    /// assert_eq!(board.put(centre, Mark::Number(5)), Ok(()));
    /// assert_eq!(board.put(centre, Mark::Number(2)), Err(MoveError::Taken));
    /// assert_eq!(board.get(centre), Some(Mark::Number(5)));
    /// ```
    pub fn put(&mut self, square: Square, mark: Mark) -> Result<(), MoveError> {
        if !self.mode.has_mark(mark) {
            return Err(MoveError::UnknownMark { mark, mode: self.mode });
        }
        if !self.contains(square) {
            return Err(MoveError::OffBoard { square, size: self.size() });
        }
        if self.get(square).is_some() {
            return Err(MoveError::Taken);
        }
        self.codes[index(square)] = encode(mark);
        Ok(())
    }

    /// Returns whether every square has a mark.
    ///
    /// ```
    /// # use numtac::{Board, Mark, Mode};
    /// let mut board = Board::new(Mode::Classic);
    /// for square in Mode::Classic.squares() {
    ///     assert!(!board.is_full());
    ///     board.put(square, Mark::X)?;
    /// }
    /// assert!(board.is_full());
    /// # Ok::<(), numtac::MoveError>(())
    /// ```
    pub fn is_full(&self) -> bool {
        self.empty_count() == 0
    }

    /// Returns whether any line wins. Only a full line can.
    ///
    /// ```
    /// # use numtac::{Board, Mark, Mode, Square};
    /// let mut board = Board::new(Mode::Numerical);
    /// board.put(Square::new(0, 0), Mark::Number(7))?;
    /// board.put(Square::new(0, 1), Mark::Number(8))?;
    /// assert!(!board.has_winning_line());
    /// # Ok::<(), numtac::MoveError>(())
    /// ```
    pub fn has_winning_line(&self) -> bool {
        self.winning_lines().next().is_some()
    }

    /// Returns the lines that win, in the order of [`Mode::lines`].
    pub fn winning_lines(&self) -> impl Iterator<Item = &'static [Square]> + use<> {
        let board = *self;
        self.mode.lines().filter(move |line| board.wins(line))
    }

    pub(crate) fn mark_count(&self) -> usize {
        self.codes.len() - self.count(EMPTY)
    }

    pub(crate) fn empty_count(&self) -> usize {
        self.size() * self.size() - self.mark_count()
    }

    pub(super) fn has(&self, mark: Mark) -> bool {
        self.mode.has_mark(mark) && self.count(encode(mark)) > 0
    }

    fn count(&self, wanted: SquareCode) -> usize {
        self.codes.iter().filter(|&&code| code == wanted).count()
    }

    fn wins(&self, line: &[Square]) -> bool {
        let codes = || line.iter().map(|&square| self.codes[index(square)]);
        match self.mode.target() {
            Some(target) => codes().sum::<u8>() == target && codes().all(|code| code != EMPTY),
            None => codes().all(|code| code == X) || codes().all(|code| code == O),
        }
    }

    fn contains(&self, square: Square) -> bool {
        square.row() < self.size() && square.col() < self.size()
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares: Vec<_> = self.mode.squares().map(|square| self.get(square)).collect();
        f.debug_struct("Board").field("mode", &self.mode).field("squares", &squares).finish()
    }
}
