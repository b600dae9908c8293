use super::{Move, MoveError, Position};

/// A game: its start and its moves, each legal in its turn.
///
/// It is written on one line, and parses what it displays. Reading forgives case, spacing, line
/// breaks for semicolons, move numbers, surrounding quotes and a full stop.
///
/// ```
/// use numtac::{Outcome, Player, Record};
///
/// let mut record: Record = "Numerical: 1. 5 at 1,1\n2. 2 at 1,0\n3. 1 at 0,2.".parse()?;
/// record.play("8 at 1,2".parse()?)?;
/// assert_eq!(record.position().outcome(), Some(Outcome::Win(Player::Two)));
/// assert_eq!(record.to_string(), "numerical: 5 at 1,1; 2 at 1,0; 1 at 0,2; 8 at 1,2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    moves: Vec<Move>,
    /// The start, then the position after each move.
    positions: Vec<Position>,
}

impl Record {
    /// Returns a game from `start`, with no moves yet.
    pub fn new(start: Position) -> Self {
        Self { moves: Vec::new(), positions: vec![start] }
    }

    /// Returns the position before the first move.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// Returns the position after the last move.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// Returns the moves, in the order in which they were played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Returns the start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Adds a move.
    ///
    /// # Errors
    ///
    /// As for [`Position::play`]. Nothing changes.
    pub fn play(&mut self, next: Move) -> Result<(), MoveError> {
        self.positions.push(self.position().play(next)?);
        self.moves.push(next);
        Ok(())
    }

    /// Takes the last move back and returns it, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.positions.pop();
        Some(last)
    }
}
