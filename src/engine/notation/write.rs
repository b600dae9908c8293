use std::fmt;

use crate::engine::rules::{Position, Record};

/// Writes the mode, and the rows unless the board is empty.
///
/// ```
/// let position: numtac::Position = "classic from X . . / . O . / . . .".parse()?;
/// assert_eq!(position.to_string(), "classic from X . . / . O . / . . .");
/// assert_eq!(numtac::Position::new(position.mode()).to_string(), "classic");
/// # Ok::<(), numtac::NotationError>(())
/// ```
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.mode())?;
        if *self != Self::new(self.mode()) {
            write!(f, " from {}", self.board().to_string().replace('\n', " / "))?;
        }
        Ok(())
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.start())?;
        for (index, played) in self.moves().iter().enumerate() {
            write!(f, "{} {played}", if index == 0 { "" } else { ";" })?;
        }
        Ok(())
    }
}
