//! Writes boards and verdicts as text.

use std::{fmt, iter};

use crate::engine::rules::{Board, Mark, Outcome, Position, PositionError, Square};

const DOTTED: Style = Style { empty: '.', width: 1, between: " " };
const MAX_DRAWING_LENGTH: usize = 180;

/// How the squares of a row are written.
struct Style {
    empty: char,
    /// The width of a square: 1 or 2. A longer number is still written whole.
    width: usize,
    between: &'static str,
}

/// Returns the last digit of `number`.
fn digit(number: usize) -> char {
    char::from(b'0' + (number % 10) as u8)
}

impl Board {
    /// Returns each row as a string, with a space for an empty square. Where numbers can have two
    /// digits, every square is two wide and a space separates them.
    ///
    /// ```
    /// let board: numtac::Board = "ox_ ox_ _x_".parse()?;
    /// assert_eq!(board.rows(), ["OX ", "OX ", " X "]);
    /// # Ok::<(), numtac::ReadError>(())
    /// ```
    pub fn rows(&self) -> Vec<String> {
        let width = self.mark_width();
        let style = Style { empty: ' ', width, between: if width == 1 { "" } else { " " } };
        let row = |row| {
            let mut text = String::with_capacity(self.size() * (width + 1));
            self.push_row(row, &style, &mut text);
            text
        };
        (0..self.size()).map(row).collect()
    }

    /// Returns the board with ruled lines and row and column indices, as line mode prints it.
    ///
    /// ```
    /// let board: numtac::Board = ". . 1 / 2 5 8 / . . .".parse()?;
    /// let lines = [
    ///     "   0   1   2",
    ///     "0    |   | 1",
    ///     "  -----------",
    ///     "1  2 | 5 | 8",
    ///     "  -----------",
    ///     "2    |   |",
    /// ];
    /// assert_eq!(board.drawing(), lines.join("\n"));
    /// # Ok::<(), numtac::ReadError>(())
    /// ```
    pub fn drawing(&self) -> String {
        let width = self.mark_width();
        let style = Style { empty: ' ', width, between: " | " };
        let square_width = width + style.between.len();
        let mut text = String::with_capacity(MAX_DRAWING_LENGTH);
        for col in 0..self.size() {
            text.extend(iter::repeat_n(' ', square_width - 1));
            text.push(digit(col));
        }
        for row in 0..self.size() {
            if row > 0 {
                text.push_str("\n  ");
                text.extend(iter::repeat_n('-', self.size() * square_width - 1));
            }
            text.extend(['\n', digit(row), ' ', ' ']);
            self.push_row(row, &style, &mut text);
            text.truncate(text.trim_end().len());
        }
        text
    }

    /// Returns who has won or whose turn it is, as in [`Position::verdict`].
    ///
    /// # Errors
    ///
    /// No legal game reaches this board.
    ///
    /// ```
    /// # use numtac::Board;
    /// assert_eq!("OOO\n XX\nX  \n".parse::<Board>()?.verdict()?, "O wins");
    /// assert!("XX.\n...\n...\n".parse::<Board>()?.verdict().is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verdict(&self) -> Result<String, PositionError> {
        Position::try_from(*self).map(|position| position.verdict())
    }

    fn mark_width(&self) -> usize {
        self.size().pow(2).ilog10() as usize + 1
    }

    /// Appends one row to `text`. It goes character by character, since `format!` would be most of
    /// the time that `judge` takes.
    fn push_row(&self, row: usize, style: &Style, text: &mut String) {
        for col in 0..self.size() {
            if col > 0 {
                text.push_str(style.between);
            }
            let mark = self.get(Square::new(row, col));
            match mark.and_then(Mark::number) {
                Some(number @ 10..) => text.push(digit(usize::from(number) / 10)),
                _ if style.width > 1 => text.push(' '),
                _ => {}
            }
            text.push(match mark {
                Some(Mark::X) => 'X',
                Some(Mark::O) => 'O',
                Some(Mark::Number(number)) => digit(number.into()),
                None => style.empty,
            });
        }
    }
}

/// Writes the dotted grid, without a final newline.
///
/// ```
/// let board: numtac::Board = "OX \nOX \n X \n".parse()?;
/// assert_eq!(board.to_string(), "O X .\nO X .\n. X .");
/// # Ok::<(), numtac::ReadError>(())
/// ```
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for row in 0..self.size() {
            if row > 0 {
                text.push('\n');
            }
            self.push_row(row, &DOTTED, &mut text);
        }
        f.write_str(&text)
    }
}

impl Position {
    /// Returns `X wins`, `Player 2 wins`, `draw`, `O to move` and so on.
    ///
    /// ```
    /// # use numtac::{Mode, Position};
    /// assert_eq!(Position::new(Mode::Numerical).verdict(), "Player 1 to move");
    /// ```
    pub fn verdict(&self) -> String {
        let name = |player| self.mode().player_name(player);
        match (self.turn(), self.outcome().and_then(Outcome::winner)) {
            (Some(turn), _) => format!("{} to move", name(turn)),
            (_, Some(winner)) => format!("{} wins", name(winner)),
            (None, None) => "draw".into(),
        }
    }
}
