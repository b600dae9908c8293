//! Boards and verdicts as text.

use std::fmt;

use crate::engine::rules::{Board, Outcome, Position, PositionError, Square};

impl Board {
    /// Each row as a string, with a space for an empty square. Where numbers can have two
    /// digits, every square is two wide and a space separates them.
    ///
    /// ```
    /// let board: numtac::Board = "ox_ ox_ _x_".parse()?;
    /// assert_eq!(board.rows(), ["OX ", "OX ", " X "]);
    /// # Ok::<(), numtac::ReadError>(())
    /// ```
    pub fn rows(&self) -> Vec<String> {
        let width = self.mark_width();
        self.join_rows("", width, if width == 1 { "" } else { " " })
    }

    /// The board with ruled lines and row and column indices, as line mode prints it.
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
        let header: String = (0..self.size()).map(|col| format!("   {col:>width$}")).collect();
        let rule = format!("\n  {}\n", "-".repeat(self.size() * (width + 3) - 1));
        let rows = self.join_rows("", width, " | ").into_iter().enumerate();
        let rows: Vec<String> =
            rows.map(|(index, row)| format!("{index}  {row}").trim_end().into()).collect();
        format!("{header}\n{}", rows.join(&rule))
    }

    /// Who has won or whose turn it is, as in [`Position::verdict`].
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
        self.size().pow(2).to_string().len()
    }

    fn join_rows(&self, empty: &str, width: usize, separator: &str) -> Vec<String> {
        let square = |row, col| match self.get(Square::new(row, col)) {
            Some(mark) => format!("{mark:>width$}"),
            None => format!("{empty:>width$}"),
        };
        let row =
            |row| (0..self.size()).map(|col| square(row, col)).collect::<Vec<_>>().join(separator);
        (0..self.size()).map(row).collect()
    }
}

/// The dotted grid, without a final newline.
///
/// ```
/// let board: numtac::Board = "OX \nOX \n X \n".parse()?;
/// assert_eq!(board.to_string(), "O X .\nO X .\n. X .");
/// # Ok::<(), numtac::ReadError>(())
/// ```
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.join_rows(".", 1, " ").join("\n"))
    }
}

impl Position {
    /// `X wins`, `Player 2 wins`, `draw`, `O to move` and so on.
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
